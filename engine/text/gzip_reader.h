#pragma once

#include "engine/text/file.h"

#include <functional>

namespace rowmend {

enum class GzipEnding : std::uint8_t { Whole, CutShort, Corrupt };

struct GzipResult {
    GzipEnding ending = GzipEnding::Whole;
    // How much of the output can be trusted. Nothing of a corrupt member can.
    std::uint64_t soundBytes = 0;
};

// Inflates every member of the file, handing each piece to `sink` with the input offset reached.
GzipResult inflateFile(const File& file, const std::function<void(std::string_view, ByteOffset)>& sink);

} // namespace rowmend
