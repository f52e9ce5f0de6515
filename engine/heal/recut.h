#pragma once

#include "engine/heal/aligned_rows.h"

// Reads lines as a person has cut them, where the engine cut them otherwise.
namespace rowmend {

using CellRows = std::vector<std::vector<Cell>>;

// Whole raw lines.
struct Stretch {
    LineStart begin;
    LineStart end;

    ByteRange range() const { return {begin.offset, end.offset}; }
};

// The lines as one record: edited where that has as many fields as there are columns, else quarantined.
Decision recut(const Review& review, Stretch lines);

// The values in some of the text, however many, as valid UTF-8. `line` is one of its lines.
std::vector<Cell> cellsIn(const Review& review, ByteRange range, LineNumber line);

// Throws EditDoesNotFit unless there are records, and each has a valid text for every column.
Reading editedReading(const CellRows& records, const Dialect& dialect);

} // namespace rowmend
