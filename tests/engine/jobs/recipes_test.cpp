#include "engine/base/qt/messages.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/push/push_job.h"
#include "engine/jobs/recipe_job.h"
#include "engine/jobs/review/decide_job.h"
#include "tests/support/sandbox.h"

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::HasSubstr;

class Recipes : public Sandbox {
protected:
    OpenedFile open(const std::string& name, const std::string& bytes, const ReadRequest& request = {}) const
    {
        return inspectFile(write(name, bytes), request, workspace(), {});
    }
    rowmend::Run send(const std::string& name, const std::string& bytes,
                      const PushOptions& options = {}) const
    {
        return pushFile(write(name, bytes), {}, options, workspace(), {});
    }
    void keep(const QString& name, const std::string& toml) const
    {
        Recipe recipe = parseRecipe(toml, "test");
        recipe.name = name;
        saveRecipe(workspace(), recipe);
    }
    static std::string refusalOf(const std::string& toml)
    {
        try {
            parseRecipe(toml, "feed.toml");
            return "accepted";
        } catch (const Error&) {
            return failureText().toStdString();
        }
    }
};

TEST_F(Recipes, EverySettingSurvivesItsToml)
{
    const std::string toml = R"toml(format = 1
files = ["claims_*.psv", "Schäden \"?\".csv"]
columns = ["id", "a.b", "note"]
match_header = false

[read]
delimiter = "\\x01"
quote = "none"
escape = "\\"
encoding = "Shift_JIS"
header = 3
columns = 3
member = "in.csv"
line_breaks = "keep"
no_repair = ["total", "trailer"]
fix_mojibake = true
accept_suggestions = true

[push]
to = "local"
table = "x'; DROP"
on_error = "skip_file_0.5%"
mode = "replace"
resent = "skip"

[[accept]]
kind = "extra_delimiter"
column = "note"

[column."a.b"]
type = "decimal(10,2)"
required = true
load_as = "amount"

[column.note]
load = false
)toml";
    const Recipe recipe = parseRecipe(toml, "test");
    EXPECT_EQ(recipe.reading.heal.dialect.delimiter, "\x01");
    EXPECT_EQ(recipe.choiceFor("A.B").loadAs, "amount");
    EXPECT_EQ(recipeToml(recipe), toml);
}

TEST_F(Recipes, AFaultIsNamedWithItsLine)
{
    EXPECT_THAT(refusalOf("\n[read]\ndelimeter = ';'"), HasSubstr("feed.toml:3: the key “delimeter”"));
    EXPECT_THAT(refusalOf("tabel = 'x'"), HasSubstr("feed.toml:1: the key “tabel”"));
    EXPECT_THAT(refusalOf("[column.a]\ntype = 'money'"), HasSubstr("feed.toml:2: the value"));
    EXPECT_THAT(refusalOf("[push]\nmode = true"), HasSubstr("feed.toml:2: the value"));
    EXPECT_THAT(refusalOf("[read]\ndelimiter = ';'\nquote = ';'"), HasSubstr("the value"));
    EXPECT_THAT(refusalOf("files = [\n\n'a' 'b']"), HasSubstr("feed.toml:3: this line is not valid TOML"));
    EXPECT_THAT(refusalOf("format = 2\naaa = 1"), HasSubstr("newer Rowmend"));
    EXPECT_THROW(keep(u"../out"_s, ""), Error);
    EXPECT_THROW(loadRecipe(workspace(), u"../out"_s), Error);
}

TEST_F(Recipes, APatternLeavesOutDatesAndNumbers)
{
    EXPECT_EQ(filePatternOf(u"claims_2026-03-01.psv.gz"_s), u"claims_*.psv");
    EXPECT_EQ(filePatternOf(u"a[1]*.csv"_s), u"a?*]?.csv");
    EXPECT_EQ(filePatternOf(u"20260301.csv"_s), u"20260301.csv");
}

TEST_F(Recipes, TheNextFileIsPickedUpByNameOrByHeader)
{
    const OpenedFile first = open("orders_01.csv", fileOf(orders(9)));
    adoptRecipe(first, recipeFrom(first), workspace());
    EXPECT_EQ(open("ORDERS_02.csv.gz", gzipped("other,names\n1,2\n")).settings.recipe.name, u"orders");
    EXPECT_EQ(open("export.txt", fileOf(orders(9, 2))).settings.recipe.name, u"orders");
    EXPECT_EQ(open("export.txt", "other,names\n1,2\n").settings.recipe.name, u"");
    EXPECT_EQ(open("orders_03.csv", fileOf(orders(9)), {.recipe = u"none"_s}).settings.recipe.name, u"");
    const rowmend::Run run = send("export.txt", fileOf(orders(9, 2)));
    EXPECT_EQ(run.table, u"orders");
    EXPECT_EQ(run.recipe, u"orders");
}

