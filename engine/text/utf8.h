#pragma once

#include <string>
#include <string_view>

namespace rowmend {

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

constexpr bool isContinuation(char c)
{
    return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U;
}

// Returns the character at `at` and moves past it. For an invalid byte, returns -1 and moves on by one.
int readCodePoint(std::string_view text, std::size_t& at);
void appendCodePoint(std::string& text, char32_t codePoint);

bool isValidUtf8(std::string_view text);
bool isAllAscii(std::string_view text);

bool hasC1Controls(std::string_view text);
std::size_t countCharacters(std::string_view line);

} // namespace rowmend
