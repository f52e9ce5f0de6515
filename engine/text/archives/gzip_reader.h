#pragma once

#include "engine/base/file.h"

#include <functional>

namespace rowmend {

enum class GzipEnding : std::uint8_t { Whole, CutShort, Corrupt };

struct GzipResult {
    GzipEnding ending = GzipEnding::Whole;
    // This many bytes of the output can be trusted. A corrupt member adds none.
    std::uint64_t soundBytes = 0;
};

// Inflates every member of the file, and passes each piece to `sink` with the input offset reached.
GzipResult inflateFile(const File& file, const std::function<void(std::string_view, ByteOffset)>& sink);

} // namespace rowmend
