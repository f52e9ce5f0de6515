#pragma once

#include "engine/heal/proposal/span.h"

namespace rowmend {

// Marks the groups inside each long run of lines in which no record starts or ends. A search for records
// there would only find sentences whose commas add up.
std::vector<bool> findProse(const Window& window, const Span& span);

} // namespace rowmend
