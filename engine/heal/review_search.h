#pragma once

#include "engine/base/control.h"
#include "engine/heal/aligned_rows.h"

// These functions search a review block by block, and keep nothing for the lines that they pass.
namespace rowmend {

// Does nothing past the last line.
void visitPieceAt(const Review& review, LineNumber line, const std::function<void(const Piece&)>& visit);

// Visits the findings that hold `line` or lie beyond it, nearest first, until `visit` returns false.
void forEachFindingFrom(const Review& review, LineNumber line, bool forward, const FindingFilter& filter,
                        const Control& control, const std::function<bool(const Decision&)>& visit);

struct ExcerptRequest {
    FindingFilter filter;
    LineNumber line = 1;
    Count before = 0;    // This many rows above `line` are wanted.
    Count after = 0;     // This many rows from `line` on are wanted.
    LineNumber kept = 0; // The record on this line is listed whether it matches or not.
};

// Holds the lines from `first` to `last` that match a filter.
struct Excerpt {
    std::vector<AlignedRow> rows;
    LineNumber first = 1;
    LineNumber last = 0;
    bool keepsOther = false; // The kept record does not match.
};

Excerpt excerptOf(const Review& review, const ExcerptRequest& request, const Control& control);

// Returns the matching line `rows` matches below `line`, or above it if negative. Stops at the last match.
LineNumber matchingLineFrom(const Review& review, const FindingFilter& filter, LineNumber line, Count rows,
                            const Control& control);

} // namespace rowmend
