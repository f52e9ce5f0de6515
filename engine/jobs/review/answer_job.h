#pragma once

#include "engine/jobs/inspect_job.h"

// These compare the answers to a file's question, and take one back.
namespace rowmend {

// The file as it would be read with that answer. Of a large file only the start is healed, and the summary is
// then not finished.
Review previewAnswer(const OpenedFile& file, const Answer& answer, const Workspace& workspace,
                     const Control& control);

// The first line that shows how the answers differ, or 0 where the previews show that from their top.
LineNumber lineToCompare(const Review& review, const Question& question);

// Undoes saveAnswer(), so that the question is asked again. `setup` is the file's as it stands now.
void forgetAnswer(const std::filesystem::path& path, const Setup& setup, const Answer& answer,
                  const Workspace& workspace);

} // namespace rowmend
