#pragma once

#include "engine/base/ascii.h"

#include <array>

// These functions remove text from the start or the end of a value.
namespace rowmend {

// Spreadsheets write no-break and thin spaces inside and around numbers and times.
inline constexpr auto wideSpaces = std::to_array<std::string_view>({"\u00A0", "\u202F", "\u2009", "\u3000"});

// Removes `start` from the front of `text`, and returns whether it was there.
[[gnu::always_inline]] constexpr bool takePrefix(std::string_view& text, std::string_view start)
{
    const bool found = text.starts_with(start);
    text.remove_prefix(found ? start.size() : 0);
    return found;
}

constexpr bool takeSuffix(std::string_view& text, std::string_view end)
{
    const bool found = text.ends_with(end);
    text.remove_suffix(found ? end.size() : 0);
    return found;
}

// Removes one space of any kind from the front, and returns whether there was one.
constexpr bool takeSpace(std::string_view& text)
{
    if (text.empty() || isAscii(text.front()))
        return !text.empty() && isSpace(text.front()) && takePrefix(text, text.substr(0, 1));
    return std::ranges::any_of(wideSpaces, [&](std::string_view space) { return takePrefix(text, space); });
}

constexpr bool takeSpaces(std::string_view& text)
{
    const std::size_t size = text.size();
    while (takeSpace(text)) {
    }
    return text.size() < size;
}

// Removes spaces of any kind from both ends.
constexpr std::string_view withoutPadding(std::string_view text)
{
    takeSpaces(text);
    do {
        text = trimmed(text);
    } while (
        !text.empty() && !isAscii(text.back()) &&
        std::ranges::any_of(wideSpaces, [&](std::string_view space) { return takeSuffix(text, space); }));
    return text;
}

constexpr std::string_view takeDigits(std::string_view& text, std::size_t most = std::string_view::npos)
{
    std::size_t count = 0;
    while (count < text.size() && count < most && isDigit(text[count]))
        ++count;
    const std::string_view digits = text.substr(0, count);
    text.remove_prefix(count);
    return digits;
}

} // namespace rowmend
