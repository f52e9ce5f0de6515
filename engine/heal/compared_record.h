#pragma once

#include "engine/heal/aligned_rows.h"

namespace rowmend {

// Pairs a value as it loads with its source in the raw lines.
struct ComparedField {
    int record = 0;               // It is above 0 only if records were glued.
    int column = -1;              // It is -1 for a raw field that belongs to no column.
    std::vector<std::string> raw; // They keep their quotes. A delimiter in the value makes several.
    std::optional<Cell> healed;
    bool differs = false;
};

// Returns every field of the records on a line, under the candidate with that index. Without one, the current
// decision applies, so a quarantined or dropped line has only raw fields.
std::vector<ComparedField> compareRecord(const Review& review, LineNumber line,
                                         std::optional<std::size_t> candidate = {});

} // namespace rowmend
