#pragma once

#include "engine/base/position.h"

#include <string_view>

namespace rowmend {

// A raw line ends at LF, CRLF or a lone CR.
constexpr bool isLineEnd(char c)
{
    return c == '\n' || c == '\r';
}

// Returns the position of the first line end at or after `from`, or the size of the text.
inline std::size_t findLineEnd(std::string_view text, std::size_t from = 0)
{
    // Slicing keeps a file with only one kind of line end from being searched to its end for the other.
    constexpr std::size_t slice = 512;
    for (; from < text.size(); from += slice) {
        const std::string_view part = text.substr(from, slice);
        const std::size_t feed = part.find('\n');
        const std::size_t carriage = part.substr(0, feed).find('\r');
        if (carriage != std::string_view::npos)
            return from + carriage;
        if (feed != std::string_view::npos)
            return from + feed;
    }
    return text.size();
}

// Returns the start of the next line, given the position of a line end.
constexpr std::size_t skipLineEnd(std::string_view text, std::size_t end)
{
    if (end >= text.size())
        return text.size();
    return end + (text[end] == '\r' && end + 1 < text.size() && text[end + 1] == '\n' ? 2 : 1);
}

inline std::size_t nextLineStart(std::string_view text, std::size_t from)
{
    return skipLineEnd(text, findLineEnd(text, from));
}

constexpr std::string_view withoutLineEnd(std::string_view text)
{
    if (text.ends_with('\n'))
        text.remove_suffix(1);
    if (text.ends_with('\r'))
        text.remove_suffix(1);
    return text;
}

// Calls `visit` with each line, its line end included.
template <typename Visit>
void forEachLine(std::string_view text, Visit visit)
{
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t next = nextLineStart(text, at);
        visit(text.substr(at, next - at));
        at = next;
    }
}

inline Count countLines(std::string_view text)
{
    Count lines = 0;
    forEachLine(text, [&](std::string_view) { ++lines; });
    return lines;
}

} // namespace rowmend
