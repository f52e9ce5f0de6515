#pragma once

#include "engine/workspace/run.h"

#include <vector>

// Checks that a run accounts for every raw line and every record.
namespace rowmend {

struct SumTerm {
    QString title;
    Count count = 0;
};

struct RunSum {
    QString title;
    SumTerm whole;
    std::vector<SumTerm> parts;
    Count gap = 0; // This is the whole minus its parts.
};

// Breaks down the raw lines by status, the records found by outcome, and the records out by where they went.
std::array<RunSum, 3> sumsOf(const Run& run);
// Returns whether no sum has a gap.
bool reconciles(const Run& run);

} // namespace rowmend
