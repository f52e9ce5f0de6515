// A mail gateway, a printer spool or a terminal breaks every longer line at one width. No line is then
// longer, and many are exactly that long. The lines were wrapped if each such line makes a record with the
// next, and cut if the rest is missing. In both cases the breaks fall at all sorts of places, which tells
// them from a template that happens to have a line break after text of a fixed length.
#include "engine/dialect/guesses.h"

#include "engine/base/ascii.h"
#include "engine/dialect/decoration.h"
#include "engine/dialect/priors.h"
#include "engine/dialect/value_shape.h"
#include "engine/text/lines.h"
#include "engine/text/utf8.h"

#include <set>

namespace rowmend {
namespace {

constexpr std::size_t fullLinesRead = 300;

struct LongestLines {
    LineLimit limit;
    std::size_t count = 0;
    double slightlyShorter = 0; // It is the mean number of lines at each of the next few widths.
};

LongestLines longestLinesOf(std::span<const std::string_view> pieces, bool countsBytes)
{
    constexpr std::size_t nearby = 6;
    // A header is often added by another program than the one that wrote the records.
    const auto forEachContent = [&](auto visit) {
        for (const std::string_view& piece : pieces)
            forEachLine(piece.substr(&piece == pieces.data() ? nextLineStart(piece, 0) : 0),
                        [&](std::string_view line) { visit(withoutLineEnd(line)); });
    };
    LongestLines longest{.limit = {.countsBytes = countsBytes}};
    LineLimit& limit = longest.limit;
    forEachContent([&](std::string_view line) {
        if (line.size() > limit.width)
            limit.width = std::max(limit.width, limit.lengthOf(line));
    });
    forEachContent([&](std::string_view line) {
        if (limit.isReachedBy(line))
            ++longest.count;
        else if (line.size() + nearby >= limit.width && limit.lengthOf(line) + nearby >= limit.width)
            longest.slightlyShorter += 1.0 / nearby;
    });
    return longest;
}

// Collects where some lines end within their last values.
class Endings {
public:
    void add(std::string_view line, std::string_view delimiter)
    {
        const std::string_view value = afterLast(line, delimiter);
        m_lengths.insert(countCharacters(value));
        m_words.insert(foldTitle(value.substr(value.rfind(' ') + 1)));
        m_padded += line.ends_with("  ") ? 1 : 0;
        ++m_count;
    }

    std::size_t count() const { return m_count; }
    bool vary() const { return std::max(m_lengths.size(), m_words.size()) >= threshold::repairsForPattern; }
    // In a valid file whose longest lines are frequent, the last value is at its longest or is padded.
    bool lengthsVary() const
    {
        return m_lengths.size() > threshold::repairsForPattern && m_padded * 2 < m_count;
    }

private:
    std::set<std::size_t> m_lengths;
    std::set<std::string> m_words;
    std::size_t m_padded = 0;
    std::size_t m_count = 0;
};

// Classifies the lines of full width under one field count.
struct FullLines {
    Endings wrapped;
    Endings broken;
    Endings whole;
    std::size_t otherOddLines = 0;
    std::size_t shorterLines = 0;
    // These hold the shapes of the last values, in whole records of full width and in shorter ones.
    std::vector<std::string> wholeShapes;
    std::set<std::string> shorterShapes;
    // These count the marks that end the wrapped lines, and those that start the lines after them.
    std::array<std::size_t, 128> lastMarks{};
    std::array<std::size_t, 128> firstMarks{};

