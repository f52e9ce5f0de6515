#pragma once

#include "engine/heal/aligned_rows.h"

namespace rowmend {

// A value as it loads, beside what stood for it in the raw lines.
struct ComparedField {
    int record = 0;               // Above nought only where records were glued.
    int column = -1;              // Below nought for a raw field that belongs to no column.
    std::vector<std::string> raw; // As written, quotes and all. Several where a delimiter is read as text.
    std::optional<Cell> healed;
    bool differs = false;
};

// Every field of the records on a line. Without `reading` they are as they stand, so a quarantined or dropped
// line has only raw fields.
std::vector<ComparedField> compareRecord(const Review& review, LineNumber line,
                                         std::optional<std::size_t> reading = {});

} // namespace rowmend
