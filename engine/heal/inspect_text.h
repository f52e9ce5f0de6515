#pragma once

#include "engine/heal/inspection.h"

namespace rowmend {

// Called on the inspecting thread each time more of the text is settled. The inspection may be a new one,
// where lines far down have shown the first guess at the quoting to be wrong.
using OnGrowth = std::function<void(const std::shared_ptr<const Inspection>&)>;

// Detects the dialect, scans the whole text and decides on every odd line. Throws LedgerBroken rather than
// give a result in which some line is not accounted for.
std::shared_ptr<const Inspection> inspectText(const std::shared_ptr<const Text>& text,
                                              const HealOptions& options, const Control& control,
                                              const OnGrowth& onGrowth = {}, const Tuning& tuning = {});

} // namespace rowmend
