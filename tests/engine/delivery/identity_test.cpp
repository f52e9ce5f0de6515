// Which file is this? It is its content, and then its path.
#include "engine/jobs/audit/audit_job.h"
#include "tests/support/databases.h"

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::HasSubstr;

class Identity : public EachDatabase {
protected:
    void arrive(const std::string& name, const std::string& bytes) const
    {
        std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
        write(name, bytes);
    }
    void zip(const std::string& archive, const std::string& members) const
    {
        ASSERT_EQ(shell("python3 -m zipfile -c '" + archive + "' " + members).code, 0);
    }
    Finished watchSales(const std::string& flags = {}) const
    {
        return shell("rowmend watch in --once --settle 0s --to dw --table sales " + flags);
    }
    std::string names() const
    {
        std::string all;
        for (const Record& row : sql("SELECT name FROM sales ORDER BY name"))
            all += (all.empty() ? "" : " ") + row.front();
        return all;
    }
    static std::string rowOf(const std::string& name) { return "id,name,amount\n1," + name + ",5\n"; }
};

TEST_P(Identity, FilesInOtherFoldersOfAWatchAreOtherFiles)
{
    arrive("in/north/o.csv", rowOf("north"));
    arrive("in/south/o.csv", rowOf("south"));
    arrive("in/o.csv", rowOf("top"));
    EXPECT_EQ(watchSales("--resent replace").code, 0);
    EXPECT_EQ(names(), "north south top");
    std::filesystem::remove(path("workspace/rowmend.sqlite"));
    arrive("in/north/o.csv", rowOf("northern"));
    const Finished again = watchSales("--resent replace");
    EXPECT_THAT(again.err, HasSubstr("north/o.csv: Loaded"));
    EXPECT_EQ(names(), "northern south top");
}

TEST_P(Identity, AReplacementThatMatchesNoFileSaysSoAndItsAdviceWorks)
{
    const rowmend::Run first = send("sales.csv", rowOf("wrong"));
    const PushOptions replacing{.table = QStringLiteral("sales"), .resent = Resent::Replace};
    EXPECT_THAT(send("amended.csv", rowOf("right"), replacing).notes.join(u' ').toStdString(),
                HasSubstr("no rows were replaced"));
    send("amended.csv", rowOf("right"), {.table = replacing.table, .replaces = {first.deliveryId}});
    EXPECT_EQ(names(), "right");
}

TEST_P(Identity, AWatchedFileKeepsItsFolderWhenAPersonPushesIt)
{
    arrive("in/north/o.csv", rowOf("north"));
    arrive("in/south/o.csv", rowOf("south"));
    watchSales();
    arrive("in/south/o.csv", rowOf("southern"));
    EXPECT_EQ(watchSales().code, 1);
    EXPECT_EQ(shell("rowmend push in/south/o.csv --to dw --table sales --resent replace").code, 0);
    EXPECT_EQ(names(), "north southern");
}

TEST_P(Identity, AWatchNeverReplacesAFileWhoseFolderItDoesNotKnow)
{
    send("o.csv", rowOf("south"), {.table = u"sales"_s});
    arrive("in/north/o.csv", rowOf("north"));
    EXPECT_EQ(watchSales("--resent replace").code, 1);
    EXPECT_EQ(shell("rowmend push in/north/o.csv --to dw --table sales --resent append").code, 0);
    arrive("in/north/o.csv", rowOf("northern"));
    EXPECT_EQ(watchSales("--resent replace").code, 0);
    EXPECT_EQ(names(), "northern south");
}

TEST_P(Identity, FilesOfOneCommandNeverReplaceEachOther)
{
    arrive("north/o.csv", rowOf("north"));
    arrive("south/o.csv", rowOf("south"));
    EXPECT_EQ(shell("rowmend push north/o.csv south/o.csv --to dw --table sales --resent replace").code, 0);
    EXPECT_EQ(names(), "north south");
}

TEST_P(Identity, AnotherWatchsFileIsNeitherReplacedNorDoubledUnasked)
{
    arrive("in/north/o.csv", rowOf("north"));
    watchSales();
    arrive("in/north/o.csv", rowOf("northern"));
    arrive("south/o.csv", rowOf("south"));
    const std::string flags = " --once --settle 0s --to dw --table sales";
    EXPECT_EQ(shell("rowmend watch in/north" + flags).code, 1);
    EXPECT_EQ(shell("rowmend watch south --resent replace" + flags).code, 1);
    EXPECT_EQ(shell("rowmend watch in/north --resent replace" + flags).code, 0);
    EXPECT_EQ(names(), "northern");
}

