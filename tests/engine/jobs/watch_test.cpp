#include "engine/jobs/watch/feeds_job.h"
#include "engine/jobs/watch/watcher.h"
#include "tests/support/watched.h"

#include <fstream>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using testing::HasSubstr;

class Watching : public WithInbox {};

TEST_F(Watching, ACleanAHealableAHalfWrittenAndAHopelessFile)
{
    std::vector<std::string> healable = linesOf(orders(50, 2));
    healable[12][healable[12].rfind(' ')] = '\n';
    healable.insert(healable.begin() + 30, healable.front());
    const std::string whole = fileOf(orders(40, 3));
    arrive("orders_0.csv", hopelessOrders(), 4min);
    arrive("orders_1.csv", fileOf(orders(30, 1)), 3min);
    arrive("orders_2.csv", fileOf(healable), 2min);
    arrive("orders_3.csv", whole.substr(0, whole.find('\n', 900) + 12));

    const Finished first = watchOnce();
    EXPECT_EQ(first.code, 3);
    EXPECT_THAT(first.err, HasSubstr("orders_3.csv seems not to be fully written"));
    EXPECT_EQ(rowsIn("orders"), "80");
    EXPECT_EQ(watchOnce().out, "[\n]\n");
    arrive("orders_3.csv", whole);
    EXPECT_EQ(watchOnce().code, 0);

    EXPECT_EQ(audited(),
              "orders_0.csv too_broken, orders_1.csv loaded, orders_2.csv loaded, orders_3.csv loaded");
    for (const auto& [number, size] : {std::pair(1, 30), {2, 50}, {3, 40}})
        EXPECT_EQ(warehouse("SELECT id, day, customer, qty, note, amount, status FROM orders WHERE "
                            "_source_file = 'orders_" +
                            std::to_string(number) + ".csv'"),
                  without(orders(size, number), 0));
    EXPECT_EQ(mailCount(), 1U);
    EXPECT_EQ(jsonAt(mails(), "0.subject"), "[Rowmend] Too broken: orders_0.csv");
    EXPECT_THAT(jsonAt(mails(), "0.body"),
                testing::AllOf(HasSubstr("File: orders_0.csv"), HasSubstr("Raw lines 61"),
                               HasSubstr("First error: Line 5: "),
                               HasSubstr("Next step: Nothing was loaded")));
    EXPECT_EQ(jsonAt(shell("rowmend audit --json").out, "0.alerts.0.sendings.0.sent"), "true");
    EXPECT_EQ(readFeeds(workspace()).waiting.at(0).path.filename(), "orders_0.csv");
}

TEST_F(Watching, AFileThatIsOpenForWritingOrHasADraftsNameIsLeftAlone)
{
    arrive("orders_1.csv", fileOf(orders(30)));
    for (const char* const name : {"orders_2.csv.part", ".orders_3.csv", "orders_4.csv.tmp"})
        arrive(name, fileOf(orders(30, 2)));
    const std::string packed = gzipped(fileOf(orders(500, 5)));
    arrive("orders_5.csv.gz", packed.substr(0, packed.size() / 2));
    arrive("orders_6.csv", "");
    {
        const std::ofstream writer(path("in/orders_1.csv"), std::ios::app);
        EXPECT_EQ(watchOnce().code, 0);
        EXPECT_EQ(audited(), "");
    }
    watchOnce();
    EXPECT_EQ(audited(), "orders_1.csv loaded");
    // Patience ends: what stays broken must not stay silent.
    EXPECT_EQ(watchOnce("--settle 0").code, 3);
    EXPECT_EQ(audited(), "orders_1.csv loaded, orders_5.csv.gz incomplete, orders_6.csv failed");
    EXPECT_EQ(mailCount(), 2U);
}

TEST_F(Watching, AFileWithoutARecipeWaitsUntilThereIsOneOrATable)
{
    arrive("people.csv", "name,age\nAda,36\nBo,41\n");
    EXPECT_EQ(watchOnce().code, 1);
    EXPECT_EQ(watchOnce().code, 0);
    EXPECT_FALSE(stampOf(path("workspace/warehouse.sqlite")));
    EXPECT_THAT(readFeeds(workspace()).waiting,
                testing::ElementsAre(testing::Field(&WaitingFile::lacksRecipe, true)));
    shell("rowmend recipe save people in/people.csv");
    watchOnce();
    EXPECT_TRUE(readFeeds(workspace()).waiting.empty());
    watchOnce("--table other");
    EXPECT_EQ(rowsIn("people") + rowsIn("other"), "22");
    EXPECT_EQ(mailCount(), 0U);
}

