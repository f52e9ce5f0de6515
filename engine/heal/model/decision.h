#pragma once

#include "engine/base/position.h"
#include "engine/heal/model/kind.h"

#include <string>
#include <vector>

namespace rowmend {

enum class State : std::uint8_t {
    Applied,
    ToReview,
    Accepted,
    Edited,
    Quarantined,
    Noted, // The lines are reported, and delivered unchanged.
};

inline constexpr auto stateNames =
    std::to_array<std::string_view>({"applied", "to_review", "accepted", "edited", "quarantined", "noted"});

constexpr std::string_view nameOf(State state)
{
    return stateNames[static_cast<std::size_t>(state)];
}

// Says why a decision is held back, beyond what its kind says.
enum class HoldReason : std::uint8_t {
    None,
    CloseAlternative, // Another candidate is nearly as likely.
    Neighbour,        // The record looks whole, but a line beside it may belong to it.
    BadBytes,         // No encoding decodes the lines.
    BrokenOff,        // The compressed stream ends inside the record.
    RepairIsOff,      // The repair that the lines need was turned off.
    NamesGuessed,     // Some of the header's names are guessed.
    Outdated,         // A saved decision covers only part of the lines.
    Recut,            // The user has set where the record begins and ends.
    ValueDoesNotFit,  // A value would not fit its column as it would be written.
    LoneRepair,       // The record ends the file, and no other record needs that repair.
};

// Says how a decision that is not the engine's was made.
enum class DecisionSource : std::uint8_t { Singly, InBulk, ByRecipe };

// Describes one possible repair of some lines.
struct RepairCandidate {
    Kind kind = Kind::SplitRecord;
    int column = -1; // The repair touches this column, or none if it is -1.
    double probability = 1;
    Count recordCount = 0; // It is 0 if the lines are dropped.
    std::string records;   // healed_form.h defines the format.
    ByteRange focus;       // It locates the damaged field in the text, if there is one.

    bool operator==(const RepairCandidate&) const = default;
};

// Says what becomes of some whole raw lines.
struct Decision {
    ByteRange range;
    LineNumber firstLine = 0;
    LineNumber lastLine = 0;
    Kind kind = Kind::StrayText;
    KindSet kinds; // It holds `kind` and any other damage to the same lines.
    State state = State::Quarantined;
    HoldReason holdReason = HoldReason::None;
    double confidence = 1;
    Count fieldsFound = 0;
    Count statedCount = -1; // A trailer states this record count.
    std::string detail;     // It holds a header's differing names, an encoding or a line width.
    std::vector<RepairCandidate> candidates; // The chosen one is first. In quarantine there may be none.
    std::string decidedBy;                   // It is empty for the engine's decisions.
    DecisionSource source = DecisionSource::Singly;

    Count lines() const { return lastLine - firstLine + 1; }
    bool heldBack() const { return state == State::ToReview || state == State::Quarantined; }
    // Returns whether a person has seen the lines, and keeps them in quarantine.
    bool isSeen() const
    {
        return state == State::Quarantined && !decidedBy.empty() && holdReason != HoldReason::Recut;
    }
    // Returns the number of records that the decision delivers.
    Count records() const { return heldBack() ? 0 : candidates.front().recordCount; }
    int column() const { return candidates.empty() ? -1 : candidates.front().column; }
    // Returns the column that a bulk rule must match, or -1.
    int ruleColumn() const { return (infoOf(kind).category == Category::SharedCause) ? -1 : column(); }
    bool operator==(const Decision&) const = default;
};

// Returns an applied decision whose only candidate delivers no record.
inline Decision decisionToDrop(Kind kind, ByteRange range, LineNumber firstLine, Count lines)
{
    return {.range = range,
            .firstLine = firstLine,
            .lastLine = firstLine + lines - 1,
            .kind = kind,
            .kinds = {kind},
            .state = State::Applied,
            .candidates = {{.kind = kind}}};
}

} // namespace rowmend
