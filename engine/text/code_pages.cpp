// One call to uchardet names the code page. The result is trusted for Windows-1252, and for a non-Latin
// script from a few words on. It is unreliable for the other Latin pages, so the user is asked, unless the
// common Windows pages all decode the words alike.
#include "engine/text/encoding_guess.h"

#include "engine/base/ascii.h"
#include "engine/text/decoder.h"
#include "engine/text/utf8.h"

#include <map>
#include <set>
#include <span>
#include <uchardet.h>
#include <unicode/unistr.h>

namespace rowmend {
namespace {

using WordList = std::vector<std::string>;

// uchardet confuses the other scripts until it has about three different words.
constexpr std::size_t bytesToTellScript = 16;
constexpr std::size_t mostCodePageAnswers = 6;

// Returns the distinct words that hold a non-ASCII byte. A character's second byte can be any from '@' on.
WordList foreignWordsOf(std::string_view lines)
{
    constexpr std::size_t enoughWords = 500;
    constexpr std::size_t longestWord = 120;
    std::set<std::string_view> seen;
    WordList words;
    for (std::size_t at = 0, end = 0; at < lines.size() && words.size() < enoughWords; at = end + 1) {
        end = at;
        while (end < lines.size() && (isLetter(lines[end]) || (end > at && !isAscii(lines[end - 1]) &&
                                                               lines[end] >= '@' && lines[end] != '|')))
            ++end;
        const std::string_view word = lines.substr(at, std::min(end - at, longestWord));
        if (!isAllAscii(word) && seen.insert(word).second)
            words.emplace_back(word);
    }
    return words;
}

// Latin words have an accented letter here and there. Those of other scripts have hardly an ASCII letter.
bool isOtherScript(const WordList& words)
{
    const auto others = std::ranges::count_if(words, [](const std::string& word) {
        const auto nonAscii = static_cast<std::size_t>(std::ranges::count_if(word, std::not_fn(isAscii)));
        return nonAscii >= 4 && nonAscii * 10 > word.size() * 7;
    });
    return static_cast<std::size_t>(others) * 3 > words.size();
}

// Returns the Windows equivalent of an ISO page, and an empty name for a page that no table comes in.
std::string_view askUchardet(std::string_view lines)
{
    static const std::map<std::string, std::string_view> twins{
        {"iso-8859-1", "windows-1252"},  {"iso-8859-15", "windows-1252"}, {"iso-8859-2", "windows-1250"},
        {"iso-8859-16", "windows-1250"}, {"iso-8859-3", "windows-1254"},  {"iso-8859-9", "windows-1254"},
        {"iso-8859-4", "windows-1257"},  {"iso-8859-13", "windows-1257"}, {"mac-cyrillic", "windows-1251"},
        {"uhc", "windows-949"},          {"euc-kr", "windows-949"},       {"iso-8859-11", "TIS-620"}};
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), lines.data(), lines.size());
    uchardet_data_end(detector.get());
    const std::string name = lowered(uchardet_get_charset(detector.get()));
    if (const auto twin = twins.find(name); twin != twins.end())
        return twin->second;
    for (const auto pages : {std::span<const std::string_view>(latinCodePages), {otherCodePages}}) {
        if (const auto found = std::ranges::find(pages, name, lowered); found != pages.end())
            return *found;
    }
    return {};
}

WordList decodeWords(const WordList& words, std::string_view page)
{
    Decoder decoder{std::string(page)};
    WordList decoded;
    for (const std::string& word : words)
        decoded.push_back(decoder.decode(word));
    return decoded;
}

struct PageReading {
    std::string_view page;
    WordList words;
};

