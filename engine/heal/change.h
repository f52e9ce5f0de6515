#pragma once

#include "engine/heal/decision.h"

#include <limits>

namespace rowmend {

// Accepts every suggestion of one kind in one column.
struct BulkRule {
    Kind kind = Kind::SplitRecord;
    int column = -1;
    // A person's rule covers the text that they saw, and not what is appended later.
    ByteOffset until = std::numeric_limits<ByteOffset>::max();
    Way way = Way::InBulk;
    std::string decidedBy; // A person, or a recipe.

    bool covers(const Decision& decision) const
    {
        return decision.state == State::ToReview && decision.kind == kind &&
               decision.ruleColumn() == column && decision.range.end <= until;
    }
    bool operator==(const BulkRule&) const = default;
};

// One step of a person's work. It holds what it takes away, so it can be undone.
struct Change {
    std::vector<Decision> removed;
    std::vector<Decision> added;
    std::vector<BulkRule> rulesRemoved;
    std::vector<BulkRule> rulesAdded;
    LineNumber line = 0; // Where to look to see it.

    bool empty() const
    {
        return removed.empty() && added.empty() && rulesRemoved.empty() && rulesAdded.empty();
    }
    Change reversed() const { return {added, removed, rulesAdded, rulesRemoved, line}; }
};

} // namespace rowmend
