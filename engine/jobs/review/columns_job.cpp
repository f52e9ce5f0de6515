#include "engine/jobs/review/columns_job.h"

#include "engine/base/ascii.h"
#include "engine/jobs/review/column_tally.h"

#include <numeric>
#include <tsl/robin_map.h>

namespace rowmend {
namespace {

constexpr std::size_t mostFrequentValues = 12;

// Implements the Misra-Gries summary: any value with a share above 1 / `capacity` is still in it at the end.
class FrequentValues {
public:
    explicit FrequentValues(std::size_t capacity) : m_capacity(capacity) {}

    void add(std::string_view value)
    {
        constexpr std::size_t longestKept = 200;
        if (value.size() > longestKept) {
            m_isExact = false;
            return;
        }
        m_key = value;
        ++m_counts[m_key];
        if (m_counts.size() <= m_capacity)
            return;
        m_isExact = false;
        for (auto entry = m_counts.begin(); entry != m_counts.end(); ++entry)
            --entry.value();
        decltype(m_counts) kept;
        std::ranges::copy_if(m_counts, std::inserter(kept, kept.end()),
                             [](const auto& entry) { return entry.second > 0; });
        m_counts = std::move(kept);
    }

    // Returns the likeliest values with counts of zero, for an exact second pass.
    std::vector<ValueCount> likeliest() const
    {
        std::vector<std::pair<Count, std::string_view>> ranked;
        ranked.reserve(m_counts.size());
        for (const auto& [value, count] : m_counts)
            ranked.emplace_back(-count, value);
        std::ranges::sort(ranked);
        std::vector<ValueCount> values(std::min(ranked.size(), mostFrequentValues));
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index].value = ranked[index].second;
        return values;
    }

    std::optional<Count> distinct() const
    {
        return m_isExact ? std::optional(std::ssize(m_counts)) : std::nullopt;
    }

private:
    std::size_t m_capacity;
    tsl::robin_map<std::string, Count> m_counts;
    std::string m_key;
    bool m_isExact = true;
};

// Returns `count` evenly spread blocks, including the first and the last.
std::vector<std::size_t> spreadBlocks(const Review& review, std::size_t count)
{
    std::vector<std::size_t> blocks(std::min(count, review.blockCount()));
    for (std::size_t index = 1; index < blocks.size(); ++index)
        blocks[index] = index * (review.blockCount() - 1) / (blocks.size() - 1);
    return blocks;
}

template <typename Visit>
void visitBlockValues(const Review& review, std::size_t block, TextBuffer& buffer, Visit visit)
{
    RecordValues values(review.inspection());
    LineNumber line = 0;
    const RecordValues::Visit visitRecord = [&](std::span<const Value> record) { visit(record, line); };
    review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
        line = piece.firstLine;
        values.forEachRecord(piece, visitRecord);
        return true;
    });
}

// A sample decides which values are counted, and where the histogram's bars lie.
struct TallyPlan {
    std::vector<ColumnTally> blank;
    std::vector<std::optional<Count>> distinct;
};

