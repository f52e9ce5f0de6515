#pragma once

#include <optional>
#include <string_view>

// Each function removes one part of a date or a time from the front of `text`, if it is there.
namespace rowmend {

// Returns a run of letters. The dot of an abbreviation is removed too, unless it separates the date's parts.
std::string_view takeWord(std::string_view& text);
// Removes the "st" of "1st", and its like.
void takeOrdinalSuffix(std::string_view& text);
// Returns 0 for AM and 12 for PM.
std::optional<int> takeHalfOfDay(std::string_view& text);
// Returns the minutes east of UTC, for "Z", "+01:00", "GMT+1" or a zone's name that has only one meaning.
std::optional<int> takeOffset(std::string_view& text);

int numberOf(std::string_view digits);

} // namespace rowmend
