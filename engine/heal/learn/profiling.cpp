#include "engine/heal/learn/profiling.h"

#include "engine/base/parallel.h"
#include "engine/heal/model/healed_form.h"

namespace rowmend {
namespace {

// Where nearly every record has loose lines beside it, its first or last value is never sure. Then the ends
// of the file and the columns of numbers show which side such lines belong to.
struct LooseSides {
    bool doubtfulFirst = false;
    bool doubtfulLast = false;
    bool joinFirst = false;
    bool joinLast = false;
    // A record beside an odd line may be half of a damaged one. Its value there must then not vouch for
    // itself.
    bool skipsBesideOddLine = false;
};

LooseSides looseSidesOf(const Evidence& evidence, const Sample& sample, std::string_view healed)
{
    std::array<std::size_t, 2> doubtful{};
    std::array<std::size_t, 2> numbers{};
    std::vector<Field> fields;
    for (const SampleRecord& record : sample.records) {
        if (record.above.empty() && record.below.empty())
            continue;
        evidence.parser().split(record.text, fields);
        doubtful[0] += record.above.empty() ? 0 : 1;
        doubtful[1] += record.below.empty() ? 0 : 1;
        numbers[0] += holdsNumber(fields.front().raw) && !contains(fields.front().raw, ' ') ? 1 : 0;
        numbers[1] += holdsNumber(fields.back().raw) && !contains(fields.back().raw, ' ') ? 1 : 0;
    }
    const auto most = [&](std::size_t count) { return count * 3 > sample.records.size() * 2; };
    LooseSides sides{most(doubtful[0]), most(doubtful[1])};
    sides.joinFirst = sides.doubtfulFirst && !most(numbers[0]) && (sample.startsLoose || !sample.endsLoose);
    sides.joinLast = sides.doubtfulLast && !most(numbers[1]) && (sample.endsLoose || !sample.startsLoose);
    const auto isApart = [](const SampleRecord& record) {
        return !record.followsOddLine && !record.precedesOddLine;
    };
    auto others = static_cast<std::size_t>(std::ranges::count_if(sample.records, isApart));
    forEachHealedRecord(healed, fields, [&](std::span<const Field> /*record*/) { ++others; });
    sides.skipsBesideOddLine = others >= threshold::valuesForRule;
    return sides;
}

// Selects the columns that one thread profiles.
struct ColumnShare {
    std::size_t first = 0;
    std::size_t step = 1;
};

void learnRecord(Evidence& evidence, const SampleRecord& record, const LooseSides& sides,
                 std::vector<Field>& fields, ColumnShare share)
{
    const std::size_t width = evidence.width();
    std::string scratch;
    evidence.parser().split(record.text, fields);
    fields.resize(width);
    for (std::size_t column = share.first; column < width; column += share.step) {
        ColumnProfile& profile = evidence.columns[column];
        const std::string_view value = evidence.parser().value(fields[column], scratch);
        const bool looseAbove = column == 0 && !record.above.empty();
        const bool looseBelow = column + 1 == width && !record.below.empty();
        if (sides.skipsBesideOddLine &&
            ((column == 0 && record.followsOddLine) || (column + 1 == width && record.precedesOddLine)))
            continue;
        if (looseAbove && sides.joinFirst)
            profile.learn(record.above + ' ' + std::string(value), false, false);
        else if (looseBelow && sides.joinLast)
            profile.learn(std::string(value) + ' ' + record.below, false, false);
        else if ((!looseAbove || sides.doubtfulFirst) && (!looseBelow || sides.doubtfulLast))
            profile.learn(value, fields[column].quoted, true);
    }
}

void learnColumns(Evidence& evidence, const Sample& sample, std::string_view healed, ColumnShare share)
{
    const LooseSides sides = looseSidesOf(evidence, sample, healed);
    std::vector<Field> fields;
    for (const SampleRecord& record : sample.records) {
        if (!record.whole || evidence.check.check(record.text, true)->verdict == Verdict::Whole)
            learnRecord(evidence, record, sides, fields, share);
    }
    std::string scratch;
    std::string breaksReplaced;
    forEachHealedRecord(healed, fields, [&](std::span<const Field> record) {
        for (std::size_t column = share.first; column < record.size(); column += share.step) {
            const std::string_view value = replaceBreaks(healedParser().value(record[column], scratch),
                                                         evidence.options.breaks(), breaksReplaced);
            evidence.columns[column].learn(value, std::nullopt, true);
        }
    });
    for (std::size_t column = share.first; column < evidence.width(); column += share.step)
        evidence.columns[column].finish();
}

} // namespace

void learnProfiles(Evidence& evidence, const Sample& sample, std::string_view healed, unsigned threads)
{
    const std::size_t width = evidence.width();
    evidence.columns.assign(width, {});
    runInOrder(
        threads, threads,
        [&](std::size_t task, unsigned) { learnColumns(evidence, sample, healed, {task, threads}); },
        [](std::size_t, unsigned) {});
    evidence.spelling = {};
    for (const ColumnProfile& column : evidence.columns)
        evidence.spelling.add(column.spelling());
    evidence.spelling.finish();
    constexpr double fewRecords = 5;
    evidence.isThin = evidence.columns[width / 2].count() < fewRecords;
}

} // namespace rowmend
