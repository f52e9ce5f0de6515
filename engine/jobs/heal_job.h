#pragma once

#include "engine/jobs/inspect_job.h"

namespace rowmend {

struct HealTargets {
    std::filesystem::path output;     // "-" is standard output. A name ending in .gz is compressed.
    std::filesystem::path report;     // Empty for none.
    std::filesystem::path quarantine; // Empty for the usual place.
    std::optional<char> delimiter;
    bool allDecisions = false; // In the report.
};

// Where the held-back records go: OUT.quarantine.jsonl, unless another place is named.
std::filesystem::path quarantinePath(const HealTargets& targets);

// Throws where a target is the source, or two targets are one file.
void requireSafeTargets(const std::filesystem::path& source, const HealTargets& targets);

// Writes the healed file, its held-back records and the report. Each appears whole or not at all.
// Returns a sentence on what became of an earlier quarantine file, if there was one.
QString saveHealed(const OpenedFile& file, const HealTargets& targets, const Control& control);

// The held-back records alone, as saveHealed() writes them.
void saveQuarantine(const Review& review, const std::filesystem::path& target, const Control& control);

// One self-contained page for whoever produced the file: what is wrong, how often, and examples.
void saveHtmlReport(const Review& review, const std::filesystem::path& target, const Control& control);

} // namespace rowmend
