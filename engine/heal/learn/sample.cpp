#include "engine/heal/learn/sample.h"

#include "engine/dialect/decoration.h"

namespace rowmend {
namespace {

// Returns 0 unless nearly all first fields have one length.
std::size_t usualFirstLength(std::span<const SampleRecord> records, std::string_view delimiter)
{
    constexpr std::size_t shortest = 6;
    constexpr std::size_t longest = 64;
    std::array<std::size_t, longest + 1> counts{};
    for (const SampleRecord& record : records)
        ++counts.at(std::min(record.text.find(delimiter), longest));
    const auto usual = static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin());
    // Each other length is a line for the solver, so a large file must have next to none.
    const std::size_t others = records.size() - counts.at(usual);
    const bool isSteady =
        counts.at(usual) >= threshold::valuesForRule && others <= 2 + (records.size() / 500);
    return isSteady && usual >= shortest && usual < longest ? usual : 0;
}

// Returns 0 if many records mention totals, because that is then the table's subject.
std::size_t countTotalLabels(std::span<const SampleRecord> records, const FieldParser& parser)
{
    constexpr std::size_t labelBytes = 80;
    std::vector<std::string_view> candidates;
    for (const SampleRecord& record : records) {
        if (hasTotalWord(std::string_view(record.text).substr(0, labelBytes)))
            candidates.push_back(record.text);
    }
    if (candidates.size() * 3 > records.size())
        return 0;
    return static_cast<std::size_t>(std::ranges::count_if(candidates, [&](std::string_view text) {
        const std::vector<std::string> cells = parser.values(text);
        return std::ranges::any_of(cells, isLongerTotalLabel) &&
               (std::ranges::any_of(cells, &std::string::empty) || text.data() == records.back().text.data());
    }));
}

// Returns null unless some record of the sample is suspect, so that other files' lines need no splitting.
std::shared_ptr<const ColumnForms> findColumnForms(const Evidence& evidence,
                                                   std::span<const SampleRecord> records)
{
    constexpr std::size_t enoughFields = 40'000;
    if (records.size() < threshold::valuesForRule || evidence.width() < 2)
        return nullptr;
    std::vector<std::string_view> lines;
    const std::size_t step =
        1 + (records.size() / std::max<std::size_t>(enoughFields / evidence.width(), 200));
    for (std::size_t index = 0; index < records.size(); index += step)
        lines.push_back(records[index].text);
    const auto forms = std::make_shared<ColumnForms>(evidence.parser(), evidence.width(), lines);
    return std::ranges::any_of(lines, [&](std::string_view line) { return forms->suspects(line); }) ? forms
                                                                                                    : nullptr;
}

} // namespace

Sample collectSample(const Evidence& evidence, std::span<const ByteRange> ranges)
{
    Sample found;
    RecordReader reader = evidence.bodyReader();
    for (const ByteRange& range : ranges) {
        reader.seek(range.begin, range.size());
        std::string looseText;
        bool afterRecord = false;
        bool afterOddLine = false;
        bool underOtherHeader = false;
        while (reader.offset() < range.end) {
            const Item item = reader.next();
            if (item.verdict != Verdict::Whole) {
                const HeaderLikeness likeness = evidence.headers.likeness(item.content);
                if (likeness != HeaderLikeness::None)
                    underOtherHeader =
                        likeness == HeaderLikeness::Reordered ||
                        (likeness == HeaderLikeness::Drifted && item.verdict == Verdict::Suspect);
                if (likeness != HeaderLikeness::None || isBlankLine(item.content))
                    continue;
            }
            const bool loose =
                item.verdict == Verdict::Odd && !contains(item.content, evidence.syntax().delimiter);
            const bool ragged = evidence.dialect.omitsTrailingEmpties && item.verdict == Verdict::Odd &&
                                !loose &&
                                countOf(item.content, evidence.syntax().delimiter) < evidence.width();
            const bool record = (item.verdict == Verdict::Whole || ragged) && !underOtherHeader;
            constexpr std::size_t enoughText = 2000;
            if (loose && looseText.size() < enoughText)
                looseText.append(looseText.empty() ? "" : " ").append(item.content.substr(0, enoughText));
            if (loose && afterRecord)
                found.records.back().below = looseText;
            found.startsLoose |= loose && found.records.empty() && found.oddLines == 0;
            found.endsLoose = loose;
            if (record) {
                found.records.push_back({std::string(item.content), !ragged, looseText, {}, afterOddLine});
                if (!item.ending.empty())
                    found.priors.countEnding(item.ending);
            }
            if (item.verdict == Verdict::Odd && !loose && !underOtherHeader &&
                evidence.parser().parse(item.content).fields == evidence.width() + 1)
                found.oneTooLong.emplace_back(item.content);
            afterOddLine = item.verdict == Verdict::Odd && !record && !loose;
            if (afterOddLine && afterRecord)
                found.records.back().precedesOddLine = true;
            found.oddLines += record ? 0 : 1;
            afterRecord = record || (afterRecord && loose);
            if (!loose)
                looseText.clear();
        }
    }
    return found;
}

RecordTraits traitsOf(const Evidence& evidence, std::span<const SampleRecord> records)
{
    RecordTraits traits{.firstLength = usualFirstLength(records, evidence.syntax().delimiter),
                        .totalLabels = countTotalLabels(records, evidence.parser()),
                        .forms = findColumnForms(evidence, records)};
    constexpr std::size_t enough = 300;
    records = records.first(std::min(records.size(), enough));
    std::vector<std::size_t> numbers(evidence.width());
    std::size_t counted = 0;
    std::size_t firstFilled = 0;
    std::size_t quotedDelimiters = 0;
    std::vector<Field> fields;
    for (const SampleRecord& record : records) {
        evidence.parser().split(record.text, fields);
        // A row with one filled cell is a heading or the rest of a text, and says nothing about the records.
        if (fields.size() > 3 &&
            std::ranges::count_if(fields, [](const Field& field) { return !field.raw.empty(); }) == 1)
            continue;
        ++counted;
        quotedDelimiters += countOf(record.text, evidence.syntax().delimiter) >= fields.size() &&
                                    !evidence.syntax().closesWithDelimiter && evidence.syntax().escape == 0
                                ? 1
                                : 0;
        firstFilled += fields.front().raw.empty() ? 0 : 1;
        for (std::size_t column = 0; column < std::min(fields.size(), numbers.size()); ++column)
            numbers[column] += fields[column].raw.size() <= 40 && holdsNumber(fields[column].raw) ? 1 : 0;
    }
    // A header with other names is among these records, and must not hide the columns of numbers.
    const auto nearlyAll = [&](std::size_t count) {
        return count >= 2 && (count * 10 >= counted * 9 || (count >= 4 && count + 1 == counted));
    };
    traits.numberColumns = static_cast<std::size_t>(std::ranges::count_if(numbers, nearlyAll));
    traits.quotesDelimiters = quotedDelimiters >= threshold::repairsForPattern;
    traits.firstIsFilled = nearlyAll(firstFilled);
    return traits;
}

} // namespace rowmend
