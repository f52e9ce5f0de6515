#include "engine/jobs/audit/audit_job.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/warehouse/connection_string.h"
#include "engine/workspace/run_store.h"
#include "tests/support/audit_runs.h"
#include "tests/support/databases.h"
#include "tests/support/keychain.h"

#include <QStandardPaths>

namespace rowmend::test {
namespace {

using testing::HasSubstr;

class Destinations : public WithDatabase {
protected:
    std::string refusalOf(const std::string& toml) const
    {
        workspace().create();
        write("workspace/destinations.toml", toml);
        return shell("rowmend destination list").err;
    }
};

TEST_F(Destinations, EverySettingSurvivesItsToml)
{
    const std::string toml = R"(format = 1

[destinations.reporting]
stage = "/srv/cleansed"
odbc = "Driver=PostgreSQL Unicode;UID=loader"
password_env = "DW_PASSWORD"
audit_log = true

[destinations."the lake"]
stage = "s3://bucket/cleansed/"
odbc = "DSN=snowflake"
region = "eu-west-1"
endpoint = "http://127.0.0.1:1"
profile = "team"
kms_key = "AES256"
provenance = "metadata"
keychain = true
allow_http = true
lock_timeout = 90

[destinations."the lake".snowflake]
external_stage = "@DW.RAW.CLEANSED"
)";
    refusalOf(toml + "# a remark\n");
    saveDestinations(workspace(), loadDestinations(workspace()));
    EXPECT_EQ(readFile(path("workspace/destinations.toml")), toml);
    EXPECT_THAT(readFile(path("workspace/destinations.toml.bak")), HasSubstr("a remark"));
    EXPECT_EQ(jsonAt(shell("rowmend destination list --json").out, "2.name"), "the lake");
}

TEST_F(Destinations, TheFormsPairsAreKeptAsTheyWereTyped)
{
    EXPECT_EQ(connectionPairs(QStringLiteral("Driver={a;b}}}\n Database={a}/x.db;;UID=;word"))
                  .join(u'|')
                  .toStdString(),
              "Driver={a;b}}}|Database={a}/x.db|UID=|word");
}

TEST_F(Destinations, AFaultIsNamedWithItsLineAndASecretIsRefused)
{
    EXPECT_THAT(refusalOf("[destinations.a]\nstage = '/x'\nodcb = 'DSN=x'"),
                HasSubstr("destinations.toml:3: the key “odcb”"));
    EXPECT_THAT(refusalOf("\n[destinations.a]\nstage = '@S'"),
                HasSubstr("destinations.toml:2: this destination is not valid. Expected: odbc"));
    EXPECT_THAT(refusalOf("[destinations.local]\nstage = '/x'"), HasSubstr("not valid"));
    EXPECT_THAT(refusalOf("[destinations.a]\nstage = '/x'\nodbc = 'DSN=x; Pwd={hunter2}'"),
                testing::AllOf(HasSubstr("holds a secret"), testing::Not(HasSubstr("hunter2"))));
    EXPECT_THAT(refusalOf("format = 2"), HasSubstr("newer Rowmend"));
    write("orders.csv", fileOf(orders(3)));
    EXPECT_EQ(shell("rowmend push orders.csv").code, 0) << "the built-in one needs no file";
    refusalOf("[destinations.a]\nstage = 'parts'\nodbc = 'Driver=None Such'");
    EXPECT_THAT(shell("rowmend push orders.csv --to moon").err, HasSubstr("no destination “moon”"));
    EXPECT_THAT(shell("rowmend push orders.csv --to a").err, HasSubstr("was not found"));
}

TEST_F(Destinations, ASecretIsKeptInTheKeychainAndInNoFileOfOurs)
{
    if (QStandardPaths::findExecutable(QStringLiteral("gnome-keyring-daemon")).isEmpty())
        return skipAloud("gnome-keyring");
    connect(Dbms::Snowflake);
    destination.usesKeychain = true;
    save();
    write("account/login", "PWD={hunter2}");
    write("script.sh", R"(rowmend destination test dw; before=$?
echo hunter2 | rowmend destination secret dw
rowmend destination test dw; stored=$?
cp -r workspace other; rowmend destination test dw --workspace other; other=$?
echo | rowmend destination secret dw
rowmend destination test dw; echo $before $stored $other $?)");
    const Finished run = shell(withOwnKeychain() + "; grep -rl hunter2 workspace home");
    EXPECT_EQ(run.out, "3 0 3 3\n") << run.err;
}

TEST_F(Destinations, ARunIsAliveByItsLockAndNotByItsProcessId)
{
    const rowmend::Run run{.runId = QStringLiteral("r"), .time = QDateTime::currentDateTimeUtc()};
    {
        const File alive = markAlive(workspace(), run.runId);
        saveRun(workspace(), run, RunState::UnderWay);
        EXPECT_TRUE(auditRuns(workspace()).empty());
    }
    EXPECT_EQ(auditRuns(workspace()).size(), 1U) << "its process id is still in use";
}

TEST_F(Destinations, AFolderAloneIsStagedOnceEvenAfterItsPartsAreTakenAway)
{
    destination.stage = "parts";
    destination.provenance = Provenance::None;
    save();
    const rowmend::Run run = send("orders.csv", fileOf(orders(9)));
    EXPECT_EQ(
        gunzipped(path("workspace/parts/orders/orders." + run.deliveryId.toStdString() + ".0001.csv.gz")),
        fileOf(orders(9)));
    // As after a kill between the last part and the note of it.
    query("workspace/rowmend.sqlite", "UPDATE deliveries SET staged = 0");
    query("workspace/rowmend.sqlite", "UPDATE runs SET status = 'failed', sent = 0");
    EXPECT_EQ(send("orders.csv", fileOf(orders(10))).sent, 1);
    EXPECT_EQ(auditRuns(workspace()).at(0).status, RunStatus::Staged);
    std::filesystem::remove_all(path("workspace/parts"));
    EXPECT_EQ(send("orders.csv", fileOf(orders(10))).status, RunStatus::AlreadyDelivered);
}

TEST_F(Destinations, TheWayBackWorksFromTheCommandLine)
{
    connect(Dbms::Sqlite);
    createOrders();
    Table table = orders(40);
    table[7][3] = "n/a";
    table[9][3] = "n/b";
    write("orders.csv", fileOf(table));
    EXPECT_THAT(shell("rowmend push orders.csv --to dw --show-sql").out,
                HasSubstr("INSERT OR ABORT INTO \"orders\""));
    const Finished pushed = shell("rowmend push orders.csv --to dw --json");
    EXPECT_EQ(std::pair(pushed.code, jsonAt(pushed.out, "0.status")),
              std::pair(1, std::string("partly_loaded")));
    EXPECT_EQ(jsonAt(shell("rowmend rejects --to dw --table orders -o out --json").out, "0.examples.1.line"),
              "10");
    EXPECT_THAT(shell("cp -r out moved; sed -i '2{h;d};3G' moved/*.csv; rowmend restage moved/*.csv").err,
                HasSubstr("added, removed or moved"));
    EXPECT_EQ(shell("rowmend restage orders.csv").code, 3);
    EXPECT_EQ(
        shell("sed -i 's#n/[ab]#5#' out/*.csv; rowmend restage out/*.csv; rowmend restage out/*.csv").code,
        0);
    EXPECT_EQ(count("orders"), "40");
    EXPECT_EQ(shell("rowmend rejects --to dw --table orders").code, 0);

    const std::string withdraw =
        "rowmend deliveries --to dw --table orders --withdraw " + jsonAt(pushed.out, "0.delivery_id");
    EXPECT_THAT(shell(withdraw).err, HasSubstr("add --yes"));
    EXPECT_EQ(count("orders"), "40");
    EXPECT_EQ(shell(withdraw + " --yes").code, 0);
    EXPECT_EQ(count("orders"), "0");
    EXPECT_EQ(jsonAt(shell("rowmend deliveries --to dw --table orders --json").out, "1.withdrawn"), "true");
    EXPECT_EQ(
        jsonAt(shell("rowmend audit --to dw --status withdrawn --feed orders --until 2999-01-01 --json").out,
               "1.loaded"),
        "2");
}

} // namespace
} // namespace rowmend::test
