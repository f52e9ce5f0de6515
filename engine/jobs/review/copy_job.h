#pragma once

#include "engine/base/control.h"
#include "engine/heal/review.h"

#include <QString>

namespace rowmend {

inline constexpr Count mostCopiedRows = 100'000;
inline constexpr std::size_t mostCopiedBytes = 16 * mebibyte;

struct CellRange {
    LineNumber firstLine = 0;
    LineNumber lastLine = 0;
    int firstColumn = -1; // Both columns are negative for whole records.
    int lastColumn = -1;
};

struct CopyRequest {
    CellRange range;
    bool raw = false;
    std::optional<FindingFilter> only;
    std::optional<std::size_t> candidate; // It is copied instead of the chosen candidate.
};

struct Copied {
    QString text;
    Count rows = 0;
    bool tooLarge = false; // If set, there is no text.
    bool guarded = false;  // A value got an apostrophe, so that no spreadsheet takes it for a formula.
};

// Returns the raw lines unchanged, or the healed table as tab-separated values.
Copied copyRange(const Review& review, const CopyRequest& request, const Control& control);

} // namespace rowmend
