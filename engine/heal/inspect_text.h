#pragma once

#include "engine/heal/inspection.h"

namespace rowmend {

// The inspecting thread calls this each time more of the text is decided. The inspection may be a new one,
// because a later pass starts again from the top.
using OnGrowth = std::function<void(const std::shared_ptr<const Inspection>&)>;

// Detects the dialect, scans the whole text and decides on every odd line. Throws LedgerBroken rather than
// return a result in which some line is not accounted for.
std::shared_ptr<const Inspection> inspectText(const std::shared_ptr<const Text>& text,
                                              const HealOptions& options, const Control& control,
                                              const OnGrowth& onGrowth = {}, const Tuning& tuning = {});

} // namespace rowmend
