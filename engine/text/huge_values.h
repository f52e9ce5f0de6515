#pragma once

#include "engine/text/text.h"

namespace rowmend {

// Returns the ranges of a sample, moved or trimmed so that none cuts a huge quoted value. The first still
// starts the text.
std::vector<ByteRange> avoidingHugeValues(const Text& text, std::vector<ByteRange> ranges);

} // namespace rowmend
