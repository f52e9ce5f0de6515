#include "engine/heal/scan/line_watch.h"

#include "engine/dialect/decoration.h"
#include "engine/dialect/value_shape.h"
#include "engine/text/mojibake.h"
#include "engine/text/utf8.h"

namespace rowmend {

bool holdsNumber(std::string_view text)
{
    char before = ' ';
    for (const char c : text) {
        if (isDigit(c) && !isDigit(before) && !isUpper(before) && !isLower(before) && before != '_')
            return true;
        before = c;
    }
    return false;
}

bool hasOddBytes(std::string_view line)
{
    // Some code pages decode Ctrl-Z as U+001C.
    const auto isCtrlZ = [](char c) { return c == '\x1A' || c == '\x1C'; };
    return contains(line, '\0') || (!line.empty() && (isCtrlZ(line.front()) || isCtrlZ(line.back()))) ||
           (!isAllAscii(line) && (!isValidUtf8(line) || hasMojibake(line)));
}

LineWatch::LineWatch(const Dialect& dialect, const RecordTraits& traits)
    : m_syntax(dialect.syntax), m_traits(traits),
      m_limit(dialect.wrappedAt.isSet() ? dialect.wrappedAt : dialect.cutAt),
      m_isQuotedTwice(dialect.isQuotedTwice),
      m_needsFullCheck(m_limit.isSet() || !traits.sumRows.empty() || traits.forms != nullptr ||
                       traits.totalLabels > 0 || m_isQuotedTwice)
{
    if (dialect.headerLine != 0) {
        for (const std::string& name : dialect.columns) {
            if (!name.empty() || &name == dialect.columns.data()) {
                m_firstCells.insert(foldName(name));
                m_firstCells.insert(foldName(firstCell('"' + name)));
            }
        }
    }
    for (const MarginLine& line : dialect.top) {
        constexpr std::size_t unmistakable = 16;
        if (line.role == MarginRole::Header && dialect.width() > 2 && line.text.size() >= unmistakable)
            m_header = line.text;
        if (const std::string cell = foldName(firstCell(line.text)); !cell.empty())
            m_firstCells.insert(cell);
    }
    for (const std::string& cell : m_firstCells)
        watchStart(cell);
    for (const std::string_view word : decorationWords()) {
        m_firstWords.emplace(word);
        watchStart(word);
    }
    for (const char* const start :
         {"#", " ", "\f", "\"", "'", "(", "*", "--", "==", "__", "~~", "+-", "//", "SQ", "``"})
        watchStart(start);
    watchStart(m_syntax.delimiter.substr(0, 1));
    m_watchedStarts.set(key(byteOrderMark[0], byteOrderMark[1]));
    for (const char letter : {'T', 'Z'})
        m_watchedStarts.set(key(letter, m_syntax.delimiter[0]));
}

void LineWatch::watchStart(std::string_view word)
{
    if (word.empty())
        return;
    const auto cases = [](char c) {
        return std::array{c, isLower(c) ? static_cast<char>(c - 'a' + 'A') : c};
    };
    for (const char first : cases(word[0])) {
        if (word.size() > 1 && isAscii(word[0]) && isAscii(word[1])) {
            for (const char second : cases(word[1]))
                m_watchedStarts.set(key(first, second));
            continue;
        }
        // Beyond ASCII, a capital may start with the byte before that of its small letter.
        for (int second = 0; second < 256; ++second) {
            m_watchedStarts.set(key(first, static_cast<char>(second)));
            if (first == '\xD1' || first == '\xCF')
                m_watchedStarts.set(key(static_cast<char>(first - 1), static_cast<char>(second)));
        }
    }
}

std::string_view LineWatch::firstCell(std::string_view line) const
{
    constexpr std::size_t longest = 400;
    line = line.substr(0, longest);
    if (m_syntax.opensWithDelimiter && line.starts_with(m_syntax.delimiter))
        line.remove_prefix(m_syntax.delimiter.size());
    if (!m_syntax.delimiter.empty())
        line = line.substr(0, line.find(m_syntax.delimiter));
    line = trimmed(line);
    for (const char quote : {'"', '\''}) {
        if (line.starts_with(quote))
            return line.substr(1, line.size() - (line.size() > 1 && line.ends_with(quote) ? 2 : 1));
    }
    return line;
}

bool LineWatch::isUnusual(std::string_view line) const
{
    return m_limit.isReachedBy(line) || m_traits.sumRows.contains(line) ||
           (m_traits.forms != nullptr && m_traits.forms->suspects(line)) ||
           (m_traits.totalLabels > 0 && hasTotalWord(line)) || (m_isQuotedTwice && contains(line, '"'));
}

bool LineWatch::startsOddly(std::string_view line) const
{
    if (isBlankLine(line) || isComment(line) || line.starts_with('\f') || line.starts_with(byteOrderMark) ||
        isRuler(line, m_syntax.delimiter))
        return true;
    const std::string cell = foldName(firstCell(line));
    if (cell.empty())
        return m_traits.firstIsFilled || m_firstCells.contains(cell) ||
               std::ranges::none_of(line, [](char c) { return isLetter(c) || isDigit(c); });
    const auto wordBegin = std::ranges::find_if(cell, isLetter);
    const std::string_view word(wordBegin, std::find_if_not(wordBegin, cell.end(), isLetter));
    return m_firstCells.contains(cell) || m_firstWords.contains(word) ||
           (cell.starts_with('(') && word.starts_with("row"));
}

} // namespace rowmend
