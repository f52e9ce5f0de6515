#include "engine/jobs/query/result_writer.h"
#include "tests/support/databases.h"

#include <thread>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;

class Querying : public EachDatabase {
protected:
    void SetUp() override
    {
        EachDatabase::SetUp();
        if (IsSkipped())
            return;
        std::string text = "id,day,city,amount\n";
        for (int id = 1; id <= 90; ++id)
            text += u"%1,2026-0%2-15,%3,%1.25\n"_s.arg(id)
                        .arg(1 + (id % 3))
                        .arg(id % 10 == 0 ? u""_s : (id % 2 == 0 ? u"O'Fallon"_s : u"Bern"_s))
                        .toStdString();
        ASSERT_EQ(send("sales.csv", text, {.table = u"sales"_s, .isTyped = true}).status, RunStatus::Loaded);
    }

    TableView open(const ViewOptions& options) const
    {
        return openTable({u"dw"_s, u"sales"_s}, options, workspace(), {}).value();
    }
    std::string columnName(std::size_t index) const { return open({}).columns.at(index).name; }
    std::vector<RowValues> page(const TableView& view, Count first, Count count) const
    {
        return readTablePage(u"dw"_s, view, first, count, workspace(), {});
    }
    QueryResult ask(const std::string& query, const Control& control = {}) const
    {
        return firstRowsOf({u"dw"_s, query}, 10, workspace(), control);
    }
};

TEST_P(Querying, PagesOfASortedViewHoldEachRowOnce)
{
    for (const ViewOptions& options :
         {ViewOptions(), {.sortColumn = 2}, {.sortColumn = 1, .isDescending = true}}) {
        const TableView view = open(options);
        std::set<std::optional<std::string>> ids;
        for (Count first = 0; first < view.rows; first += 7) {
            for (const RowValues& row : page(view, first, 7))
                EXPECT_TRUE(ids.insert(row.front()).second);
        }
        EXPECT_EQ(ids.size(), 90U);
    }
    EXPECT_EQ(page(open({.sortColumn = 3, .isDescending = true}), 0, 1).at(0).at(0), "90");
}

TEST_P(Querying, FiltersKeepValuesAsTextAndKnowNull)
{
    const std::string city = columnName(2);
    EXPECT_EQ(open({.filters = {{city, "O'Fallon"}}}).rows, 36);
    EXPECT_EQ(open({.filters = {{city, "O'Fallon", true}}}).rows, 54);
    EXPECT_EQ(open({.filters = {{city, std::nullopt}}}).rows, 9);
    EXPECT_EQ(open({.filters = {{city, "' OR ''='"}}}).rows, 0);
    EXPECT_EQ(open({.filters = {{city, "Bern"}, {columnName(3), "3.25"}}}).rows, 1);
}

TEST_P(Querying, SumsAreExactByMonthAndForARange)
{
    const TableView months = open({.groupBy = columnName(1)});
    EXPECT_THAT(page(months, 0, 9).at(0),
                testing::ElementsAre("2026-01", "30", "1395", testing::AnyOf("1402.5", "1402.50")));
    const RangeTotals totals =
        addUpTableRange(u"dw"_s, open({.sortColumn = 0}), {10, 20, 3, 4}, workspace(), {});
    EXPECT_EQ(totals.values, 10);
    EXPECT_THAT(totals.sum.value(), testing::StartsWith("157.5"));
}

TEST_P(Querying, AQueryReturnsItsFirstRows)
{
    const QueryResult result = ask("-- The ids.\nSELECT id, 'delete; from' AS note FROM sales ORDER BY id;");
    EXPECT_EQ(result.rows.at(9), (RowValues{"10", "delete; from"}));
    EXPECT_TRUE(result.hasMoreRows);
    if (dbms == Dbms::Sqlite) {
        EXPECT_THROW(ask("SELECT sum(\"amont\") FROM sales"), Error);
    }
    EXPECT_EQ(ask("SELECT id FROM sales WHERE id < 0").columns.size(), 1U);
}

TEST_P(Querying, AnExportKeepsNumbersAndGuardsFormulas)
{
    const Query query{u"dw"_s, "SELECT -id AS n, '=1+1' AS note FROM sales WHERE id = 2"};
    if (dbms == Dbms::Snowflake)
        return; // The stand-in gives no types for expressions.
    EXPECT_EQ(exportResult(query, path("out.csv"), workspace(), {}).guardedValues, 1);
    EXPECT_EQ(readFile(path("out.csv")), "n,note\n-2,'=1+1\n");
}

TEST_P(Querying, NothingCanBeChanged)
{
    for (const char* const statement :
         {"DELETE FROM sales", "/* SELECT */ UPDATE sales SET id = 0", "DROP TABLE sales",
          "SELECT 1; DELETE FROM sales", "SELECT 1; COMMIT; DELETE FROM sales",
          "WITH gone AS (DELETE FROM sales RETURNING id) SELECT * FROM gone",
          "WITH one AS (SELECT 1) DELETE FROM sales", "WITH one AS (SELECT 1) UPDATE sales SET id = 0",
          "SELECT * INTO copy FROM sales", ""})
        EXPECT_THROW(ask(statement), Error) << statement;
    EXPECT_EQ(count("sales WHERE id > 0"), "90");
}

TEST_P(Querying, ALongQueryIsCancelled)
{
    if (dbms == Dbms::Snowflake)
        return; // The stand-in cannot interrupt a statement.
    std::stop_source stop;
    const std::jthread canceller([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        stop.request_stop();
    });
    EXPECT_THROW(ask("SELECT sum(a.id + b.id + c.id + d.id + e.id + f.id) FROM sales a, sales b, sales c, "
                     "sales d, sales e, sales f",
                     {stop.get_token()}),
                 Cancelled);
}

INSTANTIATE_TEST_SUITE_P(, Querying,
                         testing::Values(Dbms::Sqlite, Dbms::PostgreSql, Dbms::MariaDb, Dbms::Snowflake),
                         dbmsName);

using QueryingPostgres = WithDatabase;

TEST_F(QueryingPostgres, AFunctionThatWritesIsStoppedByTheServer)
{
    connect(Dbms::PostgreSql);
    if (IsSkipped())
        return;
    sql("CREATE TABLE kept AS SELECT 1 AS n");
    sql("CREATE FUNCTION wipe() RETURNS int LANGUAGE sql AS 'DELETE FROM kept RETURNING n'");
    EXPECT_THROW(firstRowsOf({u"dw"_s, "SELECT wipe()"}, 1, workspace(), {}), Error);
    for (const char* const query :
         {"SELECT pg_stat_reset/**/()", "SELECT query_to_xml('SELECT 1', true, true, '')"})
        EXPECT_THROW(firstRowsOf({u"dw"_s, query}, 1, workspace(), {}), Error) << query;
    EXPECT_EQ(count("kept"), "1");
}

} // namespace
} // namespace rowmend::test