TEST_F(Watching, NothingNewMakesNoConnectionAndAFailedListingProcessesNothing)
{
    std::filesystem::create_directories(path("account/stages/PARTS"));
    write("workspace/destinations.toml",
          readFile(path("workspace/destinations.toml")) +
              "[destinations.dw]\nstage = '@PARTS/'\naudit_log = true\nkeep_days = 0\n"
              "odbc = 'Driver=" ROWMEND_SNOWFLAKE_STANDIN ";SERVER=" +
              path("account") + "'\n");
    arrive("orders_1.csv", fileOf(orders(30)));
    EXPECT_EQ(watchOnce("--to dw").code, 0);
    EXPECT_TRUE(std::filesystem::is_empty(path("account/stages/PARTS/orders")));
    std::filesystem::remove(path("account/account.sqlite"));
    EXPECT_EQ(watchOnce("--to dw").code, 0);
    EXPECT_FALSE(stampOf(path("account/account.sqlite"))) << "connecting creates it";

    std::filesystem::rename(path("in"), path("away"));
    for (int looks = 0; looks < 2; ++looks)
        EXPECT_EQ(watchOnce("--to dw").code, 3);
    EXPECT_EQ(audited(), "orders_1.csv loaded");
    EXPECT_EQ(mailCount(), 1U);
}

TEST_F(Watching, AFailedLoadIsRetriedAndAlertedOnceAndNeverStopsTheOthers)
{
    write("workspace/destinations.toml",
          readFile(path("workspace/destinations.toml")) +
              "[destinations.dw]\nstage = 'parts'\nodbc = 'Driver=SQLite3;Database=" + path("db/dw.sqlite") +
              "'\n");
    arrive("orders_0.csv", "%PDF-1.4\n", 2min);
    arrive("orders_1.csv", fileOf(orders(30)));
    for (int looks = 0; looks < 2; ++looks)
        EXPECT_EQ(watchOnce("--to dw --on-error abort_statement").code, 3);
    std::filesystem::create_directories(path("db"));
    EXPECT_EQ(watchOnce("--to dw --on-error abort_statement").code, 0);
    EXPECT_EQ(audited(),
              "orders_0.csv failed, orders_1.csv failed, orders_1.csv failed, orders_1.csv loaded");
    EXPECT_EQ(mailCount(), 2U);
}

TEST_F(Watching, AnOlderSnapshotNeverReplacesANewerOne)
{
    arrive("orders_2.csv", fileOf(orders(20, 2)));
    watchOnce("--mode replace");
    arrive("orders_1.csv", fileOf(orders(10, 1)), 1h);
    EXPECT_THAT(watchOnce("--mode replace").err, HasSubstr("newer snapshot"));
    EXPECT_EQ(rowsIn("orders"), "20");
    arrive("orders_3.csv", fileOf(orders(30, 3)), 30s);
    watchOnce("--mode replace");
    arrive("orders_2.csv", fileOf(orders(20, 2)), 10s);
    EXPECT_EQ(watchOnce("--mode replace").out, "[\n]\n") << "it was only touched";
    EXPECT_EQ(rowsIn("orders"), "30");
}

TEST_F(Watching, NorDoesOneUnderTheSameNameOrBehindAPersonsPush)
{
    arrive("orders_1.csv", fileOf(orders(20, 2)));
    watchOnce("--mode replace");
    arrive("orders_1.csv", fileOf(orders(10, 1)), 200h);
    EXPECT_THAT(watchOnce("--mode replace").err, HasSubstr("newer snapshot"));
    shell("rowmend push --mode replace " + write("orders_9.csv", fileOf(orders(15, 9))));
    arrive("orders_2.csv", fileOf(orders(12, 3)), 30s);
    EXPECT_THAT(watchOnce("--mode replace").err, HasSubstr("newer snapshot"));
    EXPECT_EQ(rowsIn("orders"), "15");
}

TEST_F(Watching, ReplacedRowsDoNotComeBackUnderAnotherName)
{
    arrive("orders_1.csv", fileOf(orders(20, 1)));
    watchOnce();
    shell("rowmend push --resent replace " + write("orders_1.csv", fileOf(orders(15, 2))));
    std::filesystem::rename(path("in/orders_1.csv"), path("in/orders_1_done.csv"));
    EXPECT_THAT(watchOnce().err, HasSubstr("have been taken out"));
    EXPECT_EQ(rowsIn("orders"), "15");
}

