#include "engine/jobs/preview_job.h"
#include "engine/jobs/rejects_job.h"
#include "engine/jobs/review/columns_job.h"
#include "tests/support/sandbox.h"

#include <numeric>

namespace rowmend::test {
namespace {

class ColumnFigures : public Sandbox {
protected:
    Review reviewOf(const std::string& text, const Tuning& tuning = {}) const
    {
        const HealOptions options{.dialect = {.delimiter = ",", .quote = '"', .headerLine = 1}};
        return Review(inspectText(openText({write("table.csv", text)}, {}, {}), options, {}, {}, tuning));
    }

    ColumnStats statsOf(const std::vector<std::string>& values) const
    {
        std::string text = "id,value\n";
        for (const std::string& value : values)
            text += "7," + value + '\n';
        return columnStatistics(reviewOf(text), {}, {}).columns.at(1);
    }

    static std::string manyNumbers()
    {
        std::string text = "id,value\n";
        for (int id = 1; id <= 5000; ++id)
            text += std::to_string(id) + ',' +
                    (id % 1000 == 700 ? "many" : std::to_string(id % 3 == 0 ? 5 : id)) + '\n';
        return text;
    }
};

TEST_F(ColumnFigures, TheFiguresAreOfTheConvertedValues)
{
    const ColumnStats stats = statsOf({"\"1,200.10\"", "(0.20)", "N/A", "", "9", "many"});
    EXPECT_EQ(std::tuple(stats.sum, stats.least, stats.most, stats.empty, stats.misfits),
              std::tuple("1208.90", "-0.20", "1200.10", 2, 1));
    EXPECT_EQ(sumOrRangeText(statsOf({"13.02.2026", "1.3.2025"})).toStdString(), "2025-03-01 to 2026-02-13");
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
                                              {}, [&](const TableStats& early) { estimate = early; });
    ASSERT_TRUE(estimate && estimate->isEstimate && !table.isEstimate);
    EXPECT_LT(estimate->records, table.records);
    const ColumnStats& stats = table.columns.at(1);
    EXPECT_EQ(std::tuple(table.records, stats.conversion.type.words(), stats.misfits),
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
    EXPECT_THROW(columnStatistics(reviewOf(manyNumbers()), {}, {.stop = stop.get_token()}), Cancelled);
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
    EXPECT_EQ(rejects.columns[0].first.back(), (Rejection{1100, 0, TypeViolation::TooLong, "1099", true}));
    EXPECT_EQ(rejects.columns[1].first.at(1), (Rejection{1701, 1, TypeViolation::WrongType, "many", false}));

    review.apply(quarantineRejects(review, plan, 1));
    EXPECT_EQ(review.summary().ledger.quarantined, 5);
    EXPECT_EQ(columnStatistics(review, {}, {}).columns.at(1).misfits, 0);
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
