#pragma once

#include <string>
#include <string_view>

namespace rowmend {

// A number, amount, date or time: digits, with next to no letters.
bool isNumberLike(std::string_view value);
// "N/A", "NULL", "-" and their kin.
bool isNullMarker(std::string_view value);
bool hasDigit(std::string_view value);
// Text that could name a column.
bool isNameLike(std::string_view value);

// "2019", "2019.0", "2019-20" or "2019 (est.)".
bool startsWithYear(std::string_view value);
// "(kg)" or "[EUR]".
bool isBracketed(std::string_view value);
// "(1,000)" or "($000)", which gives a column's unit and is no amount.
bool isScale(std::string_view value);
std::size_t countWords(std::string_view text);

// "SO-10401" gives "AA-99999": case and length are kept.
std::string fineShape(std::string_view value);
// "SO-10401" gives "A-9": each run of digits or of letters becomes one character.
std::string coarseShape(std::string_view value);
// A column name with its case, padding and quotes taken off, for comparing.
std::string foldName(std::string_view name);

} // namespace rowmend
