#pragma once

#include "engine/heal/review.h"
#include "engine/text/control.h"

// The records that share one cause, taken together. As in decide_job.h, a Change is only worked out here.
namespace rowmend {

// How those records stand. What a person has decided is left alone by a step for all of them.
struct CauseTally {
    LineNumber firstLine = 0;
    Count toReview = 0;
    Count delivered = 0;
    Count quarantined = 0;
    Count acceptable = 0;    // These suggestions wait, and nobody has touched them.
    Count quarantinable = 0; // These are not quarantined, and nobody has decided on them.
    Count decided = 0;       // By a person.
};

CauseTally tallyCause(const Review& review, Kind kind, const Control& control);

Change acceptCause(const Review& review, Kind kind);
Change quarantineCause(const Review& review, Kind kind);
// Takes back all that people have decided on those records.
Change resetCause(const Review& review, Kind kind);

} // namespace rowmend
