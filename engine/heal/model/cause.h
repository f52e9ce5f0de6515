#pragma once

#include "engine/base/position.h"
#include "engine/heal/model/kind.h"

#include <string>

namespace rowmend {

// Describes what many findings of one kind have in common. Only the members that apply are set.
struct Cause {
    Kind kind = Kind::HardWrap;
    std::size_t width = 0;   // The lines break off at this many characters.
    std::string words;       // The lines all hold this text, with 9 for each number.
    LineNumber fromLine = 0; // The findings begin at this line.

    bool operator==(const Cause&) const = default;
};

} // namespace rowmend
