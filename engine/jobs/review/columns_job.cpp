#include "engine/jobs/review/columns_job.h"

#include "engine/base/ascii.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/plan_values.h"
#include "engine/jobs/messages/value_messages.h"
#include "engine/jobs/review/column_tally.h"
#include "engine/jobs/review/decide_job.h"
#include "engine/jobs/review/spellings.h"
#include "engine/table/scanning.h"

#include <numeric>
#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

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

    // Returns the most frequent first.
    std::vector<ValueCount> ranked() const
    {
        std::vector<ValueCount> values;
        values.reserve(m_counts.size());
        for (const auto& [value, count] : m_counts)
            values.push_back({value, count});
        std::ranges::sort(values, isMoreFrequent);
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

template <typename Visit>
void visitBlockValues(const Review& review, std::size_t block, TextBuffer& buffer, RecordConverter& records,
                      Visit visit)
{
    review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
        records.convert(piece);
        for (std::size_t record = 0; record < records.recordCount(); ++record)
            visit(record, piece.firstLine);
        return true;
    });
}

// Finds the first column of integers or short codes that is never empty and hardly ever repeats.
class KeyFinder {
public:
    explicit KeyFinder(const std::vector<Conversion>& conversions)
    {
        constexpr std::size_t mostCandidates = 20;
        for (std::size_t column = 0; column < std::min(conversions.size(), mostCandidates); ++column) {
            if (const ColumnType::Base base = conversions[column].type.base;
                base == ColumnType::Base::Text || base == ColumnType::Base::Integer)
                m_hashes[column];
        }
    }

    void add(const RecordConverter& records, std::size_t record)
    {
        constexpr std::size_t longestCode = 64;
        ++m_records;
        for (auto entry = m_hashes.begin(); entry != m_hashes.end();) {
            const std::string_view value = records.at(record, entry->first).value.value_or("");
            entry->second.insert(std::hash<std::string_view>()(value));
            entry = value.empty() || value.size() > longestCode || contains(value, ' ')
                        ? m_hashes.erase(entry)
                        : std::next(entry);
        }
    }

    std::optional<std::size_t> key() const
    {
        const auto found = std::ranges::find_if(
            m_hashes, [this](const auto& entry) { return 10 * std::ssize(entry.second) >= 9 * m_records; });
        return found != m_hashes.end() && m_records > 1 ? std::optional(found->first) : std::nullopt;
    }

private:
    std::map<std::size_t, tsl::robin_set<std::size_t>> m_hashes;
    Count m_records = 0;
};

// A sample decides which values are counted, and where the histogram's bars lie.
struct TallyPlan {
    std::shared_ptr<const Conversions> conversions;
    std::vector<ColumnTally> blank;
    TableStats sampled; // It has what only the sample tells: the key, the spellings and the distinct counts.
};

