#pragma once

#include "engine/jobs/inspect_job.h"

// These functions compare the answers to a file's question, and undo an answer.
namespace rowmend {

// Returns the file as it would be read with that answer. Only the start of a large file is healed, and its
// summary is then unfinished.
Review previewAnswer(const OpenedFile& file, const Answer& answer, const Workspace& workspace,
                     const Control& control);

// Returns the first line that shows how the answers differ, or 0 if the previews differ from the top.
LineNumber lineToCompare(const Review& review, const Question& question);

// Undoes saveAnswer(), so that the question is asked again. `settings` are the file's current ones.
void forgetAnswer(const std::filesystem::path& path, const FileSettings& settings, const Answer& answer,
                  const Workspace& workspace);

} // namespace rowmend
