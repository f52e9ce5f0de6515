#pragma once

#include "engine/text/text.h"

#include <map>
#include <span>

namespace rowmend {

// Describes a text that is known only by its fingerprint and its size.
struct KnownText {
    std::string fingerprint;
    ByteOffset bytes = 0;
    bool mayHaveGrown = false; // The text may come from only a prefix of the file.
};

// Finds the known texts that were made from the same bytes as `text`, but with another code page, without a
// terminator, or without cutting fixed-width lines. Returns a map from the index of each to the offset where
// its bytes end in `text`.
std::map<std::size_t, ByteOffset> findOtherDecodings(const Text& text, std::span<const KnownText> known,
                                                     const Control& control);

} // namespace rowmend
