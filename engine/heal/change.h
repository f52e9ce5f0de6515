#pragma once

#include "engine/heal/model/decision.h"

#include <limits>

namespace rowmend {

// Accepts every suggestion of one kind in one column.
struct BulkRule {
    Kind kind = Kind::SplitRecord;
    int column = -1;
    // A user's rule covers the text that they saw, and not what is appended later.
    ByteOffset until = std::numeric_limits<ByteOffset>::max();
    DecisionSource source = DecisionSource::InBulk;
    std::string decidedBy; // It names a user or a recipe.

    bool covers(const Decision& decision) const
    {
        return decision.state == State::ToReview && decision.kind == kind &&
               decision.ruleColumn() == column && decision.range.end <= until;
    }
    bool operator==(const BulkRule&) const = default;
};

// Describes one step of a user's work. It holds what it removes, so it can be undone.
struct Change {
    std::vector<Decision> removed;
    std::vector<Decision> added;
    std::vector<BulkRule> rulesRemoved;
    std::vector<BulkRule> rulesAdded;
    LineNumber line = 0; // The change is visible at this line.

    bool empty() const
    {
        return removed.empty() && added.empty() && rulesRemoved.empty() && rulesAdded.empty();
    }
    Change reversed() const { return {added, removed, rulesAdded, rulesRemoved, line}; }
};

} // namespace rowmend
