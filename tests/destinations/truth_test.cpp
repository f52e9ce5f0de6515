// The table is the truth: whatever the delivery log says, no row is lost or doubled under default settings.
#include "engine/jobs/audit/audit_job.h"
#include "engine/jobs/audit/reconciliation.h"
#include "engine/jobs/loads/loads_job.h"
#include "tests/destinations/databases.h"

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
    EXPECT_EQ(send("orders.csv", fileOf(orders(20)), {.again = true}).problem, Problem::CannotWithdraw);
    EXPECT_EQ(count("orders"), "20");
}

TEST_P(Truth, ReplacingLeavesTheTableEqualToItsFile)
{
    send("orders.csv", fileOf(orders(20)), replacing);
    sql("DELETE FROM orders WHERE id = 'SO-10003'");
    const rowmend::Run run = send("orders.csv", fileOf(orders(20)), replacing);
    EXPECT_THAT(run.notes, testing::Contains(u"Rows removed: 19."_s));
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
    for (const char* const name :
         {"orders (1).csv", "orders_v2.csv", "orders - Copy.csv", "orders_final.csv"})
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

INSTANTIATE_TEST_SUITE_P(, Truth,
                         testing::Values(Brand::Sqlite, Brand::PostgreSql, Brand::Snowflake, Brand::MariaDb),
                         brandName);

} // namespace
} // namespace rowmend::test