TallyPlan planTallies(const Review& review, const std::vector<std::size_t>& sample, const Control& control)
{
    constexpr std::size_t valuesInAll = 200'000;
    const std::size_t width = review.dialect().width();
    std::vector<ColumnTally> surveys(width);
    std::vector frequent(width,
                         FrequentValues(std::clamp<std::size_t>(valuesInAll / std::max<std::size_t>(width, 1),
                                                                mostFrequentValues, 10'000)));
    TextBuffer buffer;
    for (const std::size_t block : sample) {
        control.throwIfStopped();
        visitBlockValues(review, block, buffer, [&](std::span<const Value> record, LineNumber line) {
            for (std::size_t column = 0; column < width; ++column) {
                surveys[column].add(record[column], line);
                if (record[column] && !record[column]->empty())
                    frequent[column].add(*record[column]);
            }
        });
    }
    TallyPlan plan;
    for (std::size_t column = 0; column < width; ++column) {
        plan.blank.emplace_back(surveys[column], frequent[column].likeliest());
        plan.distinct.push_back(frequent[column].distinct());
    }
    return plan;
}

TableStats tallyBlocks(const Review& review, const TallyPlan& plan, const std::vector<std::size_t>& blocks,
                       const Control& control)
{
    struct alignas(64) Worker {
        std::vector<ColumnTally> tallies;
        TextBuffer buffer;
        Count records = 0;
    };
    const unsigned threads = review.inspection().tuning().threads;
    std::vector<Worker> workers(threads, {.tallies = plan.blank});
    runInOrder(
        blocks.size(), threads,
        [&](std::size_t task, unsigned index) {
            Worker& worker = workers[index];
            visitBlockValues(review, blocks[task], worker.buffer,
                             [&](std::span<const Value> record, LineNumber line) {
                                 ++worker.records;
                                 for (std::size_t column = 0; column < worker.tallies.size(); ++column)
                                     worker.tallies[column].add(record[column], line);
                             });
        },
        [&](std::size_t task, unsigned) { control.report(Phase::Inspecting, task, blocks.size()); });

    TableStats table{.isEstimate = blocks.size() < review.blockCount()};
    for (const Worker& worker : workers)
        table.records += worker.records;
    for (std::size_t column = 0; column < plan.blank.size(); ++column) {
        ColumnTally sum = plan.blank[column];
        for (const Worker& worker : workers)
            sum.add(worker.tallies[column]);
        table.columns.push_back(sum.stats());
    }
    return table;
}

Count sumOfCounts(const std::vector<ValueCount>& values)
{
    return std::transform_reduce(values.begin(), values.end(), Count{0}, std::plus(),
                                 std::mem_fn(&ValueCount::count));
}

} // namespace

bool ColumnStats::isCategory() const
{
    const Count values = std::reduce(histogram.bars.begin(), histogram.bars.end());
    return histogram.axis == Histogram::Axis::Length && !frequent.empty() && frequent.front().count > 1 &&
           10 * sumOfCounts(frequent) >= 9 * values;
}

TableStats columnStatistics(const Review& review, const Control& control,
                            const std::function<void(const TableStats&)>& onEstimate)
{
    constexpr std::size_t sampledBlocks = 16;
    const std::vector<std::size_t> sample = spreadBlocks(review, sampledBlocks);
    const bool sampleIsAll = sample.size() == review.blockCount();
    const TallyPlan plan = planTallies(review, sample, control);
    if (onEstimate && !sampleIsAll)
        onEstimate(tallyBlocks(review, plan, sample, {.stop = control.stop}));
    TableStats table = tallyBlocks(review, plan, spreadBlocks(review, review.blockCount()), control);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        ColumnStats& stats = table.columns[column];
        if (sumOfCounts(stats.frequent) + stats.empty == table.records)
            stats.distinct = std::ssize(stats.frequent);
        else if (sampleIsAll)
            stats.distinct = plan.distinct[column];
    }
    return table;
}

std::vector<ColumnChoice> choicesByColumn(const std::vector<std::string>& keys, const Recipe& recipe)
{
    std::map<std::string, ColumnChoice> byKey;
    for (const auto& [key, choice] : recipe.choices)
        byKey.emplace(lowered(key), choice);
    std::vector<ColumnChoice> choices(keys.size());
    std::ranges::transform(keys, choices.begin(),
                           [&](const std::string& key) { return byKey[lowered(key)]; });
    return choices;
}

Recipe withInferredTypes(Recipe recipe, const std::vector<std::string>& keys, const TableStats& stats)
{
    std::vector<ColumnChoice> choices = choicesByColumn(keys, recipe);
    for (std::size_t column = 0; column < keys.size(); ++column) {
        ColumnChoice& choice = choices[column];
        const ColumnType& inferred = stats.columns.at(column).inferred;
        if (choice.type || inferred.takesAnything())
            continue;
        const bool isListed = choice != ColumnChoice();
        choice.type = inferred;
        if (isListed)
            recipe.choose(keys[column], choice);
        else
            recipe.choices[keys[column]] = choice;
    }
    return recipe;
}

} // namespace rowmend
