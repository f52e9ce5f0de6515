#pragma once

#include "engine/heal/review.h"

namespace rowmend {

// Holds a value as it will load. `text` still has a bareBreakMark before each bare line break.
struct Cell {
    std::string text;
    bool null = false;
};

// Pairs one raw line with its counterpart in the healed table.
struct AlignedRow {
    LineNumber line = 0;
    ByteOffset offset = 0;
    std::string raw;  // It has no line end, and may hold bytes that are not UTF-8.
    bool cut = false; // `raw` is only the start of a very long line.
    Fate fate = Fate::Clean;
    // These describe the record or decision that the line is part of.
    ByteRange pieceRange;
    LineNumber pieceFirstLine = 0;
    LineNumber pieceLastLine = 0;
    std::shared_ptr<const Decision> decision;
    // Only a piece's first line has its records, or the suggested ones. Glued records make several.
    std::vector<std::vector<Cell>> records;
};

// Returns `count` rows from line `first` on, or fewer if the inspection has not got that far.
std::vector<AlignedRow> alignedRows(const Review& review, LineNumber first, Count count);

std::vector<std::vector<Cell>> cellsOf(const RepairCandidate& candidate);

// Returns the piece's records, or the suggested ones. A quarantined piece has none.
std::vector<std::vector<Cell>> cellsOf(const Piece& piece, const Review& review);

// Returns the column that holds the damage, or -1. An encoding repair names no column, so this takes the
// first value that it can have changed. `raw` is the damaged text.
int damagedColumnOf(const Decision& decision, std::string_view raw);

} // namespace rowmend
