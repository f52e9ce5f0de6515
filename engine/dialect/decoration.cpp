#include "engine/dialect/decoration.h"

#include "engine/base/ascii.h"

#include <array>
#include <regex>

namespace rowmend {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t longestMatch = 200; // std::regex recurses once per character.

constexpr std::array firstWords{
    "total"sv,         "totals"sv,    "totaal"sv,     "totale"sv,      "totaux"sv,
    "grand"sv,         "sub"sv,       "subtotal"sv,   "sum"sv,         "summe"sv,
    "suma"sv,          "somme"sv,     "gesamt"sv,     "gesamtsumme"sv, "gesamtergebnis"sv,
    "zwischensumme"sv, "insgesamt"sv, "overall"sv,    "average"sv,     "report"sv,
    "page"sv,          "seite"sv,     "trl"sv,        "trlr"sv,        "trailer"sv,
    "tlr"sv,           "ftr"sv,       "footer"sv,     "eof"sv,         "end"sv,
    "count"sv,         "record"sv,    "records"sv,    "row"sv,         "rows"sv,
    "rowcount"sv,      "number"sv,    "generated"sv,  "printed"sv,     "exported"sv,
    "created"sv,       "source"sv,    "completion"sv, "elapsed"sv,     "copyright"sv,
    "confidential"sv,  "合計"sv,      "総計"sv,       "итого"sv};

bool matches(std::string_view text, const std::regex& pattern, std::cmatch* groups = nullptr)
{
    std::cmatch unused;
    return text.size() <= longestMatch && std::regex_match(text.data(), text.data() + text.size(),
                                                           groups != nullptr ? *groups : unused, pattern);
}

std::regex pattern(const char* text)
{
    return std::regex(text, std::regex::icase | std::regex::optimize);
}

// This filter spares most lines the regular expressions, and most runs the time to compile them.
bool startsWithKeyword(std::string_view text)
{
    const auto begin = std::ranges::find_if(text, isLetter);
    const std::string word = lowered({begin, std::find_if_not(begin, text.end(), isLetter)});
    return std::ranges::find(firstWords, word) != firstWords.end() ||
           (word.size() == 1 && contains("tz", word[0])) || word == "time" || word == "query" ||
           word == "zeilen";
}

} // namespace

bool isBlankLine(std::string_view line)
{
    return line.find_first_not_of(" \f\r\n") == std::string_view::npos;
}

bool isRuler(std::string_view line, std::string_view delimiter)
{
    if (line.starts_with("```") && line.size() <= 8) // A fence surrounds text from a chat or a wiki.
        return std::ranges::all_of(trimmed(line).substr(3), isLower);
    constexpr std::string_view strokes = "-=_*~";
    const auto drawn = [&](char c) {
        return contains(strokes, c) || contains("+|:,; \t\r\n", c) || contains(delimiter, c);
    };
    if (!std::ranges::all_of(line, drawn))
        return false;
    const auto isStroke = [&](char c) { return contains(strokes, c) && !contains(delimiter, c); };
    const auto pair = std::ranges::adjacent_find(line, [&](char a, char b) { return a == b && isStroke(a); });
    return pair != line.end() && std::ranges::count_if(line, isStroke) >= 3;
}

bool isComment(std::string_view line)
{
    return line.starts_with('#') || line.starts_with("// ") || line.starts_with("-- ") ||
           line.starts_with("SQL> ");
}

std::optional<std::string> separatorHint(std::string_view line)
{
    if (line.size() > 2 && line.front() == '"' && line.back() == '"')
        line = line.substr(1, line.size() - 2);
    if (line.size() < 5 || lowered(line.substr(0, 4)) != "sep=" ||
        line.find_first_not_of(line[4], 4) != std::string_view::npos)
        return std::nullopt;
    return std::string(1, line[4]);
}

