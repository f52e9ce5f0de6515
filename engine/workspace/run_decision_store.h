#pragma once

#include "engine/heal/review.h"
#include "engine/workspace/run.h"
#include "engine/workspace/workspace.h"

// The decisions as they stood at a run, kept for good. They hold no record's contents, and whyText() can word
// them without the source. Runs with the same decisions share one stored copy.
namespace rowmend {

inline constexpr std::size_t mostEngineDecisionsKept = 100;

struct KeptRule {
    BulkRule rule;
    Count accepted = 0; // The suggestions that it covered.
};

struct RunDecisions {
    Dialect dialect; // Only its width, and the names of the columns that are spoken of.
    std::vector<KeptRule> rules;
    // All that a person made singly, then some of the rest: the held-back ones first.
    std::vector<Decision> decisions;
    Count total = 0; // Of all the file's decisions, kept or not.
};

void storeRunDecisions(const Workspace& workspace, const Run& run, const Review& review);
// Nothing where none were stored, as for a file that could not be read.
std::optional<RunDecisions> loadRunDecisions(const Workspace& workspace, const QString& runId);

} // namespace rowmend
