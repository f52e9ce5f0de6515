#include "engine/base/qt/qt_text.h"
#include "engine/jobs/audit/audit_job.h"
#include "engine/jobs/audit/reconciliation.h"
#include "tests/support/audit_runs.h"
#include "tests/support/databases.h"

#include <QElapsedTimer>

#include <random>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;

class Killing : public EachDatabase {};

TEST_P(Killing, TwoHundredKillsLoseAndDoubleNoRecord)
{
    if (dbms == Dbms::Snowflake && isLive())
        GTEST_SKIP() << "It would take hours, and cost credits.";
    constexpr std::size_t perFile = 300;
    const int wanted = dbms == Dbms::Snowflake ? 40 : 200;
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
                         testing::Values(Dbms::Sqlite, Dbms::PostgreSql, Dbms::Snowflake, Dbms::MariaDb),
                         dbmsName);

} // namespace
} // namespace rowmend::test
