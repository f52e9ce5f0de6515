#include "engine/workspace/options.h"

#include "engine/base/ascii.h"
#include "engine/base/qt/qt_text.h"
#include "engine/table/locales.h"
#include "engine/text/decoder.h"
#include "engine/text/lines.h"

#include <charconv>
#include <map>

namespace rowmend {
namespace {

using Given = const std::string&;

constexpr auto modeNames = std::to_array<std::string_view>({"append", "replace", "merge"});
constexpr auto duplicateNames = std::to_array<std::string_view>({"hold", "first", "last"});
constexpr auto lineBreakNames = std::to_array<std::string_view>({"space", "keep", "join"});
constexpr auto resentNames = std::to_array<std::string_view>({"", "replace", "append", "skip"});

std::optional<std::int64_t> positiveNumber(std::string_view text, int base = 10)
{
    std::int64_t number = 0;
    const char* const end = text.data() + text.size();
    return std::from_chars(text.data(), end, number, base).ptr == end && number > 0 ? std::optional(number)
                                                                                    : std::nullopt;
}

bool takeMark(const std::string& words, std::optional<char>& into)
{
    const std::string text = charactersNamed(words);
    into = text[0];
    return text.size() <= 1 && isAscii(text[0]) && !isLineEnd(text[0]);
}

std::string markWords(std::optional<char> mark)
{
    return mark ? nameOfCharacters(std::string(*mark == 0 ? 0 : 1, *mark)) : "";
}

// Accepts a line ("3"), a range of lines ("3-5") or "none".
bool takeHeader(std::string_view words, DialectChoices& choices)
{
    constexpr LineNumber mostLines = 100;
    const std::size_t hyphen = words.find('-');
    choices.headerLine = words == "none" ? 0 : positiveNumber(words.substr(0, hyphen));
    choices.headerLastLine =
        hyphen == std::string_view::npos ? std::nullopt : positiveNumber(words.substr(hyphen + 1));
    if (!choices.headerLine || hyphen == std::string_view::npos)
        return choices.headerLine.has_value();
    const LineNumber further = choices.headerLastLine.value_or(0) - *choices.headerLine;
    return further >= 0 && further < mostLines;
}

std::string headerWords(const DialectChoices& choices)
{
    if (choices.headerLine.value_or(0) == 0)
        return choices.headerLine ? "none" : "";
    return std::to_string(*choices.headerLine) +
           (choices.headerLastLine ? '-' + std::to_string(*choices.headerLastLine) : "");
}

bool takeOrdinal(std::string_view words, std::optional<std::size_t>& into)
{
    return (into = positiveNumber(words)).value_or(maxColumns + 1) <= maxColumns;
}

std::string ordinalWords(std::optional<std::size_t> number)
{
    return number ? std::to_string(*number) : "";
}

bool takeSection(std::string_view words, std::optional<std::size_t>& section)
{
    section = 0;
    return words == "all" || takeOrdinal(words, section);
}

std::string sectionWords(std::optional<std::size_t> section)
{
    return section == 0U ? "all" : ordinalWords(section);
}

// Accepts a list such as "8,20,12".
bool takeWidths(std::string_view words, ColumnWidths& widths)
{
    widths.clear();
    std::size_t length = 0;
    for (const QString& part : toQt(words).split(u',')) {
        const std::size_t width = part.trimmed().toUInt();
        length += width;
        if (width == 0 || length > maxFixedRecordLength)
            return false;
        widths.push_back(width);
    }
    return widths.size() <= maxColumns;
}

// A line break may always follow a terminator, so a trailing one is removed from the option.
bool takeTerminator(std::string_view words, std::optional<std::string>& into)
{
    const bool isGiven = !words.empty();
    for (const std::string_view lineEnd : {"\n", "\r", "\\n", "\\r"}) {
        if (words.ends_with(lineEnd))
            words.remove_suffix(lineEnd.size());
    }
    return isGiven && std::ranges::none_of(into.emplace(charactersNamed(std::string(words))), isLineEnd);
}

template <typename Enum, typename Into>
bool takeName(std::span<const std::string_view> names, const std::string& words, Into& into)
{
    const auto found = std::ranges::find(names, words);
    if (found == names.end() || words.empty())
        return false;
    into = static_cast<Enum>(found - names.begin());
    return true;
}

template <typename Value>
void inherit(Value& upper, const Value& lower)
{
    if (upper == Value())
        upper = lower;
}

} // namespace

ReadOptions layered(ReadOptions upper, const ReadOptions& lower)
{
    inherit(upper.open.encoding, lower.open.encoding);
    inherit(upper.open.member, lower.open.member);
    inherit(upper.open.sheet, lower.open.sheet);
    inherit(upper.open.widths, lower.open.widths);
    inherit(upper.open.terminator, lower.open.terminator);
    DialectChoices& dialect = upper.heal.dialect;
    inherit(dialect.delimiter, lower.heal.dialect.delimiter);
    inherit(dialect.quote, lower.heal.dialect.quote);
    inherit(dialect.escape, lower.heal.dialect.escape);
    if (!dialect.headerLine) {
        dialect.headerLine = lower.heal.dialect.headerLine;
        dialect.headerLastLine = lower.heal.dialect.headerLastLine;
    }
    inherit(dialect.section, lower.heal.dialect.section);
    inherit(dialect.columns, lower.heal.dialect.columns);
    inherit(dialect.unnamedColumn, lower.heal.dialect.unnamedColumn);
    upper.heal.repairsOff.add(lower.heal.repairsOff);
    inherit(upper.heal.acceptSuggestions, lower.heal.acceptSuggestions);
    inherit(upper.heal.fixMojibake, lower.heal.fixMojibake);
    inherit(upper.heal.lineBreaks, lower.heal.lineBreaks);
    return upper;
}

ReadOptions optionsOf(const Answer& answer)
{
    return {.open = {.encoding = answer.encoding, .sheet = answer.sheet.name, .widths = answer.widths},
            .heal = {.dialect = answer.choices}};
}

std::vector<std::string> flagsOf(const ReadOptions& options)
{
    std::vector<std::string> flags;
    for (const OptionSpec<ReadOptions>& words : readOptionSpecs()) {
        if (const std::string value = words.give(options); !value.empty())
            flags.insert(flags.end(), {words.flag(), value});
    }
    return flags;
}

PushOptions layered(PushOptions upper, const PushOptions& lower)
{
    inherit(upper.destination, lower.destination);
    inherit(upper.table, lower.table);
    inherit(upper.onError, lower.onError);
    inherit(upper.mode, lower.mode);
    inherit(upper.resent, lower.resent);
    inherit(upper.addsColumns, lower.addsColumns);
    inherit(upper.isTyped, lower.isTyped);
    inherit(upper.locale, lower.locale);
    inherit(upper.key, lower.key);
    inherit(upper.onDuplicate, lower.onDuplicate);
    return upper;
}

std::span<const OptionSpec<ReadOptions>> readOptionSpecs()
{
    static const auto words = std::to_array<OptionSpec<ReadOptions>>({
        {"delimiter", "TEXT|tab|\\xNN", "What separates the fields",
         [](ReadOptions& options, Given text) {
             return !text.empty() &&
                    std::ranges::none_of(options.heal.dialect.delimiter.emplace(charactersNamed(text)),
                                         isLineEnd);
         },
         [](const ReadOptions& options) {
             return options.heal.dialect.delimiter ? nameOfCharacters(*options.heal.dialect.delimiter) : "";
         }},
        {"terminator", "TEXT|\\xNN|none", "What ends each record, if not a line break alone",
         [](ReadOptions& options, Given text) { return takeTerminator(text, options.open.terminator); },
         [](const ReadOptions& options) {
             return options.open.terminator ? nameOfCharacters(*options.open.terminator) : "";
         }},
        {"quote", "CHAR|none", "The quote character",
         [](ReadOptions& options, Given text) { return takeMark(text, options.heal.dialect.quote); },
         [](const ReadOptions& options) { return markWords(options.heal.dialect.quote); }},
        {"escape", "CHAR|none", "The escape character",
         [](ReadOptions& options, Given text) { return takeMark(text, options.heal.dialect.escape); },
         [](const ReadOptions& options) { return markWords(options.heal.dialect.escape); }},
        {"encoding", "ENCODING", "Such as UTF-8, windows-1252 or Shift_JIS",
         [](ReadOptions& options, Given text) { return Decoder::knows(options.open.encoding = text); },
         [](const ReadOptions& options) { return options.open.encoding; }},
        {"header", "LINE|FIRST-LAST|none", "The line of the column names, or the lines to join them from",
         [](ReadOptions& options, Given text) { return takeHeader(text, options.heal.dialect); },
         [](const ReadOptions& options) { return headerWords(options.heal.dialect); }},
        {"columns", "1..100000", "The number of columns",
         [](ReadOptions& options, Given text) { return takeOrdinal(text, options.heal.dialect.columns); },
         [](const ReadOptions& options) { return ordinalWords(options.heal.dialect.columns); }},
        {"unnamed_column", "1..100000", "The column that the header has no name for",
         [](ReadOptions& options, Given text) {
             return takeOrdinal(text, options.heal.dialect.unnamedColumn);
         },
         [](const ReadOptions& options) { return ordinalWords(options.heal.dialect.unnamedColumn); }},
        {"widths", "N,N,…", "The width of each column of a fixed-width file, in characters",
         [](ReadOptions& options, Given text) { return takeWidths(text, options.open.widths); },
         [](const ReadOptions& options) { return widthsWords(options.open.widths); }},
        {"sheet", "NAME", "The sheet to read from a workbook",
         [](ReadOptions& options, Given text) { return !(options.open.sheet = text).empty(); },
         [](const ReadOptions& options) { return options.open.sheet; }},
        {"section", "NUMBER|all", "The section to read from a file with several tables, counted from 1",
         [](ReadOptions& options, Given text) { return takeSection(text, options.heal.dialect.section); },
         [](const ReadOptions& options) { return sectionWords(options.heal.dialect.section); }},
        {"member", "NAME", "The file to read from an archive",
         [](ReadOptions& options, Given text) { return !(options.open.member = text).empty(); },
         [](const ReadOptions& options) { return options.open.member; }},
        {"line_breaks", "space|keep|join", "What a bare line break in a value becomes (default: space)",
         [](ReadOptions& options, Given text) {
             return takeName<LineBreaks>(lineBreakNames, text, options.heal.lineBreaks);
         },
         [](const ReadOptions& options) {
             const auto breaks = options.heal.lineBreaks;
             return std::string(breaks ? lineBreakNames.at(static_cast<std::size_t>(*breaks)) : "");
         }},
    });
    return words;
}

std::span<const OptionSpec<PushOptions>> pushOptionSpecs()
{
    static const auto words = std::to_array<OptionSpec<PushOptions>>({
        {"to", "NAME", "The destination (default: the recipe's, else local)",
         [](PushOptions& options, Given text) { return !(options.destination = toQt(text)).isEmpty(); },
         [](const PushOptions& options) { return options.destination.toStdString(); }},
        {"table", "NAME",
         "The table (default: the recipe's, else the file's stem less its dates and numbers)",
         [](PushOptions& options, Given text) { return !(options.table = toQt(text)).isEmpty(); },
         [](const PushOptions& options) { return options.table.toStdString(); }},
        {"on_error", "continue|skip_file|skip_file_N|skip_file_N%|abort_statement",
         "When held-back records stop a file (default: skip_file_5%)",
         [](PushOptions& options, Given text) {
             return (options.onError = ErrorPolicy::parse(text)).has_value();
         },
         [](const PushOptions& options) { return options.onError ? options.onError->words() : ""; }},
        {"mode", "append|replace|merge",
         "replace swaps the table's whole contents, and merge updates rows by their key",
         [](PushOptions& options, Given text) { return takeName<LoadMode>(modeNames, text, options.mode); },
         [](const PushOptions& options) {
             return std::string(options.mode ? modeNames.at(static_cast<std::size_t>(*options.mode)) : "");
         }},
        {"resent", "replace|append|skip", "For new content under a name that was delivered before",
         [](PushOptions& options, Given text) { return takeName<Resent>(resentNames, text, options.resent); },
         [](const PushOptions& options) {
             return std::string(resentNames.at(static_cast<std::size_t>(options.resent)));
         }},
    });
    return words;
}

const OptionSpec<PushOptions>& localeSpec()
{
    static const OptionSpec<PushOptions> words{
        "locale", "en-US|en-GB|de|…",
        "How to read dates and numbers that the file leaves open, such as 03/04/2026 and 1.200",
        [](PushOptions& options, Given text) { return formatsOfLocale(options.locale = text).has_value(); },
        [](const PushOptions& options) { return options.locale; }};
    return words;
}

const OptionSpec<PushOptions>& duplicatesSpec()
{
    static const OptionSpec<PushOptions> words{
        "duplicates", "hold|first|last",
        "For records with one key and different values: reject them (hold, the default), or keep the first "
        "or the last, which also updates the table's row",
        [](PushOptions& options, Given text) {
            return takeName<OnDuplicate>(duplicateNames, text, options.onDuplicate);
        },
        [](const PushOptions& options) {
            return std::string(
                options.onDuplicate ? duplicateNames.at(static_cast<std::size_t>(*options.onDuplicate)) : "");
        }};
    return words;
}

std::string charactersNamed(const std::string& words)
{
    static const std::map<std::string, std::string> names{
        {"tab", "\t"}, {"\\t", "\t"},  {"comma", ","}, {"semicolon", ";"},
        {"pipe", "|"}, {"space", " "}, {"none", ""},   {"backslash", "\\"}};
    if (const auto named = names.find(lowered(words)); named != names.end())
        return named->second;
    const auto code = words.size() == 4 && (words.starts_with("\\x") || words.starts_with("0x"))
                          ? positiveNumber(words.substr(2), 16)
                          : std::nullopt;
    return code && *code < 0x80 ? std::string(1, static_cast<char>(*code)) : words;
}

std::string nameOfCharacters(const std::string& characters)
{
    for (const char* const name : {"none", "tab", "space"}) {
        if (characters == charactersNamed(name))
            return name;
    }
    const bool control = characters.size() == 1 && isAscii(characters[0]) && characters[0] < ' ';
    return control ? "\\x" + QByteArray::fromStdString(characters).toHex().toStdString() : characters;
}

std::string widthsWords(const ColumnWidths& widths)
{
    std::string words;
    for (const std::size_t width : widths)
        words.append(words.empty() ? "" : ",").append(std::to_string(width));
    return words;
}

bool marksAreDistinct(const DialectChoices& choices)
{
    return std::ranges::none_of(std::array{choices.quote, choices.escape}, [&](std::optional<char> mark) {
        return mark && choices.delimiter && contains(*choices.delimiter, *mark);
    });
}

} // namespace rowmend
