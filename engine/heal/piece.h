#pragma once

#include "engine/dialect/field_parser.h"
#include "engine/heal/inspection.h"

#include <functional>
#include <span>

namespace rowmend {

// Refers to a decision with its lines, a clean record, or the header.
struct Piece {
    ByteRange range;
    LineNumber firstLine = 0;
    Count lines = 1;
    std::string_view raw;               // It includes the line ends.
    const Decision* decision = nullptr; // It is null for a clean record and a sound header.
    std::span<const Field> fields;      // Only a clean record has them. They are in column order.
    Fate fate = Fate::Clean;

    // Returns the number of records that the piece delivers.
    Count records() const { return decision != nullptr ? decision->records() : Count{fate == Fate::Clean}; }
};

struct LoadedBlock {
    Block block;
    std::string_view text;
    std::vector<Decision> decisions; // A user's decisions replace the engine's.
};

// Leaving Piece::fields empty is several times as fast.
enum class WithFields : std::uint8_t { Yes, No };

// Stops early if `visit` returns false.
void forEachPieceOf(const Inspection& inspection, const LoadedBlock& loaded,
                    const std::function<bool(const Piece&)>& visit, WithFields withFields = WithFields::Yes);

} // namespace rowmend
