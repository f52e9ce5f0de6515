// A terminator is a mark that cuts the text into records with one field count, the first record included. The
// marks tried are control characters, those that close the first lines, and a few more if the text has only
// one line. A file that is valid without a terminator needs stronger evidence: a printable mark must be
// nearly absent from the values, and no mark overrules lines that already have one field count.
#include "engine/text/terminator.h"

#include "engine/base/ascii.h"
#include "engine/text/lines.h"

#include <utility>
#include <vector>

namespace rowmend {
namespace {

using TextParts = std::vector<std::string_view>;

// This share leaves room for a trailer and some damage.
constexpr double steadyRecordShare = 0.8;
// Fewer lines can end in the same printable mark by chance.
constexpr std::size_t leastClosedRecords = 4;

bool isControlMark(char c)
{
    return c > 0 && c < ' ' && !isSpace(c) && c != '\v' && c != '\x1A' && c != '\x1B';
}

bool endsLineAt(std::string_view text, std::size_t at)
{
    return at >= text.size() || isLineEnd(text[at]);
}

// What follows the last mark is a record only in a whole text.
TextParts recordsClosedBy(std::string_view mark, std::string_view head, bool isWholeText)
{
    const bool needsLineEnd = closesLines(mark, head);
    TextParts records;
    std::size_t begin = 0;
    for (auto at = head.find(mark); at != std::string_view::npos;
         at = head.find(mark, std::max(at + 1, begin))) {
        if (needsLineEnd && !endsLineAt(head, at + mark.size()))
            continue;
        records.push_back(head.substr(begin, at - begin));
        begin = at + mark.size();
    }
    if (isWholeText && !records.empty() && trimmed(head.substr(begin)).size() > 1)
        records.push_back(head.substr(begin));
    return records;
}

std::size_t countDelimiters(std::string_view record, char delimiter)
{
    std::size_t count = 0;
    bool inQuotes = false;
    for (const char c : record) {
        inQuotes ^= c == '"' && !isControlMark(delimiter);
        count += c == delimiter && !inQuotes ? 1 : 0;
    }
    return count;
}

// Returns the number of delimiters in the first record if most records have as many, and otherwise 0.
std::size_t steadyDelimiters(const TextParts& records, char delimiter)
{
    const std::size_t first = records.size() < 2 ? 0 : countDelimiters(records.front(), delimiter);
    const auto alike = first == 0 ? 0 : std::ranges::count_if(records, [&](std::string_view record) {
        return countDelimiters(record, delimiter) == first;
    });
    return static_cast<double>(alike) >= steadyRecordShare * static_cast<double>(records.size()) ? first : 0;
}

// "1,5;" is one number, and "a,b"; in quotes is one cell of a spreadsheet.
bool holdsSingleValues(const TextParts& records, char delimiter)
{
    const auto isDecimal = [](std::string_view record) {
        return countOf(record, ",") == 1 &&
               trimmed(record).find_first_not_of("0123456789,.-") == std::string_view::npos;
    };
    const auto isOneCell = [&](std::string_view record) {
        return trimmed(record).starts_with('"') && countDelimiters(record, delimiter) == 0;
    };
    return std::ranges::all_of(records, isDecimal) || std::ranges::any_of(records, isOneCell);
}

bool isTerminator(std::string_view mark, std::string_view head, bool isWholeText, const TextParts& lines,
                  std::string_view delimiters)
{
    const TextParts records = recordsClosedBy(mark, head, isWholeText);
    const bool isPrintable = !isControlMark(mark.back());
    std::size_t inValues = 0;
    for (const std::string_view record : records)
        inValues += countDelimiters(record, mark.back());
    if (inValues * 10 > records.size() || (isPrintable && records.size() < leastClosedRecords))
        return false;
    return std::ranges::any_of(delimiters, [&](char delimiter) {
        const std::size_t count = delimiter == mark.back() ? 0 : steadyDelimiters(records, delimiter);
        const std::size_t onLines = count == 0 ? 0 : steadyDelimiters(lines, delimiter);
        if (count == 0 || (onLines != 0 &&
                           (!closesLines(mark, head) || onLines != count + countDelimiters(mark, delimiter))))
            return false;
        return !isPrintable || !holdsSingleValues(records, delimiter);
    });
}

// Returns the suffixes of the runs of marks that close the first lines, the shortest of each line first.
TextParts closingMarksOf(const TextParts& lines)
{
    constexpr std::size_t firstLines = 10;
    constexpr std::size_t longest = 8;
    TextParts marks;
    for (std::size_t index = 0; index < std::min(lines.size(), firstLines); ++index) {
        const std::string_view line = lines[index];
        const std::size_t run = line.size() - (line.find_last_not_of(";|~^$@#*") + 1);
        for (std::size_t size = contains(";|~^", line.back()) ? 1 : 2; size <= std::min(run, longest);
             ++size) {
            const std::string_view mark = line.substr(line.size() - size);
            if (std::ranges::find(marks, mark) == marks.end())
                marks.push_back(mark);
        }
    }
    return marks;
}

} // namespace

std::string guessTerminator(std::string_view head, bool isWholeText)
{
    TextParts lines;
    forEachLine(head, [&](std::string_view line) {
        if (!trimmed(line).empty())
            lines.push_back(withoutLineEnd(line));
    });
    TextParts marks = lines.size() == 1 ? TextParts{"~", "^", "|", ";"} : closingMarksOf(lines);
    std::string delimiters = ",;|\t";
    for (std::size_t at = 0; at < head.size(); ++at) {
        if (isControlMark(head[at]) && !contains(delimiters, head[at])) {
            delimiters += head[at];
            marks.insert(marks.begin(), head.substr(at, 1));
        }
    }
    const auto found = std::ranges::find_if(marks, [&](std::string_view mark) {
        return isTerminator(mark, head, isWholeText, lines, delimiters);
    });
    return found == marks.end() ? std::string() : std::string(*found);
}

bool closesLines(std::string_view terminator, std::string_view head)
{
    std::size_t closing = 0;
    for (auto at = head.find(terminator); at != std::string_view::npos; at = head.find(terminator, at + 1))
        closing += endsLineAt(head, at + terminator.size()) ? 1 : 0;
    // A printable mark may also stand in values, and one that closes only the last line shows nothing.
    return closing > 0 && (closing == countOf(head, terminator) ||
                           (!isControlMark(terminator.back()) && closing > 1 &&
                            closing * 4 >= static_cast<std::size_t>(countLines(head))));
}

std::string withoutTerminators(std::string lines, std::string_view terminator)
{
    if (terminator.empty())
        return lines;
    std::string plain;
    std::string_view unclosed; // It spans the lines since the last terminator.
    forEachLine(lines, [&](std::string_view line) {
        const std::string_view content = withoutLineEnd(line);
        if (!content.ends_with(terminator)) {
            unclosed = {unclosed.empty() ? line.data() : unclosed.data(), unclosed.size() + line.size()};
            return;
        }
        for (const char c : std::exchange(unclosed, {}))
            plain += isLineEnd(c) ? ' ' : c;
        plain.append(content.substr(0, content.size() - terminator.size())) += '\n';
    });
    return plain.append(unclosed);
}

std::string TerminatorSplitter::add(std::string_view text, bool last)
{
    m_waiting += text;
    const std::string_view bytes = m_waiting;
    const std::size_t end = bytes.size() - (last ? 0 : std::min(bytes.size(), m_terminator.size()));
    const bool heedsQuotes = !isControlMark(m_terminator.back());
    std::string lined;
    std::size_t at = 0;
    while (at < end) {
        const char c = bytes[at];
        if (c == m_terminator.front() && !m_inQuotes && bytes.substr(at).starts_with(m_terminator)) {
            at += m_terminator.size();
            lined.append(m_terminator).append(endsLineAt(bytes, at) ? "" : "\n");
            m_quoteMayOpen = true;
            continue;
        }
        // The second of two doubled quotes opens the value again.
        const bool closes = c == '"' && m_inQuotes;
        if (c == '"' && heedsQuotes)
            m_inQuotes = !m_inQuotes && m_quoteMayOpen;
        m_quoteMayOpen = closes || c == ',' || c == ';' || c == '|' || (c > 0 && c < ' ');
        lined += c;
        ++at;
    }
    m_waiting.erase(0, at);
    return lined;
}

} // namespace rowmend
