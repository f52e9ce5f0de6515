#include "engine/heal/first_joins.h"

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

// Returns the number of delimiters in the first line of the body's last record.
std::optional<std::size_t> openingOfLastRecord(const Evidence& evidence)
{
    const ByteOffset end = evidence.bodyEnd();
    const std::string text = evidence.text.read(
        {end - std::min<ByteOffset>(end - evidence.dialect.body.offset, 64 * kibibyte), end});
    std::vector<CountedLine> lines = countedLinesOf(text, evidence.parser());
    std::ranges::reverse(lines);
    const std::size_t count = linesInRecord(lines, evidence.width());
    return count == 0 ? std::nullopt : std::optional(lines[count - 1].delimiters);
}

} // namespace

std::string joinInPhase(const Evidence& evidence)
{
    const ByteOffset begin = evidence.dialect.body.offset;
    const std::string text =
        evidence.text.read({begin, std::min(begin + (256 * kibibyte), evidence.bodyEnd())});
    const std::vector<CountedLine> lines = countedLinesOf(text, evidence.parser());
    const std::size_t width = evidence.width();
    const bool startsWhole = linesInRecord(lines, width) > 0;
    const auto opening = startsWhole ? lines.front().delimiters : openingOfLastRecord(evidence);
    // Other damage can shift the phase unseen, so a record is known by the delimiters in its first line. If
    // last lines have as many, only the first few records are trusted.
    const bool isTelling = opening && (2 * *opening) + 1 != width;
    const std::size_t trusted = isTelling ? lines.size() : (startsWhole ? 2 * threshold::valuesForRule : 0);

    std::string healed;
    std::vector<Field> fields;
    for (std::span rest = std::span(lines).first(std::min(trusted, lines.size())); !rest.empty();) {
        const std::size_t count = rest.front().delimiters == opening ? linesInRecord(rest, width) : 0;
        if (count == 0 && !isTelling)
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
