#pragma once

#include "engine/jobs/inspect_job.h"
#include "engine/jobs/rejects_job.h"
#include "engine/jobs/save/heal_targets.h"

namespace rowmend {

struct SavedFiles {
    std::vector<CheckedValues> values; // There is one for each file.
    QStringList notes; // They say how the files differ, and what became of an earlier quarantine file.
};

// Writes the healed table, its held-back and rejected records, and the report. Each appears whole or not at
// all. Several files are combined by column name. Of `options`, only those for types and keys count.
SavedFiles saveHealed(std::span<const OpenedFile> files, const HealTargets& targets,
                      const PushOptions& options, const Control& control);

// Writes only the held-back records, in the format of saveHealed().
void saveQuarantine(const Review& review, const std::filesystem::path& target, const Control& control);

// Writes a self-contained page for the file's producer: what is wrong, how often, and examples.
void saveHtmlReport(const Review& review, const std::filesystem::path& target, const Control& control);

} // namespace rowmend
