#pragma once

#include "engine/heal/review.h"

namespace rowmend {

// A value as it will load. `text` still holds the marks of healed_form.h before its bare breaks.
struct Cell {
    std::string text;
    bool null = false;
};

// One raw line, and what stands beside it in the healed table.
struct AlignedRow {
    LineNumber line = 0;
    ByteOffset offset = 0;
    std::string raw;  // Without its line end. It may hold bytes that are not UTF-8.
    bool cut = false; // `raw` is only the start of a very long line.
    Fate fate = Fate::Clean;
    // The record or decision that the line is part of.
    ByteRange pieceRange;
    LineNumber pieceFirstLine = 0;
    LineNumber pieceLastLine = 0;
    std::shared_ptr<const Decision> decision;
    // On the piece's first line: its records, or for one to review those that it suggests. More than one
    // where records were glued.
    std::vector<std::vector<Cell>> records;
};

// The rows from line `first` on: `count` of them, or as many as are settled.
std::vector<AlignedRow> alignedRows(const Review& review, LineNumber first, Count count);

std::vector<std::vector<Cell>> cellsOf(const Reading& reading);

} // namespace rowmend