TEST_P(Identity, ADayWithoutRecordsDoesNotTieTheOthersTogether)
{
    const PushOptions appending{.table = u"sales"_s, .resent = Resent::Append};
    send("d.csv", "id,name,amount\n", appending);
    const QString monday = send("d.csv", rowOf("mon"), {.table = u"sales"_s}).deliveryId;
    send("d.csv", rowOf("tue"), appending);
    EXPECT_EQ(send("d.csv", rowOf("monday"), {.table = u"sales"_s, .resent = Resent::Replace}).status,
              RunStatus::Waiting);
    send("d.csv", rowOf("monday"), appending);
    send("d.csv", rowOf("monday"), {.table = u"sales"_s, .allowIncomplete = true, .replaces = {monday}});
    EXPECT_EQ(names(), "monday tue");
}

TEST_P(Identity, AWatchNeverBringsBackWithdrawnRowsWhenTheirFileGrows)
{
    arrive("in/o.csv", rowOf("a"));
    const std::string id = jsonAt(watchSales("--json").out, "0.delivery_id");
    shell("rowmend deliveries --to dw --table sales --yes --withdraw " + id);
    arrive("in/o.csv", rowOf("a") + "2,b,5\n");
    EXPECT_EQ(watchSales().code, 1);
    EXPECT_EQ(shell("rowmend push in/o.csv --to dw --table sales").code, 0);
    arrive("in/o.csv", rowOf("a") + "2,b,5\n3,c,5\n");
    watchSales();
    EXPECT_EQ(names(), "a b c");
}

TEST_P(Identity, AWatchNeverReplacesARotatedFileOrGoesBackToACopiedSnapshot)
{
    arrive("in/app.csv", rowOf("old"));
    watchSales("--resent replace");
    shell("touch -d '1 hour ago' in/app.csv; mv in/app.csv in/app.1.csv");
    arrive("in/app.csv", rowOf("new"));
    EXPECT_EQ(watchSales("--resent replace").code, 1);
    EXPECT_EQ(names(), "old");
    watchSales("--mode replace");
    arrive("in/archive/app.csv", rowOf("old"));
    EXPECT_EQ(watchSales("--mode replace").code, 1);
    EXPECT_EQ(names(), "new");
}

TEST_P(Identity, AnArchivesOwnNameCounts)
{
    const auto pushZipped = [&](const std::string& archive, const std::string& name) {
        write("data.csv", rowOf(name));
        zip(archive, "data.csv");
        return shell("rowmend push '" + archive + "' --to dw --table sales").code;
    };
    EXPECT_EQ(pushZipped("east.zip", "east"), 0);
    EXPECT_EQ(pushZipped("west.zip", "west"), 0);
    EXPECT_EQ(pushZipped("west (1).zip", "western"), 1);
    EXPECT_EQ(names(), "east west");
}

TEST_P(Identity, EveryMemberThatIsNotReadIsNamed)
{
    for (const std::string name : {"a", "b", "license"})
        write(name + ".csv", rowOf(name));
    zip("two.zip", "a.csv license.csv");
    zip("three.zip", "a.csv b.csv license.csv");
    EXPECT_THAT(shell("rowmend inspect two.zip").err, HasSubstr("and not license.csv"));
    EXPECT_EQ(jsonAt(shell("rowmend inspect two.zip --json").out, "file.unread_members.0"), "license.csv");
    ASSERT_EQ(shell("rowmend recipe save three three.zip --member b.csv --to dw --table sales").code, 0);
    EXPECT_THAT(shell("rowmend push three.zip").err, HasSubstr("and not a.csv, license.csv"));
}

TEST_P(Identity, MonthsShareATable)
{
    send("sales_jan_2026.csv", rowOf("jan"));
    send("sales_feb_2026.csv", rowOf("feb"));
    EXPECT_EQ(names(), "feb jan");
}

