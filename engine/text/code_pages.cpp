// One call to uchardet names the code page. It was made for prose, and a table has only scattered names, so
// what is left to settle here is whether to believe it:
// - Another script is believed where the words are in another script, and there are enough of them.
// - Windows-1252 is believed unless it gives words that no Western language spells, such as "Muðla".
// - Any other Latin page is believed only where Windows-1252 reads the words alike. uchardet also says
//   Windows-1250 of names from several Western languages, which Windows-1252 then spells without a fault.
// Otherwise a person is asked. The answers are the common pages that give different, well-formed words.
#include "engine/text/code_pages.h"

#include "engine/text/ascii.h"
#include "engine/text/decoder.h"
#include "engine/text/utf8.h"

#include <map>
#include <set>
#include <span>
#include <uchardet.h>
#include <unicode/regex.h>

namespace rowmend {
namespace {

using WordList = std::vector<std::string>;

// A file may hold a foreign name or a slip among this many words, and still be in the page that it seems to
// be.
constexpr std::size_t wordsPerOddWord = 10;
// uchardet confuses the other scripts until it has about four different words.
constexpr std::size_t bytesToTellScript = 40;
constexpr std::size_t mostCodePageAnswers = 5;

class WordPattern {
public:
    explicit WordPattern(const char16_t* pattern)
    {
        UErrorCode status = U_ZERO_ERROR;
        m_pattern.reset(icu::RegexPattern::compile(pattern, 0, status));
    }

    bool isIn(std::string_view text) const
    {
        UErrorCode status = U_ZERO_ERROR;
        const auto units = icu::UnicodeString::fromUTF8(text);
        return std::unique_ptr<icu::RegexMatcher>(m_pattern->matcher(units, status))->find(status) != 0;
    }

private:
    std::unique_ptr<icu::RegexPattern> m_pattern;
};

// An undefined character, a symbol between two letters, or an accented capital after a small letter.
bool isGarbled(std::string_view word)
{
    static const WordPattern pattern(uR"([\x{80}-\x{9F}\x{FFFD}\p{Co}]|\p{Ll}[\p{Lu}--[A-Z]]|)"
                                     uR"(\p{LC}[^\p{LC}\p{M}\p{ASCII}’‘´–—…·•®™°×\x{A0}\x{AD}]+\p{LC})");
    return pattern.isIn(word);
}

bool isRare(const WordList& words, bool (*isOdd)(std::string_view))
{
    return static_cast<std::size_t>(std::ranges::count_if(words, isOdd)) * wordsPerOddWord < words.size();
}

// The different words that hold a byte beyond ASCII. The second byte of a character can be any from '@' on.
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

std::size_t countBeyondAscii(std::string_view word)
{
    return static_cast<std::size_t>(std::ranges::count_if(word, std::not_fn(isAscii)));
}

// Latin words have an accented letter here and there. Those of other scripts have hardly an ASCII letter.
bool isOtherScript(const WordList& words)
{
    const auto others = std::ranges::count_if(words, [](const std::string& word) {
        return countBeyondAscii(word) >= 4 && countBeyondAscii(word) * 10 > word.size() * 7;
    });
    return static_cast<std::size_t>(others) * 3 > words.size();
}

// uchardet names the ISO page where its Windows twin would do, and has models for pages that no table comes
// in. It names those for a few Western words.
std::string askUchardet(std::string_view lines)
{
    static const std::map<std::string, std::string_view> meant{
        {"iso-8859-2", "windows-1250"},   {"iso-8859-16", "windows-1250"}, {"iso-8859-3", "windows-1254"},
        {"iso-8859-9", "windows-1254"},   {"iso-8859-4", "windows-1257"},  {"iso-8859-13", "windows-1257"},
        {"mac-cyrillic", "windows-1251"}, {"uhc", "windows-949"},          {"euc-kr", "windows-949"},
        {"iso-8859-11", "TIS-620"}};
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), lines.data(), lines.size());
    uchardet_data_end(detector.get());
    const std::string name = lowered(uchardet_get_charset(detector.get()));
    if (const auto found = meant.find(name); found != meant.end())
        return std::string(found->second);
    for (const auto pages : {std::span<const std::string_view>(latinCodePages), {otherCodePages}}) {
        if (const auto found = std::ranges::find(pages, name, lowered); found != pages.end())
            return std::string(*found);
    }
    return std::string(westernCodePage);
}

