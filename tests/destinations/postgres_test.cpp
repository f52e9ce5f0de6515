#include "engine/jobs/audit/audit_job.h"
#include "engine/jobs/audit/reconciliation.h"
#include "engine/jobs/loads/loads_job.h"
#include "engine/warehouse/connection_string.h"
#include "engine/workspace/qt_text.h"
#include "tests/destinations/databases.h"

#include <QElapsedTimer>

#include <random>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::HasSubstr;

class PostgreSql : public WithDatabase {
protected:
    void SetUp() override { connect(Brand::PostgreSql); }
};

TEST_F(PostgreSql, ASchemaIsNamedWithADotAndBothSpellingsAreOneTable)
{
    sql("CREATE SCHEMA raw");
    EXPECT_EQ(send("a.csv", fileOf(orders(3)), {.table = u"RAW.orders"_s}).loaded, 3);
    EXPECT_EQ(send("a.csv", fileOf(orders(3)), {.table = u"orders"_s}).loaded, 3);
    EXPECT_EQ(send("a.csv", fileOf(orders(3)), {.table = u"public.Orders"_s}).status,
              RunStatus::AlreadyDelivered);
    EXPECT_EQ(count("raw.orders") + count("public.orders"), "33");
}

TEST_F(PostgreSql, ItsOwnTypesConstraintsAndTriggersDecide)
{
    sql("CREATE TABLE t (n serial, id smallint PRIMARY KEY, day date, code varchar(2) CHECK (code <> 'no'))");
    const rowmend::Run run =
        send("t.csv",
             "id,day,code\n1,Jan 5 "
             "2026,a\n1,2026-01-01,b\n99999,2026-01-01,c\n4,2026-01-01,long\n5,2026-01-01,no\n6,,f\n",
             {.onError = ErrorPolicy::tolerant()});
    EXPECT_EQ(sql("SELECT id, day FROM t ORDER BY id"), (Table{{"1", "2026-01-05"}, {"6", ""}}))
        << run.error.toStdString();
    const std::vector<RejectGroup> groups = loadsOf({u"dw"_s, u"t"_s}, workspace(), {}).rejects;
    ASSERT_EQ(groups.size(), 4U);
    EXPECT_EQ(std::tuple(groups[0].code, groups[0].column, groups[0].examples[0].line),
              std::tuple("22001", "code", 5));
}

TEST_F(PostgreSql, ThePlainOdbcPathLoadsAndKeepsRejectsToo)
{
    createOrders();
    Warehouse other({withSecret(destination.odbc, Server::password)}, {}, Brand::Other);
    const Load load{
        .delivery = {.id = "d1", .table = "ORDERS", .records = 3, .stagedAt = "now", .runId = "r"},
        .columns = {"ID", "qty", "status"}};
    const RowSource rows = [](const RowSink& sink) {
        for (const char* const qty : {"1", "x", "3"})
            sink(std::array<SqlValue, 7>{"a'?", qty, "", "f.csv", "7", "d1", "now"});
    };
    const auto insert = [&](const WarehouseTable& table) {
        return other.sql().insert(table, load, rows, {});
    };
    EXPECT_EQ(other.load(load, insert, {}).rejects.at(0).record, "a'?,x,\"\"");
    EXPECT_EQ(sql("SELECT id, qty FROM orders"), (Table{{"a'?", "1"}, {"a'?", "3"}}));
    EXPECT_THROW(other.load(load, insert, {}), Overtaken);
}

TEST_F(PostgreSql, AWrongPasswordIsNamedButNeverShown)
{
    write("orders.csv", fileOf(orders(3)));
    const Finished run =
        shell("DW_PASSWORD=hunter2 rowmend push orders.csv --to dw --json; grep -rl hunter2 workspace");
    EXPECT_THAT(run.err, HasSubstr("refused the login"));
    EXPECT_THAT(run.out + run.err,
                testing::Not(testing::AnyOf(HasSubstr("hunter2"), HasSubstr("workspace/"))));
    EXPECT_THAT(shell("unset DW_PASSWORD; rowmend destination test dw").err, HasSubstr("is not set"));
}

