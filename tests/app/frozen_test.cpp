#include "engine/jobs/audit/audit_job.h"
#include "engine/jobs/watch/feeds_job.h"
#include "engine/workspace/destinations.h"
#include "engine/workspace/open_file_store.h"
#include "engine/workspace/pending_ingest_store.h"
#include "engine/workspace/recipe_store.h"
#include "tests/support/audit_runs.h"
#include "tests/support/orders.h"
#include "tests/support/sandbox.h"

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::HasSubstr;

class Frozen : public Sandbox {
protected:
    void thaw(int format) const
    {
        const std::string data = ROWMEND_SOURCE_DIR "/tests/data/frozen/";
        std::filesystem::remove_all(path("workspace"));
        std::filesystem::copy(data + "format-" + std::to_string(format), path("workspace"),
                              std::filesystem::copy_options::recursive);
        write("orders_1.csv", readFile(data + "orders_1.csv"));
    }

    // Nothing in the workspace may change, whatever is asked of it.
    void expectRefusedAndLeftAlone(const std::string& words) const
    {
        const std::string digest = "find workspace -type f ! -name '*.lock' -exec md5sum {} + | sort";
        write("orders_9.csv", "id,customer,note,qty\nO-9,Alder Mills,none,1\n");
        const std::string before = shell(digest).out;
        for (const char* const command :
             {"push orders_9.csv", "audit", "watch . --once --settle 0", "watch . --save", "alerts",
              "rejects --table orders", "recipe save other orders_9.csv", "recipe remove orders",
              "deliveries --table orders --withdraw 6d1122e7427907895fe4 --yes"}) {
            const Finished refused = shell(std::string("rowmend ") + command);
            EXPECT_EQ(refused.code, 3) << command;
            EXPECT_THAT(refused.err, HasSubstr(words)) << command;
            ASSERT_EQ(shell(digest).out, before) << command;
        }
    }
};

TEST_F(Frozen, EveryFormatOpensWhole)
{
    for (const int format : {1, 2, 3, 4, 5}) {
        SCOPED_TRACE(format);
        thaw(format);
        const rowmend::Run run = auditRuns(workspace()).at(0);
        EXPECT_EQ(std::tuple(run.status, run.rawLines, run.loaded, run.quarantined, run.recipe),
                  std::tuple(RunStatus::Loaded, 42, 38, 1, u"orders"_s));
        const RunRecord record = readRunRecord(workspace(), run);
        EXPECT_EQ(record.decisions.value().total, 3);
        EXPECT_GT(record.staged.value().parts.at(0).bytes, 0);
        EXPECT_EQ(shell("rowmend recipe show orders").out, readFile(path("workspace/recipes/orders.toml")));
        EXPECT_EQ(loadRecipe(workspace(), u"orders"_s).push.resent, Resent::Replace);
        const Destination lake = loadDestination(workspace(), u"lake"_s);
        EXPECT_EQ(std::tuple(lake.externalStage, lake.s3.region, lake.usesKeychain),
                  std::tuple("@DW.RAW.CLEANSED", "eu-central-1", true));
        const Destination reporting = loadDestination(workspace(), u"reporting"_s);
        EXPECT_EQ(std::tuple(reporting.provenance, reporting.keepsAuditLog, reporting.passwordVariable),
                  std::tuple(Provenance::None, true, "DW_PASSWORD"));

        EXPECT_EQ(jsonAt(shell("rowmend inspect orders_1.csv --json").out, "decisions.1.state"), "edited");
        const std::string again = shell("rowmend push orders_1.csv --json").out;
        EXPECT_EQ(jsonAt(again, "0.status") + ' ' + jsonAt(again, "0.conflicts"), "already_delivered 0");
        EXPECT_EQ(jsonAt(shell("rowmend rejects --table orders --json").out, "0.examples.0.text"),
                  "O-1030,Kest");
        EXPECT_EQ(shell("sed -i 's/Kest$/Kestrel Tools,none,4/' workspace/rejects/*.csv && rowmend restage "
                        "workspace/rejects/*.csv")
                      .code,
                  0);
        EXPECT_EQ(rowsIn("orders"), "39");
        EXPECT_EQ(
            shell("rowmend deliveries --table orders --yes --withdraw " + run.deliveryId.toStdString()).code,
            0);
    }
}

