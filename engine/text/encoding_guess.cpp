#include "engine/text/encoding_guess.h"

#include "engine/text/ascii.h"
#include "engine/text/decoder.h"
#include "engine/text/lines.h"
#include "engine/text/size_limits.h"
#include "engine/text/utf8.h"

#include <array>
#include <map>
#include <tuple>
#include <uchardet.h>
#include <unicode/uchar.h>
#include <unicode/ucsdet.h>

namespace rowmend {
namespace {

using namespace std::string_view_literals;

constexpr const char* western = "windows-1252";
constexpr std::u32string_view westernLetters = U"àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿœßšžðþ";

struct Alphabet {
    const char* encoding;
    std::u32string_view letters;
};

// uchardet needs running prose to tell the Latin code pages apart, and a table has only scattered names.
// What a table does show is whether its accented letters belong to one language.
constexpr std::array alphabets{
    Alphabet{western, U"äöüßé"},
    Alphabet{western, U"àâçéèêëîïôùûüœ"},
    Alphabet{western, U"áéíóúñü"},
    Alphabet{western, U"áàâãçéêíóôõú"},
    Alphabet{western, U"àèéìòù"},
    Alphabet{western, U"åäöæøé"},
    Alphabet{western, U"áðéíóúýþæö"},
    Alphabet{"windows-1250", U"áčďéěíňóřšťúůýžäľĺôŕ"},
    Alphabet{"windows-1250", U"ąćęłńóśźż"},
    Alphabet{"windows-1250", U"áéíóöőúüű"},
    Alphabet{"windows-1250", U"čćđšž"},
    Alphabet{"windows-1250", U"ăâîşţ"},
    Alphabet{"windows-1254", U"çğıiöşüâ"},
    Alphabet{"windows-1257", U"ąčęėįšųūžāēģīķļņ"},
    Alphabet{"ISO-8859-2", U"áčďéěíňóřšťúůýžäľĺôŕ"},
    Alphabet{"ISO-8859-2", U"ąćęłńóśźż"},
    Alphabet{"IBM850", westernLetters},
    Alphabet{"macintosh", westernLetters},
};

enum class Place : std::uint8_t { Alone, WordEdge, InsideWord, BeforeLowerCase };
using HighBytes = std::map<std::pair<char, Place>, std::size_t>;

HighBytes countHighBytes(std::string_view text)
{
    HighBytes counts;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (isAscii(text[at]))
            continue;
        const char before = at > 0 ? text[at - 1] : ' ';
        const char after = at + 1 < text.size() ? text[at + 1] : ' ';
        Place place = isLetter(before) || isLetter(after) ? Place::WordEdge : Place::Alone;
        if (isLetter(before) && isLetter(after))
            place = isLower(after) ? Place::BeforeLowerCase : Place::InsideWord;
        ++counts[{text[at], place}];
    }
    return counts;
}

// How many of the bytes would be out of place in that alphabet.
std::size_t misfits(const HighBytes& counts, const Alphabet& alphabet)
{
    constexpr std::u32string_view anywhere = U"’‘´–—…·\u00A0\u00AD";
    constexpr std::u32string_view besideWords = U"“”„«»€£¥¢§©®™°±²³µ½¼¾×÷•ºª¿¡‰†¦¬";
    Decoder decoder(alphabet.encoding);
    std::size_t total = 0;
    for (const auto& [key, count] : counts) {
        const std::string decoded = decoder.decode({&key.first, 1});
        std::size_t at = 0;
        const int character = decoded.empty() ? -1 : readCodePoint(decoded, at);
        const auto in = [](std::u32string_view set, int c) {
            return set.find(static_cast<char32_t>(c)) != std::u32string_view::npos;
        };
        const bool capitalInWord = key.second == Place::BeforeLowerCase && u_isupper(character) != 0;
        const bool fits = (in(alphabet.letters, u_tolower(character)) && !capitalInWord) ||
                          in(anywhere, character) ||
                          (in(besideWords, character) && key.second <= Place::WordEdge);
        total += fits ? 0 : count;
    }
    return total;
}

std::string guessLatin(std::string_view text)
{
    const HighBytes counts = countHighBytes(text);
    std::size_t total = 0;
    for (const auto& entry : counts)
        total += entry.second;
    const Alphabet* best = &alphabets.front();
    std::size_t fewest = total + 1;
    std::size_t fewestWestern = total + 1;
    for (const Alphabet& alphabet : alphabets) {
        const std::size_t count = misfits(counts, alphabet);
        if (alphabet.encoding == std::string_view(western))
            fewestWestern = std::min(fewestWestern, count);
        if (count < fewest)
            std::tie(best, fewest) = std::pair(&alphabet, count);
    }
    const std::size_t notWestern = misfits(counts, {western, westernLetters});
    const bool westernIsNonsense = notWestern * 10 > total && notWestern >= 2 && fewest * 10 < notWestern;
    const bool oneOtherLanguage = best->letters != westernLetters && fewest == 0 && total >= 12 &&
                                  counts.size() >= 6 && fewestWestern * 6 > total;
    return westernIsNonsense || oneOtherLanguage ? best->encoding : western;
}

std::string askUchardet(std::string_view text)
{
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), text.data(), text.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

std::string askIcu(std::string_view text)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), text.data(), static_cast<std::int32_t>(text.size()), &status);
    const UCharsetMatch* const match = ucsdet_detect(detector.getAlias(), &status);
    return match == nullptr ? "" : ucsdet_getName(match, &status);
}

