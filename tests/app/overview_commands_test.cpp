#include "tests/support/sandbox.h"

namespace rowmend::test {
namespace {

using testing::HasSubstr;
using testing::Not;

using OverviewCommands = Sandbox;

TEST_F(OverviewCommands, QueryPrintsATableCsvOrJson)
{
    write("people.csv", "id,name\n1,\"Doe, J\"\n2,=1+1\n3,\n");
    shell("rowmend push people.csv --typed");
    const std::string query = "rowmend query 'SELECT id, name FROM people ORDER BY id'";
    EXPECT_EQ(shell(query).out, "id  name\n 1  Doe, J\n 2  =1+1\n 3  NULL\n");
    EXPECT_EQ(shell(query + " --csv").out, "id,name\n1,\"Doe, J\"\n2,=1+1\n3,\n");
    EXPECT_EQ(jsonAt(shell(query + " --json").out, "0.name"), "Doe, J");
    EXPECT_EQ(
        shell("rowmend query 'SELECT sum(id) * 1.5 AS \"incl. tax\" /* a; b */ FROM people' --json").out,
        "[\n  {\"incl. tax\": 9.0}\n]\n");
    const Finished refused = shell("rowmend query 'DELETE FROM people'");
    EXPECT_NE(refused.code, 0);
    EXPECT_THAT(refused.err, HasSubstr("Nothing was run"));
    EXPECT_EQ(rowsIn("people"), "3");
}

TEST_F(OverviewCommands, StatusListsAnItemUntilItIsDealtWith)
{
    EXPECT_EQ(shell("rowmend status").code, 0);
    write("people_1.csv", "id,name\n1,Ann\n2,Bo\n");
    write("people_2.csv", "id,name,age\n3,Cy,31\n4,Di,45\n");
    shell("rowmend push people_1.csv people_2.csv");
    const Finished listed = shell("rowmend status --json");
    EXPECT_EQ(listed.code, 1);
    EXPECT_EQ(jsonAt(listed.out, "0.kind") + ' ' + jsonAt(listed.out, "0.subject"), "drift people_2.csv");
    EXPECT_THAT(jsonAt(listed.out, "0.reason"), HasSubstr("age"));
    shell("rowmend push people_2.csv --add-columns");
    EXPECT_EQ(shell("rowmend status").code, 0);

    write("people_4.csv", "id,name,age\n5,Gus,20\n6,Hal,21\n");
    shell("rowmend push people_4.csv --to locl");
    shell("rowmend push people_4.csv");
    EXPECT_EQ(shell("rowmend status").code, 0);

    write("people_3.csv", "name\nEd\nFay\n");
    shell("rowmend push people_3.csv");
    EXPECT_EQ(shell("rowmend status --dismiss " + jsonAt(shell("rowmend status --json").out, "0.id")).code,
              0);
    EXPECT_THAT(shell("rowmend status --dismiss nothing").err, HasSubstr("nothing"));
}

TEST_F(OverviewCommands, TheReportNamesTheColumnAndKeepsNamesAsText)
{
    std::vector<std::string> lines = linesOf(orders(200));
    for (std::size_t row = 4; row < 190; row += 8)
        lines[row][lines[row].rfind(' ')] = '\n';
    write("orders.csv", fileOf(lines));
    shell("rowmend push orders.csv '<script>.csv'");
    EXPECT_EQ(shell("rowmend audit --report r.html").code, 0);
    const std::string page = readFile(path("r.html"));
    EXPECT_THAT(page, HasSubstr("<td>note</td>"));
    EXPECT_THAT(page, HasSubstr("&lt;script&gt;.csv"));
    EXPECT_THAT(page, Not(HasSubstr("<script")));
    EXPECT_EQ(shell("env -u DISPLAY rowmend audit --report r.pdf").code, 0);
    EXPECT_THAT(readFile(path("r.pdf")), HasSubstr("/Count 1\n"));
    EXPECT_EQ(shell("rowmend audit --report r.docx").code, 2);
    EXPECT_EQ(jsonAt(shell("rowmend audit --json").out, "0.feed"), "orders");
}

} // namespace
} // namespace rowmend::test
