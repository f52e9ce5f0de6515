// No server, lock or reader holds a push for good. These wait for an outcome, and never time it.
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/audit/audit_job.h"
#include "engine/jobs/watch/watcher.h"
#include "engine/warehouse/connection_string.h"
#include "engine/workspace/database.h"
#include "tests/support/audit_runs.h"
#include "tests/support/databases.h"

namespace rowmend::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Hanging : public WithDatabase, public testing::WithParamInterface<Dbms> {
protected:
    void SetUp() override
    {
        connect(GetParam());
        write("orders.csv", fileOf(orders(9)));
    }

    // Another program keeps the table locked, or reads the SQLite file.
    std::unique_ptr<OdbcConnection> holdTable() const
    {
        send("orders_0.csv", fileOf(orders(3, 2)));
        auto holder = std::make_unique<OdbcConnection>(
            OdbcLogin{withSecret(destination.odbc, dbms == Dbms::Sqlite ? "" : Server::password)});
        holder->begin();
        holder->query(dbms == Dbms::Sqlite
                          ? "SELECT * FROM orders"
                          : (dbms == Dbms::MariaDb ? "LOCK TABLES orders WRITE" : "LOCK TABLE orders"));
        return holder;
    }

    // Starts the push, and returns once it says what it waits for.
    void startWaiting(QProcess& push, const std::string& more = {}) const
    {
        start(push, "exec rowmend push --to dw orders.csv " + more);
        push.setReadChannel(QProcess::StandardError);
        for (QByteArray said; !said.contains("Waiting for the database") && push.waitForReadyRead(-1);)
            said += push.readAll();
    }

    static int terminate(QProcess& push)
    {
        push.terminate();
        push.waitForFinished(-1);
        return push.exitStatus() == QProcess::NormalExit ? push.exitCode() : -1;
    }

    std::unique_ptr<Relay> relayed()
    {
        const int port = (dbms == Dbms::MariaDb ? Server::mariaDb() : Server::postgres())->port();
        auto relay = std::make_unique<Relay>(port);
        destination.odbc = replaced(destination.odbc, "Port=" + std::to_string(port),
                                    "Port=" + std::to_string(relay->port()));
        save();
        return relay;
    }
};

TEST_P(Hanging, ALockedTableEndsInAMessageThatNamesTheLimit)
{
    auto holder = holdTable();
    destination.limits.lock = 1s;
    save();
    const Finished pushed = shell("rowmend push orders.csv --to dw");
    EXPECT_EQ(pushed.code, 3);
    EXPECT_THAT(pushed.err, HasSubstr("lock_timeout = 1"));
    holder.reset();
    EXPECT_EQ(shell("rowmend push orders.csv --to dw").code, 0);
    EXPECT_EQ(count("orders"), "12");
}

TEST_P(Hanging, AWaitingPushStopsOnASignalAndHoldsNoOtherUp)
{
    auto holder = holdTable();
    destination.limits.lock = 1h;
    save();
    QProcess push;
    startWaiting(push);
    EXPECT_EQ(shell("rowmend push orders.csv").code, 0);
    EXPECT_EQ(terminate(push), 3);
    holder.reset();
    EXPECT_EQ(count("orders"), "3");
}

TEST_P(Hanging, AReplacementThatIsStoppedWhileItWaitsClaimsNoRowAndCanBeRunAgain)
{
    auto holder = holdTable();
    destination.limits.lock = 1h;
    save();
    write("orders_2.csv", fileOf(orders(4, 3)));
    QProcess push;
    startWaiting(push, "orders_2.csv --mode replace");
    EXPECT_EQ(terminate(push), 3);
    holder.reset();
    EXPECT_EQ(count("orders"), "3");
    EXPECT_EQ(std::ranges::count_if(auditRuns(workspace()), &rowmend::Run::didLoad), 1);
    EXPECT_EQ(shell("rowmend push --to dw orders.csv orders_2.csv --mode replace").code, 0);
    EXPECT_EQ(count("orders"), "13");
}

TEST_P(Hanging, ASilentServerEndsALoginAStatementAndASignalledPush)
{
    if (dbms == Dbms::Sqlite)
        GTEST_SKIP() << "It has no server.";
    const auto relay = relayed();
    {
        destination.limits.statement = 1s;
        const auto session =
            openDestination(destination, workspace(), DestinationSession::Purpose::Write, {});
        relay->isSilent = true;
        EXPECT_THAT([&] { session->warehouse()->sql().connection().query("SELECT 1"); },
                    testing::ThrowsMessage<Error>(HasSubstr("statement_timeout = 1")));
    }
    destination.limits = {.login = 1h};
    save();
    QProcess push;
    startWaiting(push);
    EXPECT_EQ(terminate(push), 3);
    EXPECT_EQ(auditRuns(workspace()).at(0).status, RunStatus::Cancelled);
    destination.limits.login = 1s;
    save();
    EXPECT_THAT(shell("rowmend push orders.csv --to dw").err, HasSubstr("login_timeout = 1"));
}

TEST_P(Hanging, AWatchThatWaitsHoldsUpNoOtherWatch)
{
    const auto holder = holdTable();
    destination.limits.lock = 1h;
    save();
    shell("mkdir a b; cp orders.csv a; cp orders.csv b");
    Watch stuck{.place = toQt(path("a"))};
    stuck.push.destination = QStringLiteral("dw");
    stuck.push.table = QStringLiteral("orders");
    Watch other{.place = toQt(path("b"))};
    other.push.table = QStringLiteral("orders");
    std::vector<rowmend::Run> runs;
    Watcher({.settle = 0s}, workspace())
        .step({stuck, other}, {[&](const rowmend::Run& run) { runs.push_back(run); }}, {});
    ASSERT_EQ(runs.size(), 2U);
    EXPECT_EQ(runs[0].status, RunStatus::Loaded);
    EXPECT_EQ(runs[1].status, RunStatus::Cancelled);
}

TEST_P(Hanging, ASignalEndsTheWaitForTheWorkspacesOwnDatabase)
{
    send("orders_0.csv", fileOf(orders(3, 2)));
    Database holder(workspace(), Database::Access::Write);
    holder.run("BEGIN EXCLUSIVE");
    QProcess push;
    start(push, "exec rowmend push orders.csv --to dw");
    push.setReadChannel(QProcess::StandardError);
    ASSERT_TRUE(push.waitForReadyRead(-1));
    EXPECT_THAT(push.readAll().toStdString(), HasSubstr("using this workspace"));
    EXPECT_EQ(terminate(push), 3);
    EXPECT_THAT(push.readAll().toStdString(), HasSubstr("rowmend.sqlite locked"));
}

INSTANTIATE_TEST_SUITE_P(, Hanging, testing::Values(Dbms::Sqlite, Dbms::PostgreSql, Dbms::MariaDb), dbmsName);

} // namespace
} // namespace rowmend::test