    // A closing "=" or an indent is no part of the record, so the lines cannot just be joined.
    bool areMarked() const
    {
        const auto most =
            static_cast<double>(std::max(std::ranges::max(lastMarks), std::ranges::max(firstMarks)));
        return most >= threshold::sharedTextShare * static_cast<double>(wrapped.count());
    }
    std::size_t count() const { return wrapped.count() + broken.count() + whole.count(); }
};

void countMark(char c, std::array<std::size_t, 128>& marks)
{
    if (isAscii(c) && !isLetter(c) && !isDigit(c))
        ++marks.at(static_cast<std::size_t>(c));
}

FullLines sortFullLines(std::span<const std::string_view> pieces, const FieldParser& parser,
                        std::size_t columns, LineLimit limit)
{
    const std::string& delimiter = parser.syntax().delimiter;
    FullLines lines;
    for (std::string_view rest : pieces) {
        while (!rest.empty() && lines.count() < fullLinesRead) {
            const std::string_view line = rest.substr(0, findLineEnd(rest));
            const StrictRecord plain = parser.parse(rest);
            const bool whole = plain.valid() && plain.fields == columns;
            std::size_t end = whole ? plain.end : line.size();
            if (!limit.isReachedBy(line)) {
                lines.otherOddLines += whole || line.empty() ? 0 : 1;
                if (whole && ++lines.shorterLines <= fullLinesRead)
                    lines.shorterShapes.insert(fineShape(afterLast(line, delimiter)));
            } else if (const std::size_t joined = findWrappedRecord(rest, parser, columns, limit).end;
                       joined > end) {
                lines.wrapped.add(line, delimiter);
                countMark(line.back(), lines.lastMarks);
                countMark(rest[skipLineEnd(rest, line.size())], lines.firstMarks);
                end = joined;
            } else if (!plain.hasBreaks || !whole) { // A break inside quotes is valid, and proves nothing.
                (whole ? lines.whole : lines.broken).add(line, delimiter);
                if (whole)
                    lines.wholeShapes.push_back(fineShape(afterLast(line, delimiter)));
            }
            rest.remove_prefix(skipLineEnd(rest, end));
        }
    }
    return lines;
}

// A program that wraps between words leaves most of its lines short of the width.
bool areWrapped(const FullLines& lines)
{
    return lines.wrapped.count() * 2 >= lines.otherOddLines &&
           lines.wrapped.count() >= std::max(threshold::repairsForPattern, lines.broken.count()) &&
           lines.wrapped.vary();
}

// Returns whether many of the longest lines end in only a prefix of the shape that shorter ones end in.
bool endUnfinished(const FullLines& lines)
{
    const auto unfinished =
        static_cast<std::size_t>(std::ranges::count_if(lines.wholeShapes, [&](const std::string& shape) {
            const auto next = lines.shorterShapes.lower_bound(shape);
            return next != lines.shorterShapes.end() && *next != shape && next->starts_with(shape);
        }));
    return lines.shorterShapes.size() * threshold::valuesPerShape <=
               std::min(lines.shorterLines, fullLinesRead) &&
           unfinished >= threshold::repairsForPattern && unfinished * 3 >= lines.wholeShapes.size();
}

bool areCut(const FullLines& lines, const LongestLines& longest)
{
    // Where most records have the full width, it says nothing that the odd lines have it too.
    const std::size_t usual = lines.whole.count() > lines.shorterLines ? lines.whole.count() : 0;
    if (lines.broken.count() >= std::max({threshold::repairsForPattern, lines.otherOddLines, usual}))
        return lines.broken.vary();
    if (endUnfinished(lines))
        return true;
    return lines.whole.lengthsVary() && static_cast<double>(longest.count) >=
                                            threshold::cutWidthSpike * std::max(longest.slightlyShorter, 1.0);
}

LineWidth judgeLongestLines(std::span<const std::string_view> pieces, const Syntax& syntax,
                            const LongestLines& longest)
{
    const LineLimit limit = longest.limit;
    if (limit.width < threshold::narrowestLineWidth || longest.count < threshold::repairsForPattern)
        return {};
    constexpr std::size_t headBytes = 32'000;
    const std::string_view head = pieces.front().substr(0, std::max(headBytes, 8 * limit.width));
    const std::string joinedHead = withoutWraps(head, limit);
    const Survey asItStands(std::array{head}, syntax);
    const Survey joined(std::array<std::string_view, 1>{joinedHead}, syntax);
    if (asItStands.rows().empty())
        return {};
    const FieldParser& parser = asItStands.parser();
    // Where most lines are cut, only the header still has the right field count.
    const std::size_t columns = std::max(asItStands.usualWidth(), asItStands.rows().front().fields);
    const FullLines lines = sortFullLines(pieces, parser, columns, limit);
    if (areWrapped(lines))
        return {.wrappedAt = lines.areMarked() ? LineLimit() : limit, .columns = columns};
    // If most lines are wrapped, only joined lines show the width. Whole records must not be joined in pairs.
    const std::size_t usual = joined.usualWidth();
    if (usual != columns && joined.wholeShare(usual) > asItStands.wholeShare(columns)) {
        if (const FullLines others = sortFullLines(pieces, parser, usual, limit); areWrapped(others))
            return {.wrappedAt = others.areMarked() ? LineLimit() : limit, .columns = usual};
    }
    return {.cutAt = areCut(lines, longest) ? limit : LineLimit()};
}

} // namespace

LineWidth guessLineWidth(std::span<const std::string_view> pieces, const Syntax& syntax)
{
    if (syntax.delimiter.empty() || !syntax.terminator.empty())
        return {};
    const LongestLines inBytes = longestLinesOf(pieces, true);
    const LineWidth found = judgeLongestLines(pieces, syntax, inBytes);
    if (found.wrappedAt.isSet() || found.cutAt.isSet() || std::ranges::all_of(pieces, isAllAscii))
        return found;
    return judgeLongestLines(pieces, syntax, longestLinesOf(pieces, false));
}

WrappedRecord findWrappedRecord(std::string_view text, const FieldParser& parser, std::size_t columns,
                                LineLimit limit)
{
    constexpr int mostLines = 256; // Each line parses all those before it again.
    WrappedRecord found;
    std::string joined;
    bool wrapped = false;
    std::size_t at = 0;
    for (int lines = 0; lines < mostLines; ++lines) {
        const std::size_t end = findLineEnd(text, at);
        const std::size_t next = skipLineEnd(text, end);
        const std::string_view line = text.substr(at, end - at);
        found.reachesEnd = next >= text.size();
        const StrictRecord record = parser.parse(joined.append(line));
        const bool isOpen = record.state == StrictRecord::State::QuoteOpen;
        if ((record.valid() && record.fields > columns) || (line.empty() && !isOpen))
            break;
        if (wrapped && record.valid() && record.fields == columns)
            found.end = end;
        const bool isFull = limit.isReachedBy(line);
        if (found.reachesEnd || !(isFull || isOpen))
            break;
        wrapped |= isFull;
        joined += isFull ? "" : text.substr(end, next - end);
        at = next;
    }
    return found;
}

std::string withoutWraps(std::string_view text, LineLimit limit)
{
    std::string joined;
    forEachLine(text, [&](std::string_view line) {
        const std::string_view content = withoutLineEnd(line);
        joined += limit.isReachedBy(content) ? content : line;
    });
    return joined;
}

std::string withRecordsUnwrapped(std::string_view text, const FieldParser& parser, const LineWidth& width)
{
    std::string records;
    while (!text.empty()) {
        const std::size_t end = findWrappedRecord(text, parser, width.columns, width.wrappedAt).end;
        const std::size_t next = nextLineStart(text, end);
        records.append(withoutWraps(text.substr(0, end), width.wrappedAt))
            .append(text.substr(end, next - end));
        text.remove_prefix(next);
    }
    return records;
}

} // namespace rowmend
