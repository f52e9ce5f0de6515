#include "engine/workspace/recipe.h"
#include "tests/support/monthly_close.h"
#include "tests/support/sandbox.h"

namespace rowmend::test {
namespace {

using testing::HasSubstr;

class TypedCommands : public Sandbox {
protected:
    void writeRecipe(const std::string& toml) const
    {
        std::filesystem::create_directories(path("workspace/recipes"));
        write("workspace/recipes/r.toml", "files = ['in*.csv']\n" + toml);
    }
};

TEST_F(TypedCommands, ColumnsListsTypesFormatsAndSums)
{
    const MonthlyClose year(1);
    write("in.csv", year.files.at("umsatz_2025-01.csv"));
    const std::string json = shell("rowmend columns in.csv --json").out;
    for (const auto& [place, expected] : std::map<std::string, std::string>{{"0.proposed_key", "true"},
                                                                            {"1.type", "date"},
                                                                            {"1.format", "dd.MM.yyyy"},
                                                                            {"3.type", "text"},
                                                                            {"4.type", "decimal(18,2)"},
                                                                            {"4.decimal_mark", ","},
                                                                            {"4.group_mark", "."},
                                                                            {"4.misfits", "0"},
                                                                            {"5.type", "integer"},
                                                                            {"5.ambiguous", "false"}})
        EXPECT_EQ(jsonAt(json, place), expected) << place;
    EXPECT_EQ(replaced(jsonAt(json, "4.sum"), ".", ""), std::to_string(year.centsByMonth.at("2025-01")));

    write("firms.csv", "id,firm\n1,Müller GmbH\n2,Müller GmbH\n3,Mueller GmbH\n4,müller gmbh \n5,Miller "
                       "GmbH\n6,C++ 17\n7,C# 17\n");
    EXPECT_EQ(jsonAt(shell("rowmend columns firms.csv --json").out, "1.similar_spellings"),
              R"([["Müller GmbH","Mueller GmbH","müller gmbh"]])");
}

TEST_F(TypedCommands, ColumnsGivesTheRangeOfNumbersWithExponents)
{
    write("in.csv", "id,size\n1,2e3\n2,1e-50\n3,0.5\n4,-3e60\n5,7e45\n");
    const std::string json = shell("rowmend columns in.csv --json").out;
    EXPECT_EQ(jsonAt(json, "1.min"), "-3e60");
    EXPECT_EQ(jsonAt(json, "1.max"), "7e45");
}

TEST_F(TypedCommands, SettingsFromBeforeAWideningFollowTheTable)
{
    const std::string recipe = "typed = true\n[push]\ntable = 't'\n[column.kg]\ntype = 'integer'\n";
    writeRecipe(recipe);
    write("in1.csv", "item,kg\nash,5\nelm,6\n");
    write("in2.csv", "item,kg\noak,7\nyew,2.25\n");
    write("in3.csv", "item,kg\nfir,1.5\nbox,3\n");
    EXPECT_EQ(shell("rowmend push in1.csv in2.csv --add-columns").code, 0);
    writeRecipe(recipe);
    const Finished again = shell("rowmend push in2.csv in3.csv");
    EXPECT_EQ(again.code, 0) << again.err;
    EXPECT_EQ(warehouse("SELECT sum(kg) FROM t"), (Table{{"24.75"}}));
}

TEST_F(TypedCommands, WholeRejectedRecordsAreSavedUnderOneHeader)
{
    std::string text = "id,kg\n";
    for (int id = 1; id <= 100; ++id)
        text += std::to_string(id) + (id % 40 == 0 ? ",heavy\n" : ",5\n");
    write("in.csv", text);
    EXPECT_EQ(shell("rowmend push in.csv --typed --table t >&2; rowmend rejects --table t -o mend >&2; cat "
                    "mend/*.csv")
                  .out,
              "id,kg\n40,heavy\n80,heavy\n");
}

TEST_F(TypedCommands, RulesApplyWithoutTypes)
{
    writeRecipe("[column.seen]\nmin = 2026-01-02\nmax = 2026-01-03\n[column.state]\none_of = ['open']\n");
    const std::string good = "id,seen,state\n1,2026-01-02 00:00:00,open\n2,2026-01-03 23:59:59,open\n";
    write("in.csv",
          good + "3,2026-01-01 23:59:59,open\n4,2026-01-04 00:00:00,open\n5,2026-01-02 08:00:00,lost\n");
    EXPECT_EQ(shell("rowmend heal in.csv -o out.csv").code, 1);
    EXPECT_EQ(readFile(path("out.csv")), good);
}

TEST_F(TypedCommands, ConvertedRecordsAreQuotedOnlyWhereTheyNeedIt)
{
    const std::string rest(40, 'x');
    write("in.csv", "id;day;note\n1;31.01.2026;plain\n2;30.01.2026;\"" + rest +
                        ";\"\n3;29.01.2026;\"a\"\"b\"\n"
                        "4;28.01.2026;\"\"\n5;27.01.2026;\n6;26.01.2026;\"two\nlines\"\n");
    EXPECT_EQ(shell("rowmend heal in.csv --typed -o -").out,
              "id;day;note\n1;2026-01-31;plain\n2;2026-01-30;\"" + rest +
                  ";\"\n3;2026-01-29;\"a\"\"b\"\n"
                  "4;2026-01-28;\"\"\n5;2026-01-27;\n6;2026-01-26;\"two\nlines\"\n");
    EXPECT_THAT(shell("rowmend heal in.csv --typed --out-delimiter - -o -").out,
                HasSubstr("1-\"2026-01-31\"-plain\n"));
}

TEST_F(TypedCommands, HealConvertsAndRejectsWithTheReason)
{
    writeRecipe(R"(typed = true
[push]
key = "id"
[column.day]
min = 2026-01-01
[column.amount]
min = -1000
max = 99.5
required = true
[column.state]
one_of = ["open", "paid"]
replace = { "offen" = "open" }
[column.code]
pattern = 'C\d+'
unique = true
)");
    const std::string good = "1;13.01.2026;-1.000,00;offen;C1\n";
    write("in.csv", "id;day;amount;state;code\n" + good + good +
                        "2;31.02.2026;1,5;paid;C2\n3;13.12.2025;1,5;paid;C3\n4;14.01.2026;99,51;paid;C4\n5;"
                        "15.01.2026;N/A;paid;C5\n"
                        "6;16.01.2026;1,5;lost;C6\n7;17.01.2026;1,5;paid;C7x\n8;18.01.2026;1,5;paid;C1\n;19."
                        "01.2026;1,5;paid;C9\n");
    const Finished healed = shell("rowmend heal in.csv -o out.csv --report report.json");
    EXPECT_EQ(healed.code, 1);
    EXPECT_EQ(readFile(path("out.csv")), "id;day;amount;state;code\n1;2026-01-13;-1000.00;open;C1\n");
    Record reasons;
    for (const QByteArray& line :
         QByteArray::fromStdString(readFile(path("out.csv.quarantine.jsonl"))).trimmed().split('\n'))
        reasons.push_back(jsonAt(line.toStdString(), "why"));
    EXPECT_THAT(reasons,
                testing::ElementsAre("not a date like 31.12.2025", "below the minimum of 2026-01-01",
                                     "above the maximum of 99.5", "empty, but required",
                                     "not one of open, paid", "not a match for the pattern C\\d+",
                                     "a repeat of an earlier record's value", "empty, but required"));
    const std::string report = readFile(path("report.json"));
    EXPECT_EQ(jsonAt(report, "counts.records") + jsonAt(report, "counts.rejected") +
                  jsonAt(report, "counts.duplicates"),
              "181");
    EXPECT_EQ(jsonAt(shell("rowmend push in.csv --json").out, "0.status"), "too_broken");
}

TEST_F(TypedCommands, AQuestionsFlagsAnswerIt)
{
    write("in.csv", "id,day\n1,03/04/2026\n2,05/06/2026\n");
    const Finished asked = shell("rowmend inspect in.csv --typed --json");
    EXPECT_EQ(
        std::tuple(asked.code, jsonAt(asked.out, "status"), jsonAt(asked.out, "questions.0.answers.1.flags")),
        std::tuple(1, "needs_review", R"(["--locale","en-GB"])"));
    EXPECT_EQ(jsonAt(asked.out, "questions.0.answers.1.title"), "03/04/2026 is 3 April 2026");
    EXPECT_EQ(shell("rowmend recipe save r in.csv --typed").code, 3);
    EXPECT_EQ(shell("rowmend heal in.csv -o - --typed --locale nowhere").code, 2);
    ASSERT_EQ(shell("rowmend recipe save r in.csv --typed --locale en-GB --files 'in*'").code, 0);
    std::filesystem::create_directory(path("inbox"));
    write("inbox/in2.csv", "id,day\n3,07/08/2026\n4,01/02/2026\n");
    EXPECT_EQ(shell("rowmend watch inbox --once --settle 0").code, 0);
    EXPECT_EQ(warehouse("SELECT day, typeof(id) FROM \"in\" WHERE id = 3"),
              (Table{{"2026-08-07", "integer"}}));
}

TEST_F(TypedCommands, ARecipeKeepsEachSettingAndNamesABadOne)
{
    const std::string toml = R"(format = 1
typed = true
locale = "de"

[push]
mode = "merge"
key = ["a", "b"]
duplicates = "last"
add_columns = true

[column.a]
type = "date"
format = ["dd.MM.yyyy", "excel"]
null_words = []
min = "2026-01-01"

[column.b]
decimal_mark = ","
group_mark = ""
trim = false
leading_zeros = "reject"
replace = { "x\"" = "" }
required = true
unique = true
one_of = ["1"]
pattern = "\\d"
)";
    EXPECT_EQ(recipeToml(parseRecipe(toml, "r")), toml);
    write("in.csv", "a,b\n1,2\n3,4\n");
    for (const char* const setting :
         {"format = 'dd.mm.yyyy'", "decimal_mark = ';'", "min = '1,5'", "pattern = '('"}) {
        writeRecipe(std::string("[column.a]\n") + setting);
        EXPECT_THAT(shell("rowmend push in.csv").err, HasSubstr("r.toml:3")) << setting;
    }
    writeRecipe("");
    EXPECT_THAT(shell("rowmend push in.csv --mode merge").err, HasSubstr("--key"));
    EXPECT_THAT(shell("rowmend push in.csv --key c").err, HasSubstr("no such column"));
}

// There are more keys than one partition holds.
TEST_F(TypedCommands, DuplicatesAreFoundAmongManyKeys)
{
    const Finished healed = shell(
        "(echo id,v; seq 300000 | sed 's/$/,a/'; seq 1000 1000 300000 | sed 's/$/,a/'; echo 7,b) > in.csv && "
        "rowmend heal in.csv -o out.csv --key id --report -");
    EXPECT_EQ(jsonAt(healed.out, "counts.records") + ' ' + jsonAt(healed.out, "counts.duplicates") + ' ' +
                  jsonAt(healed.out, "counts.rejected"),
              "299999 300 2");
}

} // namespace
} // namespace rowmend::test
