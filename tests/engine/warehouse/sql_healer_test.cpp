#include "engine/jobs/audit/reconciliation.h"
#include "engine/jobs/loads/loads_job.h"
#include "engine/jobs/loads/sql_heal_job.h"
#include "engine/jobs/recipe_job.h"
#include "tests/support/databases.h"

#include <random>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::HasSubstr;

class SqlHealing : public EachDatabase {
protected:
    void learnFrom(const std::string& clean) const
    {
        Recipe recipe = recipeFrom(inspectFile(write("orders.csv", clean), {}, workspace(), {}));
        recipe.push = {.destination = u"dw"_s, .table = u"orders"_s, .onError = ErrorPolicy::tolerant()};
        saveRecipe(workspace(), recipe);
    }

    rowmend::Run healInSql(const std::string& bytes, const std::string& name = "orders_1.csv",
                           const PushOptions& options = {}) const
    {
        std::string source = write(name, bytes);
        if (dbms == Dbms::Snowflake) {
            sql("PUT 'file://" + source + "' " + destination.stage +
                "raw/ AUTO_COMPRESS = FALSE OVERWRITE = TRUE");
            source = destination.stage + "raw/" + name;
        }
        return healInWarehouse({u"orders"_s, toQt(source), options}, workspace(), {});
    }
};