TEST_P(Identity, AFeedWithATableForEachMonthKeepsThem)
{
    send("sales_jan_2026.csv", rowOf("jan"), {.table = u"sales_jan"_s});
    EXPECT_EQ(send("sales_jan_2026.csv", rowOf("jan")).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(send("sales_feb_2026.csv", rowOf("feb")).table, u"sales_feb");
    std::filesystem::remove(path("workspace/rowmend.sqlite"));
    EXPECT_EQ(send("sales_jan_2026.csv", rowOf("jan")).status, RunStatus::Waiting);
    EXPECT_EQ(send("sales_jan_2026.csv", rowOf("jan"), {.table = u"sales_jan"_s}).status,
              RunStatus::AlreadyDelivered);
}

TEST_P(Identity, ACorrectionReplacesOnlyTheFileThatIsChosen)
{
    std::vector<std::string> ids;
    for (const char* const day : {"mon", "tue", "wed"})
        ids.push_back(send("d.csv", rowOf(day), {.table = u"sales"_s, .resent = Resent::Append})
                          .deliveryId.toStdString());
    write("d.csv", rowOf("tuesday"));
    const std::string push = "rowmend push d.csv --to dw --table sales ";
    const Finished asked = shell(push + "--resent replace");
    EXPECT_EQ(asked.code, 1);
    for (const std::string& id : ids)
        EXPECT_THAT(asked.err, HasSubstr("rows: 1, delivery " + id));
    EXPECT_EQ(shell(push + "--replaces 0123").code, 3);
    EXPECT_EQ(names(), "mon tue wed");
    for (int times = 0; times < 2; ++times) {
        EXPECT_EQ(shell(push + "--replaces " + ids[1]).code, 0);
        EXPECT_EQ(names(), "mon tuesday wed");
    }
    write("d.csv", rowOf("week"));
    EXPECT_EQ(jsonAt(shell(push + "--replaces all --json").out, "0.removed"), "3");
    EXPECT_EQ(names(), "week");
}

TEST_P(Identity, ACorrectionReplacesAllThatAFileSentUnderItsEarlierNames)
{
    send("o.csv", rowOf("a"), {.table = u"sales"_s});
    send("o.csv.1", rowOf("a") + "2,b,5\n", {.table = u"sales"_s});
    send("o.csv.1", rowOf("c") + "2,b,5\n", {.table = u"sales"_s, .resent = Resent::Replace});
    EXPECT_EQ(names(), "b c");
}

TEST_P(Identity, AnOlderSnapshotWaitsEvenAfterTheWorkspaceIsLost)
{
    arrive("in/s1.csv", rowOf("first"));
    watchSales("--mode replace");
    arrive("in/s3.csv", rowOf("third"));
    watchSales("--mode replace");
    arrive("in/s2.csv", rowOf("second"));
    shell("touch -d '2 hours ago' in/s1.csv; touch -d '1 hour ago' in/s2.csv; rm workspace/rowmend.sqlite");
    EXPECT_EQ(watchSales("--mode replace").code, 1);
    EXPECT_EQ(names(), "third");
    arrive("in/s4.csv", rowOf("fourth"));
    shell("touch -d '2 seconds' in/s4.csv");
    watchSales("--mode replace");
    EXPECT_EQ(names(), "fourth");
}

TEST_P(Identity, AWatchRaisesAnAlertForAReplacementWithoutRecords)
{
    arrive("in/s1.csv", rowOf("first"));
    watchSales("--mode replace");
    arrive("in/s2.csv", "id,name,amount\n");
    EXPECT_EQ(watchSales("--mode replace").code, 1);
    EXPECT_EQ(names(), "first");
    EXPECT_THAT(shell("rowmend alerts --json").out, HasSubstr("has no records to load"));
}

TEST_P(Identity, AFolderThatCannotBeReadFailsTheWatchAfterTheOtherFiles)
{
    arrive("in/open/o.csv", rowOf("open"));
    arrive("in/shut/o.csv", rowOf("shut"));
    // Permissions stop root only without these capabilities.
    const std::string command = "rowmend watch in --once --settle 0s --to dw --table sales";
    const Finished look = shell("chmod 0 in/shut; as=; [ $(id -u) = 0 ] && as='setpriv "
                                "--bounding-set=-dac_override,-dac_read_search'; $as " +
                                command + "; code=$?; chmod 700 in/shut; exit $code");
    EXPECT_EQ(look.code, 3) << look.err;
    EXPECT_EQ(names(), "open");
    EXPECT_THAT(shell("rowmend alerts --json").out, HasSubstr("in/shut"));
    EXPECT_EQ(shell(command).code, 0);
    EXPECT_EQ(names(), "open shut");
}

INSTANTIATE_TEST_SUITE_P(, Identity,
                         testing::Values(Dbms::Sqlite, Dbms::PostgreSql, Dbms::Snowflake, Dbms::MariaDb),
                         dbmsName);

} // namespace
} // namespace rowmend::test
