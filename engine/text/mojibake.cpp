#include "engine/text/mojibake.h"

#include "engine/base/ascii.h"
#include "engine/text/utf8.h"

#include <optional>

namespace rowmend {
namespace {

// These are the characters 80 to 9F of Windows-1252. Its five gaps pass through as control characters.
constexpr std::u32string_view upperControls = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

int westernByte(int character)
{
    if (character <= 0xFF)
        return character;
    const std::size_t index = upperControls.find(static_cast<char32_t>(character));
    return index == std::u32string_view::npos ? -1 : 0x80 + static_cast<int>(index);
}

// Returns the character that the text at `at` was before it was misread, and moves past it.
std::optional<std::string> undoAt(std::string_view text, std::size_t& at)
{
    std::size_t next = at;
    const int lead = readCodePoint(text, next);
    // These lead bytes belong to common scripts. The others are more often a real capital before a quote.
    const bool likely = (lead >= 0xC2 && lead <= 0xC5) || (lead >= 0xCE && lead <= 0xD1) || lead == 0xD7 ||
                        lead == 0xD8 || lead == 0xD9 || (lead >= 0xE0 && lead <= 0xF0);
    if (!likely)
        return std::nullopt;
    std::string bytes(1, static_cast<char>(lead));
    const std::size_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    while (bytes.size() < length && next < text.size()) {
        const int byte = westernByte(readCodePoint(text, next));
        if (byte < 0x80)
            return std::nullopt;
        bytes += static_cast<char>(byte);
    }
    // "IRMÃ”" and "café »" are real: a word ends, and its closing punctuation follows.
    const bool wordEnds = next == text.size() || !isLetter(text[next]);
    const bool punctuation =
        bytes.find_first_not_of("\x85\x92\x93\x94\x96\x97\xA0\xAB\xBB", 1) == std::string::npos;
    const bool afterOwnCase = at > 0 && (lead >= 0xE0 ? isLower(text[at - 1]) : isUpper(text[at - 1]));
    if (bytes.size() < length || !isValidUtf8(bytes) ||
        (wordEnds && punctuation && afterOwnCase && lead != 0xC2))
        return std::nullopt;
    at = next;
    return bytes;
}

std::string undoOnce(std::string_view text)
{
    std::string mended;
    for (std::size_t at = 0; at < text.size();) {
        if (const auto original = text[at] == '\xC3' ? undoAt(text, at) : std::nullopt)
            mended += *original;
        else
            mended += text[at++];
    }
    return mended;
}

} // namespace

bool hasMojibake(std::string_view text)
{
    for (auto at = text.find('\xC3'); at != std::string_view::npos; at = text.find('\xC3', at + 1)) {
        if (at + 2 < text.size() && !isAscii(text[at + 2]) && undoAt(text, at))
            return true;
    }
    return false;
}

std::string withoutMojibake(std::string_view text)
{
    constexpr int mostRounds = 3; // A file can go through the same mistake more than once.
    std::string mended(text);
    for (int round = 0; round < mostRounds && hasMojibake(mended); ++round)
        mended = undoOnce(mended);
    return mended;
}

} // namespace rowmend
