#pragma once

#include "engine/heal/repairs/repair.h"

namespace rowmend {

// Some units that may belong together, with every explanation of them.
struct Candidate {
    std::size_t first = 0;
    std::size_t last = 0;
    Proposals proposals;
    double share = 0; // The probability that they do.
};

// Explains all of a window's units: asks the repairs about each span that could be a record, and finds the
// likeliest way to cover the window with such spans. Gives that cover, in order.
std::vector<Candidate> coverWindow(const Window& window, Span& span);

} // namespace rowmend
