#include "engine/heal/scan/record_check.h"

#include "engine/dialect/guesses.h"
#include "engine/dialect/value_shape.h"
#include "engine/text/lines.h"

namespace rowmend {

RecordCheck::RecordCheck(const Dialect& dialect, const RecordTraits& traits)
    : m_parser(dialect.syntax), m_watch(dialect, traits), m_width(dialect.width()),
      m_wrappedAt(dialect.wrappedAt), m_cutAt(dialect.cutAt)
{
}

// Two stray quotes in one column, some records apart, make one valid record of them all. A writer that quotes
// its delimiters would have doubled them.
bool RecordCheck::swallowsRecords(std::string_view record) const
{
    if (m_width < 3 || m_watch.traits().numberColumns == 0 || m_watch.traits().quotesDelimiters)
        return false;
    std::vector<Field> fields;
    std::optional<std::string> firstShape;
    for (std::size_t at = 0; at < record.size(); at = nextLineStart(record, at)) {
        const std::string_view line = record.substr(at, findLineEnd(record, at) - at);
        if (countOf(line, m_parser.syntax().delimiter) + 1 < m_width)
            return false;
        m_parser.split(line, fields);
        if (fields.size() != m_width || !holdsNumber(line))
            return false;
        const std::string shape = hasDigit(fields.front().raw) ? coarseShape(fields.front().raw) : "";
        if (shape != firstShape.value_or(shape))
            return false;
        firstShape = shape;
    }
    return true;
}

std::optional<Checked> RecordCheck::check(std::string_view text, bool atEnd) const
{
    if (m_wrappedAt.isSet()) {
        const WrappedRecord wrapped = findWrappedRecord(text, m_parser, m_width, m_wrappedAt);
        if (wrapped.reachesEnd && !atEnd)
            return std::nullopt;
        const std::size_t next = skipLineEnd(text, wrapped.end);
        if (wrapped.end > 0)
            return Checked{Verdict::Suspect, wrapped.end, next, countLines(text.substr(0, next))};
    }
    const StrictRecord record = m_parser.parse(text);
    // What lies just beyond may finish a CRLF, a doubled quote or a long delimiter.
    const std::size_t margin = m_parser.syntax().delimiter.size() + 2;
    if (!atEnd && (record.state == StrictRecord::State::QuoteOpen || record.end + margin > text.size()))
        return std::nullopt;

    const bool isCutInQuotes = record.hasBreaks && m_cutAt.isReachedBy(text.substr(0, findLineEnd(text)));
    if (!record.valid() || record.fields != m_width || isCutInQuotes) {
        const std::size_t end = findLineEnd(text);
        if (!atEnd && end + margin > text.size())
            return std::nullopt;
        return Checked{Verdict::Odd, end, skipLineEnd(text, end), 1};
    }
    const std::string_view content = text.substr(0, record.end);
    Checked checked{Verdict::Whole, record.end, skipLineEnd(text, record.end), 1};
    if (record.hasBreaks)
        checked.lines = countLines(text.substr(0, checked.next));
    if (record.hasBreaks && swallowsRecords(content))
        checked.verdict = Verdict::Swallowing;
    else if (m_watch.isSuspect(content) || hasOddBytes(content))
        checked.verdict = Verdict::Suspect;
    return checked;
}

} // namespace rowmend