std::optional<Count> trailerCount(std::string_view words)
{
    if (!startsWithKeyword(words))
        return std::nullopt;
    static const std::array forms{
        pattern(
            R"(#? ?\(?(\d[\d,]{0,14}) (?:rows?|records?|zeilen)(?:\(s\))?)"
            R"((?: (?:affected|selected|returned|exported|written|fetched|produced|retrieved|in set|total))?)"
            R"(\)?\.?(?: \([\d.]+ sec(?:onds)?\)| time elapsed.*)?)"),
        pattern(R"((?:#|\*+)? ?(?:total (?:number of )?(?:rows|records)|number of (?:rows|records))"
                R"(|(?:total )?(?:record|row)[ _]?count|count|records|rows)[ :=]+(\d[\d,]{0,14})(?: ?\*+)?)"),
        // A date or a checksum may stand beside the count; the count is the number that is neither.
        pattern(
            R"((?:trl|trlr|tlr|trailer|ftr|footer|eof|t|z)(?![a-z])[ :]*(?:[a-z][\w.-]* |\d{4}-\d\d-\d\d |20\d{6,12} )*)"
            R"((?!20\d{6})(\d{1,15})(?: [\w.:-]+){0,3})"),
    };
    std::cmatch groups;
    if (std::ranges::none_of(forms, [&](const std::regex& form) { return matches(words, form, &groups); }))
        return std::nullopt;
    std::string digits = groups[1];
    std::erase(digits, ',');
    return std::stoll(digits);
}

bool isFooter(std::string_view words)
{
    if (!startsWithKeyword(words))
        return false;
    static const std::regex form = pattern(
        R"([-*=<\[( ]*(?:eof|end|end of (?:file|report|data|list|export)|trailer|trl|confidential)[-*=>\]). ]*)"
        R"(|(?:completion time|elapsed|time|source): .*|query ok.*|copyright .*)"
        R"(|(?:report )?(?:generated|printed|exported|created)(?::| on| at| by| from| \d).*)");
    return matches(words, form);
}

bool isPageHeading(std::string_view words)
{
    if (words.size() > longestMatch)
        return false;
    const std::string text = lowered(words);
    if (!contains(text, "page") && !contains(text, "seite"))
        return false;
    static const std::regex form = pattern(
        R"([- ]*(?:page|seite):? \d+(?: ?(?:of|von|/) ?\d+)?[- ]*|.* (?:page|seite):? \d+ (?:of|von) \d+)");
    return matches(words, form);
}

bool isTotalLabel(std::string_view cell)
{
    if (!startsWithKeyword(cell))
        return false;
    static const std::regex form = pattern(
        R"([*= ]*(?:(?:grand|report|overall|page) totals?|sub[- ]?totals?(?: .{1,30})?|totals?|totaal|totale|totaux)"
        R"(|total general|average|sum|summe|suma|somme|gesamt(?:summe|ergebnis)?|zwischensumme|insgesamt|合計|総計|Итого)[:* ]*)");
    return matches(cell, form);
}

std::span<const std::string_view> totalWords()
{
    static constexpr std::array words{"total"sv,    "totaal"sv, "totale"sv, "totaux"sv, "average"sv,
                                      "sum"sv,      "summe"sv,  "suma"sv,   "somme"sv,  "gesamt"sv,
                                      "ergebnis"sv, "合計"sv,   "総計"sv,   "итого"sv};
    return words;
}

bool hasTotalWord(std::string_view text)
{
    // The stems lack their first letters, so that one search finds both cases.
    constexpr std::array stems{"otal"sv, "OTAL"sv, "umme"sv, "UMME"sv, "esamt"sv, "rgebnis"sv};
    return std::ranges::any_of(stems, [&](std::string_view stem) { return contains(text, stem); });
}

bool isLongerTotalLabel(std::string_view cell)
{
    if (!hasTotalWord(cell))
        return false;
    static const std::regex form = pattern(
        R"((?:.{1,60} )?(?:(?:sub)?totals?|(?:gesamt|zwischen)?summe|gesamt|insgesamt|ergebnis)(?:[ ,:].{0,60})?)");
    return matches(cell, form);
}

