#pragma once

#include "engine/heal/profile/evidence.h"

namespace rowmend {

// The decision on a line above the first record or below the last. A sound header needs none.
std::optional<Decision> decideMarginLine(const MarginLine& line, const Evidence& evidence);

} // namespace rowmend