WordList decodeWords(const WordList& words, std::string_view page)
{
    Decoder decoder{std::string(page)};
    WordList decoded;
    for (const std::string& word : words)
        decoded.push_back(decoder.decode(word));
    return decoded;
}

bool isWestern(const WordList& words, std::string_view named)
{
    const WordList western = decodeWords(words, westernCodePage);
    const WordList asNamed = decodeWords(words, named);
    std::size_t differing = 0;
    for (std::size_t word = 0; word < words.size(); ++word)
        differing += western[word] != asNamed[word] ? 1 : 0;
    if (differing == 0)
        return isRare(western, hasUnwesternWord);
    return named == "windows-1250" && differing >= 2 && std::ranges::none_of(western, hasUnwesternWord);
}

struct PageReading {
    std::string_view page;
    WordList words;
    bool isWellFormed = false;
};

// Each answer shows the word on which most of them differ.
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

// The named page and Windows-1252 stay among the answers even where they garble words, but then come last.
std::vector<CodePage> listAnswers(const WordList& words, std::string_view named,
                                  std::vector<std::string_view> pages)
{
    pages.insert(pages.begin(), named);
    std::vector<PageReading> readings;
    for (const std::string_view page : pages) {
        WordList decoded = decodeWords(words, page);
        const bool isWellFormed = isRare(decoded, isGarbled);
        if ((isWellFormed || page == named || page == westernCodePage) &&
            std::ranges::find(readings, decoded, &PageReading::words) == readings.end())
            readings.push_back({page, std::move(decoded), isWellFormed});
    }
    std::ranges::stable_partition(readings, &PageReading::isWellFormed);
    readings.resize(std::min(readings.size(), mostCodePageAnswers));
    return withExamples(readings);
}

} // namespace

bool hasUnwesternWord(std::string_view decoded)
{
    static const WordPattern pattern(
        u"(?i)[ðýþšžÿ]"                             // Turkish ğ, ı, ş; a Mac's ä, ö, ü
        u"|[aeiouáéíì]ø|ø[aeiouáéíì]|[ìù]\\p{L}"    // Czech ř, ě, ů
        u"|[aáoí]è|è[aáeií]|[aáe]ò|iæ\\b|ñ[bcdkst]" // Slavic č, ň, ć, ń
        u"|õ(?!e)|ã[b-df-nprt-z]|ç[dkmnrs]");       // Hungarian ő, Romanian ă, Latvian ē
    return pattern.isIn(decoded) || isGarbled(decoded);
}

std::vector<CodePage> guessCodePages(std::string_view lines)
{
    const std::string named = askUchardet(lines);
    const WordList words = foreignWordsOf(lines);
    const bool namesLatin = std::ranges::find(latinCodePages, named) != latinCodePages.end();
    if (isOtherScript(words)) {
        std::size_t bytes = 0;
        for (const std::string& word : words)
            bytes += word.size();
        if (!namesLatin && bytes >= bytesToTellScript)
            return {{named, {}}};
        std::vector<std::string_view> pages(otherCodePages.begin(), otherCodePages.end());
        pages.push_back(westernCodePage);
        return listAnswers(words, namesLatin ? pages.front() : named, pages);
    }

    // DOS and the Mac keep their letters where Windows has its punctuation.
    const bool mayBeDosOrMac = std::ranges::any_of(
        lines, [](char c) { return !isAscii(c) && static_cast<unsigned char>(c) <= 0xA7; });
    const auto isPossible = [&](std::string_view page) {
        return mayBeDosOrMac || !(page.starts_with("IBM85") || page == "macintosh");
    };
    const std::string_view first = isPossible(named) ? named : westernCodePage;
    if (isWestern(words, first))
        return {{std::string(westernCodePage), {}}};
    std::vector<std::string_view> pages;
    std::ranges::copy_if(latinCodePages, std::back_inserter(pages), isPossible);
    return listAnswers(words, first, pages);
}

} // namespace rowmend
