#pragma once

#include "engine/heal/review.h"
#include "engine/workspace/run.h"
#include "engine/workspace/workspace.h"

// Keeps a permanent snapshot of each run's decisions. They hold no record contents, and whyText() can explain
// them without the source. Runs with the same decisions share one stored copy.
namespace rowmend {

inline constexpr std::size_t mostEngineDecisionsKept = 100;

struct KeptRule {
    BulkRule rule;
    Count accepted = 0; // The rule accepted this many suggestions.
};

struct RunDecisions {
    Dialect dialect; // Only its width and the names of the columns that decisions refer to are stored.
    std::vector<KeptRule> rules;
    // It holds all of a person's individual decisions, then a sample of the rest, held-back ones first.
    std::vector<Decision> decisions;
    Count total = 0; // This counts all the file's decisions, stored or not.
};

void storeRunDecisions(const Workspace& workspace, const Run& run, const Review& review);
// Returns std::nullopt if none were stored, as for a file that could not be read.
std::optional<RunDecisions> loadRunDecisions(const Workspace& workspace, const QString& runId);

} // namespace rowmend
