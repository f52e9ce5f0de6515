#pragma once

#include "engine/dialect/field_parser.h"
#include "engine/heal/inspection.h"

#include <functional>
#include <span>

namespace rowmend {

// A decision with its lines, a clean record, or the header.
struct Piece {
    ByteRange range;
    LineNumber firstLine = 0;
    Count lines = 1;
    std::string_view raw;               // Line ends included.
    const Decision* decision = nullptr; // Null for a clean record and a sound header.
    std::span<const Field> fields;      // Of a clean record, in the order of the columns.
    Fate fate = Fate::Clean;

    // The records that it delivers.
    Count records() const { return decision != nullptr ? decision->records() : Count{fate == Fate::Clean}; }
};

struct LoadedBlock {
    Block block;
    std::string_view text;
    std::vector<Decision> decisions; // A person's where there are any, else the engine's.
};

// Stops early where `visit` gives false.
void forEachPieceOf(const Inspection& inspection, const LoadedBlock& loaded,
                    const std::function<bool(const Piece&)>& visit);

} // namespace rowmend
