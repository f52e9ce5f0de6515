#pragma once

#include "engine/heal/aligned_rows.h"

// These functions parse lines as the user has cut them, where the engine cut them differently.
namespace rowmend {

using CellRows = std::vector<std::vector<Cell>>;

// Spans whole raw lines.
struct Stretch {
    LineStart begin;
    LineStart end;

    ByteRange range() const { return {begin.offset, end.offset}; }
};

// Takes the lines as one record, which is edited if it has a field for each column and otherwise quarantined.
Decision recut(const Review& review, Stretch lines);

// Returns all the values in `range` as valid UTF-8. `line` is one of its lines.
std::vector<Cell> cellsIn(const Review& review, ByteRange range, LineNumber line);

// Throws EditDoesNotFit unless there are records, and each has a valid text for every column.
RepairCandidate editedReading(const CellRows& records, const Dialect& dialect);

} // namespace rowmend