TEST_F(PostgreSql, AConnectionCutBeforeOrAfterItsCommitLosesAndDoublesNothing)
{
    Relay relay(Server::postgres()->port());
    destination.odbc = postgresLogin(relay.port(), databaseName);
    save();
    createOrders();
    Table table = orders(50);
    table[7][3] = "n/a";
    const std::string commit = std::string("COMMIT") + '\0';
    for (const auto& [at, delivers] :
         {std::pair(std::string("SO-10020"), true), {commit, false}, {commit, true}}) {
        relay.cutAt(at, delivers);
        EXPECT_EQ(send("orders.csv", fileOf(table)).status, RunStatus::Failed);
    }
    EXPECT_EQ(send("orders.csv", fileOf(table)).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(count("orders"), "49");
    const rowmend::Run corrected = auditRuns(workspace()).at(2);
    EXPECT_EQ(std::tuple(corrected.status, corrected.loaded, corrected.rejected),
              std::tuple(RunStatus::PartlyLoaded, 49, 1));
}

TEST_F(PostgreSql, ColleaguesWhoPushOverlappingFormsAtOnceDeliverEachRecordOnce)
{
    std::string command;
    for (const std::size_t records : {3000, 3000, 3500, 4000}) {
        const std::string who = "w" + std::to_string(command.size());
        saveDestinations(Workspace(toQt(path(who))), {destination});
        write(who + "/orders.csv", fileOf(orders(records)));
        command.append("rowmend push ")
            .append(who)
            .append("/orders.csv --to dw --workspace ")
            .append(who)
            .append(" & ");
    }
    const Finished run = shell(command + "wait");
    const Record counts = sql("SELECT count(*), count(DISTINCT id) FROM orders").at(0);
    EXPECT_EQ(counts[0], counts[1]) << run.err;
    EXPECT_GE(std::stoi(counts[0]), 3000);
    EXPECT_THAT(run.err, testing::Not(HasSubstr("refused")));
}

TEST_F(PostgreSql, ACancelStopsAStatementThatWaits)
{
    OdbcConnection holder({withSecret(destination.odbc, Server::password)});
    holder.query("SELECT pg_advisory_lock(hashtext('rowmend orders'))::text");
    std::stop_source stop;
    const std::jthread stopper([&] {
        while (holder.query("SELECT 1 FROM pg_locks WHERE NOT granted").empty())
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        stop.request_stop();
    });
    EXPECT_EQ(pushFile(write("orders.csv", fileOf(orders(3))), {}, {.destination = u"dw"_s}, workspace(),
                       {stop.get_token()})
                  .status,
              RunStatus::Cancelled);
}

class Killing : public EachDatabase {};

TEST_P(Killing, TwoHundredKillsLoseAndDoubleNoRecord)
{
    if (brand == Brand::Snowflake && isLive())
        GTEST_SKIP() << "It would take hours, and cost credits.";
    constexpr std::size_t perFile = 300;
    const int wanted = brand == Brand::Snowflake ? 40 : 200;
    std::mt19937 random(1);
    const auto pushFor = [&](std::size_t file, std::optional<qint64> microseconds) {
        QProcess process;
        start(process, "exec rowmend push --to dw orders_" + std::to_string(file) + ".csv");
        process.waitForStarted();
        if (microseconds) {
            std::this_thread::sleep_for(std::chrono::microseconds(*microseconds));
            process.kill();
        }
        process.waitForFinished(-1);
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    };
    std::size_t files = 0;
    qint64 usual = 0;
    for (int kills = 0; kills < wanted; ++files) {
        write("orders_" + std::to_string(files) + ".csv",
              fileOf(orders(perFile, static_cast<unsigned>(files))));
        // Every tenth push is left alone, to learn how long one takes on this machine just now.
        for (int tries = 0;
             tries < 3 && files % 10 != 0 && pushFor(files, (usual / 4) + (random() % usual)) < 0; ++tries)
            ++kills;
        QElapsedTimer timer;
        timer.start();
        ASSERT_EQ(pushFor(files, std::nullopt), 0);
        usual = files % 10 == 0 ? timer.nsecsElapsed() / 1000 : usual;
    }
    EXPECT_EQ(sql("SELECT DISTINCT count(*), count(DISTINCT id) FROM orders GROUP BY _source_file"),
              (Table{{"300", "300"}}));
    EXPECT_EQ(count("orders"), std::to_string(files * perFile));
    const std::vector<rowmend::Run> runs = auditRuns(workspace());
    EXPECT_EQ(std::ranges::count(runs, RunStatus::Loaded, &rowmend::Run::status), files);
    EXPECT_GT(std::ranges::count(runs, RunStatus::Failed, &rowmend::Run::status), 0)
        << "no kill came in mid-push";
    EXPECT_TRUE(std::ranges::all_of(runs, reconciles));
}

INSTANTIATE_TEST_SUITE_P(, Killing,
                         testing::Values(Brand::Sqlite, Brand::PostgreSql, Brand::Snowflake, Brand::MariaDb),
                         brandName);

} // namespace
} // namespace rowmend::test
