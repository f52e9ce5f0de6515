#include "tests/support/spreadsheets.h"

namespace rowmend::test {
namespace {

using testing::HasSubstr;

class Saving : public WithSpreadsheets {};

TEST_F(Saving, FilesAreCombinedByColumnName)
{
    write("a.csv", "id,Town\n1,Oslo\n2,\"Bern, BE\"\n");
    write("b.psv", "zip|town|ID\n8010|Graz|3\n4020|Linz|4\n1010|Wien|5\n50|20|x|y|z\n");
    const Finished run = shell("rowmend heal a.csv b.psv -o all.csv --report report.json");
    EXPECT_EQ(run.code, 1);
    EXPECT_EQ(readFile(path("all.csv")),
              "id,Town,zip,_source_file\n1,Oslo,,a.csv\n2,\"Bern, "
              "BE\",,a.csv\n3,Graz,8010,b.psv\n4,Linz,4020,b.psv\n5,Wien,1010,b.psv\n");
    EXPECT_THAT(run.err, HasSubstr("a.csv lacks these columns, which stay empty in its records: zip."));
    EXPECT_EQ(jsonAt(readFile(path("all.csv.quarantine.jsonl")), "file"), "b.psv");
    EXPECT_EQ(jsonAt(readFile(path("report.json")), "1.counts.records"), "3");
    EXPECT_THAT(shell("rowmend heal a.csv b.psv -o b.psv").err, HasSubstr("is the input file"));
    ASSERT_EQ(shell("rowmend heal a.csv b.psv -o all.csv.gz").code, 1);
    EXPECT_EQ(gunzipped(path("all.csv.gz")), readFile(path("all.csv")));
}

TEST_F(Saving, AWorkbookHasTypedCellsAndKeepsTextAsText)
{
    const std::string header = "code,day,amount,paid,note\n";
    write("in.csv", header +
                        "0042,31.12.2025,\"1.234,50\",yes,=1+1\n0043,01.02.2026,\"-7,25\",no,<r>&</r>\n"
                        "0044,02.02.2026,\"12345678901234567,89\",yes,\"two\nlines\"\n0045,03.02.2026\n");
    ASSERT_EQ(shell("LC_ALL=de_DE.UTF-8 LANGUAGE=en rowmend heal in.csv --typed -o out.xlsx").code, 1);
    const std::string cells = openpyxl("show out.xlsx").out;
    EXPECT_EQ(jsonAt(cells, "Records.1"),
              R"(["s:0042","d:2025-12-31 00:00:00","n:1234.5","b:True","s:=1+1"])");
    EXPECT_EQ(jsonAt(cells, "Records.2.4"), "s:<r>&</r>");
    EXPECT_EQ(jsonAt(cells, "Records.3.2"), "s:12345678901234567.89");
    EXPECT_EQ(jsonAt(cells, "Held back.1.1"), "n:6");
    EXPECT_EQ(jsonAt(cells, "Held back.1.4"), "s:0045,03.02.2026");
    ASSERT_EQ(convert("out.xlsx", "csv:Text - txt - csv (StarCalc):44,34,76").code, 0);
    EXPECT_EQ(readFile(path("office/out.csv")),
              header + "0042,2025-12-31,1234.50,TRUE,=1+1\n0043,2026-02-01,-7.25,FALSE,<r>&</r>\n"
                       "0044,2026-02-02,12345678901234567.89,TRUE,\"two\nlines\"\n");
}

TEST_F(Saving, AWorkbookKeepsTheTimeOfDay)
{
    write("in.csv", "id,at\n1,2026-03-01 09:15:30\n2,2026-03-02 18:00:00\n");
    ASSERT_EQ(shell("rowmend heal in.csv --typed -o out.xlsx").code, 0);
    EXPECT_EQ(jsonAt(openpyxl("show out.xlsx").out, "Records.1.1"), "d:2026-03-01 09:15:30");
}

TEST_F(Saving, AnyTextComesBackFromAWorkbook)
{
    Table table = orders(8);
    const Record notes{"_x000D_", "a\r\nb", " padded ", "\x01\x1B", "😀 \xEF\xBF\xBF", "1e5"};
    for (std::size_t index = 0; index < notes.size(); ++index)
        table[index + 1][noteColumn] = notes[index];
    write("in.csv", validCsv(table));
    ASSERT_EQ(shell("rowmend heal in.csv -o out.XLSX").code, 0);
    EXPECT_EQ(heal(readFile(path("out.XLSX"))).rows, table);
}

TEST_F(Saving, WhatCannotBeWrittenIsAnErrorAndLeavesNoFile)
{
    write("long.csv", "id,note\n1," + std::string(40'000, 'x') + "\n2,y\n");
    ASSERT_EQ(shell("(echo id,n; seq 1048576 | sed 's/$/,1/') > tall.csv").code, 0);
    for (const auto& [command, why] : {std::pair("tall.csv -o out.xlsx", "at most 1,048,576 rows"),
                                       {"long.csv -o out.xlsx", "row 2 has a longer value"},
                                       {"long.csv -o out.parquet", "cannot write .parquet files"},
                                       {"long.csv -o out.xlsx.gz", "cannot write .xlsx.gz files"}}) {
        const Finished run = shell(std::string("rowmend heal ") + command);
        EXPECT_EQ(run.code, 3);
        EXPECT_THAT(run.err, HasSubstr(why));
    }
    EXPECT_THAT(files(), testing::UnorderedElementsAre("long.csv", "tall.csv"));
}

} // namespace
} // namespace rowmend::test
