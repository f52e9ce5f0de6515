#pragma once

#include "engine/workspace/run.h"

#include <vector>

// Whether a run accounts for every raw line and every record.
namespace rowmend {

struct SumTerm {
    QString title;
    Count count = 0;
};

struct RunSum {
    QString title;
    SumTerm whole;
    std::vector<SumTerm> parts;
    Count gap = 0; // The whole less its parts.
};

// Raw lines by their fate; the records found, as out or held back; and the records out by where they went.
std::array<RunSum, 3> sumsOf(const Run& run);
// No sum has a gap.
bool reconciles(const Run& run);

} // namespace rowmend
