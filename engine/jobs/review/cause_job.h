#pragma once

#include "engine/base/control.h"
#include "engine/heal/review.h"

// Acts on all records that share one cause. As in decide_job.h, a Change is computed here but not applied.
namespace rowmend {

// Counts those records by state. Accepting or quarantining them all leaves a user's decisions alone.
struct CauseTally {
    LineNumber firstLine = 0;
    Count toReview = 0;
    Count delivered = 0;
    Count quarantined = 0;
    Count acceptable = 0;    // These suggestions wait, and nobody has touched them.
    Count quarantinable = 0; // These are not quarantined, and nobody has decided on them.
    Count decided = 0;       // A user has decided on these.
};

CauseTally tallyCause(const Review& review, Kind kind, const Control& control);

Change acceptCause(const Review& review, Kind kind);
Change quarantineCause(const Review& review, Kind kind);
// Undoes all users' decisions on those records.
Change resetCause(const Review& review, Kind kind);

} // namespace rowmend
