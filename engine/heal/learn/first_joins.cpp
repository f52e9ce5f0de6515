#include "engine/heal/learn/first_joins.h"

#include "engine/heal/model/healed_form.h"
#include "engine/text/lines.h"
#include "engine/text/utf8.h"

namespace rowmend {
namespace {

struct CountedLine {
    std::string_view text;
    std::size_t delimiters = 0;
};

std::vector<CountedLine> countedLinesOf(std::string_view text, const FieldParser& parser)
{
    std::vector<CountedLine> lines;
    std::vector<Field> fields;
    forEachLine(text, [&](std::string_view line) {
        parser.split(withoutLineEnd(line), fields);
        if (!trimmed(line).empty())
            lines.push_back({withoutLineEnd(line), fields.size() - 1});
    });
    return lines;
}

// Returns how many of the lines add up to one record, or 0.
std::size_t linesInRecord(std::span<const CountedLine> lines, std::size_t width)
{
    constexpr std::size_t mostLines = 32;
    std::size_t fields = 1;
    for (std::size_t count = 0; count < std::min(lines.size(), mostLines) && lines.front().delimiters > 0;
         ++count) {
        fields += lines[count].delimiters;
        if (fields >= width)
            return fields == width ? count + 1 : 0;
    }
    return 0;
}

// Holds the lines at one end of the body, going away from it.
class BodyEdge {
public:
    enum Side : std::uint8_t { Start, End };

    BodyEdge(const Evidence& evidence, Side side) : m_width(evidence.width()), m_side(side)
    {
        const ByteRange body{evidence.dialect.body.offset, evidence.bodyEnd()};
        const ByteOffset bytes = std::min<ByteOffset>(body.size(), 256 * kibibyte);
        m_text = evidence.text.read(side == Start ? ByteRange{body.begin, body.begin + bytes}
                                                  : ByteRange{body.end - bytes, body.end});
        m_lines = countedLinesOf(m_text, evidence.parser());
        if (side == End)
            std::ranges::reverse(m_lines);
    }
    BodyEdge(const BodyEdge&) = delete;
    BodyEdge& operator=(const BodyEdge&) = delete;
    ~BodyEdge() = default;

    std::span<const CountedLine> lines() const { return m_lines; }
    bool hasLineEnd() const { return !m_text.empty() && isLineEnd(m_text.back()); }

    // Returns the number of delimiters in a record's first line, if the outermost `records` add up and agree.
    std::optional<std::size_t> firstLineDelimiters(int records) const
    {
        std::optional<std::size_t> agreed;
        for (std::span rest = lines(); records > 0; --records) {
            const std::size_t count = linesInRecord(rest, m_width);
            if (count == 0)
                return std::nullopt;
            const std::size_t delimiters = rest[m_side == Start ? 0 : count - 1].delimiters;
            if (agreed.value_or(delimiters) != delimiters)
                return std::nullopt;
            agreed = delimiters;
            rest = rest.subspan(count);
        }
        return agreed;
    }

private:
    std::size_t m_width;
    Side m_side;
    std::string m_text;
    std::vector<CountedLine> m_lines;
};

} // namespace

bool hasTwoPhases(const Evidence& evidence)
{
    const BodyEdge end(evidence, BodyEdge::End);
    const auto atStart = BodyEdge(evidence, BodyEdge::Start).firstLineDelimiters(4);
    const auto atEnd = end.firstLineDelimiters(4);
    // A text without its last line end was plainly cut there.
    return end.hasLineEnd() && atStart && atEnd && atStart != atEnd &&
           *atStart + *atEnd + 1 == evidence.width();
}

std::string joinInPhase(const Evidence& evidence)
{
    const BodyEdge start(evidence, BodyEdge::Start);
    const std::span<const CountedLine> lines = start.lines();
    const std::size_t width = evidence.width();
    const auto atStart = start.firstLineDelimiters(1);
    const auto wanted = atStart ? atStart : BodyEdge(evidence, BodyEdge::End).firstLineDelimiters(1);
    // Other damage can shift the phase unseen, so a record is known by the delimiters in its first line. If
    // last lines have as many, only the first few records are trusted.
    const bool firstLineIsDistinct = wanted && (2 * *wanted) + 1 != width;
    const std::size_t trusted =
        firstLineIsDistinct ? lines.size() : (atStart ? 2 * threshold::valuesForRule : 0);

    std::string healed;
    std::vector<Field> fields;
    for (std::span rest = lines.first(std::min(trusted, lines.size())); !rest.empty();) {
        const std::size_t count = rest.front().delimiters == wanted ? linesInRecord(rest, width) : 0;
        if (count == 0 && !firstLineIsDistinct)
            break;
        const std::string_view record(rest.front().text.begin(),
                                      rest[std::max<std::size_t>(count, 1) - 1].text.end());
        if (!evidence.parser().split(record, fields).any() && fields.size() == width && isValidUtf8(record))
            appendHealedRecord(healed, fields, evidence.parser());
        rest = rest.subspan(std::max<std::size_t>(count, 1));
    }
    return healed;
}

} // namespace rowmend
