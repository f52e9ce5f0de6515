#pragma once

#include "engine/heal/solve/cover.h"

namespace rowmend {

// Returns, in order, the window's split records that need no scoring against other repairs. Each has its one
// proposal, which has passed the gate.
std::vector<CoverStep> findRoutineSplits(const Window& window, Span& span);

} // namespace rowmend
