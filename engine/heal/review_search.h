#pragma once

#include "engine/heal/aligned_rows.h"
#include "engine/text/control.h"

// Finds lines in a review block by block, and keeps nothing for the lines that it passes.
namespace rowmend {

// Does nothing past the last line.
void visitPieceAt(const Review& review, LineNumber line, const std::function<void(const Piece&)>& visit);

// The findings that hold `line` or lie beyond it, nearest first, until `visit` gives false.
void forEachFindingFrom(const Review& review, LineNumber line, bool forward, const FindingFilter& filter,
                        const Control& control, const std::function<bool(const Decision&)>& visit);

struct ExcerptRequest {
    FindingFilter filter;
    LineNumber line = 1;
    Count before = 0;    // Rows above `line`.
    Count after = 0;     // Rows from it on.
    LineNumber kept = 0; // Its record is listed whether it matches or not.
};

// The lines from `first` to `last` that match a filter.
struct Excerpt {
    std::vector<AlignedRow> rows;
    LineNumber first = 1;
    LineNumber last = 0;
    bool keepsOther = false; // The kept record does not match.
};

Excerpt excerptOf(const Review& review, const ExcerptRequest& request, const Control& control);

// The matching line that many below `line`, or above it, as far as they go.
LineNumber matchingLineFrom(const Review& review, const FindingFilter& filter, LineNumber line, Count rows,
                            const Control& control);

} // namespace rowmend
