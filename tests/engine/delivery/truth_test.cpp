// The table is the truth: whatever the delivery log says, no row is lost or doubled under default settings.
#include "engine/delivery/errors.h"
#include "engine/jobs/audit/audit_job.h"
#include "engine/jobs/audit/reconciliation.h"
#include "engine/jobs/audit/shared_log_job.h"
#include "engine/jobs/loads/loads_job.h"
#include "engine/warehouse/errors.h"
#include "tests/support/audit_runs.h"
#include "tests/support/databases.h"

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::HasSubstr;

class Truth : public EachDatabase {
protected:
    const PushOptions toOrders{.table = u"orders"_s};
    const PushOptions replacing{.table = u"orders"_s, .mode = LoadMode::Replace};
};

TEST_P(Truth, AnEmptiedTableWaitsUntilTheFileIsSentAgain)
{
    send("orders.csv", fileOf(orders(20)));
    sql("DELETE FROM orders");
    const Finished waiting = shell("rowmend push orders.csv --to dw");
    EXPECT_EQ(waiting.code, 1);
    EXPECT_THAT(waiting.err, HasSubstr("--again"));
    EXPECT_EQ(count("orders"), "0");
    for (int times = 0; times < 2; ++times) {
        EXPECT_EQ(shell("rowmend push orders.csv --to dw --again").code, 0);
        EXPECT_EQ(loadedOrders(), without(orders(20), 0));
    }
    EXPECT_EQ(send("orders.csv", fileOf(orders(20))).status, RunStatus::AlreadyDelivered);
}

TEST_P(Truth, ATableMadeAnewWithoutOurColumnsIsLoadedAgain)
{
    send("orders.csv", fileOf(orders(20)));
    sql("DROP TABLE orders");
    createOrders("");
    EXPECT_EQ(send("orders.csv", fileOf(orders(20))).status, RunStatus::Waiting);
    EXPECT_EQ(send("orders.csv", fileOf(orders(20)), {.again = true}).loaded, 20);
    EXPECT_EQ(send("orders.csv", fileOf(orders(20)), {.again = true}).errorCode,
              WarehouseError::CannotWithdraw);
    EXPECT_EQ(count("orders"), "20");
}

TEST_P(Truth, ReplacingLeavesTheTableEqualToItsFile)
{
    send("orders.csv", fileOf(orders(20)), replacing);
    sql("DELETE FROM orders WHERE id = 'SO-10003'");
    const rowmend::Run run = send("orders.csv", fileOf(orders(20)), replacing);
    EXPECT_EQ(run.removed, 19);
    EXPECT_EQ(loadedOrders(), without(orders(20), 0));
}

TEST_P(Truth, RowsCountUnderTheTablesNewName)
{
    send("orders.csv", fileOf(orders(20)));
    sql("ALTER TABLE orders RENAME TO KEPT");
    EXPECT_EQ(send("orders.csv", fileOf(orders(20)), {.table = u"KEPT"_s}).status,
              RunStatus::AlreadyDelivered);
    EXPECT_EQ(send("orders.csv", fileOf(orders(25)), {.table = u"KEPT"_s}).loaded, 5);
    EXPECT_EQ(count("KEPT"), "25");
}

TEST_P(Truth, ARotatedFileSendsOnlyItsTail)
{
    send("orders.csv", fileOf(orders(100)), toOrders);
    EXPECT_EQ(send("archive.txt", fileOf(orders(105)), toOrders).loaded, 5);
    EXPECT_EQ(loadedOrders(), without(orders(105), 0));
}

TEST_P(Truth, SendingAFileAgainLeavesWhatItsLongerFormAdded)
{
    send("orders.csv", fileOf(orders(10)));
    send("orders.csv", fileOf(orders(15)));
    EXPECT_EQ(send("orders.csv", fileOf(orders(10)), {.again = true}).loaded, 10);
    EXPECT_EQ(loadedOrders(), without(orders(15), 0));
}

