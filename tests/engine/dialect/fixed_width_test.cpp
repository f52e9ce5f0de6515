#include "engine/text/errors.h"
#include "tests/support/sandbox.h"

#include <random>

namespace rowmend::test {
namespace {

using testing::HasSubstr;

struct ReportStyle {
    std::size_t gap = 2;
    char ruler = 0; // It is 0 for none, a hyphen for one stroke below each name, and = for one long line.
    std::size_t rowsPerPage = 0;
    std::string pageBreak = "\f";
};

// The quantity and the amount are right-aligned.
std::vector<std::string> reportLines(const Table& table, const ReportStyle& style)
{
    std::vector<std::size_t> widths(table.front().size());
    for (const Record& record : table) {
        for (std::size_t column = 0; column < widths.size(); ++column)
            widths[column] = std::max(widths[column], countCharacters(record[column]));
    }
    const auto print = [&](const Record& record) {
        Record cells;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            const std::string padding(widths[column] - countCharacters(record[column]), ' ');
            cells.push_back(column == 3 || column == 5 ? padding + record[column] : record[column] + padding);
        }
        return joined(cells, std::string(style.gap, ' '));
    };
    Record strokes;
    std::ranges::transform(widths, std::back_inserter(strokes),
                           [](std::size_t width) { return std::string(width, '-'); });
    std::vector<std::string> lines;
    for (std::size_t row = 1, page = 0; row < table.size(); ++row) {
        if (row == 1 || (style.rowsPerPage > 0 && row % style.rowsPerPage == 1)) {
            if (style.rowsPerPage > 0)
                lines.insert(lines.end(), {(page++ == 0 ? "" : style.pageBreak) +
                                               "ACME LTD        OPEN ORDERS        PAGE " +
                                               std::to_string((row / style.rowsPerPage) + 1),
                                           row % 2 == 0 ? "Region: North" : "Region: South West", ""});
            lines.push_back(print(table.front()));
            if (style.ruler != 0)
                lines.push_back(style.ruler == '-' ? print(strokes) : std::string(lines.back().size(), '='));
        }
        lines.push_back(print(table[row]));
    }
    return lines;
}

class FixedWidth : public Sandbox {};

TEST_F(FixedWidth, AReportGivesItsTableOrAQuestion)
{
    std::mt19937 random(1);
    int asked = 0;
    for (unsigned seed = 0; seed < 120; ++seed) {
        Table table = orders(5 + (random() % 80), seed);
        table[0][2] = "Customer name";
        table[1 + (random() % 4)][2] = "Müller, \"Jo\"";
        table[2 + (random() % 3)][noteColumn].clear();
        const ReportStyle style{1 + (random() % 3), "\0-="[random() % 3], random() % 2 == 0 ? 0U : 15U,
                                random() % 2 == 0 ? "\f" : ""};
        std::vector<std::string> lines = reportLines(table, style);
        lines.insert(lines.end(), {"", seed % 2 == 0 ? "*** END OF REPORT ***"
                                                     : std::to_string(table.size() - 1) + " rows selected."});
        const std::string report = fileOf(lines, seed % 3 == 0 ? "\r\n" : "\n");
        const Healed healed = heal(report);
        ASSERT_EQ(faultIn(healed), "") << report;
        if (!healed.review.inspection().questions().empty()) {
            ++asked;
            continue;
        }
        ASSERT_EQ(healed.rows, table) << report;
        ASSERT_EQ(healed.ledger.heldBack(), 0) << report;
        ASSERT_EQ(
            healOpened(report, {.widths = healed.review.inspection().text().origin().cells->widths}).rows,
            table);
    }
    EXPECT_LE(asked, 6);
}

TEST_F(FixedWidth, ARecordThatHasSlippedIsHeldBackWithASuggestion)
{
    const Table table = orders(40);
    std::vector<std::string> lines = reportLines(table, {.ruler = '-'});
    lines[11].insert(lines[11].find(table[10][2]), "The very long trading name of ");
    lines.insert(lines.begin() + 20, "NORTH");
    write("orders.txt", fileOf(lines));
    const Healed healed = heal(fileOf(lines));
    EXPECT_EQ(healed.rows, without(table, 10));
    EXPECT_EQ(healed.found(Kind::MisalignedLine), 1);
    EXPECT_EQ(healed.ledger.toReview, 1);
    EXPECT_EQ(healed.ledger.quarantined, 1);
    EXPECT_EQ(heal(fileOf(lines), {.acceptSuggestions = true}).rows.at(10).at(2),
              "The very long trading name of " + table[10][2]);
    EXPECT_EQ(shell("rowmend push orders.txt").code, 1);
    EXPECT_EQ(shell("rowmend restage --table orders --accept-suggestions").code, 1);
    EXPECT_EQ(rowsIn("orders"), "39");
}

TEST_F(FixedWidth, TotalsAreCheckedAndCarriageControlIsNoValue)
{
    const Healed healed = heal("1STOCK REPORT              PAGE 1\n"
                               "0ITEM    NAME              AMOUNT\n"
                               " A-100   Hex bolt        1,200.50\n"
                               "0A-101   Washer             20.25\n"
                               " A-102   Drain cover     3,000.00\n"
                               " A-103   Hose                5.00\n"
                               "0TOTAL FOR ALL ITEMS     4,225.75\n");
    EXPECT_EQ(healed.csv, "ITEM,NAME,AMOUNT\nA-100,Hex bolt,\"1,200.50\"\nA-101,Washer,20.25\nA-102,Drain "
                          "cover,\"3,000.00\"\nA-103,Hose,5.00\n");
    EXPECT_EQ(healed.found(Kind::Total), 1);
}

TEST_F(FixedWidth, ColumnsPaddedByBytesOrOnScreenLineUp)
{
    for (const char* const name : {"Zoë Müß ", "山田太郎  "})
        EXPECT_EQ(heal(std::string("id  name        qty\n1   Ann Lee      12\n2   ") + name +
                       "    7\n3   Bo          300\n4   Cy Young      1\n")
                      .rows.at(2),
                  (Record{"2", std::string(trimmed(name)), "7"}));
}

TEST_F(FixedWidth, ColumnsThatTouchAreAQuestion)
{
    write("stock.dat", "00012HEX BOLT   0012050\n00013WASHER     0000025\n00014DRAIN COVER0300000\n00015HOSE "
                       "      0000500\n00016TAPE       0000199\n");
    const Finished asked = shell("rowmend inspect stock.dat --json");
    EXPECT_EQ(asked.code, 1);
    EXPECT_EQ(jsonAt(asked.out, "questions.0.kind"), "widths");
    EXPECT_EQ(shell("rowmend push stock.dat --widths 5,11,7").code, 0);
    EXPECT_EQ(warehouse("SELECT column_1, column_2, column_3 FROM stock").at(2),
              (Record{"00014", "DRAIN COVER", "0300000"}));
}

TEST_F(FixedWidth, EbcdicRecordsHaveTheLengthOfTheirWidths)
{
    write("plain", "00012HEX BOLT  001205000013MÜLLER    000002500014DRAINCOVER0300000");
    ASSERT_EQ(shell("iconv -f UTF-8 -t IBM273 plain > stock_01.dat && cp stock_01.dat stock_02.dat").code, 0);
    const std::string bytes = readFile(path("stock_01.dat"));
    const Table expected{
        {"00012", "HEX BOLT", "0012050"}, {"00013", "MÜLLER", "0000025"}, {"00014", "DRAINCOVER", "0300000"}};
    EXPECT_EQ(problemOf(bytes), TextError::Ebcdic);
    EXPECT_EQ(healOpened(bytes, {.encoding = "IBM273", .widths = {5, 10, 7}}).rows, expected);
    EXPECT_EQ(problemOf(bytes, {.encoding = "IBM273", .widths = {5, 10, 8}}), TextError::UnevenRecords);
    const std::string withNewLines =
        bytes.substr(0, 22) + '\x15' + bytes.substr(22, 22) + '\x15' + bytes.substr(44) + '\x15';
    EXPECT_EQ(healOpened(withNewLines, {.encoding = "IBM273", .widths = {5, 10, 7}}).rows, expected);

    ASSERT_EQ(shell("rowmend recipe save stock stock_01.dat --encoding IBM273 --widths 5,10,7 && printf x > "
                    "stock_01.dat")
                  .code,
              0);
    EXPECT_EQ(shell("rowmend push stock_02.dat").code, 0);
    EXPECT_EQ(rowsIn("stock"), "3");
}

TEST_F(FixedWidth, PaddedDelimitedFilesStayDelimited)
{
    for (const std::string delimiter : {",", ";", "|", "\t"}) {
        const std::string file = replaced(
            "id  ,name      ,qty\n1   ,Ann Lee   ,  12\n2   ,Bo        ,   7\n3   ,Cy        , 300\n", ",",
            delimiter);
        for (const std::string& text : {file, file.substr(file.find('\n') + 1)})
            EXPECT_FALSE(heal(text).review.inspection().text().origin().cells.has_value()) << text;
    }
}

TEST_F(FixedWidth, AFileThatWasLoadedAsOneColumnIsNotLoadedAgain)
{
    write("orders.txt", fileOf(reportLines(orders(20), {})));
    ASSERT_EQ(shell("rowmend push orders.txt --columns 1 && cp orders.txt renamed.txt").code, 0);
    EXPECT_THAT(shell("rowmend push renamed.txt --table orders --add-columns --accept-drift").err,
                HasSubstr("already delivered"));
    EXPECT_EQ(rowsIn("orders"), "20");
}

TEST_F(FixedWidth, LinesThatKeepToTheColumnsByChanceAreHeldBack)
{
    std::string report =
        "ITEM   NAME           TOWN    QTY   AMOUNT\n------ -------------- ----- ----- --------\n";
    for (int item = 1000; item < 1030; ++item)
        report += std::to_string(item) + "   Hex bolt       Oslo     12   120.50\n" +
                  (item == 1009 ? "       ITEMS IN DEPT           10\nDEPT:  20 TOOLS\n" : "");
    const Healed healed = heal(report + "1030   Hex bolt       Oslo     12   12");
    EXPECT_EQ(healed.ledger.records, 30);
    EXPECT_EQ(healed.ledger.heldBack(), 3);
}

TEST_F(FixedWidth, TabsThatPadAreExpandedAndTwoLinesOfNamesAreJoined)
{
    EXPECT_EQ(heal("ITEM\t\t      ON\nNO     NAME\t    HAND\n------ ---------- ------\n"
                   "1      Hex bolt      884\n2      Nut\t       5\n3      Pin\t      12\n")
                  .csv,
              "ITEM NO,NAME,ON HAND\n1,Hex bolt,884\n2,Nut,5\n3,Pin,12\n");
}

TEST_F(FixedWidth, ACsvFileWithTwoSpacesInItsValuesStaysDelimited)
{
    EXPECT_EQ(heal("2026-01-01  10:00,10\n2026-01-02  11:00,12\n2026-01-03  12:00,14\n2026-01-04  13:00,16\n")
                  .rows.back(),
              (Record{"2026-01-04  13:00", "16"}));
}

} // namespace
} // namespace rowmend::test
