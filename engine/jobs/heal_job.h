#pragma once

#include "engine/jobs/inspect_job.h"
#include "engine/jobs/rejects_job.h"

namespace rowmend {

struct HealTargets {
    std::filesystem::path output; // "-" means standard output. A .gz name is compressed.
    std::filesystem::path report; // No report is written if this is empty.
    std::filesystem::path quarantine;
    std::optional<char> delimiter;
    bool allDecisions = false; // The report lists only the first 1,000 decisions otherwise.
};

// Returns `targets.quarantine` if it is set, or else OUT.quarantine.jsonl, or standard error for a stream.
std::filesystem::path quarantinePath(const HealTargets& targets);

// Throws if a target is the source, or if two targets are the same file.
void requireSafeTargets(const std::filesystem::path& source, const HealTargets& targets);

struct SavedFile {
    CheckedValues values;
    QString note; // It says what became of an earlier quarantine file, if there was one.
};

// Writes the healed file, its held-back and rejected records, and the report. Each appears whole or not at
// all. Of `options`, only those for types and keys count.
SavedFile saveHealed(const OpenedFile& file, const HealTargets& targets, const PushOptions& options,
                     const Control& control);

// Writes only the held-back records, in the format of saveHealed().
void saveQuarantine(const Review& review, const std::filesystem::path& target, const Control& control);

// Writes a self-contained page for the file's producer: what is wrong, how often, and examples.
void saveHtmlReport(const Review& review, const std::filesystem::path& target, const Control& control);

} // namespace rowmend