bool startsNote(std::string_view cell)
{
    static const std::regex form = pattern(
        R"((?:(?:data )?sources?|(?:foot)?notes?|quelle|anmerkung(?:en)?|fuente|notas?|n\.?b\.?)(?: ?:.*)?)"
        R"(|symbols?|(?:symbols?|key|legend|(?:prepared|approved|reviewed|checked|signed) by) ?:.*)"
        R"(|(?:\*+|†|‡|\\\d{1,2}|\(\w{1,2}\)|\[\w{1,2}\]|\d{1,2}[)/]|\w\) ) ?\w+ \w.*)");
    return matches(trimmed(cell).substr(0, longestMatch), form);
}

bool isLogMessage(std::string_view line)
{
    constexpr std::array levels{"ERROR"sv, "FATAL"sv,   "PANIC"sv, "SEVERE"sv, "CRITICAL"sv,
                                "WARN"sv,  "WARNING"sv, "INFO"sv,  "DEBUG"sv,  "NOTICE"sv};
    constexpr std::array openings{
        "ORA-"sv,        "SQLSTATE"sv,    "Traceback (most"sv, "Exception in thread"sv, "Fatal error"sv,
        "PHP Fatal"sv,   "PHP Warning"sv, "<b>Fatal error"sv,  "<b>Warning"sv,          "psql: "sv,
        "mysqldump: "sv, "java.lang."sv,  "java.sql."sv,       "Segmentation fault"sv};
    if (std::ranges::any_of(openings, [&](std::string_view opening) { return line.starts_with(opening); }) ||
        (line.starts_with("Msg ") && contains(line.substr(0, 20), ", Level ")))
        return true;
    // A time stamp may stand before the level.
    const std::size_t word = line.find_first_not_of("0123456789-/:.,TZ+[] ");
    if (word == std::string_view::npos || (word > 0 && !contains(" [", line[word - 1])))
        return false;
    line.remove_prefix(word);
    return std::ranges::any_of(levels, [&](std::string_view level) {
        return line.size() > level.size() + 1 && line.starts_with(level) &&
               contains(": ]", line[level.size()]);
    });
}

bool mentionsFailure(std::string_view line)
{
    constexpr std::array words{
        "error"sv,    "exception"sv,   "failed"sv,        "failure"sv,   "timeout"sv,  "timed out"sv,
        "aborted"sv,  "terminated"sv,  "truncated"sv,     "fehler"sv,    "reset by"sv, "cancelled"sv,
        "canceled"sv, "stopped"sv,     "exceeded"sv,      "killed"sv,    "denied"sv,   "interrupted"sv,
        "refused"sv,  "broken pipe"sv, "out of memory"sv, "connection"sv};
    const std::string text = lowered(line.substr(0, longestMatch));
    return std::ranges::any_of(words, [&](std::string_view word) {
        const std::size_t at = text.find(word);
        return at != std::string::npos && !isLower(text[at + word.size()]);
    });
}

std::span<const std::string_view> decorationWords()
{
    return firstWords;
}

std::string foldTitle(std::string_view line)
{
    std::string folded;
    for (char c : trimmed(line)) {
        if (isDigit(c))
            c = '9';
        if (folded.empty() || folded.back() != c || (c != '9' && c != ' '))
            folded += c;
    }
    return folded;
}

std::optional<std::string> unquoteLine(std::string_view line)
{
    if (!line.starts_with('"'))
        return std::nullopt;
    std::string inner;
    for (std::size_t at = 1; at < line.size(); ++at) {
        const bool quote = line[at] == '"';
        at += quote ? 1 : 0;
        if (quote && !line.substr(at).starts_with('"')) {
            // The spreadsheet may have added empty cells of its own.
            const bool ends = line.find_first_not_of(';', at) == std::string_view::npos;
            return ends ? std::optional(inner) : std::nullopt;
        }
        inner += line[at];
    }
    return std::nullopt;
}

} // namespace rowmend
