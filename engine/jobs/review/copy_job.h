#pragma once

#include "engine/heal/review.h"
#include "engine/text/control.h"

#include <QString>

namespace rowmend {

inline constexpr Count mostCopiedRows = 100'000;
inline constexpr std::size_t mostCopiedBytes = 16 * mebibyte;

// Some lines, and some columns of their records.
struct CellRange {
    LineNumber firstLine = 0;
    LineNumber lastLine = 0;
    int firstColumn = -1; // Both below nought for whole records.
    int lastColumn = -1;
};

struct CopyRequest {
    CellRange range;
    bool raw = false;
    std::optional<FindingFilter> only;
    std::optional<std::size_t> reading; // In place of the one that stands.
};

struct Copied {
    QString text;
    Count rows = 0;
    bool tooLarge = false; // Then there is no text.
    bool guarded = false;  // A value got an apostrophe, so that no spreadsheet takes it for a formula.
};

// Raw lines as they came, or what the healed table shows as tab-separated values.
Copied copyRange(const Review& review, const CopyRequest& request, const Control& control);

} // namespace rowmend
