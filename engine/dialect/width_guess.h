#pragma once

#include "engine/dialect/survey.h"

namespace rowmend {

struct Layout {
    std::size_t width = 1; // Without the empty fields that a frame of delimiters makes.
    bool opensWithDelimiter = false;
    bool closesWithDelimiter = false;
    bool omitsTrailingEmpties = false;
    bool hasSplitColumn = false; // The header has one name fewer, and two of the columns read as one value.
};

// How many columns the file has. The header says, unless a consistent body says otherwise.
Layout guessLayout(const Survey& survey, const DialectChoices& choices);

} // namespace rowmend
