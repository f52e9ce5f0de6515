#pragma once

#include "engine/heal/proposal/proposal.h"

namespace rowmend {

// Spans line groups that may belong together, and holds every proposal for them.
struct CoverStep {
    std::size_t first = 0;
    std::size_t last = 0;
    Proposals proposals;
    bool isRoutine = false; // It is a routine split, so the steps up to it are final.
    double share = 0;       // This is the probability that the groups belong together.
};

// Runs the repairs on each span of the window that could be a record. Returns the likeliest sequence of such
// spans that covers the window.
std::vector<CoverStep> coverWindow(const Window& window, Span& span);

} // namespace rowmend
