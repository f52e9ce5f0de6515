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