// Returns the pages, each with its decoding of the word on which they differ most.
std::vector<CodePage> withExamples(const std::vector<PageReading>& readings)
{
    std::size_t best = 0;
    std::pair<std::size_t, bool> bestRank;
    for (std::size_t word = 0; word < readings.front().words.size(); ++word) {
        std::set<std::string_view> forms;
        for (const PageReading& reading : readings)
            forms.insert(reading.words[word]);
        if (const std::pair rank(forms.size(), readings.front().words[word].size() > 4); rank > bestRank)
            std::tie(best, bestRank) = std::pair(word, rank);
    }
    std::vector<CodePage> pages;
    for (const PageReading& reading : readings) {
        CodePage& page = pages.emplace_back(CodePage{std::string(reading.page), {}});
        icu::UnicodeString::fromUTF8(reading.words[best]).toUTF8String(page.example);
    }
    return pages;
}

// ICU reads a byte that a Windows page leaves undefined as a control character.
bool hasUndefinedCharacter(std::string_view word)
{
    return !isValidUtf8(word) || hasC1Controls(word);
}

// Pages that decode the words alike make one answer, and a page that cannot decode them is left out.
std::vector<CodePage> listAnswers(const WordList& words, const std::vector<std::string_view>& pages)
{
    std::vector<PageReading> readings;
    for (const std::string_view page : pages) {
        WordList decoded = decodeWords(words, page);
        if (readings.size() < mostCodePageAnswers && std::ranges::none_of(decoded, hasUndefinedCharacter) &&
            std::ranges::find(readings, decoded, &PageReading::words) == readings.end())
            readings.push_back({page, std::move(decoded)});
    }
    return readings.empty() ? std::vector{CodePage{std::string(pages.front()), {}}} : withExamples(readings);
}

} // namespace

std::vector<CodePage> guessCodePages(std::string_view lines)
{
    const std::string_view named = askUchardet(lines);
    const WordList words = foreignWordsOf(lines);
    const bool namesOtherScript = std::ranges::find(otherCodePages, named) != otherCodePages.end();
    if (isOtherScript(words)) {
        std::size_t bytes = 0;
        for (const std::string& word : words)
            bytes += word.size();
        if (namesOtherScript && bytes >= bytesToTellScript)
            return {{std::string(named), {}}};
        // Shift-JIS is strict enough to rule itself out for most other scripts.
        std::vector<std::string_view> pages{namesOtherScript ? named : "SHIFT_JIS", otherCodePages.front(),
                                            westernCodePage};
        pages.insert(pages.end(), otherCodePages.begin(), otherCodePages.end());
        return listAnswers(words, pages);
    }
    // A pound sign or a degree sign that stands alone is no letter of another page.
    WordList lettered = words;
    std::erase_if(lettered, [](const std::string& word) {
        return word.size() == 1 && word[0] >= '\xA2' && word[0] <= '\xBE';
    });
    const WordList western = decodeWords(lettered, westernCodePage);
    const auto readsAlike = [&](std::string_view page) { return decodeWords(lettered, page) == western; };
    // DOS and the Mac keep their letters at 80 to 9F, where Windows has quotes, dashes and a few rare signs.
    const bool mayBeDosOrMac = std::ranges::any_of(lines, [](char c) {
        return !isAscii(c) && static_cast<unsigned char>(c) < 0xA0 &&
               !contains("\x80\x85\x91\x92\x93\x94\x95\x96\x97\x99", c);
    });
    if (named == westernCodePage || (!mayBeDosOrMac && readsAlike("windows-1250") &&
                                     readsAlike("windows-1254") && readsAlike("windows-1257")))
        return {{std::string(westernCodePage), {}}};
    const std::string_view usual = mayBeDosOrMac ? "IBM850" : westernCodePage;
    const bool isPossible =
        !named.empty() && !namesOtherScript && (mayBeDosOrMac || !named.starts_with("IBM85"));
    std::vector<std::string_view> pages{isPossible ? named : usual, westernCodePage};
    if (namesOtherScript)
        pages.push_back(named);
    pages.insert(pages.end(), latinCodePages.begin(), latinCodePages.end());
    return listAnswers(words, pages);
}

} // namespace rowmend
