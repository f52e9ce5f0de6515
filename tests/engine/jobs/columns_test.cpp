#include "engine/jobs/preview_job.h"
#include "engine/jobs/review/columns_job.h"
#include "engine/jobs/review/rejects_job.h"
#include "tests/support/sandbox.h"

#include <numeric>

namespace rowmend::test {
namespace {

class ColumnFigures : public Sandbox {
protected:
    Review reviewOf(const std::string& text, const Tuning& tuning = {}) const
    {
        const HealOptions options{.dialect = {.delimiter = ",", .quote = '"', .headerLine = 1}};
        return Review(inspectText(openText(write("table.csv", text), {}, {}), options, {}, {}, tuning));
    }

    ColumnStats statsOf(const std::vector<std::string>& values) const
    {
        std::string text = "id,value\n";
        for (const std::string& value : values)
            text += "7," + value + '\n';
        return columnStatistics(reviewOf(text), {}).columns.at(1);
    }

    static std::string manyNumbers()
    {
        std::string text = "id,value\n";
        for (int id = 1; id <= 5000; ++id)
            text += std::to_string(id) + ',' +
                    (id % 1000 == 700 ? "n/a" : std::to_string(id % 3 == 0 ? 5 : id)) + '\n';
        return text;
    }
};

TEST_F(ColumnFigures, TheInferredTypeTakesEveryValueAndChangesNone)
{
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"1", "-20", "0", ""}, "integer"},
        {{"1", "0.25", "-3.5"}, "decimal(18,2)"},
        {{"1", "99999999999999999999"}, "decimal(38,0)"},
        {{"1", "2.5e3", "1e999"}, "float"},
        {{"10115", "01067"}, "text"},
        {{"+4930123", "+4940456"}, "text"},
        {{"1", "\"\""}, "text"},
        {{"1.5", "1.2.3"}, "text"},
        {{"yes", "No"}, "boolean"},
        {{"2026-02-28", "2024-02-29"}, "date"},
        {{"2026-02-28", "2026-02-30"}, "text"},
        {{"2026-02-28", "2026-03-01T10:00:00Z"}, "timestamp"},
        {{"10:15", "23:59:59"}, "time"},
        {{"", ""}, "text"}};
    for (const auto& [values, type] : cases)
        EXPECT_EQ(statsOf(values).inferred.words(), type) << values.back();
    EXPECT_TRUE(statsOf({"10115", "01067"}).hasLeadingZeros);
}

TEST_F(ColumnFigures, LengthsCountCharacters)
{
    const ColumnStats stats = statsOf({"abcdefghij", "äöü€äöü€ß", "", "\"\"", "abcdefghij"});
    EXPECT_EQ(std::tuple(stats.longest, stats.longestLine, stats.empty, stats.distinct),
              std::tuple(10, 2, 2, 2));
    EXPECT_TRUE(stats.isCategory());
}

TEST_F(ColumnFigures, ALongTextGivesAnEstimateAndThenExactCounts)
{
    std::optional<TableStats> estimate;
    const TableStats table = columnStatistics(reviewOf(manyNumbers(), {.chunkBytes = 512, .threads = 3}), {},
                                              [&](const TableStats& early) { estimate = early; });
    ASSERT_TRUE(estimate && estimate->isEstimate && !table.isEstimate);
    EXPECT_LT(estimate->records, table.records);
    const ColumnStats& stats = table.columns.at(1);
    EXPECT_EQ(std::tuple(table.records, stats.nearly->words(), stats.nearlyMisfits),
              std::tuple(5000, "integer", 5));
    EXPECT_EQ(std::pair(stats.frequent.at(0).value, stats.frequent.at(0).count),
              std::pair(std::string("5"), Count{1666}));
    EXPECT_FALSE(stats.distinct);
    EXPECT_EQ(std::reduce(stats.histogram.bars.begin(), stats.histogram.bars.end()), 4995);
    EXPECT_EQ(std::pair(stats.histogram.least, stats.histogram.most), std::pair(1.0, 5000.0));
}

TEST_F(ColumnFigures, CountingCanBeCancelled)
{
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(columnStatistics(reviewOf(manyNumbers()), {.stop = stop.get_token()}), Cancelled);
}

TEST_F(ColumnFigures, RejectsAreListedInOrderAndCanBeQuarantined)
{
    Review review = reviewOf(manyNumbers(), {.chunkBytes = 512, .threads = 3});
    const ColumnPlan plan =
        planColumns(review.dialect(), {.choices = {{"value", {ColumnType::parse("integer")}}}},
                    {.columns = {{"id", *ColumnType::parse("varchar(2)")}, {"value", {}}}});
    const Rejects rejects = findRejects(review, plan, {});
    EXPECT_EQ(std::tuple(rejects.records, rejects.columns[0].count, rejects.columns[0].first.size()),
              std::tuple(4901, 4901, 1000U));
    EXPECT_EQ(rejects.columns[0].first.back(), (RejectedValue{1100, TypeViolation::TooLong, true, "1099"}));
    EXPECT_EQ(rejects.columns[1].first.at(1), (RejectedValue{1701, TypeViolation::WrongType, false, "n/a"}));

    review.apply(quarantineRejects(review, plan, 1));
    EXPECT_EQ(review.summary().ledger.quarantined, 5);
    EXPECT_EQ(columnStatistics(review, {}).columns.at(1).inferred.words(), "integer");
}

using Previewing = Sandbox;

TEST_F(Previewing, OnlyTheStartOfALongFileIsRead)
{
    const Table table = orders(30'000);
    for (const std::string& file :
         {write("a.csv", fileOf(table)), write("a.csv.gz", gzipped(fileOf(table)))}) {
        std::string firstValue;
        const ReadingPreview preview = previewReading(file, {}, {}, [&](const ReadingPreview& split) {
            firstValue = split.rows.at(0).records.at(0).at(0).text;
        });
        EXPECT_EQ(firstValue, table[1][0]);
        EXPECT_EQ(preview.dialect.columns, table.front());
        EXPECT_FALSE(preview.isWholeFile);
        EXPECT_EQ(preview.ledger->records, 500);
        EXPECT_EQ(preview.ledger->heldBack(), 0);
    }
}

TEST_F(Previewing, AFailureNamesTheFileAndNotItsCopy)
{
    const std::string file = write("empty.csv", "");
    EXPECT_THAT(previewReading(file, {}, {}).failure.toStdString(), testing::StartsWith(file + " is empty"));
}

} // namespace
} // namespace rowmend::test