TEST_F(Watching, AFileThatWentElsewhereIsStillOwedAndALastingFailureHasItsOwnAlert)
{
    write("workspace/destinations.toml",
          readFile(path("workspace/destinations.toml")) +
              "[destinations.dw]\nstage = 'parts'\nodbc = 'Driver=SQLite3;Database=" + path("db/dw.sqlite") +
              "'\n");
    arrive("orders_1.csv", fileOf(orders(30)));
    watchOnce("--to dw --on-error skip_file");
    EXPECT_EQ(watchOnce().code, 0);
    std::filesystem::create_directories(path("db"));
    query("db/dw.sqlite",
          "CREATE TABLE orders (id CHECK (id = ''), day, customer, qty, note, amount, status)");
    EXPECT_THAT(watchOnce("--to dw --on-error skip_file").err, HasSubstr("rejected a row"));
    EXPECT_EQ(mailCount(), 2U);
}

TEST_F(Watching, AGrowingFileAlertsOnlyOfWhatIsNewlyHeldBack)
{
    std::vector<std::string> lines = linesOf(orders(120));
    for (const std::size_t line : {20, 100})
        lines[line].resize(lines[line].find(',') + 11);
    for (const auto& [size, mails] : {std::pair(50, 1U), {70, 1U}, {120, 2U}}) {
        arrive("orders_1.csv", fileOf(std::vector(lines.begin(), lines.begin() + size)));
        watchOnce();
        EXPECT_EQ(mailCount(), mails) << size;
    }
}

TEST_F(Watching, TwoRunSideBySideStopOnSigtermAndGoOnAfterAKill)
{
    EXPECT_EQ(shell("rowmend watch in --save").code, 0);
    EXPECT_EQ(jsonAt(shell("rowmend watch --list --json").out, "0.place"), path("in"));
    QProcess service;
    QProcess other;
    start(service, "exec rowmend watch --saved --interval 1 --settle 1");
    start(other, "exec rowmend watch in --interval 1 --settle 1");
    write("in/orders_1.csv", fileOf(orders(30)));
    EXPECT_TRUE(eventually([&] {
        return readFeeds(workspace()).watches.at(0).lookedAt.isValid() && audited() == "orders_1.csv loaded";
    })) << audited();
    other.kill();
    other.waitForFinished();
    write("in/orders_1.csv", fileOf(orders(45)));
    EXPECT_TRUE(eventually([&] { return audited() == "orders_1.csv loaded, orders_1.csv loaded"; }))
        << audited();
    service.terminate();
    ASSERT_TRUE(service.waitForFinished());
    EXPECT_EQ(std::tuple(service.exitStatus(), service.exitCode()), std::tuple(QProcess::NormalExit, 0));
    watchOnce();
    EXPECT_EQ(rowsIn("orders"), "45");
    EXPECT_EQ(shell("rowmend watch in --forget && rowmend watch --list --json").out, "[\n]\n");
}

TEST_F(Watching, OnAScheduleItWaitsItsTurnAndMakesUpForOneThatWasMissed)
{
    arrive("orders_1.csv", fileOf(orders(30)));
    Watch watch{.place = toQt(path("in")), .schedule = Schedule::parse(u"0 3 29 2 * UTC"_s)};
    Watcher({}, workspace()).step({watch}, {}, {});
    EXPECT_EQ(audited(), "");
    watch.lookedAt = QDateTime::currentDateTimeUtc().addYears(-9);
    saveLook(workspace(), watch);
    Watcher({}, workspace()).step({watch}, {}, {});
    EXPECT_EQ(audited(), "orders_1.csv loaded");

    // Between two turns it finishes what the last one left, and takes nothing new.
    arrive("orders_2.csv", "");
    watchOnce();
    arrive("orders_2.csv", fileOf(orders(30, 2)));
    arrive("orders_3.csv", fileOf(orders(30, 3)));
    Watcher({}, workspace()).step({watch}, {}, {});
    EXPECT_EQ(audited(), "orders_1.csv loaded, orders_2.csv loaded");
    for (const char* const wrong :
         {"", "in --cron '61 * * * *'", "in --cron '0 6 * * *' --time-zone Mars/Base",
          "in --once --cron @daily", "in --save --delimiter ';'"})
        EXPECT_EQ(shell(std::string("rowmend watch ") + wrong).code, 2) << wrong;
}

