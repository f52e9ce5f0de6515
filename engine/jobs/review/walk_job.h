#pragma once

#include "engine/base/control.h"
#include "engine/heal/review.h"

#include <QString>

// Defines the order in which a user is led through the findings.
namespace rowmend {

struct Walk {
    FindingFilter filter;
    bool leastSureFirst = false;
};

struct WalkStart {
    LineNumber line = 0; // This is the first line of the record that the walk continues from.
    std::shared_ptr<const Decision> decision;
};

struct WalkStop {
    LineNumber line = 0; // It is 0 if there is nowhere to go.
    bool wentRound = false;
};

WalkStop nextFinding(const Review& review, const Walk& walk, const WalkStart& from, bool forward,
                     const Control& control);

// Returns the next undecided finding after `from`. Without a filter, a held-back record leads on to the
// suggestions, and then to what Rowmend quarantined.
WalkStop nextToDecide(const Review& review, const Walk& walk, const WalkStart& from, const Control& control);

// Returns a line that a join, split or drop has left held back, or 0.
LineNumber lineLeftToMend(const Change& change);

QString changeText(const Change& change);

} // namespace rowmend
