#pragma once

#include "engine/heal/review.h"
#include "engine/text/control.h"

#include <QString>

// The order in which a person is led through the findings.
namespace rowmend {

struct Walk {
    FindingFilter filter;
    bool leastSureFirst = false;
};

// The record that a walk goes on from.
struct WalkStart {
    LineNumber line = 0; // Its first.
    std::shared_ptr<const Decision> decision;
};

struct WalkStop {
    LineNumber line = 0; // Nought where there is nowhere to go.
    bool wentRound = false;
};

WalkStop nextFinding(const Review& review, const Walk& walk, const WalkStart& from, bool forward,
                     const Control& control);

// The next finding that nobody has decided on, once the record at `from` is done with. Unless a filter says
// otherwise, one that was held back leads on to the suggestions, and then to what Rowmend quarantined.
WalkStop nextToDecide(const Review& review, const Walk& walk, const WalkStart& from, const Control& control);

// A line that a join, split or drop has left held back, or nought.
LineNumber lineLeftToMend(const Change& change);

// "Line 12 accepted".
QString changeText(const Change& change);

} // namespace rowmend