TEST_F(Recipes, AHeaderIsMatchedInTheRecipesOwnDialect)
{
    keep(u"odd"_s, "columns = ['id', 'a,b,c']\n[read]\ndelimiter = 'x'");
    EXPECT_EQ(open("in.txt", "idxa,b,c\n1x2,3,4\n5x6,7,8\n").settings.recipe.name, u"odd");
}

TEST_F(Recipes, WhatOneFileDoesNotShowIsNotPinned)
{
    const OpenedFile first = open("t_1.csv", "id,note\n1,caf\xE9\n2,b\n");
    adoptRecipe(first, recipeFrom(first), workspace());
    EXPECT_EQ(written(open("t_2.csv", "Title\n\nid,note\n1,\"café, b\"\n2,b\n").review).rows.at(1).at(1),
              "café, b");
}

TEST_F(Recipes, ACodePageGivesWayToAFileThatIsPlainlyUnicode)
{
    keep(u"t"_s, "files = ['t_*']\n[read]\nencoding = 'ISO-8859-7'");
    EXPECT_EQ(written(open("t_1.csv", "id,note\n1,\xE1\n").review).rows.at(1).at(1), "α");
    EXPECT_EQ(written(open("t_2.csv", "id,note\n1,α\n").review).rows.at(1).at(1), "α");
    EXPECT_EQ(written(open("t_3.csv", "id,note\n1,α\n", {.recipe = u"t"_s}).review).rows.at(1).at(1), "α");
}

TEST_F(Recipes, AFileThatMatchesSeveralWaitsForAChoice)
{
    keep(u"a"_s, "files = ['orders*']\n[push]\ntable = 'a'");
    keep(u"b"_s, "files = ['*.csv']\n[push]\ntable = 'b'");
    const rowmend::Run run = send("orders.csv", fileOf(orders(9)));
    EXPECT_EQ(run.status, RunStatus::Waiting);
    EXPECT_THAT(run.error.toStdString(), HasSubstr("(a, b)"));
    saveFileChoices(workspace(), path("orders.csv"), FileChoices{.recipe = u"b"_s});
    EXPECT_EQ(send("orders.csv", fileOf(orders(9))).table, u"b");
    EXPECT_EQ(rowsIn("b"), "9");
}

TEST_F(Recipes, FlagsBeatAFilesOwnSettingsWhichBeatItsRecipe)
{
    const std::string bytes = "a;b|c,d\n1;2|3,4\n";
    const auto firstName = [&](const std::string& text, const ReadRequest& request = {}) {
        return open("t.csv", text, request).review.dialect().columns.at(0);
    };
    keep(u"t"_s, "files = ['t.csv']\n[read]\ndelimiter = '|'");
    EXPECT_EQ(firstName(bytes), "a;b");
    saveFileChoices(workspace(), path("t.csv"), FileChoices{u"t"_s, parseRecipe("read.delimiter = ';'", "")});
    EXPECT_EQ(firstName(bytes), "a");
    EXPECT_EQ(firstName(bytes + "5;6|7,8\n"), "a") << "they follow a file that grew";
    EXPECT_EQ(firstName(replaced(bytes, "4", "9")), "a;b") << "but not the next file of that name";
    EXPECT_EQ(firstName(bytes, {.options = {.heal = {.dialect = {.delimiter = ","}}}}), "a;b|c");
    EXPECT_EQ(firstName(bytes, {.recipe = u"t"_s}), "a;b");
}

TEST_F(Recipes, BulkRulesBecomeStandingChoices)
{
    const auto week = [](unsigned seed) {
        Table table = orders(80, seed);
        for (std::size_t row = 1; row < table.size(); row += 2)
            table[row][3] = "";
        std::vector<std::string> lines = linesOf(table);
        for (std::size_t row = 1; row < table.size(); row += 4)
            lines[row] = replaced(lines[row], ",,", ",");
        return std::pair(table, fileOf(lines));
    };
    OpenedFile first = open("orders_1.csv", week(1).second);
    ASSERT_EQ(first.review.summary().ledger.toReview, 20);
    while (const auto next = first.review.findFrom(0, true, {.fate = Fate::ToReview}))
        commit(first.review, acceptAllAlike(first.review, *next), workspace());
    adoptRecipe(first, recipeFrom(first), workspace());

    const Healed second = written(open("orders_2.csv", week(2).second).review);
    EXPECT_EQ(second.rows, week(2).first);
    EXPECT_THAT(whyText(second.decisions.at(0), second.review.dialect()).toStdString(),
                HasSubstr("recipe “orders”"));
}

