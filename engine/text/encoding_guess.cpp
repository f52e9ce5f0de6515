// UTF-16 and UTF-32 are recognised by their byte order mark or zero bytes, and UTF-8 by being valid. Lines
// that are not UTF-8 go to guessCodePages(). If they stand among UTF-8 lines, the file stays UTF-8 and they
// are repaired one by one.
#include "engine/text/encoding_guess.h"

#include "engine/base/ascii.h"
#include "engine/text/decoder.h"
#include "engine/text/lines.h"
#include "engine/text/size_limits.h"
#include "engine/text/utf8.h"

namespace rowmend {
namespace {

using namespace std::string_view_literals;

// Returns the part of a line around its first non-ASCII byte.
std::string_view foreignPartOf(std::string_view line)
{
    constexpr std::size_t longestWord = 64;
    const auto first = static_cast<std::size_t>(std::ranges::find_if_not(line, isAscii) - line.begin());
    return line.substr(first - std::min(first, longestWord), 64 * kibibyte);
}

// Two accented letters can form a UTF-8 character by chance. Its script then differs from that of its word.
bool isUtf8ByChance(std::string_view line)
{
    constexpr int firstNonLatin = 0x250;
    const auto isAsciiLetter = [&](std::size_t at) {
        return at < line.size() && (isLower(line[at]) || isUpper(line[at]));
    };
    for (std::size_t at = 0; at < line.size();) {
        const std::size_t begin = at;
        const int character = readCodePoint(line, at);
        const bool isMisplaced = character >= firstNonLatin && at - begin == 2 && isAsciiLetter(begin - 1);
        if (character >= 0x80 && !isMisplaced)
            return false;
    }
    return true;
}

// Returns whether valid non-ASCII characters are at least as many as invalid bytes, as when a value is cut.
bool isMostlyUtf8(std::string_view line)
{
    std::size_t good = 0;
    std::size_t bad = 0;
    for (std::size_t at = 0; at < line.size();) {
        const int character = readCodePoint(line, at);
        bad += character < 0 ? 1 : 0;
        good += character >= 0x80 ? 1 : 0;
    }
    return good >= bad;
}

} // namespace

std::string guessWideEncoding(std::string_view head)
{
    if (head.starts_with("\xFF\xFE\0\0"sv))
        return "UTF-32LE";
    if (head.starts_with("\0\0\xFE\xFF"sv))
        return "UTF-32BE";
    if (head.starts_with("\xFF\xFE"))
        return "UTF-16LE";
    if (head.starts_with("\xFE\xFF"))
        return "UTF-16BE";

    // Without a byte order mark, UTF-16 shows in the zero byte beside each delimiter and line end.
    std::array<std::size_t, 2> padded{};
    std::size_t bare = 0;
    const auto isStructure = [](char c) { return contains(",;|\t\r\n", c) && c != '\0'; };
    for (std::size_t at = 0; at + 1 < head.size(); at += 2) {
        if (isStructure(head[at]) && head[at + 1] == '\0')
            ++padded[0];
        else if (head[at] == '\0' && isStructure(head[at + 1]))
            ++padded[1];
        else if (isStructure(head[at]) || isStructure(head[at + 1]))
            ++bare;
    }
    if (padded[0] >= 2 && padded[0] > (2 * bare) + (8 * padded[1]))
        return "UTF-16LE";
    if (padded[1] >= 2 && padded[1] > (2 * bare) + (8 * padded[0]))
        return "UTF-16BE";
    return {};
}

EncodingGuess guessEncoding(const std::vector<std::string>& pieces)
{
    const std::size_t bytesPerPiece =
        std::max(8 * kibibyte, 256 * kibibyte / std::max<std::size_t>(pieces.size(), 1));
    std::string foreign;
    std::size_t foreignLines = 0;
    std::size_t utf8Lines = 0;
    for (const std::string& piece : pieces) {
        if (isAllAscii(piece))
            continue;
        const std::size_t enough = foreign.size() + bytesPerPiece;
        forEachLine(piece, [&](std::string_view line) {
            if (isAllAscii(line))
                return;
            if (isValidUtf8(line) || (isMostlyUtf8(line) && !isUtf8ByChance(line))) {
                utf8Lines += isValidUtf8(line) && (utf8Lines > 0 || !isUtf8ByChance(line)) ? 1 : 0;
                return;
            }
            ++foreignLines;
            if (foreign.size() < enough)
                foreign.append(foreignPartOf(line)) += '\n';
        });
    }
    if (foreignLines == 0)
        return {};
    std::vector<CodePage> pages = guessCodePages(foreign);
    // The file's own UTF-8 lines may spell the very word on which the pages differ.
    const auto isSpelled = [&](const CodePage& page) {
        return std::ranges::any_of(pieces,
                                   [&](const std::string& piece) { return contains(piece, page.example); });
    };
    if (utf8Lines > 0 && pages.size() > 1 && std::ranges::count_if(pages, isSpelled) == 1)
        std::erase_if(pages, std::not_fn(isSpelled));
    const std::string likeliest = pages.front().encoding;
    const bool isCertain = pages.size() == 1;
    // A line of a two-byte encoding can pass for UTF-8 by chance.
    if (utf8Lines > 0 && (Decoder(likeliest).isSingleByte() || utf8Lines * 5 >= foreignLines))
        return {.strayEncoding = likeliest, .isStrayEncodingCertain = isCertain};
    if (isCertain)
        pages.clear();
    return {.encoding = likeliest, .strayEncoding = {}, .candidates = std::move(pages)};
}

} // namespace rowmend
