#pragma once

#include "engine/heal/review.h"
#include "engine/jobs/review/text_matcher.h"
#include "engine/text/control.h"

namespace rowmend {

// Orders hits: a line, and a place among those on it. A place below nought lies before them all.
using HitPlace = std::pair<LineNumber, Count>;

struct TextHit {
    HitPlace place;
    std::optional<ByteRange> raw; // From the start of the line. Nothing where only the healed value matches.
    int column = -1;
    bool wentRound = false;

    LineNumber line() const { return place.first; }
};

// The nearest hit after `from`, or before it, going round at the end. A record is searched by its raw lines,
// and where those have no hit, by the values that it shows in the healed table.
std::optional<TextHit> findText(const Review& review, const TextQuery& query, HitPlace from, bool forward,
                                const Control& control);

} // namespace rowmend
