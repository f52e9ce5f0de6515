#pragma once

#include "engine/text/utf8.h"

#include <string_view>

namespace rowmend {

// The width at which a program wrapped or cut all longer lines.
struct LineLimit {
    std::size_t width = 0; // 0 where there is none.
    bool countsBytes = false;

    bool isSet() const { return width > 0; }
    std::size_t lengthOf(std::string_view line) const
    {
        return countsBytes ? line.size() : countCharacters(line);
    }
    bool isReachedBy(std::string_view line) const;
};

} // namespace rowmend