// Latin text has an accented letter here and there; other scripts have whole words of high bytes.
bool isOtherScript(std::string_view text)
{
    std::ptrdiff_t high = 0;
    std::ptrdiff_t letters = 0;
    for (auto word = text.begin(); (word = std::find_if(word, text.end(), isLetter)) != text.end();) {
        const auto end = std::find_if_not(word, text.end(), isLetter);
        const auto inWord = std::count_if(word, end, std::not_fn(isAscii));
        high += inWord > 1 ? inWord : 0;
        letters += inWord > 0 ? end - word : 0;
        word = end;
    }
    return high >= 4 && high * 100 > letters * 62;
}

// The words that hold high bytes, without the numbers and codes around them that mislead a detector.
std::string foreignWords(std::string_view text)
{
    std::string words;
    for (std::size_t at = 0; at < text.size();) {
        std::size_t end = at;
        while (end < text.size() &&
               (!isAscii(text[end]) || (end > at && !isAscii(text[end - 1]) && text[end] >= '@')))
            ++end;
        if (end > at)
            words.append(text.substr(at, end - at)) += ' ';
        at = end + 1;
    }
    return words;
}

std::string guessLegacy(std::string_view text)
{
    if (!isOtherScript(text))
        return guessLatin(text);
    const std::string words = foreignWords(text);
    for (const auto ask : {askUchardet, askIcu}) {
        std::string name = ask(words);
        if (lowered(name) == "mac-cyrillic") // It differs from Windows in little but its capitals.
            name = "windows-1251";
        if (lowered(name) == "uhc")
            name = "windows-949";
        if (name.starts_with("UTF-") || !Decoder::knows(name))
            continue;
        if (countOf(Decoder(name).decode(text), "\xFF") * 50 <= words.size())
            return name.starts_with("WINDOWS") ? lowered(name) : name;
    }
    return {};
}

// Whether most of the bytes beyond ASCII form UTF-8 characters, as where one value was cut mid-character.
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

    // With no mark, the delimiters and line ends tell: in UTF-16 each has a zero byte beside it.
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
    std::string foreign;
    std::size_t foreignLines = 0;
    std::size_t utf8Lines = 0;
    for (const std::string& piece : pieces) {
        if (isAllAscii(piece))
            continue;
        forEachLine(piece, [&](std::string_view line) {
            if (isAllAscii(line))
                return;
            if (isValidUtf8(line) || isMostlyUtf8(line)) {
                ++utf8Lines;
                return;
            }
            ++foreignLines;
            if (foreign.size() < 256 * kibibyte)
                foreign += line.substr(0, 64 * kibibyte);
        });
    }
    if (foreignLines == 0)
        return {};
    const std::string legacy = guessLegacy(foreign);
    // A line of a two-byte encoding can pass for UTF-8 by chance.
    const bool twoByte = !legacy.empty() && !Decoder(legacy).isSingleByte();
    const bool throughout = utf8Lines == 0 || (twoByte && utf8Lines * 5 < foreignLines);
    if (throughout && !legacy.empty())
        return {.encoding = legacy, .strayEncoding = {}};
    return {.encoding = "UTF-8", .strayEncoding = legacy};
}

} // namespace rowmend