TEST_P(Truth, AnotherFileThatStartsAlikeIsNoGrownOne)
{
    send("mon.csv", "id,name\n1,a\n2,b", toOrders);
    EXPECT_EQ(send("tue.csv", "id,name\n1,a\n2,bc\n", toOrders).loaded, 2);
    write("shop1.csv", "id,name\n7,x\n");
    write("shop2.csv", "id,name\n7,x\n8,y\n");
    EXPECT_EQ(shell("rowmend push shop1.csv shop2.csv --to dw --table orders --mode replace").code, 0);
    EXPECT_EQ(count("orders"), "3");
}

TEST_P(Truth, ATableThatTakesTheNameOfAnotherBringsItsDeliveries)
{
    send("orders.csv", fileOf(orders(10)));
    send("orders.csv", fileOf(orders(10)), {.table = u"fresh"_s});
    sql("DROP TABLE orders");
    sql("ALTER TABLE fresh RENAME TO orders");
    const rowmend::Run run = send("orders.csv", fileOf(orders(12)));
    EXPECT_EQ(run.conflicts, 0);
    EXPECT_EQ(loadedOrders(), without(orders(12), 0));
}

TEST_P(Truth, ACorrectedCopyIsAResend)
{
    Table table = orders(20);
    send("orders.csv", fileOf(table), toOrders);
    table[3][3] = "999";
    for (const char* const name : {"orders (1).csv", "orders_v2.csv", "orders - Copy.csv", "orders_final.csv",
                                   "ORDERS.CSV", "orders-rev2.csv"})
        EXPECT_EQ(send(name, fileOf(table), toOrders).status, RunStatus::Waiting) << name;
    EXPECT_EQ(send("orders (1).csv", fileOf(table), {.table = u"orders"_s, .resent = Resent::Replace}).loaded,
              20);
    EXPECT_EQ(loadedOrders(), without(table, 0));
}

TEST_P(Truth, OneCommandIsOneReplacement)
{
    send("old.csv", fileOf(orders(7, 9)), toOrders);
    const Table table = orders(30);
    write("part1.csv", fileOf(Table(table.begin(), table.begin() + 11)));
    write("part2.csv", fileOf(orders(0)) + fileOf(Table(table.begin() + 11, table.end())));
    write("other.csv", "a,b\n1,2\n");
    const std::string command = "rowmend push --to dw --table orders --mode replace part1.csv ";
    for (const std::string spoiler : {"other.csv", "missing.csv"}) {
        EXPECT_EQ(shell(command + spoiler).code, 3);
        EXPECT_EQ(loadedOrders(), without(orders(7, 9), 0));
    }
    for (int times = 0; times < 2; ++times) {
        const Finished run = shell(command + "part2.csv");
        EXPECT_EQ(run.code, 0) << run.err;
        EXPECT_EQ(loadedOrders(), without(table, 0));
    }
    const std::vector<rowmend::Run> runs = auditRuns(workspace());
    EXPECT_EQ(std::ranges::count(runs, RunStatus::Loaded, &rowmend::Run::status), 2);
    EXPECT_TRUE(std::ranges::all_of(runs, reconciles));
}

TEST_P(Truth, AReplacementWithoutRecordsWaits)
{
    send("orders.csv", fileOf(orders(20)));
    EXPECT_EQ(send("orders.csv", fileOf(orders(0)), replacing).status, RunStatus::Waiting);
    EXPECT_EQ(count("orders"), "20");
    EXPECT_EQ(shell("rowmend push orders.csv --to dw --mode replace --allow-incomplete").code, 0);
    EXPECT_EQ(count("orders"), "0");
}

TEST_P(Truth, ARecipeForOtherFileNamesLendsNoTable)
{
    write("customers.csv", fileOf(orders(5)));
    write("suppliers.csv", fileOf(orders(3, 2)));
    ASSERT_EQ(shell("rowmend recipe save customers customers.csv --to dw --mode replace && rowmend push "
                    "customers.csv")
                  .code,
              0);
    EXPECT_EQ(shell("rowmend push suppliers.csv").code, 1);
    EXPECT_EQ(shell("rowmend push suppliers.csv --table suppliers").code, 0);
    EXPECT_EQ(count("customers"), "5");
    EXPECT_EQ(shell("rowmend push suppliers.csv --recipe customers").code, 0);
    EXPECT_EQ(count("customers"), "3");
}

