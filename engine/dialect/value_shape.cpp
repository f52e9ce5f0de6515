#include "engine/dialect/value_shape.h"

#include "engine/base/ascii.h"
#include "engine/text/utf8.h"

#include <array>
#include <unicode/uchar.h>
#include <utility>

namespace rowmend {

bool isNumberLike(std::string_view value)
{
    value = trimmed(value);
    for (const std::string_view currency : {"€", "£", "¥"}) {
        if (value.starts_with(currency))
            value.remove_prefix(currency.size());
    }
    if (value.empty() || isLetter(value.front()))
        return false;
    const auto digits = std::ranges::count_if(value, isDigit);
    const auto letters = std::ranges::count_if(value, isLetter);
    return digits > 0 && (letters == 0 || letters + 2 <= digits);
}

bool isNullMarker(std::string_view value)
{
    // Statistical tables mark a missing figure with dots, a dash, or a letter in brackets.
    constexpr auto markers = std::to_array<std::string_view>(
        {"n/a", "na",   "null",    "none", "nan",     "nil",     "-",   "--",   "?",
         "\\n", "#n/a", "unknown", "tbd",  "missing", "pending", ".",   "n.a.", "(null)",
         "..",  "...",  "–",       "—",    "(na)",    "(x)",     "(z)", "(d)",  "(b)"});
    constexpr std::size_t longestMarker = 7;
    value = trimmed(value);
    if (value.empty() || value.size() > longestMarker || isDigit(value.back()))
        return false;
    return std::ranges::any_of(markers,
                               [&](std::string_view marker) { return equalIgnoringCase(marker, value); });
}

bool hasDigit(std::string_view value)
{
    return std::ranges::any_of(value, isDigit);
}

bool isNameLike(std::string_view value)
{
    constexpr std::size_t longestName = 300;
    return value.size() <= longestName && std::ranges::any_of(value, isLetter) && !isNumberLike(value) &&
           !isNullMarker(value);
}

bool startsWithYear(std::string_view value)
{
    value = trimmed(value);
    const std::string_view year = value.substr(0, 4);
    if (year.size() < 4 || !std::ranges::all_of(year, isDigit) || year < "1700" || year > "2100")
        return false;
    const std::string_view rest = value.substr(year.size());
    return rest.empty() || rest == ".0" || (!isDigit(rest.front()) && !contains(".,", rest.front()));
}

bool isBracketed(std::string_view value)
{
    value = trimmed(value);
    return value.size() > 2 && contains("[(", value.front()) && contains("])", value.back());
}

bool isScale(std::string_view value)
{
    std::string digits;
    std::ranges::copy_if(value, std::back_inserter(digits), isDigit);
    return isBracketed(value) && (digits == "000" || digits == "1000" || digits == "1000000");
}

std::size_t countWords(std::string_view text)
{
    std::size_t words = 0;
    char before = ' ';
    for (const char c : text)
        words += isSpace(std::exchange(before, c)) && !isSpace(c) ? 1 : 0;
    return words;
}

std::string fineShape(std::string_view value)
{
    std::string shape(trimmed(value));
    for (char& c : shape) {
        if (isDigit(c))
            c = '9';
        else if (isLetter(c))
            c = isUpper(c) ? 'A' : 'a';
    }
    return shape;
}

std::string coarseShape(std::string_view value)
{
    std::string shape;
    for (char c : trimmed(value)) {
        if (isDigit(c))
            c = '9';
        else if (isLetter(c))
            c = 'A';
        if (shape.empty() || shape.back() != c)
            shape += c;
    }
    return shape;
}

std::string foldName(std::string_view name)
{
    if (name.starts_with(byteOrderMark))
        name.remove_prefix(byteOrderMark.size());
    name = trimmed(name);
    if (name.size() >= 2 && name.front() == name.back() && (name.front() == '"' || name.front() == '\''))
        name = trimmed(name.substr(1, name.size() - 2));
    if (isAllAscii(name))
        return lowered(name);
    std::string folded;
    for (std::size_t at = 0; at < name.size();) {
        const int character = readCodePoint(name, at);
        appendCodePoint(
            folded, character < 0 ? U'?' : static_cast<char32_t>(u_foldCase(character, U_FOLD_CASE_DEFAULT)));
    }
    return folded;
}

} // namespace rowmend
