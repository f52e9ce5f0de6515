#include "engine/base/qt/qt_text.h"
#include "engine/jobs/audit/audit_job.h"
#include "engine/jobs/audit/reconciliation.h"
#include "engine/jobs/loads/loads_job.h"
#include "engine/warehouse/connection_string.h"
#include "engine/warehouse/errors.h"
#include "tests/support/audit_runs.h"
#include "tests/support/databases.h"

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::HasSubstr;

class PostgreSql : public WithDatabase {
protected:
    void SetUp() override { connect(Dbms::PostgreSql); }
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
    Warehouse other({withSecret(destination.odbc, Server::password)}, {},
                    [](OdbcConnection& connection) { return std::make_unique<SqlDialect>(connection); });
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
    EXPECT_THROW(other.load(load, insert, {}), ConcurrentModification);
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
    table[7][3] = "some";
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

} // namespace
} // namespace rowmend::test
