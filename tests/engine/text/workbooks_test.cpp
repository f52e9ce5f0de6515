#include "engine/text/errors.h"
#include "engine/text/sheets/cell_format.h"
#include "engine/text/size_limits.h"
#include "tests/support/spreadsheets.h"
#include "tests/support/workbooks.h"

#include <random>

namespace rowmend::test {
namespace {

using testing::HasSubstr;

class Workbooks : public WithSpreadsheets {
protected:
    static Table expectedOrders()
    {
        Table table{{"Code", "Day", "Plan Units", "Plan Revenue", "Actual Units", "Actual Revenue", "Note"}};
        const std::string longNote = replaced(std::string(3000, 'x'), "x", "long ");
        for (const std::string& note :
             Record{"a,\"b\"", "two\nlines", "back\\n", "=1+1", " Müller 😀 ", longNote}) {
            const std::size_t index = table.size() - 1;
            table.push_back({"000" + std::to_string(42 + index), "2026-03-0" + std::to_string(index + 1),
                             std::to_string(index), "1234.5678", "-1" + std::string(index, '0'), "0.00000015",
                             note});
        }
        return table;
    }

    Table sheetOf(const std::string& file, const std::string& sheet) const
    {
        return healOpened(readFile(path(file)), {.sheet = sheet}).rows;
    }

