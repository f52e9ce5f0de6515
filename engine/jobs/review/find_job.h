#pragma once

#include "engine/base/control.h"
#include "engine/heal/review.h"
#include "engine/jobs/review/text_matcher.h"

namespace rowmend {

// Hits are ordered by line, then by position on it. A negative position comes before all hits.
using HitPlace = std::pair<LineNumber, Count>;

struct TextHit {
    HitPlace place;
    std::optional<ByteRange> raw; // It counts from the line's start, and is unset for a healed value.
    int column = -1;
    bool wentRound = false;

    LineNumber line() const { return place.first; }
};

// Returns the nearest hit after or before `from`, wrapping at the end. A record's raw lines are searched
// first, and its healed values only if those have no hit.
std::optional<TextHit> findText(const Review& review, const TextQuery& query, HitPlace from, bool forward,
                                const Control& control);

} // namespace rowmend
