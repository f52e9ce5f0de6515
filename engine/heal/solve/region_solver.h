#pragma once

#include "engine/heal/solve/cover.h"

namespace rowmend {

// Holds what solving some lines adds to the ledger.
struct Solution {
    std::vector<Decision> decisions;
    std::vector<Signature> signatures;
    // These correct the scan's clean counts, for whole records that decisions took and odd ones left clean.
    Count cleanLines = 0;
    Count cleanRecords = 0;
};

// A long region is solved in partitions, which threads can take. The first record of a partition starts a
// window, so the partitions depend only on the text.
inline std::uint64_t partitionOf(LineStart start)
{
    return (static_cast<std::uint64_t>(start.line) / 8192) + (start.offset / (2 * mebibyte));
}

// Solves regions one window at a time, so memory and time per line stay bounded however long a region is.
// Each thread needs its own.
class RegionSolver {
public:
    explicit RegionSolver(const Evidence& evidence);

    // Solves the next part of the region and moves its begin. Returns false once the region is done or, if it
    // `mayGrow`, once too little of it is known to go on.
    bool solveSome(Region& region, bool mayGrow, Solution& solution);

private:
    bool holdDrifted(Region& region, Solution& solution);
    void noteHeading(const Region& region, Solution& solution);
    void conclude(const CoverStep& step, Solution& solution);
    void addLineByLine(const Decision& decision, Solution& solution) const;

    const Evidence& m_evidence;
    RecordReader m_reader;
    Window m_window;
    Scorer m_scorer;
    Span m_span;
};

} // namespace rowmend
