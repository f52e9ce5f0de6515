#include "engine/jobs/audit/reconciliation.h"
#include "tests/support/audit_runs.h"
#include "tests/support/databases.h"
#include "tests/support/monthly_close.h"

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::HasSubstr;

class TypedTables : public EachDatabase {
protected:
    rowmend::Run sendTyped(const std::string& name, const std::string& bytes, PushOptions options = {}) const
    {
        options.table = u"t"_s;
        options.isTyped = true;
        options.onError = ErrorPolicy::tolerant();
        return send(name, bytes, options);
    }
    double number(const std::string& query) const { return std::stod(sql(query).at(0).at(0)); }
};

TEST_P(TypedTables, TheMonthlyCloseHasItsTrueRowsAndSums)
{
    for (const unsigned seed : {1U, 2U, 3U}) {
        const MonthlyClose year(seed);
        const std::string table = "umsatz" + std::to_string(seed);
        std::filesystem::create_directory(path(table));
        for (const auto& [name, bytes] : year.files)
            write((std::filesystem::path(table) / name).string(), bytes);
        std::string command = "rowmend push " + table;
        command += "/* --typed --add-columns --key Belegnr --mode merge --json --to dw --table " + table;
        const Finished first = shell(command);
        ASSERT_EQ(first.code, 0) << first.err;
        EXPECT_EQ(jsonAt(first.out, "1.inserted") + ' ' + jsonAt(first.out, "1.unchanged"), "60 3");
        EXPECT_EQ(jsonAt(first.out, "8.updated"), "3");
        const Finished second = shell(command);
        EXPECT_EQ(std::pair(second.code, jsonAt(second.out, "0.status")),
                  std::pair(0, std::string("already_delivered")))
            << second.err;
        EXPECT_THAT(second.err, testing::Not(HasSubstr("no longer")));

        const auto name = [this](const char* column) {
            return enclosed(column, dbms == Dbms::MariaDb ? '`' : '"');
        };
        EXPECT_EQ(count(table), std::to_string(year.vouchers));
        EXPECT_EQ(count(table + " WHERE " + name("Betrag") + " IS NULL"), std::to_string(year.withoutAmount));
        EXPECT_EQ(count(table + " WHERE " + name("Kostenstelle") + " IS NOT NULL"), "243");
        EXPECT_EQ(
            count(table + " WHERE " + name("Konto") + " LIKE '0%' AND " + name("Kunde") + " NOT LIKE '% '"),
            count(table));
        EXPECT_EQ(number("SELECT sum(" + name("Menge") + ") FROM " + table), year.quantity);
        std::map<std::string, std::int64_t> cents;
        for (const auto& row : sql("SELECT " + name("Buchungsdatum") + ", sum(" + name("Betrag") + ") FROM " +
                                   table + " GROUP BY 1"))
            cents[row[0].substr(0, 7)] += row[1].empty() ? 0 : std::llround(100 * std::stod(row[1]));
        EXPECT_EQ(cents, year.centsByMonth);
    }
    EXPECT_TRUE(std::ranges::all_of(auditRuns(workspace()), reconciles));
}

TEST_P(TypedTables, EachTypeArrivesExactlyAndALaterFileFollowsTheTable)
{
    const std::string header = "id;paid;at;clock;amount;zip\n";
    const std::string first =
        header +
        "1;ja;13.03.2026 10:00 +01:00;9:05;1.234,50;10115\n2;nein;14.03.2026 10:00 +01:00;23:59;0,25;20095\n";
    ASSERT_EQ(sendTyped("a.csv", first).status, RunStatus::Loaded);
    EXPECT_EQ(sendTyped("a.csv", first).status, RunStatus::AlreadyDelivered);
    const rowmend::Run later = send(
        "b.csv",
        header +
            "3;ja;15.03.2026 10:00 +01:00;1:00;2,00;80331\n4;ja;16.03.2026 10:00 +01:00;1:00;2,00;01067\n",
        {.table = u"t"_s, .onError = ErrorPolicy::tolerant()});
    EXPECT_EQ(std::pair(later.loaded, later.rejected), (std::pair<Count, Count>(1, 1)));
    EXPECT_THAT(later.error.toStdString(), testing::AllOf(HasSubstr("01067"), HasSubstr("leading zero")));
    EXPECT_THAT(later.sharedError().toStdString(), testing::Not(HasSubstr("01067")));
    EXPECT_EQ(number("SELECT sum(amount) FROM t WHERE paid"), 1236.5);
    EXPECT_THAT(sql("SELECT clock FROM t WHERE id = 1").at(0).at(0), testing::StartsWith("09:05:00"));
    const std::string instant = dbms == Dbms::MariaDb ? "2026-03-13 09:00:00" : "2026-03-13T10:00:00+01:00";
    EXPECT_EQ(count("t WHERE at = '" + instant + '\''), "1");
}

