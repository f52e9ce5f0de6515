#pragma once

#include <span>
#include <string>
#include <string_view>

namespace rowmend {

struct DelimiterGuess {
    std::string delimiter; // Empty for a file of one column.
    double score = 0;      // From 0 to 1.
    bool onFirstLine = false;
    std::string rival; // Another delimiter that could as well be right. Usually empty.
};

DelimiterGuess guessDelimiter(std::span<const std::string_view> pieces);

} // namespace rowmend