TEST_P(Truth, TheErrorLimitCountsWhatTheDatabaseRejects)
{
    createOrders();
    send("orders.csv", fileOf(orders(20)));
    Table table = orders(20, 2);
    for (std::size_t row = 1; row <= 5; ++row)
        table[row][3] = "many";
    EXPECT_EQ(send("next.csv", fileOf(table), replacing).status, RunStatus::TooBroken);
    EXPECT_EQ(loadedOrders(), without(orders(20), 0));
    const std::string command = "rowmend push next.csv --to dw --table orders --on-error continue";
    EXPECT_EQ(shell(command).code, 1);
    EXPECT_EQ(count("orders"), "35");
    const Finished retry = shell(command);
    EXPECT_EQ(retry.code, 1);
    EXPECT_THAT(retry.err, HasSubstr("still missing: 5"));
}

TEST_P(Truth, AWithdrawalOutlivesTheWorkspace)
{
    std::filesystem::create_directory(path("in"));
    const rowmend::Run run = send("in/orders.csv", fileOf(orders(5)));
    withdrawDelivery({u"dw"_s, u"orders"_s}, run.deliveryId, workspace(), {});
    std::filesystem::remove(path("workspace/rowmend.sqlite"));
    EXPECT_EQ(shell("rowmend watch in --once --settle 0s --to dw --table orders").code, 1);
    EXPECT_EQ(count("orders"), "0");
    EXPECT_EQ(shell("rowmend push in/orders.csv --to dw --again").code, 0);
    EXPECT_EQ(count("orders"), "5");
}

TEST_P(Truth, OnlyAPersonsPushHasAnApprover)
{
    std::filesystem::create_directory(path("in"));
    write("in/orders.csv", fileOf(orders(5)));
    ASSERT_EQ(shell("rowmend watch in --once --settle 0s --to dw --table orders").code, 0);
    EXPECT_EQ(auditRuns(workspace()).at(0).approvedBy, u"automatic");
    EXPECT_TRUE(send("other.csv", "a,b\n1,2\n", toOrders).approvedBy.isEmpty());
}

TEST_P(Truth, TheAuditSaysWhoTookRowsOutAndWhen)
{
    destination.keepsAuditLog = true;
    save();
    send("orders_1.csv", fileOf(orders(5)));
    const rowmend::Run second = send("orders_2.csv", fileOf(orders(7, 2)), replacing);
    withdrawDelivery({u"dw"_s, u"orders"_s}, second.deliveryId, workspace(), {});
    for (const std::vector<rowmend::Run>& runs :
         {auditRuns(workspace()), readSharedLog(u"dw"_s, workspace(), {})}) {
        ASSERT_EQ(runs.size(), 2U);
        EXPECT_EQ(std::tuple(runs[0].removed, runs[0].withdrawnBy, runs[0].withdrawnAt),
                  std::tuple(0, currentUser(), second.time));
        EXPECT_EQ(std::tuple(runs[1].removed, runs[1].withdrawnBy), std::tuple(5, currentUser()));
        EXPECT_GT(runs[1].withdrawnAt, second.time);
    }
}