TallyPlan planTallies(const Review& review, ChosenConversions chosen, const std::vector<std::size_t>& sample,
                      const Control& control)
{
    constexpr std::size_t valuesInAll = 200'000;
    const std::size_t width = review.dialect().width();
    TallyPlan plan{std::make_shared<const Conversions>(chosen.columns.begin(), chosen.columns.end())};
    std::vector<ColumnTally> tallies(chosen.columns.begin(), chosen.columns.end());
    std::vector frequent(width,
                         FrequentValues(std::clamp<std::size_t>(valuesInAll / std::max<std::size_t>(width, 1),
                                                                mostFrequentValues, 10'000)));
    KeyFinder keys(chosen.columns);
    RecordConverter records(review.inspection(), plan.conversions);
    TextBuffer buffer;
    for (const std::size_t block : sample) {
        control.throwIfStopped();
        visitBlockValues(review, block, buffer, records, [&](std::size_t record, LineNumber line) {
            keys.add(records, record);
            for (std::size_t column = 0; column < width; ++column) {
                const Value raw = records.raw(record, column);
                tallies[column].add(raw, records.at(record, column), line);
                if (raw && !withoutPadding(*raw).empty())
                    frequent[column].add(withoutPadding(*raw));
            }
        });
    }
    plan.sampled = {.question = std::move(chosen.question), .proposedKey = keys.key()};
    for (std::size_t column = 0; column < width; ++column) {
        const Conversion& conversion = chosen.columns[column];
        std::vector<ValueCount> values = frequent[column].ranked();
        plan.blank.emplace_back(
            tallies[column],
            std::vector(values.begin(),
                        values.begin() + std::min<std::ptrdiff_t>(std::ssize(values), mostFrequentValues)));
        std::erase_if(values, [&](const ValueCount& each) {
            return conversion.type.base != ColumnType::Base::Text ||
                   conversion.format.replacements.contains(each.value);
        });
        plan.sampled.columns.push_back(
            {.spellings = similarSpellings(values), .distinct = frequent[column].distinct()});
    }
    return plan;
}

TableStats tallyBlocks(const Review& review, const TallyPlan& plan, const std::vector<std::size_t>& blocks,
                       const Control& control)
{
    struct alignas(64) Worker {
        RecordConverter values;
        std::vector<ColumnTally> tallies;
        TextBuffer buffer;
        Count records = 0;
    };
    const unsigned threads = review.inspection().tuning().threads;
    std::vector<Worker> workers(threads, {{review.inspection(), plan.conversions}, plan.blank});
    runInOrder(
        blocks.size(), threads,
        [&](std::size_t task, unsigned index) {
            Worker& worker = workers[index];
            visitBlockValues(review, blocks[task], worker.buffer, worker.values,
                             [&](std::size_t record, LineNumber line) {
                                 ++worker.records;
                                 for (std::size_t column = 0; column < worker.tallies.size(); ++column)
                                     worker.tallies[column].add(worker.values.raw(record, column),
                                                                worker.values.at(record, column), line);
                             });
        },
        [&](std::size_t task, unsigned) { control.report(Phase::Inspecting, task, blocks.size()); });

    TableStats table{.isEstimate = blocks.size() < review.blockCount(),
                     .question = plan.sampled.question,
                     .proposedKey = plan.sampled.proposedKey};
    for (const Worker& worker : workers)
        table.records += worker.records;
    for (std::size_t column = 0; column < plan.blank.size(); ++column) {
        ColumnTally sum = plan.blank[column];
        for (const Worker& worker : workers)
            sum.add(worker.tallies[column]);
        table.columns.emplace_back(sum.stats()).spellings = plan.sampled.columns[column].spellings;
    }
    return table;
}

Count sumOfCounts(const std::vector<ValueCount>& values)
{
    return std::transform_reduce(values.begin(), values.end(), Count{0}, std::plus(),
                                 std::mem_fn(&ValueCount::count));
}

} // namespace

bool isMoreFrequent(const ValueCount& a, const ValueCount& b)
{
    return std::tie(b.count, a.value) < std::tie(a.count, b.value);
}

bool ColumnStats::isCategory() const
{
    const Count values = std::reduce(histogram.bars.begin(), histogram.bars.end());
    return histogram.axis == Histogram::Axis::Length && !frequent.empty() && frequent.front().count > 1 &&
           10 * sumOfCounts(frequent) >= 9 * values;
}

TableStats columnStatistics(const Review& review, const Recipe& recipe, const Control& control,
                            const std::function<void(const TableStats&)>& onEstimate)
{
    const std::vector<std::size_t> sample = spreadBlocks(review, sampledBlocks);
    const bool sampleIsAll = sample.size() == review.blockCount();
    const auto planFor = [&](Extent extent) {
        return planTallies(review, proposeConversions(review, recipe, extent, control), sample, control);
    };
    if (onEstimate && !sampleIsAll)
        onEstimate(tallyBlocks(review, planFor(Extent::Sample), sample, {.stop = control.stop}));
    const TallyPlan plan = planFor(Extent::WholeFile);
    TableStats table = tallyBlocks(review, plan, spreadBlocks(review, review.blockCount()), control);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        ColumnStats& stats = table.columns[column];
        if (sampleIsAll)
            stats.distinct = plan.sampled.columns[column].distinct;
        else if (!stats.conversion.format.nullWords &&
                 sumOfCounts(stats.frequent) + stats.empty == table.records)
            stats.distinct = std::ssize(stats.frequent);
    }
    return table;
}

QString sumOrRangeText(const ColumnStats& stats)
{
    if (stats.least.empty())
        return {};
    if (!stats.sum.empty())
        return decimalText(stats.sum);
    return Messages::tr("%1 to %2")
        .arg(toQt(stats.least).replace(u'T', u' '), toQt(stats.most).replace(u'T', u' '));
}

Change quarantineRejects(const Review& review, ColumnPlan plan, std::size_t source)
{
    plan.tableEnforcesTypes = false;
    RecordChecker checker(review, plan);
    const auto isOfColumn = [&](const Rejection& each) { return plan.columns[each.column].source == source; };
    std::vector<LineNumber> lines;
    TextBuffer buffer;
    for (std::size_t block = 0; block < review.blockCount() && std::ssize(lines) < mostDecidedAtOnce;
         ++block) {
        review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
            checker.check(piece);
            if (std::ranges::any_of(checker.rejections(), isOfColumn))
                lines.push_back(piece.firstLine);
            return std::ssize(lines) < mostDecidedAtOnce;
        });
    }
    return quarantine(review, lines);
}

} // namespace rowmend
