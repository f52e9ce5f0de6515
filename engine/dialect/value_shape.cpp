#include "engine/dialect/value_shape.h"

#include "engine/text/ascii.h"
#include "engine/text/utf8.h"

#include <array>
#include <unicode/uchar.h>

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
    constexpr std::array<std::string_view, 18> markers{"n/a", "na",      "null",    "none", "nan",  "nil",
                                                       "-",   "--",      "?",       "\\n",  "#n/a", "unknown",
                                                       "tbd", "missing", "pending", ".",    "n.a.", "(null)"};
    return value.size() < 12 && std::ranges::find(markers, lowered(trimmed(value))) != markers.end();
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
