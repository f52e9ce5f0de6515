#pragma once

#include <string>
#include <string_view>

namespace rowmend {

// Matches a number, amount, date or time, which is digits with hardly any letters.
bool isNumberLike(std::string_view value);
// Matches markers such as "N/A", "NULL" and "-".
bool isNullMarker(std::string_view value);
bool hasDigit(std::string_view value);
// Matches text that could name a column.
bool isNameLike(std::string_view value);

// Matches values such as "2019", "2019.0", "2019-20" and "2019 (est.)".
bool startsWithYear(std::string_view value);
bool isBracketed(std::string_view value);
// Matches a column's unit that looks like an amount, such as "(1,000)" or "($000)".
bool isScale(std::string_view value);
std::size_t countWords(std::string_view text);

// Returns "AA-99999" for "SO-10401": case and length are kept.
std::string fineShape(std::string_view value);
// Returns "A-9" for "SO-10401": each run of digits or of letters becomes one character.
std::string coarseShape(std::string_view value);
// Returns a column name without its case, padding and quotes, for comparison.
std::string foldName(std::string_view name);

} // namespace rowmend
