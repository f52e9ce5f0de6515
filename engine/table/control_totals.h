#pragma once

#include "engine/base/control.h"
#include "engine/heal/review.h"

namespace rowmend {

// Compares the total lines below the last record with their columns. It reads the text only if there are
// some. A person's decisions do not count, since the question is whether the file arrived whole.
std::vector<ControlTotal> checkControlTotals(const std::shared_ptr<const Inspection>& inspection,
                                             const Control& control);

} // namespace rowmend
