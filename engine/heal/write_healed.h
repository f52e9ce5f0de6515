#pragma once

#include "engine/base/output_file.h"
#include "engine/heal/review.h"

namespace rowmend {

// Streams the healed table into `output`, without committing it. Throws LedgerBroken before the first byte
// unless every raw line is accounted for.
void writeHealed(const Review& review, OutputFile& output, char delimiter, bool compress,
                 const Control& control);

void requireBalanced(const Review& review);

} // namespace rowmend
