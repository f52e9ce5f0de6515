#pragma once

#include <span>
#include <string>
#include <string_view>

namespace rowmend {

struct DelimiterGuess {
    std::string delimiter; // Empty for a file of one column.
    double score = 0;      // From 0 to 1.
    bool onFirstLine = false;
};

DelimiterGuess guessDelimiter(std::span<const std::string_view> pieces);

} // namespace rowmend
