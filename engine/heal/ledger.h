#pragma once

#include "engine/heal/model/decision.h"

namespace rowmend {

// Says what becomes of a raw line.
enum class Fate : std::uint8_t { Header, Clean, Healed, ToReview, Quarantined, Dropped };

inline constexpr auto fateNames =
    std::to_array<std::string_view>({"header", "clean", "healed", "to_review", "quarantined", "dropped"});

Fate fateOf(const Decision& decision);

// Accounts for every raw line and every record of a file.
struct Ledger {
    Count rawLines = 0;
    std::array<Count, fateNames.size()> lines{};
    Count records = 0; // It counts all delivered records.
    Count healed = 0;  // It counts the delivered records that were repaired.
    Count toReview = 0;
    Count quarantined = 0;
    std::array<Count, kindCount> findings{};

    Count& linesOf(Fate fate) { return lines[static_cast<std::size_t>(fate)]; }
    Count linesOf(Fate fate) const { return lines[static_cast<std::size_t>(fate)]; }
    Count heldBack() const { return toReview + quarantined; }
    Count allRecords() const { return records + heldBack(); }
    Count allFindings() const;

    // A sign of -1 takes the entry out again.
    void enter(const Decision& decision, Count sign = 1);
    void enterClean(Count cleanLines, Count cleanRecords);
    bool balances() const;

    bool operator==(const Ledger&) const = default;
};

} // namespace rowmend
