#pragma once

#include "engine/heal/kind.h"
#include "engine/text/position.h"

#include <string>
#include <vector>

namespace rowmend {

enum class State : std::uint8_t {
    Applied,
    ToReview,
    Accepted,
    Edited,
    Quarantined,
    Noted, // Pointed out, and delivered as it came.
};

inline constexpr auto stateNames =
    std::to_array<std::string_view>({"applied", "to_review", "accepted", "edited", "quarantined", "noted"});

constexpr std::string_view nameOf(State state)
{
    return stateNames[static_cast<std::size_t>(state)];
}

// Why a decision is held back, beyond what its kind says.
enum class Doubt : std::uint8_t {
    None,
    Rivals,       // Another reading is nearly as likely.
    Neighbour,    // The record looks whole, but a line beside it may belong to it.
    BadBytes,     // No encoding explains it.
    BrokenOff,    // The compressed stream ends inside it.
    RepairIsOff,  // The repair it needs was turned off.
    NamesGuessed, // Of a header.
    Outdated,     // A saved decision covers only part of it.
    Recut,        // A person cut the lines so.
    Misfit,       // A value would not fit its column as it would be written.
    LoneRepair,   // It ends the file, and no other record needs that repair.
};

// How a decision that is not the engine's came about.
enum class Way : std::uint8_t { Singly, InBulk, ByRecipe };

// One way to read some lines.
struct Reading {
    Kind kind = Kind::SplitRecord;
    int column = -1; // The one that the repair touches, if any.
    double probability = 1;
    Count recordCount = 0; // 0 where the lines are dropped.
    std::string records;   // As healed_form.h gives it.
    ByteRange focus;       // The damaged field in the text, if any.

    bool operator==(const Reading&) const = default;
};

// What becomes of some whole raw lines.
struct Decision {
    ByteRange range;
    LineNumber firstLine = 0;
    LineNumber lastLine = 0;
    Kind kind = Kind::StrayText;
    KindSet kinds; // `kind`, and whatever else was wrong with the same lines.
    State state = State::Quarantined;
    Doubt doubt = Doubt::None;
    double confidence = 1;
    Count fieldsFound = 0;
    Count statedCount = -1;        // Of a trailer.
    std::string detail;            // The names in a header that differ, or an encoding, or a line width.
    std::vector<Reading> readings; // The chosen one first. A quarantined decision may have none.
    std::string decidedBy;         // Empty for the engine.
    Way way = Way::Singly;

    Count lines() const { return lastLine - firstLine + 1; }
    bool heldBack() const { return state == State::ToReview || state == State::Quarantined; }
    // The records that it delivers.
    Count records() const { return heldBack() ? 0 : readings.front().recordCount; }
    int column() const { return readings.empty() ? -1 : readings.front().column; }
    // Returns the column that a bulk rule must match, or -1.
    int ruleColumn() const { return isSharedCause(kind) ? -1 : column(); }
    bool operator==(const Decision&) const = default;
};

} // namespace rowmend
