#pragma once

#include <algorithm>
#include <string>
#include <string_view>

// These character tests do not depend on the locale.
namespace rowmend {

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}

constexpr bool isLower(char c)
{
    return c >= 'a' && c <= 'z';
}

constexpr bool isAscii(char c)
{
    return static_cast<unsigned char>(c) < 0x80;
}

// Any character beyond ASCII counts as a letter.
constexpr bool isLetter(char c)
{
    return isUpper(c) || isLower(c) || !isAscii(c);
}

constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == '\f';
}

constexpr char toLower(char c)
{
    return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

inline std::string lowered(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), toLower);
    return result;
}

constexpr bool equalIgnoringCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, {}, toLower, toLower);
}

constexpr bool containsIgnoringCase(std::string_view text, std::string_view part)
{
    return part.empty() || !std::ranges::search(text, part, {}, toLower, toLower).empty();
}

struct LessIgnoringCase {
    constexpr bool operator()(std::string_view a, std::string_view b) const
    {
        return std::ranges::lexicographical_compare(a, b, {}, toLower, toLower);
    }
};

constexpr std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

template <typename Part>
constexpr bool contains(std::string_view text, const Part& part)
{
    return text.find(part) != std::string_view::npos;
}

// The compiler turns a loop of fixed length into vector instructions.
template <typename Test>
constexpr std::size_t countBytes(std::string_view text, Test test)
{
    constexpr std::size_t block = 64;
    std::size_t count = 0;
    for (; text.size() >= block; text.remove_prefix(block)) {
        unsigned char inBlock = 0;
        for (std::size_t at = 0; at < block; ++at)
            inBlock += test(text[at]) ? 1 : 0;
        count += inBlock;
    }
    return count + static_cast<std::size_t>(std::ranges::count_if(text, test));
}

constexpr std::size_t countOf(std::string_view text, std::string_view part)
{
    if (part.size() == 1)
        return countBytes(text, [wanted = part.front()](char c) { return c == wanted; });
    std::size_t count = 0;
    if (!part.empty()) {
        for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + part.size()))
            ++count;
    }
    return count;
}

// Returns the whole text if it does not contain `mark`.
inline std::string_view afterLast(std::string_view text, std::string_view mark)
{
    const std::size_t at = text.rfind(mark);
    return at == std::string_view::npos ? text : text.substr(at + mark.size());
}

} // namespace rowmend