TEST_P(Truth, LogsThatAnEarlierReleaseMadeGainTheirNewColumns)
{
    destination.keepsAuditLog = true;
    save();
    send("orders.csv", fileOf(orders(5)));
    for (const std::string column : {"source_location", "shortened_columns", "withdrawn_by"})
        sql("ALTER TABLE _rowmend_deliveries DROP COLUMN " + column);
    sql("ALTER TABLE pipeline_audit_log DROP COLUMN removed_count");
    EXPECT_EQ(readSharedLog(u"dw"_s, workspace(), {}).size(), 1U);
    EXPECT_EQ(send("orders.csv", fileOf(orders(5))).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(send("orders.csv", fileOf(orders(7, 2)), replacing).loaded, 7);
    EXPECT_EQ(count("_rowmend_deliveries WHERE withdrawn_by <> ''"), "1");
    EXPECT_EQ(readSharedLog(u"dw"_s, workspace(), {}).back().removed, 5);
}

TEST_P(Truth, AQuotedEmptyFieldIsNullOutsideText)
{
    createTable("t (id VARCHAR, qty INTEGER, day DATE, note VARCHAR)");
    const rowmend::Run run = send(
        "t.csv", validCsv({{"id", "qty", "day", "note"}, {"1", "5", "2026-03-01", "a"}, {"2", "", "", ""}},
                          ',', true));
    EXPECT_EQ(run.status, RunStatus::Loaded) << run.error.toStdString();
    EXPECT_EQ(sql("SELECT id FROM t WHERE qty IS NULL AND day IS NULL AND note = ''"), Table{{"2"}});
}

TEST_P(Truth, ALoneEmptyValueIsARow)
{
    destination.provenance = Provenance::None;
    save();
    createTable("t (qty INTEGER)");
    EXPECT_EQ(send("t.csv", "\"qty\"\n\"5\"\n\"\"\n\"7\"\n").loaded, 3);
    EXPECT_EQ(count("t WHERE qty IS NULL"), "1");
}

TEST_P(Truth, RowsThatSomeoneRestoredCount)
{
    send("orders.csv", fileOf(orders(9)));
    sql("CREATE TABLE backup AS SELECT * FROM orders");
    send("orders.csv", fileOf(orders(7, 2)), {.resent = Resent::Replace});
    sql("DELETE FROM orders");
    sql("INSERT INTO orders SELECT * FROM backup");
    EXPECT_EQ(send("orders.csv", fileOf(orders(9))).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(send("orders.csv", fileOf(orders(7, 2)), {.again = true}).status, RunStatus::Waiting);
    send("orders.csv", fileOf(orders(7, 2)), {.resent = Resent::Replace, .again = true});
    EXPECT_EQ(loadedOrders(), without(orders(7, 2), 0));
}

TEST_P(Truth, AnUnchangedSnapshotKeepsItsMendedRows)
{
    createOrders();
    Table table = orders(40);
    table[5][3] = "many";
    send("orders.csv", fileOf(table), replacing);
    shell("rowmend rejects --to dw --table orders -o out; sed -i s/many/3/ out/*.csv; rowmend restage "
          "out/*.csv");
    EXPECT_EQ(send("orders.csv", fileOf(table), replacing).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(count("orders"), "40");
}

TEST_P(Truth, ACopyTakenWhileAFileGrewWaits)
{
    send("orders.csv", fileOf(orders(10)));
    send("orders.csv", fileOf(orders(30)));
    EXPECT_EQ(send("orders_0302.csv", fileOf(orders(20))).status, RunStatus::Waiting);
}

TEST_P(Truth, AnExportOfOneOfOurTablesLoads)
{
    const std::string exported =
        "id,name,_source_file,_source_line,_delivery_id,_staged_at\n2,elm,old.csv,7,abc,2026-01-02\n";
    send("t_1.csv", "id,name\n1,oak\n");
    EXPECT_EQ(send("t_2.csv", exported).loaded, 1);
    EXPECT_EQ(sql("SELECT _source_file FROM t ORDER BY id"), (Table{{"t_1.csv"}, {"t_2.csv"}}));
    send("fresh.csv", exported);
    EXPECT_EQ(sql("SELECT _source_file_2, _source_file FROM fresh"), (Table{{"old.csv", "fresh.csv"}}));
    createTable("own (id VARCHAR, name VARCHAR, _source_file VARCHAR)");
    send("own.csv", exported);
    EXPECT_EQ(sql("SELECT _source_file FROM own"), Table{{"old.csv"}});
}

TEST_P(Truth, LongNamesAreMatchedWhole)
{
    const std::string stem(300, 'q');
    send("t_1.csv", "id," + stem + "price," + stem + "taste\n1,low,good\n");
    EXPECT_EQ(send("t_2.csv", "id," + stem + "taste," + stem + "price\n2,good,low\n").loaded, 1);
    for (const Record& row : sql("SELECT * FROM t"))
        EXPECT_EQ(row.at(1) + ' ' + row.at(2), "low good");
    EXPECT_EQ(send("t_3.csv", "id," + stem + "size," + stem + "taste\n3,big,good\n").errorCode,
              DeliveryError::ColumnDrift);
}

INSTANTIATE_TEST_SUITE_P(, Truth,
                         testing::Values(Dbms::Sqlite, Dbms::PostgreSql, Dbms::Snowflake, Dbms::MariaDb),
                         dbmsName);

} // namespace
} // namespace rowmend::test
