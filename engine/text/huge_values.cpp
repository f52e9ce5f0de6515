// The lines inside a quoted value of several megabytes would fill a sample and outvote the records around it.
// Only a scan from the start of the text proves that a position is inside quotes, which is too slow for every
// file. So a range is examined only if it ends in a long stretch that has no unpaired quote and is unlike the
// first lines. It is inside a value if the nearest unpaired quote before it opens a field and the nearest
// after it closes one. That value's record is left out, and the records on either side are sampled.
#include "engine/text/text.h"

#include "engine/base/ascii.h"
#include "engine/text/lines.h"
#include "engine/text/size_limits.h"

#include <utility>

namespace rowmend {
namespace {

constexpr std::size_t probeBytes = 4 * kibibyte;
constexpr std::size_t searchStep = 256 * kibibyte;
// A smaller value fills too little of a sample to matter.
constexpr std::size_t hugeValueBytes = 64 * kibibyte;

// Calls `visit` with each run of an odd number of quotes. The others are doubled quotes or empty values.
template <typename Visit>
void forEachUnpairedQuote(std::string_view text, Visit visit)
{
    for (auto at = text.find('"'); at != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_not_of('"', at), text.size());
        if ((end - at) % 2 == 1 && (at == 0 || text[at - 1] != '\\'))
            visit(ByteRange{at, end});
        at = text.find('"', end);
    }
}

// Returns the first or last unpaired quote in the range. It searches at most maxRecordBytes from that side.
std::optional<ByteRange> findUnpairedQuote(const Text& text, ByteRange range, bool forwards)
{
    constexpr std::size_t margin = 64; // A run of quotes at the edge of a step is read whole.
    TextBuffer buffer;
    std::optional<ByteRange> found;
    for (std::size_t done = 0; !found && done < std::min(maxRecordBytes, range.size()); done += searchStep) {
        const std::size_t step = std::min(searchStep, range.size() - done);
        const ByteOffset begin = forwards ? range.begin + done : range.end - done - step;
        const ByteOffset end = begin + step;
        const ByteRange loaded{begin - std::min<ByteOffset>(begin, margin),
                               std::min(end + margin, text.size())};
        forEachUnpairedQuote(buffer.load(text, loaded), [&](ByteRange run) {
            const ByteRange place{loaded.begin + run.begin, loaded.begin + run.end};
            if (place.begin >= begin && place.begin < end && !(found && forwards))
                found = place;
        });
    }
    return found;
}

// Returns the lines of a huge quoted value that opens in `range` and reaches beyond it.
std::optional<ByteRange> hugeValueAfter(const Text& text, ByteRange range)
{
    const auto isBoundary = [&](ByteOffset at) {
        return at >= text.size() || contains(",;|\t\r\n", text.read({at, at + 1}));
    };
    const auto open = findUnpairedQuote(text, range, false);
    const auto close = open && isBoundary(open->begin - 1)
                           ? findUnpairedQuote(text, {range.end, text.size()}, true)
                           : std::nullopt;
    if (!close || !isBoundary(close->end) || close->end - open->begin < hugeValueBytes)
        return std::nullopt;
    const std::string before =
        text.read({open->begin - std::min<ByteOffset>(open->begin, searchStep), open->begin});
    const std::string after = text.read({close->end, std::min(close->end + searchStep, text.size())});
    return ByteRange{open->begin - (before.size() - (before.find_last_of("\r\n") + 1)),
                     close->end + nextLineStart(after, 0)};
}

// Remembers how the first lines of a text are delimited.
class OpeningLines {
public:
    explicit OpeningLines(std::string_view head)
    {
        // Titles may stand above the first line that has a delimiter.
        const std::size_t mark = std::min(head.find_first_of(",;\t|"), head.size());
        const std::string_view first = head.substr(mark, findLineEnd(head, mark) - mark);
        for (const std::string_view delimiter : {";", "\t", "|"}) {
            if (countOf(first, delimiter) > countOf(first, m_delimiter))
                m_delimiter = delimiter;
        }
        m_count = countOf(first, m_delimiter);
    }

    bool mayBeInsideValue(std::string_view stretch) const
    {
        bool hasUnpairedQuote = false;
        forEachUnpairedQuote(stretch, [&](ByteRange) { hasUnpairedQuote = true; });
        Count alike = 0;
        forEachLine(stretch,
                    [&](std::string_view line) { alike += countOf(line, m_delimiter) == m_count ? 1 : 0; });
        return !hasUnpairedQuote && (alike * 2 < countLines(stretch) || contains(stretch, '"'));
    }

private:
    std::string_view m_delimiter = ",";
    std::size_t m_count = 0;
};

// Returns about `bytes` of whole lines from the start of `gap`.
ByteRange openingOfGap(const Text& text, ByteRange gap, std::size_t bytes)
{
    if (gap.size() <= bytes)
        return gap;
    const std::string start = text.read({gap.begin, gap.begin + bytes});
    return {gap.begin, gap.begin + (start.find_last_of('\n') + 1)};
}

} // namespace

std::vector<ByteRange> avoidingHugeValues(const Text& text, std::vector<ByteRange> ranges)
{
    if (ranges.size() == 1)
        return ranges;
    const OpeningLines opening(text.read({0, std::min<ByteOffset>(ranges.front().end, hugeValueBytes)}));
    std::vector<ByteRange> kept;
    ByteOffset valueEnd = 0;
    ByteOffset searched = 0;
    std::size_t wasted = 0; // This limits the bytes that are searched in vain.
    // The ranges form a stack, so that one that is added is examined like the others.
    std::ranges::reverse(ranges);
    while (!ranges.empty()) {
        ByteRange range = ranges.back();
        ranges.pop_back();
        range.begin = std::max({range.begin, kept.empty() ? 0 : kept.back().end, valueEnd});
        if (range.begin >= range.end)
            continue;
        const ByteRange probe{range.end - std::min<ByteOffset>(range.size(), probeBytes), range.end};
        if (wasted < maxRecordBytes / 4 && opening.mayBeInsideValue(text.read(probe))) {
            const ByteRange unsearched{std::exchange(searched, probe.begin), probe.begin};
            if (const auto found = hugeValueAfter(text, unsearched)) {
                valueEnd = searched = found->end;
                // A text's first record is needed whole, to tell whether it is the header.
                range.end = found->begin == 0 ? valueEnd : std::max(range.begin, found->begin);
                ranges.push_back(openingOfGap(text, {valueEnd, text.size()}, hugeValueBytes / 2));
            } else {
                wasted += unsearched.size();
            }
        }
        kept.push_back(range);
    }
    if (kept.size() == 1) // One range alone would stand for the whole text.
        kept.push_back({text.size(), text.size()});
    return kept;
}

} // namespace rowmend
