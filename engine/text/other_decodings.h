#pragma once

#include "engine/text/text.h"

#include <map>
#include <span>

namespace rowmend {

// A text that is known only by its fingerprint and its size.
struct KnownText {
    std::string fingerprint;
    ByteOffset bytes = 0;
    bool mayHaveGrown = false; // It may also be made from only the first of the bytes.
};

// Finds those of the known texts that were made from the same bytes as `text`, but with another code page or
// without a terminator. Returns, by their index, where those bytes end in `text`.
std::map<std::size_t, ByteOffset> findOtherDecodings(const Text& text, std::span<const KnownText> known,
                                                     const Control& control);

} // namespace rowmend
