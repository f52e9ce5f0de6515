#pragma once

#include "engine/heal/kind.h"
#include "engine/text/position.h"

#include <string>

namespace rowmend {

// What many findings of one kind have in common. Only the members that apply are set.
struct Cause {
    Kind kind = Kind::HardWrap;
    std::size_t width = 0;   // The lines break off at this many characters.
    std::string words;       // They all hold this text, with 9 for each number.
    LineNumber fromLine = 0; // They begin here.

    bool operator==(const Cause&) const = default;
};

} // namespace rowmend
