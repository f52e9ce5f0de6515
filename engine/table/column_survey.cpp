#include "engine/table/column_survey.h"

#include "engine/dialect/value_shape.h"
#include "engine/table/number_format.h"
#include "engine/table/scanning.h"

#include <numeric>

namespace rowmend {
namespace {

// This limit bounds memory. A column of dates has far fewer formats.
constexpr std::size_t mostFormats = 200;
// More digits than this are an identifier.
constexpr int longestQuantity = 15;

// "pending" and "tbd" say more than that a value is missing.
bool isWordForMissing(std::string_view text)
{
    constexpr auto more = std::to_array<std::string_view>(
        {"k.a.", "k. a.", "n.v.", "#nv", "n/d", "n.d.", "s/d", "n.a", "nat", "<na>", "<null>", "---",
         "0000-00-00", "00.00.0000", "0000-00-00 00:00:00"});
    const auto isWord = [&](std::string_view each) { return equalIgnoringCase(each, text); };
    return (isNullMarker(text) && !isWord("pending") && !isWord("tbd")) || std::ranges::any_of(more, isWord);
}

// Digits alone, or a month without a day, are a date only in a likely year.
bool isLikely(const DateTime& moment, const DateFormat& format, std::string_view text)
{
    const int year = moment.date ? static_cast<int>(moment.date->year()) : 0;
    if (!moment.date || year == 9999 || (year >= 1900 && year <= 2100))
        return true;
    return format.hasDay() ? takeDigits(text).size() <= 4 : year >= 1700 && year < 1900;
}

// 20260301, 20260301140509 and 03.2026 are numbers and dates.
bool mayAlsoBeDate(std::string_view number)
{
    const auto hasCenturyAt = [&](std::size_t at) {
        return contains("129", number[at]) && contains("019", number[at + 1]);
    };
    if (number.size() == 7)
        return number[2] == '.' && hasCenturyAt(3);
    return (number.size() == 8 || number.size() == 12 || number.size() == 14) &&
           std::ranges::all_of(number, isDigit) && (hasCenturyAt(0) || hasCenturyAt(4));
}

void keepLeast(std::string& least, std::string_view other)
{
    if (!other.empty() && (least.empty() || other < least))
        least = other;
}

template <typename Counts>
void addCounts(Counts& sum, const Counts& more)
{
    for (const auto& [key, count] : more)
        sum[key] += count;
}

void surveyBlocks(std::vector<ColumnSurvey>& surveys, const std::vector<std::size_t>& columns,
                  const Review& review, std::span<const ColumnRequest> requests,
                  const std::vector<std::size_t>& blocks, const Control& control)
{
    struct alignas(64) Worker {
        RecordValues values;
        std::vector<ColumnSurvey> surveys;
        TextBuffer buffer;
    };
    const unsigned threads = review.inspection().tuning().threads;
    std::vector<Worker> workers(
        threads, {RecordValues(review.inspection()), std::vector<ColumnSurvey>(columns.size())});
    runInOrder(
        columns.empty() ? 0 : blocks.size(), threads,
        [&](std::size_t task, unsigned index) {
            Worker& worker = workers[index];
            const RecordValues::Visit add = [&](std::span<const Value> record) {
                for (std::size_t place = 0; place < columns.size(); ++place) {
                    if (const Value& value = record[columns[place]])
                        worker.surveys[place].add(*value, requests[columns[place]].format);
                }
            };
            review.forEachPiece(review.load(blocks[task], worker.buffer), [&](const Piece& piece) {
                worker.values.forEachRecord(piece, add);
                return true;
            });
        },
        [&](std::size_t task, unsigned) { control.report(Phase::Inspecting, task, blocks.size()); });
    for (const Worker& worker : workers) {
        for (std::size_t place = 0; place < columns.size(); ++place)
            surveys[columns[place]].add(worker.surveys[place]);
    }
}

} // namespace

void FormatCounts::add(bool fitsFirst, bool fitsSecond, bool resultsDiffer, std::string_view value)
{
    fits[0] += fitsFirst ? 1 : 0;
    fits[1] += fitsSecond ? 1 : 0;
    fitBoth += fitsFirst && fitsSecond ? 1 : 0;
    if (fitsFirst && fitsSecond && resultsDiffer) {
        ++ambiguous;
        keepLeast(example, value);
    }
}

void FormatCounts::add(const FormatCounts& other)
{
    fits = {fits[0] + other.fits[0], fits[1] + other.fits[1]};
    fitBoth += other.fitBoth;
    ambiguous += other.ambiguous;
    keepLeast(example, other.example);
}

// Does what addNumber() would, for a number whose mark cannot be a group mark.
[[gnu::flatten]] bool ColumnSurvey::addSimpleNumber(std::string_view text)
{
    SimpleNumber number;
    if (!readSimpleNumber(text, number) || number.fraction.size() == 3 ||
        number.whole.size() > longestQuantity)
        return false;
    pointOrComma.add(number.mark != ',', number.mark != '.', false, text);
    for (std::size_t mark = number.mark == ',' ? 1 : 0; mark < (number.mark == '.' ? 1U : 2U); ++mark) {
        NumberSize& size = sizes.at(mark);
        size.wholeDigits = std::max(size.wholeDigits, static_cast<int>(number.whole.size()));
        size.scale = std::max(size.scale, static_cast<int>(number.fraction.size()));
        size.hasFraction =
            size.hasFraction || number.fraction.find_first_not_of('0') != std::string_view::npos;
    }
    shortestNumber = std::min(shortestNumber, text.size());
    longestNumber = std::max(longestNumber, text.size());
    return true;
}

bool ColumnSurvey::addNumber(std::string_view text)
{
    const auto number = splitNumber(text);
    if (!number)
        return false;
    const auto byPoint = readDigits(number->body, '.');
    const bool hasMark =
        !byPoint || !byPoint->fraction.empty() || byPoint->groupMark == ',' || byPoint->groupMark == '.';
    const std::array readings{byPoint, hasMark ? readDigits(number->body, ',') : byPoint};
    if (!readings[0] && !readings[1])
        return false;
    pointOrComma.add(readings[0].has_value(), readings[1].has_value(), hasMark, text);
    const int shift = pointShiftOf(*number);
    for (std::size_t mark = 0; mark < readings.size(); ++mark) {
        const auto& digits = readings.at(mark);
        if (!digits)
            continue;
        NumberSize& size = sizes.at(mark);
        size.wholeDigits = std::max(size.wholeDigits, digits->wholeDigits + shift);
        size.scale = std::max(size.scale, static_cast<int>(digits->fraction.size()) - shift);
        size.hasFraction =
            size.hasFraction || shift < 0 || digits->fraction.find_first_not_of('0') != text.npos;
        if (digits->groupMark != 0)
            ++size.groupMarks[digits->groupMark];
    }
    const NumberDigits& digits = readings[0] ? *readings[0] : *readings[1];
    // "+4930123456" is a telephone number, and "12E3" more likely an article's code than 12,000.
    const bool isCode =
        digits.hasLeadingZero() ||
        (!hasMark && (number->exponent ? contains(text, 'E') && isDigit(text[text.find('E') + 1])
                                       : digits.wholeDigits > (number->hasPlus ? 6 : longestQuantity)));
    codes += isCode ? 1 : 0;
    hasExponent |= number->exponent.has_value();
    shortestNumber = std::min(shortestNumber, text.size());
    longestNumber = std::max(longestNumber, text.size());
    if (!number->unit.empty())
        ++units[std::string(number->unit)];
    return true;
}

bool ColumnSurvey::addDate(std::string_view text, DateTally& tally)
{
    const auto readIn = [&](std::size_t order) {
        const std::optional<DateFormat>& format = tally.formats.at(order);
        std::optional<DateTime> moment = format ? format->read(text) : std::nullopt;
        if (moment && !isLikely(*moment, *format, text))
            moment.reset();
        return moment;
    };
    const std::optional<DateTime> asDayFirst = readIn(0);
    const std::optional<DateTime> asMonthFirst = tally.hasOneFormat ? asDayFirst : readIn(1);
    const std::optional<DateTime> asYearFirst = tally.hasOneFormat ? asDayFirst : readIn(2);
    if (!asDayFirst && !asMonthFirst && !asYearFirst)
        return false;
    tally.dayOrMonthFirst.add(asDayFirst.has_value(), asMonthFirst.has_value(),
                              asDayFirst && asMonthFirst && asDayFirst->date != asMonthFirst->date, text);
    tally.yearFirst += asYearFirst ? 1 : 0;
    const DateTime& moment = asDayFirst ? *asDayFirst : (asMonthFirst ? *asMonthFirst : *asYearFirst);
    hasTimeOfDay |= moment.date && moment.second > 0;
    if (text.size() == 7 && isDigit(text[2]) && moment.date &&
        std::cmp_equal((static_cast<int>(moment.date->year()) + 1) % 100,
                       static_cast<unsigned>(moment.date->month())))
        ++tally.seasons;
    if (!moment.monthName.empty() && monthNames.size() < mostFormats &&
        !monthNames.contains(moment.monthName))
        monthNames.emplace(moment.monthName);
    return true;
}

// Trying a column's few formats is much quicker than finding each value's shape.
bool ColumnSurvey::addKnownDate(std::string_view text)
{
    constexpr std::size_t few = 4;
    return dates.size() <= few &&
           std::ranges::any_of(dates, [&](auto& known) { return addDate(text, known.second); });
}

bool ColumnSurvey::addDate(std::string_view text)
{
    if (addKnownDate(text))
        return true;
    const auto shape = dateShapeOf(text);
    if (!shape || (dates.size() >= mostFormats && !dates.contains(*shape)))
        return false;
    const auto [entry, isNew] = dates.try_emplace(*shape);
    if (isNew) {
        std::ranges::transform(*shape, entry->second.formats.begin(), DateFormat::parse);
        entry->second.hasOneFormat = std::ranges::count(*shape, shape->front()) == std::ssize(*shape);
    }
    return addDate(text, entry->second);
}

void ColumnSurvey::add(std::string_view value, const ValueFormat& given)
{
    const std::string_view text =
        given.leavesAsItIs(value) ? value : withoutPadding(given.cleaned(value).value_or(""));
    if (text.empty())
        return;
    ++values;
    const bool hasOnlyDates = !dates.empty() && longestNumber == 0;
    if (hasOnlyDates && addKnownDate(text))
        return;
    if (addSimpleNumber(text) || addNumber(text)) {
        if (mayAlsoBeDate(text))
            addDate(text);
    } else if (addDate(text)) {
        return;
    } else if (const auto truth = booleanNamed(text)) {
        ++booleans.at(*truth ? 1 : 0);
        hasPlainBoolean |= text.size() > 3 || lowered(text) == "yes";
    } else if (!given.nullWords && isWordForMissing(text)) {
        --values;
        if (!nullWords.contains(text))
            nullWords.emplace(text);
    }
}

void ColumnSurvey::add(const ColumnSurvey& other)
{
    values += other.values;
    nullWords.insert(other.nullWords.begin(), other.nullWords.end());
    pointOrComma.add(other.pointOrComma);
    for (std::size_t mark = 0; mark < sizes.size(); ++mark) {
        NumberSize& size = sizes.at(mark);
        size.wholeDigits = std::max(size.wholeDigits, other.sizes.at(mark).wholeDigits);
        size.scale = std::max(size.scale, other.sizes.at(mark).scale);
        size.hasFraction |= other.sizes.at(mark).hasFraction;
        addCounts(size.groupMarks, other.sizes.at(mark).groupMarks);
    }
    addCounts(units, other.units);
    codes += other.codes;
    hasExponent |= other.hasExponent;
    shortestNumber = std::min(shortestNumber, other.shortestNumber);
    longestNumber = std::max(longestNumber, other.longestNumber);
    for (const auto& [shape, more] : other.dates) {
        DateTally& tally = dates.try_emplace(shape, DateTally{more.formats, more.hasOneFormat}).first->second;
        tally.dayOrMonthFirst.add(more.dayOrMonthFirst);
        tally.yearFirst += more.yearFirst;
        tally.seasons += more.seasons;
    }
    monthNames.insert(other.monthNames.begin(), other.monthNames.end());
    hasTimeOfDay |= other.hasTimeOfDay;
    booleans = {booleans[0] + other.booleans[0], booleans[1] + other.booleans[1]};
    hasPlainBoolean |= other.hasPlainBoolean;
}

bool ColumnSurvey::isPlainlyText() const
{
    constexpr Count enoughValues = 100;
    Count typed = pointOrComma.fitsOnly(0) + pointOrComma.fits[1] + booleans[0] + booleans[1];
    for (const auto& [shape, tally] : dates)
        typed += std::max({tally.fitsIn(0), tally.fitsIn(1), tally.fitsIn(2)});
    // One code keeps a column of numbers from being numbers.
    return values >= enoughValues && (2 * typed < values || (codes > 0 && dates.empty()));
}

std::vector<std::size_t> spreadBlocks(const Review& review, std::size_t count)
{
    std::vector<std::size_t> blocks(std::min(count, review.blockCount()));
    for (std::size_t index = 1; index < blocks.size(); ++index)
        blocks[index] = index * (review.blockCount() - 1) / (blocks.size() - 1);
    return blocks;
}

std::vector<ColumnSurvey> surveyColumns(const Review& review, std::span<const ColumnRequest> requests,
                                        Extent extent, const Control& control)
{
    std::vector<ColumnSurvey> surveys(requests.size());
    std::vector<std::size_t> columns(requests.size());
    std::iota(columns.begin(), columns.end(), 0);
    const std::vector<std::size_t> sample = spreadBlocks(review, sampledBlocks);
    surveyBlocks(surveys, columns, review, requests, sample, {.stop = control.stop});
    if (extent == Extent::Sample)
        return surveys;
    std::erase_if(columns, [&](std::size_t column) {
        const auto& [type, format, isLenient] = requests[column];
        const bool isGivenType =
            type ? type->base != ColumnType::Base::Text
                 : format.decimalMark != 0 || format.groupMark || !format.dateFormats.empty();
        return surveys[column].isPlainlyText() && !isGivenType;
    });
    std::vector<std::size_t> rest = spreadBlocks(review, review.blockCount());
    std::erase_if(rest, [&](std::size_t block) { return std::ranges::binary_search(sample, block); });
    surveyBlocks(surveys, columns, review, requests, rest, control);
    return surveys;
}

} // namespace rowmend