TEST_P(TypedTables, AnAmbiguousFileWaitsAndAChangedFormatIsAChangedDelivery)
{
    const std::string file = "id,day\n1,03/04/2026\n2,05/06/2026\n";
    const rowmend::Run asked = sendTyped("a.csv", file);
    EXPECT_EQ(asked.status, RunStatus::Waiting);
    EXPECT_THAT(asked.error.toStdString(), HasSubstr("--locale en-GB: day first"));
    EXPECT_EQ(sendTyped("a.csv", file, {.locale = "en-GB"}).loaded, 2);
    EXPECT_EQ(sendTyped("a.csv", file, {.locale = "fr"}).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(sendTyped("a.csv", file, {.locale = "en-US"}).conflicts, 1);
    EXPECT_EQ(sendTyped("a.csv", file, {.resent = Resent::Replace, .locale = "en-US"}).removed, 2);
    EXPECT_EQ(sql("SELECT day FROM t ORDER BY id"), (Table{{"2026-03-04"}, {"2026-05-06"}}));
}

TEST_P(TypedTables, ATypedTableAsksForConversionsByItself)
{
    createTable("t (id INTEGER, day DATE, amount DECIMAL(10,3), note VARCHAR(20))");
    const PushOptions options{.table = u"t"_s};
    EXPECT_EQ(send("a.csv", "id;day;amount;note\n1;31.12.2025;1.234,5; 1,5\n2;01.01.2026;N/A;N/A\n", options)
                  .loaded,
              2);
    EXPECT_EQ(send("b.csv", "id,day,amount,note\n3,2026-01-02,1.200,x\n4,2026-01-03,2,x\n", options).loaded,
              2);
    EXPECT_EQ(send("c.csv", "id;day;amount;note\n5;2026-01-04;1.200;x\n6;2026-01-05;2;x\n", options).status,
              RunStatus::Waiting);
    EXPECT_DOUBLE_EQ(number("SELECT sum(amount) FROM t"), 1237.7);
    EXPECT_EQ(sql("SELECT day, note FROM t WHERE id < 3 ORDER BY id"),
              (Table{{"2025-12-31", " 1,5"}, {"2026-01-01", "N/A"}}));
}

TEST_P(TypedTables, AColumnThatAValueOutgrowsIsOfferedAWiderType)
{
    const std::string first = "id,qty,day\n1,5,2026-03-01\n2,6,2026-03-02\n";
    const std::string second = "id,qty,day\n3,7,2026-03-03\n4,2.25,2026-03-04 10:30\n";
    sendTyped("a.csv", first);
    const rowmend::Run narrow = sendTyped("b.csv", second);
    EXPECT_EQ(std::pair(narrow.loaded, narrow.rejected), (std::pair<Count, Count>(1, 1)));
    const bool canWiden = dbms != Dbms::Snowflake;
    EXPECT_EQ(narrow.error.contains(u"can be widened to decimal(21,2)"), canWiden)
        << narrow.error.toStdString();
    EXPECT_EQ(sendTyped("b.csv", second, {.addsColumns = true}).loaded, canWiden ? 1 : 0);
    EXPECT_EQ(number("SELECT sum(qty) FROM t"), canWiden ? 20.25 : 18);
    EXPECT_EQ(sendTyped("a.csv", first).status, RunStatus::AlreadyDelivered);
}

TEST_P(TypedTables, RejectedRecordsAreRestagedWithTheFormatsOfTheirFile)
{
    sendTyped("a.csv", "id,day\n1,04/25/2026\n2,04/26/2026\n3,04/27/2026\n4,03/44/2026\n");
    const Finished fetched = shell("rowmend rejects --to dw --table t -o out; sed -i s,03/44,03/04, "
                                   "out/*.csv && rowmend restage out/*.csv");
    EXPECT_EQ(sql("SELECT day FROM t WHERE id = 4"), Table{{"2026-03-04"}}) << fetched.err;
}

TEST_P(TypedTables, NewColumnsReachTheTableAndTheRecipeOnlyWhenAsked)
{
    write("t_1.csv", "id,amount\n1,2.50\n2,3.50\n");
    write("t_2.csv", "id,due,amount\n3,31.12.2025,1.00\n4,30.12.2025,1.00\n");
    ASSERT_EQ(shell("rowmend recipe save t t_1.csv --to dw --typed && rowmend push t_1.csv").code, 0);
    const Finished drifted = shell("rowmend push t_2.csv");
    EXPECT_EQ(drifted.code, 1);
    EXPECT_THAT(drifted.err, HasSubstr("--add-columns"));
    EXPECT_EQ(shell("rowmend push t_2.csv --add-columns").code, 0);
    EXPECT_THAT(shell("rowmend recipe show t").out, HasSubstr(R"(columns = ["id", "due", "amount"])"));
    EXPECT_EQ(sql("SELECT due FROM t ORDER BY id"), (Table{{""}, {""}, {"2025-12-31"}, {"2025-12-30"}}));
    write("t_3.csv", "id,due,total\n5,29.12.2025,1.00\n6,28.12.2025,1.00\n");
    EXPECT_EQ(shell("rowmend push t_3.csv --add-columns").code, 1);
}

TEST_P(TypedTables, CodesNeverLoseTheirZerosInAColumnOfIntegers)
{
    const std::string first = "id,zip\n1,10001\n2,94105\n";
    sendTyped("t_1.csv", first);
    write("t_2.csv", "id,zip\n3,02134\n4,00501\n");
    EXPECT_THAT(shell("rowmend recipe save t t_2.csv --to dw --typed && rowmend push t_2.csv").err,
                HasSubstr("leading zero"));
    EXPECT_EQ(count("t"), "2");
    if (dbms == Dbms::Snowflake)
        return;
    EXPECT_EQ(shell("rowmend push t_2.csv --add-columns").code, 0);
    EXPECT_EQ(sql("SELECT zip FROM t ORDER BY id"), (Table{{"10001"}, {"94105"}, {"02134"}, {"00501"}}));
    EXPECT_EQ(sendTyped("t_1.csv", first).status, RunStatus::AlreadyDelivered);
}

TEST_P(TypedTables, AColumnKeepsItsUnitFromFileToFile)
{
    EXPECT_EQ(sendTyped("a.csv", "id,price,rate,qty\n1,$5.50,5%,2.5\n2,$6.50,6%,3.5\n").loaded, 2);
    EXPECT_EQ(sendTyped("b.csv", "id,price,rate,qty\n3,€5.50,5%,2.5\n4,€6.50,6%,3.5\n").rejected, 2);
    EXPECT_EQ(sendTyped("c.csv", "id,price,rate,qty\n5,$5.50,5,2.5\n6,$6.50,6,3.5\n").rejected, 2);
    EXPECT_EQ(sendTyped("d.csv", "id,price,rate,qty\n7,$5.50,5%,20%\n8,$6.50,6%,30%\n").rejected, 2);
    EXPECT_EQ(sendTyped("e.csv", "id,price,rate,qty\n9,5.50,5%,2.5\n10,$6.50,6%,3.5\n").loaded, 2);
}

TEST_P(TypedTables, ATableKeepsItsKeyWhenTheFlagIsForgotten)
{
    const std::string file = "pos,name\n1.1,oak\n1.10,oak\n1.1,oak\n";
    EXPECT_EQ(sendTyped("a.csv", file, {.key = {"pos"}}).loaded, 2);
    EXPECT_EQ(sendTyped("a.csv", file).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(sendTyped("b.csv", "pos,name\n1.1,elm\n2.1,ash\n").rejected, 1);
    EXPECT_EQ(sql("SELECT pos, name FROM t ORDER BY pos"),
              (Table{{"1.1", "oak"}, {"1.10", "oak"}, {"2.1", "ash"}}));
}

TEST_P(TypedTables, OneInstantIsOneKeyHoweverItIsWritten)
{
    const PushOptions merging{.mode = LoadMode::Merge, .key = {"at"}};
    sendTyped("a.csv", "at,qty\n2026-03-29T02:00:00+01:00,1\n2026-03-29T03:00:00.5+01:00,2\n", merging);
    sendTyped("b.csv", "at,qty\n2026-03-29T01:00:00.000Z,3\n2026-03-29T02:00:00.500Z,4\n", merging);
    EXPECT_EQ(sql("SELECT qty FROM t ORDER BY qty"), (Table{{"3"}, {"4"}}));
    EXPECT_EQ(sendTyped("c.csv", "at,qty\n2026-03-30 01:00,5\n2026-03-30 02:00,6\n", merging).rejected, 2);
}

TEST_P(TypedTables, AColumnWithoutOffsetsTakesLaterTimesWithoutThem)
{
    sendTyped("a.csv", "id,at\n1,2026-03-29 02:00\n2,2026-03-29 03:00\n");
    EXPECT_EQ(sendTyped("b.csv", "id,at\n3,2026-03-30 02:00\n4,2026-03-30 03:00\n").loaded, 2);
}

TEST_P(TypedTables, ADateKeyStillMatchesOnceItIsWidened)
{
    if (dbms == Dbms::Snowflake)
        GTEST_SKIP() << "Snowflake's columns are not widened.";
    const PushOptions merging{.mode = LoadMode::Merge, .addsColumns = true, .key = {"day"}};
    const std::string first = "day,qty\n13.03.2026,1\n14.03.2026,2\n";
    sendTyped("a.csv", first, merging);
    sendTyped("b.csv", "day,qty\n13.03.2026,3\n15.03.2026 10:30,4\n", merging);
    EXPECT_EQ(sql("SELECT qty FROM t ORDER BY qty"), (Table{{"2"}, {"3"}, {"4"}}));
    EXPECT_EQ(sendTyped("a.csv", first, merging).status, RunStatus::AlreadyDelivered);
}

TEST_P(TypedTables, ASlipDoesNotOverruleTheLocaleButAProvedColumnDoes)
{
    const std::string header = "id,day,due\n";
    const rowmend::Run slip = sendTyped("a.csv",
                                        header + "1,03/04/2026,03/04/2026\n2,05/04/2026,05/04/2026\n3,06/04/"
                                                 "2026,06/04/2026\n4,04/13/2026,07/04/2026\n",
                                        {.locale = "en-GB"});
    EXPECT_EQ(slip.rejected, 1);
    sendTyped("b.csv", header + "5,01/13/2026,03/04/2026\n6,01/14/2026,05/04/2026\n", {.locale = "en-GB"});
    EXPECT_EQ(sql("SELECT day, due FROM t WHERE id IN (1, 5) ORDER BY id"),
              (Table{{"2026-04-03", "2026-04-03"}, {"2026-01-13", "2026-03-04"}}));
}

INSTANTIATE_TEST_SUITE_P(, TypedTables,
                         testing::Values(Dbms::Sqlite, Dbms::PostgreSql, Dbms::MariaDb, Dbms::Snowflake),
                         dbmsName);

} // namespace
} // namespace rowmend::test