TEST_F(Frozen, FormatTwoKeepsItsWatchesAlertsAndHandovers)
{
    thaw(2);
    const Watch watch = loadWatches(workspace()).at(0);
    EXPECT_EQ(watch.schedule.value().words().toStdString() + ' ' + watch.push.onError.value().words(),
              "0 6 * * mon-fri Europe/Berlin skip_file");
    EXPECT_EQ(loadWatchedFiles(workspace(), watch).at("/srv/inbox/orders_2.csv").state,
              WatchedFile::State::Waiting);
    const Alert alert = loadUnsentAlerts(workspace()).back();
    EXPECT_EQ(std::tuple(alert.kind, alert.fileName, alert.sendings.at(0).route),
              std::tuple(AlertKind::TooBroken, u"orders_2.csv"_s, AlertRoute::Webhook));
    const PendingIngest ingest = loadIngestsUnderWay(workspace()).at(0);
    EXPECT_EQ(std::tuple(ingest.pipe.dotted(), ingest.load.delivery.records, ingest.load.columns.size(),
                         ingest.load.parts.size()),
              std::tuple("DW.PUBLIC.ORDERS_PIPE", 38, 4U, 1U));
    const Destination piped = loadDestination(workspace(), u"piped"_s);
    EXPECT_EQ(std::tuple(piped.load, piped.keepDays, piped.rest.user),
              std::tuple(LoadMethod::Pipe, 30, "LOADER"));
    EXPECT_EQ(loadAlertSettings(workspace()).webhookVariable, "ALERT_WEBHOOK_URL");
    EXPECT_EQ(loadRecipe(workspace(), u"orders"_s).expected.sizeWithin, 50);
}

TEST_F(Frozen, FormatFiveKeepsDamagedColumnsOpenFilesAndDismissals)
{
    thaw(5);
    EXPECT_EQ(jsonAt(shell("rowmend audit --feed parcels --json").out, "0.damaged_columns"),
              R"({"weight":1})");
    EXPECT_EQ(loadOpenFiles(workspace()).at(0).path, "/srv/frozen/parcels_3.csv");
    EXPECT_EQ(loadDismissedItems(workspace()).size(), 1U);
    EXPECT_THAT(shell("rowmend status").out, HasSubstr("parcels_1.csv"));
}

TEST_F(Frozen, FormatFourKeepsTypesUnitsAndKeys)
{
    thaw(4);
    write("ledger_1.csv", "id;day;amount\nA1;13.03.2026;1.234,50 €\nA2;14.03.2026;7,25 €\n");
    write("ledger_3.csv", "id;day;amount\nA1;13.03.2026;1,00 €\nA4;16.03.2026;2,50 €\n");
    write("ledger_4.csv", "id;day;amount\nA5;17.03.2026;1,00 $\nA6;18.03.2026;2,50 $\n");
    EXPECT_EQ(std::ranges::count(auditRuns(workspace()), 1, &rowmend::Run::updated), 1);
    const std::string runs =
        shell("rowmend push ledger_1.csv ledger_3.csv ledger_4.csv --mode merge --json").out;
    EXPECT_EQ(jsonAt(runs, "0.status"), "already_delivered");
    EXPECT_EQ(jsonAt(runs, "1.inserted") + ' ' + jsonAt(runs, "1.updated"), "1 1");
    EXPECT_EQ(rowsIn("ledger"), "4");
}

TEST_F(Frozen, FormatThreeKeepsFoldersAndWithdrawals)
{
    thaw(3);
    std::vector<rowmend::Run> runs = auditRuns(workspace());
    std::erase_if(runs, [](const rowmend::Run& run) { return run.table != u"sales"; });
    ASSERT_EQ(runs.size(), 3U);
    EXPECT_EQ(std::tuple(runs[0].location, runs[0].withdrawnBy, runs[0].withdrawnAt, runs[2].removed),
              std::tuple(u"/srv/regions/./north/"_s, u"automatic"_s, runs[2].time, 2));
    write("sales.csv", "id,name\n3,ash\n4,yew\n");
    EXPECT_EQ(jsonAt(shell("rowmend push sales.csv --json").out, "0.status"), "already_delivered");
}

TEST_F(Frozen, ANewerWorkspaceIsRefusedAndLeftAlone)
{
    thaw(2);
    query("workspace/rowmend.sqlite", "PRAGMA user_version = 999");
    expectRefusedAndLeftAlone("newer Rowmend");
}

TEST_F(Frozen, ADamagedWorkspaceIsReportedAndNeverOverwritten)
{
    for (const int format : {1, 2, 3, 4, 5}) {
        thaw(format);
        const std::string whole = readFile(path("workspace/rowmend.sqlite"));
        constexpr std::size_t page = 4096;
        const std::string unversioned = whole.substr(0, 60) + std::string(4, '\0') + whole.substr(64);
        for (const std::string& damaged :
             {std::string(5000, 'x'), whole.substr(0, whole.size() / 2), std::string(), std::string("S"),
              unversioned, whole.substr(0, 2 * page) + std::string(whole.size() - (2 * page), '\xFF')}) {
            SCOPED_TRACE(damaged.size());
            write("workspace/rowmend.sqlite", damaged);
            expectRefusedAndLeftAlone("is damaged");
        }
    }
}

} // namespace
} // namespace rowmend::test