TEST_P(SqlHealing, AgreesWithTheDesktopOnMiddleSplitsAndRepeatedHeaders)
{
    Table table = orders(200);
    table[9][2] = "Corrin, \"Ltd\" \\";
    table[10][5] = "";
    learnFrom(validCsv(table));
    std::vector<std::string> lines;
    for (const Record& record : table)
        lines.push_back(replaced(validCsv({record}), "\n", ""));
    for (const std::size_t row : {1, 9, 20, 21, 22, 90, 200})
        lines[row][lines[row].rfind(' ')] = '\n';
    lines[50] = replaced(lines[50], table[50][noteColumn], replaced(table[50][noteColumn], " ", "\n\n"));
    lines[0] += '\n' + lines[0];
    lines[70] += "\n\n\"ID\",day,customer,qty,note,amount,status";
    const std::string bytes = fileOf(lines, "\r\n");

    const rowmend::Run run = healInSql(bytes);
    const Healed desktop = heal(bytes);
    EXPECT_EQ(loadedOrders(), without(desktop.rows, 0)) << run.error.toStdString();
    EXPECT_EQ(std::tuple(run.loaded, run.healed, run.lines), std::tuple(200, 8, desktop.ledger.lines));
    EXPECT_EQ(sql("SELECT _source_file, _source_line FROM orders WHERE id = 'SO-10001'"),
              (Table{{"orders_1.csv", "5"}}));
    EXPECT_TRUE(reconciles(run));
    EXPECT_EQ(healInSql(bytes).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(send("orders_1.csv", bytes).status, RunStatus::Waiting) << "the desktop does not send it again";
    EXPECT_EQ(healInSql(fileOf(orders(5))).status, RunStatus::Waiting);
    EXPECT_EQ(healInSql(fileOf(orders(5)), "orders_1.csv", {.resent = Resent::Replace}).loaded, 5);
    EXPECT_EQ(count("orders"), "5");
}

TEST_P(SqlHealing, WhatIsUnsureComesToTheDesktopWithItsNeighbours)
{
    Table table = orders(80);
    for (Record& record : table)
        std::swap(record[noteColumn], record.back());
    learnFrom(fileOf(table));
    std::vector<std::string> lines = linesOf(table);
    lines[10][lines[10].rfind(' ')] = '\n';
    const rowmend::Run run = healInSql(fileOf(lines));
    EXPECT_EQ(std::tuple(run.loaded, run.toReview), std::tuple(78, 3)) << run.error.toStdString();

    const std::filesystem::path file =
        saveRejects({u"dw"_s, u"orders"_s}, std::nullopt, {}, workspace(), {}).at(0);
    EXPECT_EQ(readFile(file), fileOf({lines[0], lines[10], lines[11]}));
    EXPECT_EQ(pushFile(file, {.options = {.heal = {.acceptSuggestions = true}}}, {}, workspace(), {}).loaded,
              2);
    EXPECT_EQ(loadedOrders(), without(orders(80), 0));
    EXPECT_EQ(sql("SELECT _source_file, _source_line FROM orders WHERE id = 'SO-10010'"),
              (Table{{"orders_1.csv", "13"}}));
}

TEST_P(SqlHealing, ATotalComesToTheDesktop)
{
    learnFrom(fileOf(orders(30)));
    for (const std::string label : {"Total", "Grand total:", "Gesamtsumme", ""}) {
        const rowmend::Run run = healInSql(fileOf(orders(30)) + label + ",,,,,12345.00,\n", "orders_1.csv",
                                           {.mode = LoadMode::Replace});
        EXPECT_EQ(std::tuple(run.loaded, run.toReview), std::tuple(29, 2))
            << label << run.error.toStdString();
        shell("rowmend restage --to dw --table orders");
        EXPECT_EQ(loadedOrders(), without(orders(30), 0)) << label;
    }
}

TEST_P(SqlHealing, AValueThatItsColumnMightChangeComesToTheDesktop)
{
    const std::string start = "id,day,amount\n1,2026-04-03,2.90\n";
    learnFrom(start);
    createTable("orders (id VARCHAR, day DATE, amount NUMERIC(10,2))");
    const rowmend::Run run = healInSql(start + "2,03/04/2026,1.00\n3,2026-04-03,2.999\n4,\"\",2.500\n");
    EXPECT_EQ(run.toReview, 2) << run.error.toStdString();
    EXPECT_EQ(sql("SELECT id FROM orders ORDER BY id"), (Table{{"1"}, {"4"}}));
}

TEST_P(SqlHealing, LooksAtTheTableAsAPushDoes)
{
    learnFrom(fileOf(orders(30)));
    healInSql(fileOf(orders(9)));
    sql("DELETE FROM orders");
    EXPECT_EQ(healInSql(fileOf(orders(9))).status, RunStatus::Waiting);
    EXPECT_EQ(healInSql(fileOf(orders(9)), "orders_1.csv", {.again = true}).loaded, 9);
    sql("DELETE FROM orders WHERE id = 'SO-10003'");
    EXPECT_EQ(healInSql(fileOf(orders(9)), "orders_1.csv", {.mode = LoadMode::Replace}).removed, 8);
    EXPECT_EQ(healInSql(fileOf(orders(0)), "orders_2.csv", {.mode = LoadMode::Replace}).status,
              RunStatus::Waiting);
    healInSql(fileOf(orders(5, 2)), "orders_1.csv", {.resent = Resent::Append});
    EXPECT_EQ(healInSql(fileOf(orders(5, 3)), "orders_1.csv", {.resent = Resent::Replace}).status,
              RunStatus::Waiting);
    EXPECT_EQ(count("orders"), "14");
}

TEST_P(SqlHealing, SendingAGrownFileAgainReplacesAllItsDeliveries)
{
    if (dbms == Dbms::Snowflake)
        GTEST_SKIP() << "A staged file is known by another fingerprint than the desktop's.";
    learnFrom(fileOf(orders(30)));
    send("orders_1.csv", fileOf(orders(20)), {.table = u"orders"_s});
    send("orders_1.csv", fileOf(orders(25)), {.table = u"orders"_s});
    EXPECT_EQ(
        shell("rowmend restage --in-warehouse --recipe orders orders.csv orders_1.csv --mode replace").code,
        2);
    EXPECT_EQ(healInSql(fileOf(orders(25)), "orders_1.csv", {.again = true}).removed, 25);
    EXPECT_EQ(count("orders"), "25");
}

TEST_P(SqlHealing, BytesThatAreNotTextReachTheDesktopAsTheyWere)
{
    if (dbms == Dbms::Snowflake)
        GTEST_SKIP() << "Snowflake's COPY refuses such a file.";
    learnFrom(fileOf(orders(30)));
    std::vector<std::string> lines = linesOf(orders(30));
    lines[3] = replaced(lines[3], " ", " größer ");
    lines[10] = replaced(lines[10], " ", std::string(" caf\xE9 \0 \xF4\x8F\xBF\xBD ", 13));
    EXPECT_EQ(healInSql(fileOf(lines)).loaded, 27);
    EXPECT_EQ(readFile(saveRejects({u"dw"_s, u"orders"_s}, std::nullopt, {}, workspace(), {}).at(0)),
              fileOf({lines[0], lines[9], lines[10], lines[11]}));
}

TEST_P(SqlHealing, NoMixOfDamageLoadsAWrongRecord)
{
    const Table table = orders(600);
    learnFrom(fileOf(table));
    std::mt19937 random(1);
    std::vector<std::string> lines = linesOf(table);
    for (std::string& line : std::span(lines).subspan(1)) {
        const std::size_t space = line.rfind(' ');
        switch (random() % 16) {
        case 0: line[space] = '\n'; break;
        case 1:
        case 2: line.resize(1 + (random() % line.rfind(','))); break;
        case 3: line[space] = ','; break;
        case 4: line.erase(line.find(','), 1); break;
        case 5: line[space] = '\n', line[line.find(' ')] = ','; break;
        default: break;
        }
    }
    lines[100] += "\nwith care" + lines[0];
    lines[590] += "\nstatus,day,customer,qty,note,amount,id";
    const rowmend::Run run = healInSql(fileOf(lines));
    EXPECT_GT(run.healed, 5) << run.error.toStdString();
    EXPECT_THAT(loadedOrders(), testing::IsSubsetOf(table.begin(), table.begin() + 591));
}

TEST_P(SqlHealing, AnotherHeaderIsDriftAndTheScriptChangesNothing)
{
    learnFrom(fileOf(orders(5)));
    EXPECT_THAT(healInSql(replaced(fileOf(orders(5)), "qty", "count")).error.toStdString(),
                HasSubstr("Column drift"));
    EXPECT_THAT(sqlHealScript({u"orders"_s, u"@PARTS/orders_1.csv"_s}, workspace(), {}).toStdString(),
                HasSubstr("CREATE TEMPORARY TABLE rowmend_healed"));
    EXPECT_TRUE(tablesOf(u"dw"_s, workspace(), {}).loaded.isEmpty());
}

INSTANTIATE_TEST_SUITE_P(, SqlHealing, testing::Values(Dbms::PostgreSql, Dbms::Snowflake), dbmsName);

} // namespace
} // namespace rowmend::test