    static std::string twoSheets(const std::string& town = "Oslo")
    {
        return xlsx({{{"Orders", sheetOfCsv(fileOf(orders(9)))},
                      {"Towns", sheetOfCsv("id,town\n1," + town + "\n2,Bern")}}});
    }
};

TEST_F(Workbooks, ThoseOfOpenpyxlAndLibreOfficeAreReadExactly)
{
    for (const std::string system : {"1900", "1904"})
        ASSERT_EQ(openpyxl(replaced("write YEAR.xlsx YEAR", "YEAR", system)).code, 0);
    for (const char* const format : {"xlsx", "xls"})
        ASSERT_EQ(convert("1900.xlsx 1904.xlsx", format).code, 0);
    for (const std::string file : {"1900.xlsx", "1904.xlsx", "office/1900.xlsx", "office/1904.xlsx",
                                   "office/1900.xls", "office/1904.xls"}) {
        SCOPED_TRACE(file);
        EXPECT_TRUE(sheetOf(file, "Orders") == expectedOrders());
        EXPECT_EQ(sheetOf(file, "times").at(1),
                  (Record{"2026-01-02T03:04:05", "09:30:00", "36:00:00", "TRUE"}));
        const Finished formulas = shell("rowmend heal " + file + " --sheet Formulas -o -");
        // Only LibreOffice has calculated them.
        if (file.starts_with("office"))
            EXPECT_EQ(formulas.out, "number,text,error,empty\n7,xy,#DIV/0!,\n");
        else
            EXPECT_THAT(formulas.err, HasSubstr("no stored result (4, the first in cell A2)"));
        EXPECT_EQ(formulas.code, file.starts_with("office") ? 0 : 1);
        EXPECT_EQ(
            jsonAt(shell("rowmend inspect --json " + file).out, "sheets"),
            R"([{"hidden":false,"name":"Orders"},{"hidden":false,"name":"Times"},{"hidden":true,"name":"Formulas"}])");
    }
    EXPECT_THAT(shell("rowmend inspect '1900.xlsx[Orders]'").out,
                HasSubstr("Sheet Orders, row 1: The line is a title"));
    ASSERT_EQ(shell("rowmend push 1900.xlsx --sheet Orders --table t").code, 0);
    EXPECT_EQ(warehouse("SELECT _source_file, _source_line FROM t WHERE Code = '00044'"),
              (Table{{"1900.xlsx[Orders]", "7"}}));
}

TEST(NumberStyles, GiveTheStoredValue)
{
    const auto shown = [](double number, std::string_view format) {
        return NumberStyle(format).text(number, DateSystem::From1900);
    };
    EXPECT_EQ(shown(0.1 + 0.2, "0.00"), "0.30000000000000004");
    EXPECT_EQ(shown(0.15, "0%"), "0.15");
    EXPECT_EQ(shown(-1e21, "0.00E+00"), "-1000000000000000000000");
    EXPECT_EQ(shown(1234.5, R"([Red]#,##0.00\ "DM";\-#,##0.00)"), "1234.5");
    EXPECT_EQ(shown(12345, R"(000\-00\-0000)"), "000-01-2345");
    EXPECT_EQ(shown(123456, "0000"), "123456");
    EXPECT_EQ(shown(4.5, "0000"), "4.5");
    EXPECT_EQ(shown(59, "d-mmm"), "1900-02-28");
    EXPECT_EQ(shown(61, "[$-407]mmmm yyyy;@"), "1900-03-01");
    EXPECT_EQ(shown(46082.5, "m/d/yy"), "2026-03-01T12:00:00");
    EXPECT_EQ(shown(46082.99999999999, "m/d/yy h:mm AM/PM"), "2026-03-02T00:00:00");
    EXPECT_EQ(shown(0.25 + (1.5 / 86400), "hh:mm:ss.000"), "06:00:01.500");
    EXPECT_EQ(shown(20260301, "yyyy-mm-dd"), "20260301");

    std::mt19937_64 random(1);
    for (int round = 0; round < 5000; ++round) {
        const double number =
            std::ldexp(static_cast<double>(random() >> 11U), static_cast<int>(random() % 300) - 200);
        ASSERT_EQ(parseStoredNumber(shown(number, "General")), number);
    }
}

TEST_F(Workbooks, SeveralSheetsWaitUntilOneIsChosenOrRecipesNameThem)
{
    write("book_01.xlsx", twoSheets());
    const Finished asked = shell("rowmend push book_01.xlsx");
    EXPECT_EQ(asked.code, 1);
    EXPECT_THAT(asked.err, HasSubstr("--sheet Orders, --sheet Towns"));
    EXPECT_THAT(shell("rowmend push book_01.xlsx --sheet Twons").err,
                HasSubstr("Choose one of: Orders, Towns."));

    for (const std::string sheet : {"Orders", "Towns"})
        ASSERT_EQ(
            shell(replaced("rowmend recipe save NAME book_01.xlsx --recipe none --sheet NAME", "NAME", sheet))
                .code,
            0);
    write("book_02.xlsx", twoSheets("Graz"));
    EXPECT_EQ(shell("rowmend push book_02.xlsx").code, 0);
    EXPECT_EQ(rowsIn("book_orders"), "9");
    EXPECT_EQ(warehouse("SELECT town FROM book_towns"), (Table{{"Graz"}, {"Bern"}}));
    EXPECT_EQ(shell("rowmend push book_01.xlsx").code, 0);
    EXPECT_EQ(rowsIn("book_towns"), "4");
}

TEST_F(Workbooks, ACorrectedWorkbookIsAResendEvenWithANewSheet)
{
    write("towns.xlsx", xlsx({{{"Towns", sheetOfCsv("id,town\n1,Olso\n2,Bern")}}}));
    ASSERT_EQ(shell("rowmend push towns.xlsx").code, 0);
    write("towns (1).xlsx", twoSheets());
    EXPECT_EQ(shell("rowmend push 'towns (1).xlsx' --sheet Towns --table towns").code, 1);
    EXPECT_EQ(rowsIn("towns"), "2");
}

TEST_F(Workbooks, NoLocaleChangesANumberCell)
{
    write("rates.xlsx",
          xlsx({{{"S", "<sheetData><row><c t='str'><v>rate</v></c><c t='str'><v>price</v></c></row>"
                       "<row><c><v>1.234</v></c><c t='str'><v>1.200</v></c></row>"
                       "<row><c><v>2.501</v></c><c t='str'><v>3.500</v></c></row></sheetData>"}}}));
    EXPECT_EQ(shell("rowmend heal rates.xlsx --typed --locale de-DE -o -").out,
              "rate,price\n1.234,1200\n2.501,3500\n");
    EXPECT_EQ(shell("rowmend heal rates.xlsx --typed -o -").code, 1);
}

TEST_F(Workbooks, ALabelThatIsMergedDownIsRepeatedButNotAnAmount)
{
    const std::string merges = "<mergeCells><mergeCell ref='A2:A3'/><mergeCell ref='C2:C3'/></mergeCells>";
    EXPECT_EQ(
        heal(xlsx({{{"S", sheetOfCsv("region,item,freight\nNorth,bolt,12.5\n,nut\nSouth,pin,3") + merges}}}))
            .csv,
        "region,item,freight\nNorth,bolt,12.5\nNorth,nut,\nSouth,pin,3\n");
}

TEST_F(Workbooks, ALargeSheetIsTheSameHoweverItIsParsed)
{
    const std::string csv = fileOf(orders(25'000));
    std::string numbered = sheetOfCsv(csv);
    std::string rebuilt;
    std::size_t copied = 0;
    for (std::size_t row = 1, at = 0; (at = numbered.find("<row>", copied)) != std::string::npos;
         copied = at + 5)
        rebuilt.append(numbered, copied, at - copied).append("<row r='" + std::to_string(row++) + "'>");
    numbered = rebuilt + numbered.substr(copied);
    std::string commented = numbered;
    commented.insert(commented.find("<row r='9000'"),
                     "<!--" + replaced(std::string(30'000, 'x'), "x", "<row r='1'></row>") + "-->");
    for (const std::string& sheet : {sheetOfCsv(csv), numbered, commented}) {
        const auto text = textOf(xlsx({{{"S", sheet}}}));
        EXPECT_TRUE(text->read({0, text->size()}) == csv);
    }
}

TEST_F(Workbooks, WhatCannotBeReadIsRefusedByName)
{
    const auto problemIn = [](const std::string& sheet) { return problemOf(xlsx({{{"S", sheet}}})); };
    const auto cellAt = [](const std::string& place) {
        return "<row><c r='" + place + "'><v>1</v></c></row>";
    };
    EXPECT_EQ(problemOf(compoundFile("EncryptedPackage", "x")), TextError::EncryptedWorkbook);
    EXPECT_EQ(problemOf(compoundFile("Workbook", {"\x09\x08\x02\x00\x00\x06\x2F\x00\x00\x00", 10})),
              TextError::EncryptedWorkbook);
    EXPECT_EQ(problemOf(compoundFile("WordDocument", "x")), TextError::OfficeDocument);
    EXPECT_EQ(problemOf(zipped({{"mimetype", "x"}, {"content.xml", "<a/>"}})), TextError::OfficeDocument);
    EXPECT_EQ(problemIn("<sheetData/>"), TextError::Empty);
    EXPECT_EQ(problemIn("<row><c t='s'><v>5</v></c></row>"), TextError::DamagedWorkbook);
    EXPECT_EQ(problemIn(cellAt("A2") + cellAt("A1")), TextError::DamagedWorkbook);
    EXPECT_EQ(problemIn(cellAt("A99999999")), TextError::SheetTooLarge);
    EXPECT_EQ(problemIn(replaced(std::string(maxMarkupDepth, 'x'), "x", "<a>")), TextError::MarkupTooDeep);

    WorkbookParts many;
    for (std::size_t sheet = 0; sheet <= maxSheets; ++sheet)
        many.properties += "<sheet name='s'/>";
    EXPECT_EQ(problemOf(xlsx(many)), TextError::TooManySheets);

    auto members = xlsxMembers({{{"S", "<row><c t='s'><v>0</v></c></row>"}}});
    members["xl/strings.xml"] = "<!DOCTYPE sst [<!ENTITY e SYSTEM '" + write("secret", "secret") +
                                "'>]><sst><si><t>&e;</t></si></sst>";
    EXPECT_EQ(problemOf(zipped(members)), TextError::DamagedWorkbook);
}

TEST_F(Workbooks, ASmallFileThatMeansAHugeTableIsRefusedInLittleMemory)
{
    write("wide.xlsx",
          xlsx({{{"S", "<row><c r='XFD1'><v>1</v></c></row>" +
                           replaced(std::string(70'000, 'x'), "x", "<row><c><v>1</v></c></row>")}}}));
    write("echo.xlsx",
          xlsx({{{"S", "<row>" + replaced(std::string(9000, 'x'), "x", "<c t='s'><v>0</v></c>") + "</row>"}},
                "<si><t>" + std::string(mebibyte, 'a') + "</t></si>"}));
#ifdef __SANITIZE_ADDRESS__
    const std::string limit;
#else
    const std::string limit = "ulimit -v 1500000; ";
#endif
    EXPECT_THAT(shell(limit + "rowmend inspect wide.xlsx").err, HasSubstr("unpacks to more than 1 GiB"));
    EXPECT_THAT(shell(limit + "rowmend inspect echo.xlsx").err, HasSubstr("more than 64 MiB"));
}

TEST(XmlSpreadsheets, AreReadWithTheirTypesAndGaps)
{
    const Healed healed = heal(R"(
<?xml version="1.0"?><?mso-application progid="Excel.Sheet"?>
<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet" xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
<Styles><Style ss:ID="z"><NumberFormat ss:Format="0000"/></Style><Style ss:ID="f"><NumberFormat ss:Format="Fixed"/></Style></Styles>
<Worksheet ss:Name="Empty"><Table/></Worksheet><Worksheet ss:Name="Data"><Table>
<Row><Cell><Data ss:Type="String">code</Data></Cell><Cell><Data ss:Type="String">day</Data></Cell><Cell><Data ss:Type="String">sum</Data></Cell></Row>
<Row><Cell ss:StyleID="z"><Data ss:Type="Number">42</Data><Comment><Data>no value</Data></Comment></Cell>
<Cell><Data ss:Type="DateTime">2026-03-01T00:00:00.000</Data></Cell><Cell ss:StyleID="f"><Data ss:Type="Number">1.1000000000000001</Data></Cell></Row>
<Row><Cell><ss:Data ss:Type="String"><B>A</B>&amp;7</ss:Data></Cell><Cell ss:Index="3" ss:Formula="=1+1"><Data ss:Type="Number">2</Data></Cell></Row>
</Table></Worksheet></Workbook>)");
    EXPECT_EQ(healed.csv, "code,day,sum\n0042,2026-03-01,1.1\nA&7,,2\n");
    EXPECT_TRUE(healed.review.inspection().questions().empty());
}

TEST(HtmlTables, AreReadAsABrowserShowsThem)
{
    const std::string table =
        "<table><tr><th rowspan=2>Town<th colspan=2>Plan<th colspan=2>Actual"
        "<tr><th>Units<th>Sum<th>Units<th>Sum"
        "<tr><td rowspan='2'> K&ouml;ln\n  <b>S\xFC\x64</b><td>1<td>2.50<td>&nbsp;<td>4"
        "<tr><td>5<td><table><tr><td>6</td></tr></table><td>7<td>a<br>b<script>x</script>";
    const Table expected{{"Town", "Plan Units", "Plan Sum", "Actual Units", "Actual Sum"},
                         {"Köln Süd", "1", "2.50", "", "4"},
                         {"Köln Süd", "5", "6", "7", "a\nb"}};
    const OpenOptions western{.encoding = "windows-1252"};
    for (const std::string& page : {table + "</table>", "<h1>Sales</h1>" + table + "</table>",
                                    "<html><table><tr><td>" + table + "</table></td></tr></table></html>"})
        EXPECT_EQ(healOpened(page, western).rows, expected) << page;
    EXPECT_EQ(problemOf(table, western), TextError::MarkupCutShort);
}

TEST(HtmlTables, HiddenTextIsLeftOutAndACutAfterAnInnerTableIsSeen)
{
    const std::string start = "<table><tr><th>id<th>sum<tr><td>1<td>2<tr><td>3<td>";
    EXPECT_EQ(heal(start + "4<span style='display: none'>00<b>0</b></span><h3>5</h3>6</table>").rows.back(),
              (Record{"3", "4\n5\n6"}));
    EXPECT_EQ(problemOf(start + "<table><tr><td>x</td></tr></table>"), TextError::MarkupCutShort);
}

TEST_F(Workbooks, ATitleToTheLeftOfTheTableAddsNoColumns)
{
    const std::string table = "id,town,sum\n1,Oslo,2\n2,Bern,3\n3,Graz,5\n";
    EXPECT_EQ(heal(xlsx({{{"S", sheetOfCsv("Sales by town\n\n,," + replaced(table, "\n", "\n,,"))}}})).csv,
              table);
}

TEST_F(Workbooks, MergedCellsTellNamesAndHeadingsFromRecords)
{
    const Healed healed = heal(xlsx(
        {{{"S",
           sheetOfCsv(
               "town,Plan,,Actual\n,2025,2026,2025,2026\nOslo,1,2,3,4\nBern,5,6,7,8\nAsia\nPune,9,8,7,6") +
               "<mergeCells><mergeCell ref='B1:C1'/><mergeCell ref='D1:E1'/><mergeCell "
               "ref='A5:E5'/></mergeCells>"}}}));
    EXPECT_EQ(healed.csv,
              "town,Plan 2025,Plan 2026,Actual 2025,Actual 2026\nOslo,1,2,3,4\nBern,5,6,7,8\nPune,9,8,7,6\n");
}

TEST_F(Workbooks, ASheetReplacesOnlyItselfWhenItsWorkbookGainsOrRenamesOne)
{
    const auto sheet = [](std::size_t rows) {
        return sheetOfCsv(fileOf(orders(rows, static_cast<unsigned>(rows))));
    };
    const auto rowsAfter = [&](const WorkbookParts& parts, const std::string& file) {
        write("k.xlsx", xlsx(parts));
        EXPECT_EQ(shell("rowmend push " + file + " --table k --resent replace").code, 0);
        return rowsIn("k");
    };
    EXPECT_EQ(rowsAfter({{{"Export", sheet(4)}}}, "k.xlsx"), "4");
    EXPECT_EQ(rowsAfter({{{"North", sheet(5)}}}, "k.xlsx"), "5");
    EXPECT_EQ(rowsAfter({{{"North", sheet(5)}, {"South", sheet(7)}}}, "'k.xlsx[South]'"), "12");
}

TEST_F(Workbooks, SheetsWithOneHeaderHaveARecipeEachAndTheRestAreNamed)
{
    const auto book = [](unsigned seed) {
        return xlsx({{{"North", sheetOfCsv(fileOf(orders(5, seed)))},
                      {"South", sheetOfCsv(fileOf(orders(7, seed + 1)))},
                      {"West", sheetOfCsv("a,b\n1,2")}}});
    };
    write("reg_01.xlsx", book(1));
    write("reg_02.xlsx", book(3));
    ASSERT_EQ(shell("rowmend recipe save north 'reg_01.xlsx[North]' && rowmend recipe save south "
                    "'reg_01.xlsx[South]'")
                  .code,
              0);
    const Finished pushed = shell("rowmend push reg_02.xlsx");
    EXPECT_EQ(pushed.code, 0) << pushed.err;
    EXPECT_THAT(pushed.err, HasSubstr("are not read: West."));
    EXPECT_EQ(rowsIn("reg_north"), "5");
    EXPECT_EQ(rowsIn("reg_south"), "7");
}

} // namespace
} // namespace rowmend::test
