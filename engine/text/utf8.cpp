#include "engine/text/utf8.h"

#include "engine/base/ascii.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <unicode/utf8.h>

namespace rowmend {
namespace {

std::size_t skipAscii(std::string_view text, std::size_t at)
{
    for (std::uint64_t word = 0; at + sizeof word <= text.size(); at += sizeof word) {
        std::memcpy(&word, text.data() + at, sizeof word);
        if ((word & 0x8080808080808080U) != 0)
            break;
    }
    while (at < text.size() && U8_IS_SINGLE(text[at]))
        ++at;
    return at;
}

} // namespace

int readCodePoint(std::string_view text, std::size_t& at)
{
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data() + at);
    const auto available = static_cast<std::int32_t>(std::min<std::size_t>(text.size() - at, U8_MAX_LENGTH));
    std::int32_t length = 0;
    UChar32 codePoint = 0;
    U8_NEXT(bytes, length, available, codePoint); // NOLINT(bugprone-inc-dec-in-conditions): ICU's macro
    at += codePoint < 0 ? 1 : static_cast<std::size_t>(length);
    return codePoint < 0 ? -1 : codePoint;
}

void appendCodePoint(std::string& text, char32_t codePoint)
{
    std::array<char, U8_MAX_LENGTH> bytes{};
    std::size_t length = 0;
    U8_APPEND_UNSAFE(bytes, length, codePoint);
    text.append(bytes.data(), length);
}

bool isValidUtf8(std::string_view text)
{
    for (std::size_t at = skipAscii(text, 0); at < text.size();) {
        if (U8_IS_SINGLE(text[at]))
            at = skipAscii(text, at);
        else if (readCodePoint(text, at) < 0)
            return false;
    }
    return true;
}

bool isAllAscii(std::string_view text)
{
    return skipAscii(text, 0) == text.size();
}

bool hasC1Controls(std::string_view text)
{
    for (std::size_t at = 0; at < text.size();) {
        if (const int character = readCodePoint(text, at); character >= 0x80 && character < 0xA0)
            return true;
    }
    return false;
}

std::size_t countCharacters(std::string_view line)
{
    return line.size() - countBytes(line, [](char c) { return isContinuation(c); });
}

} // namespace rowmend
