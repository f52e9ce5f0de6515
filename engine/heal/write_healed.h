#pragma once

#include "engine/base/output_file.h"
#include "engine/heal/review.h"

namespace rowmend {

// Returns the text of a block's records, which may be `out`. Each thread calls its own.
using RenderBlock = std::function<std::string_view(const LoadedBlock&, std::string& out)>;

// Streams the healed table into `output`, without committing it. Throws LedgerBroken before the first byte
// unless every raw line is accounted for. A copy of `render`, if given, writes the records in each thread.
void writeHealed(const Review& review, OutputFile& output, char delimiter, bool compress,
                 const Control& control, RenderBlock render = {});

void requireBalanced(const Review& review);

} // namespace rowmend