TEST_F(Recipes, DriftIsShownBeforeAnythingLoads)
{
    keep(u"t"_s, "files = ['t_*']\ncolumns = ['a', 'b', 'c']");
    EXPECT_EQ(send("t_1.csv", "A,b,c\n1,2,3\n").status, RunStatus::Loaded);
    for (const auto& [bytes, said] : {std::pair("c,b,a\n6,5,4\n", "(in another order)"),
                                      {"a,c\n7,9\n", "(missing from the file: b)"},
                                      {"a,b,c,d\n1,2,3,4\n", "(new in the file: d)"}}) {
        const rowmend::Run run = send("t_2.csv", bytes);
        EXPECT_EQ(run.status, RunStatus::Waiting);
        EXPECT_THAT(run.error.toStdString(), HasSubstr(said));
    }
    EXPECT_EQ(rowsIn("t"), "1");
    send("t_2.csv", "c,b,a\n6,5,4\n", {.acceptDrift = true});
    send("t_3.csv", "a,c\n7,9\n", {.acceptDrift = true});
    EXPECT_EQ(send("t_4.csv", "a,b,c,d\n1,2,3,4\n", {.acceptDrift = true}).status, RunStatus::Failed)
        << "a column is never dropped unasked";
    EXPECT_EQ(warehouse("SELECT a, b, c FROM t"),
              (Table{{"1", "2", "3"}, {"4", "5", "6"}, {"7", "<null>", "9"}}));
}

TEST_F(Recipes, ColumnsAreRenamedAndLeftOutOfStageAndTable)
{
    keep(u"t"_s, "files = ['t_*']\ncolumn.a.load_as = 'x\"; --'\ncolumn.secret.load = false");
    const rowmend::Run run = send("t_1.csv", "a,secret,c\n1,hush,3\n");
    EXPECT_EQ(warehouse(R"(SELECT "x""; --", c FROM t)"), (Table{{"1", "3"}}));
    EXPECT_THAT(run.notes.join(u' ').toStdString(), HasSubstr("Left out of the load: secret"));
    EXPECT_THAT(gunzipped(path("workspace/stage/t/t_1." + run.deliveryId.toStdString() + ".0001.csv.gz")),
                testing::AllOf(HasSubstr("\n1,3,"), testing::Not(HasSubstr("hush"))));
    keep(u"t"_s, "files = ['t_*']\ncolumn.a.load_as = 'C'");
    EXPECT_THAT(send("t_2.csv", "a,c\n1,3\n").error.toStdString(), HasSubstr("Two columns"));
}

TEST_F(Recipes, ARejectedRecordFollowsOnceItIsMended)
{
    keep(u"orders"_s, "files = ['orders*']\ncolumn.qty.type = 'integer'");
    Table table = orders(40);
    table[7][3] = "n/a";
    OpenedFile file = open("orders.csv", fileOf(table));
    EXPECT_EQ(push(file, {.onError = ErrorPolicy::parse("skip_file")}, workspace(), {}).status,
              RunStatus::TooBroken);
    const rowmend::Run first = push(file, {}, workspace(), {});
    EXPECT_EQ(std::tuple(first.status, first.sent, first.loaded, first.rejected),
              std::tuple(RunStatus::PartlyLoaded, 40, 39, 1));
    EXPECT_THAT(first.error.toStdString(), HasSubstr("line 8, where qty (“n/a”) is not a whole number"));
    EXPECT_EQ(
        query("workspace/rowmend.sqlite", "SELECT first_line, state, cast(text AS TEXT) FROM held_records"),
        (Table{{"8", "rejected", joined(table[7]) + '\n'}}));
    EXPECT_EQ(push(file, {}, workspace(), {}).rejected, 1);

    CellRows records = recordsToEdit(file.review, 8);
    records[0][3] = {"5"};
    commit(file.review, editRecords(file.review, 8, records), workspace());
    const rowmend::Run second = push(file, {}, workspace(), {});
    EXPECT_EQ(std::tuple(second.status, second.loaded, second.alreadyDelivered),
              std::tuple(RunStatus::Loaded, 1, 39));
    EXPECT_EQ(rowsIn("orders"), "40");
}

TEST_F(Recipes, ATablesOwnTypesAreKeptToAndItNeedsNoneOfOurColumns)
{
    workspace().create();
    warehouse("CREATE TABLE t (note VARCHAR(3), id INTEGER NOT NULL)");
    const rowmend::Run run =
        send("t.csv", "id,note\n1,abc\n2,abcd\n,x\n4,\n", {.onError = ErrorPolicy::tolerant()});
    EXPECT_EQ(run.rejected, 2) << run.error.toStdString();
    EXPECT_EQ(warehouse("SELECT id, note FROM t"), (Table{{"1", "abc"}, {"4", "<null>"}}));
    EXPECT_THAT(run.notes.join(u' ').toStdString(), HasSubstr("cannot be taken out again"));
    EXPECT_THAT(send("t.csv", "id,note\n9,z\n", {.resent = Resent::Replace}).error.toStdString(),
                HasSubstr("no _delivery_id"));
}

} // namespace
} // namespace rowmend::test