TEST_F(Watching, LoadedPartsAreClearedAfterKeepDaysAndTheirRecordNever)
{
    write("workspace/destinations.toml", "[destinations.local]\nkeep_days = 30\n");
    arrive("orders_1.csv", fileOf(orders(30, 1)));
    arrive("orders_2.csv", fileOf(orders(30, 2)));
    watchOnce();
    query("workspace/rowmend.sqlite",
          "UPDATE deliveries SET staged_at = '2020-01-01T00:00:00Z' WHERE file_name = 'orders_1.csv'");
    watchOnce();
    EXPECT_EQ(shell("ls workspace/stage/orders | cut -d. -f1").out, "orders_2\n");
    EXPECT_EQ(jsonAt(shell("rowmend push in/orders_1.csv --json").out, "0.status"), "already_delivered");
}

TEST_F(Watching, KeepDaysLeavesThePartOfADestinationThatSharesItsFolder)
{
    write("workspace/destinations.toml",
          "[destinations.local]\nkeep_days = 0\n[destinations.lake]\nstage = 'stage/'\n");
    write("orders_1.csv", fileOf(orders(30, 1)));
    write("orders_2.csv", fileOf(orders(30, 2)));
    EXPECT_EQ(shell("rowmend push orders_1.csv --to lake && rowmend push orders_1.csv orders_2.csv").code, 0);
    EXPECT_EQ(shell("ls workspace/stage/orders | cut -d. -f1").out, "orders_1\n");
}

TEST_F(Watching, AStageAloneTellsFoldersApartToo)
{
    write("workspace/destinations.toml", "[destinations.lake]\nstage = 'lake'\n");
    shell("mkdir in/north in/south");
    arrive("north/orders_1.csv", fileOf(orders(30, 1)));
    arrive("south/orders_1.csv", fileOf(orders(30, 2)));
    EXPECT_EQ(watchOnce("--to lake").code, 0);
}

std::string nextDue(const char* words, const char* after)
{
    return Schedule::parse(toQt(words))
        .value()
        .nextAfter(QDateTime::fromString(toQt(after), Qt::ISODate))
        .toString(Qt::ISODate)
        .toStdString();
}

TEST(Schedules, FollowCronAndTheirTimeZone)
{
    EXPECT_EQ(nextDue("*/15 * * * * UTC", "2026-01-01T10:15:00Z"), "2026-01-01T10:30:00Z");
    EXPECT_EQ(nextDue("0 6 * * mon-fri Europe/Berlin", "2026-07-03T04:00:01Z"), "2026-07-06T04:00:00Z");
    EXPECT_EQ(nextDue("0 0 * * fri-sun Asia/Kolkata", "2026-07-03T19:00:00Z"), "2026-07-04T18:30:00Z");
    EXPECT_EQ(nextDue("0 0 13 * 5 UTC", "2026-01-10T00:00:00Z"), "2026-01-13T00:00:00Z");
    EXPECT_EQ(nextDue("0 0 29 feb * UTC", "2026-01-01T00:00:00Z"), "2028-02-29T00:00:00Z");
    EXPECT_EQ(nextDue("@monthly UTC", "2026-01-01T00:00:00Z"), "2026-02-01T00:00:00Z");
    // The clocks skip 02:30 in March, and show it twice in October.
    EXPECT_EQ(nextDue("30 2 * * * Europe/Berlin", "2026-03-28T12:00:00Z"), "2026-03-29T01:00:00Z");
    EXPECT_EQ(nextDue("30 2 * * * Europe/Berlin", "2026-10-24T12:00:00Z"), "2026-10-25T00:30:00Z");
    EXPECT_EQ(nextDue("30 2 * * * Europe/Berlin", "2026-10-25T00:30:00Z"), "2026-10-26T01:30:00Z");
    EXPECT_EQ(nextDue("30 * * * * Europe/Berlin", "2026-10-25T00:30:00Z"), "2026-10-25T01:30:00Z");
    for (const char* const wrong : {"", "* * * *", "60 * * * *", "* * 0 * *", "5-1 * * * *", "*/0 * * * *",
                                    "0 0 30 2 *", "0 0 * * x", "* * * * * Nowhere"})
        EXPECT_FALSE(Schedule::parse(toQt(wrong))) << wrong;
}

} // namespace
} // namespace rowmend::test
