#include "tests/support/sandbox.h"

namespace rowmend::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class RecipeCommands : public Sandbox {
protected:
    RecipeCommands()
    {
        write("orders_01.psv", fileOf(orders(9), "|"));
        write("orders_02.psv", fileOf(orders(7, 2), "|"));
    }
};

TEST_F(RecipeCommands, ASavedRecipeIsReplayedAndSaysSo)
{
    EXPECT_EQ(shell("rowmend recipe save weekly orders_01.psv --table sales --on-error skip_file").code, 0);
    EXPECT_THAT(shell("rowmend recipe show weekly").out, HasSubstr("files = [\"orders_*.psv\"]"));
    EXPECT_EQ(jsonAt(shell("rowmend recipe list --json").out, "0.table"), "sales");
    EXPECT_EQ(jsonAt(shell("rowmend inspect orders_02.psv --json").out, "recipe"), "weekly");
    for (const char* const command : {"inspect", "heal -o out.csv", "report -o out.html", "push"})
        EXPECT_THAT(shell(std::string("rowmend ") + command + " orders_02.psv").err,
                    HasSubstr("Using recipe “weekly”"));
    EXPECT_EQ(rowsIn("sales"), "7");
    EXPECT_EQ(jsonAt(shell("rowmend audit --json").out, "0.recipe"), "weekly");
    EXPECT_EQ(jsonAt(shell("rowmend push orders_02.psv --table other --json").out, "0.table"), "other");
}

TEST_F(RecipeCommands, ARecipeIsReplacedOnlyByForceAndKeepsItsTypes)
{
    shell("rowmend recipe save weekly orders_01.psv; echo '[column.qty]\ntype = \"date\"' >> "
          "workspace/recipes/weekly.toml");
    EXPECT_EQ(shell("rowmend recipe save weekly orders_02.psv").code, 3);
    EXPECT_EQ(shell("rowmend recipe save weekly orders_02.psv --force --files 'a*' --files 'b*'").code, 0);
    EXPECT_THAT(shell("rowmend recipe show weekly").out,
                testing::AllOf(HasSubstr("\"date\""), HasSubstr(R"(["a*", "b*"])")));
    EXPECT_EQ(shell("rowmend recipe remove weekly").code, 0);
    EXPECT_THAT(shell("rowmend inspect orders_01.psv --recipe weekly").err, HasSubstr("no recipe “weekly”"));
    EXPECT_EQ(shell("rowmend inspect orders_01.psv").code, 0);
}

TEST_F(RecipeCommands, DriftAndRivalsWait)
{
    shell("rowmend recipe save weekly orders_01.psv; cut -d'|' -f1-6 orders_02.psv > orders_03.psv");
    EXPECT_EQ(jsonAt(shell("rowmend inspect orders_03.psv --json").out, "drift.missing.0"), "status");
    const Finished drifted = shell("rowmend push orders_03.psv --json");
    EXPECT_EQ(std::pair(drifted.code, jsonAt(drifted.out, "0.status")), std::pair(1, std::string("waiting")));
    shell("rowmend recipe save rival orders_01.psv");
    EXPECT_EQ(shell("rowmend push orders_02.psv").code, 1);
    EXPECT_EQ(shell("rowmend push orders_02.psv --recipe rival").code, 0);
}

TEST_F(RecipeCommands, ABrokenRecipeIsNeverPassedOver)
{
    shell("mkdir -p workspace/recipes; echo 'tabel = 1' > workspace/recipes/bad.toml");
    const Finished run = shell("rowmend push orders_01.psv");
    EXPECT_EQ(run.code, 3);
    EXPECT_THAT(run.err, HasSubstr("bad.toml:1"));
    EXPECT_EQ(shell("rowmend push orders_01.psv --recipe none").code, 0);
}

TEST_F(RecipeCommands, TheHtmlReportStandsAloneAndKeepsTextAsText)
{
    Table table = orders(30);
    table[0][noteColumn] = "<b>note</b>";
    table[3][noteColumn] = "<script>alert(1)</script> at\nthe %1 gate";
    std::vector<std::string> lines = linesOf(table);
    lines[9] = "<img src=x>\x01";
    write("<i>.csv", fileOf(lines));
    EXPECT_EQ(shell("rowmend report '<i>.csv' -o page.html").code, 1);
    const std::string page = readFile(path("page.html"));
    for (const char* const shown :
         {"Findings in &lt;i&gt;.csv", "Split records: 1", "Lines 4 to 5", "the %1 gate",
          "<mark>&lt;script&gt;", "Line 11", "‹U+0001›", "To prevent this"})
        EXPECT_THAT(page, HasSubstr(shown));
    for (const char* const absent : {"<script", "<img", "<i>", "<b>note", "http:", "https:"})
        EXPECT_THAT(page, Not(HasSubstr(absent)));
    EXPECT_EQ(shell("rowmend report orders_01.psv -o orders_01.psv").code, 3);
}

} // namespace
} // namespace rowmend::test
