#include "tests/support/orders.h"

#include <gmock/gmock.h>

namespace rowmend::test {
namespace {

TEST(Dialect, DetectsDelimiters)
{
    for (const char* const delimiter :
         {",", ";", "\t", "|", "\x01", "\x1F", "¦", "þ", "→", "||", "~|~", "::", "|#|", "^", "~", ":"}) {
        const Healed healed = heal(fileOf(orders(12), delimiter));
        EXPECT_EQ(healed.review.dialect().syntax.delimiter, delimiter);
        EXPECT_EQ(healed.rows, orders(12)) << delimiter;
    }
    EXPECT_EQ(heal(validCsv(orders(12), ' ')).rows, orders(12));
}

TEST(Dialect, DecimalCommasDoNotMakeACommaFile)
{
    EXPECT_EQ(heal("a;b;c\n1,5;2,5;3,5\n4,5;5,5;6,5\n").rows.at(1), (Record{"1,5", "2,5", "3,5"}));
    EXPECT_EQ(heal("x;1,5;2,5\ny;4,5;5,5\nz;1,0;2,0\n").rows.at(1), (Record{"y", "4,5", "5,5"}));
}

TEST(Dialect, ReadsOneColumn)
{
    for (const char* const file :
         {"full name\nAsh Grove\nElm Street\nOak Lane\n",
          "note\nyes, please\nno\nmaybe, later, or not\nfine\n", "time\n10:15:00\n11:30:00\n12:45:00\n",
          "17\n4\n9\n", "mail\na@x.example\nb@x.example\n"}) {
        const Healed healed = heal(file);
        EXPECT_EQ(healed.review.dialect().width(), 1U) << file;
        EXPECT_EQ(std::ssize(healed.rows), healed.ledger.rawLines) << file;
    }
}

TEST(Dialect, TellsWhetherThereIsAHeader)
{
    const auto headerLine = [](const std::string& file) { return heal(file).review.dialect().headerLine; };
    EXPECT_EQ(headerLine(fileOf(without(orders(12), 0))), 0);
    EXPECT_EQ(headerLine("1,2\n3,4\n"), 0);
    EXPECT_EQ(headerLine("1.5,a\n2,b\n3,c\n"), 0);
    EXPECT_EQ(headerLine("country,2019,2020\nPeru,4100,4200\nChad,1200,1300\n"), 1);
    EXPECT_EQ(headerLine("name,city\nAsh,Rome\nElm,Oslo\n"), 1);
    EXPECT_EQ(headerLine("id,name\n"), 1);
    EXPECT_EQ(headerLine(",a\n0,5\n1,6\n"), 1);
}

TEST(Dialect, ReadsSingleQuotesButNotApostrophes)
{
    Table table = orders(12);
    table[3][noteColumn] = "bolts, nuts";
    EXPECT_EQ(heal(replaced(validCsv(table, ',', true), "\"", "'")).rows, table);
    table[3][noteColumn] = "'tis the miller's";
    table[4][noteColumn] = "for the Corrins'";
    EXPECT_EQ(heal(fileOf(table)).rows, table);
}

TEST(Dialect, ReadsAClosingDelimiterOnRowsOrHeader)
{
    EXPECT_EQ(heal(fileOf(linesOf(orders(12), "|"), "|\n")).rows, orders(12));
    EXPECT_EQ(heal(fileOf(Table{orders(0)}) + fileOf(linesOf(without(orders(12), 0)), ",\n")).rows,
              orders(12));
}

TEST(Dialect, AFewLinesAreEnough)
{
    const std::map<std::string, std::string> files{
        {"a|b|c\n1|x\ny|2\n", "a|b|c\n1|x y|2\n"},
        {"id,comment\n1,\n2,\n3,Please call\nback tomorrow\n4,\n5,\n",
         "id,comment\n1,\n2,\n3,Please call back tomorrow\n4,\n5,\n"},
        {"id,text,n\n1,\"say \"hi\" now\",2\n2,\"ok\",3\n",
         "id,text,n\n1,\"say \"\"hi\"\" now\",2\n2,\"ok\",3\n"},
        {"name,city,note\nAsh,Rome,likes tea\nElm,Oslo\nFir,Bern\nOak,Graz,no sugar\n",
         "name,city,note\nAsh,Rome,likes tea\nOak,Graz,no sugar\n"},
        {"SQL> select * from t;\n\nID,NAME,AMT\n--,----,---\n1,Ash,5\n2,Elm,6\n\n2 rows selected.\n\nSQL> "
         "spool off\n",
         "ID,NAME,AMT\n1,Ash,5\n2,Elm,6\n"}};
    for (const auto& [file, expected] : files)
        EXPECT_EQ(heal(file).csv, expected);
}

TEST(Dialect, FlagsBeatDetection)
{
    const std::string file = "a;b,c\n1;2,3\n4;5,6\n";
    EXPECT_EQ(heal(file, {.dialect = {.delimiter = ","}}).rows.at(0), (Record{"a;b", "c"}));
    EXPECT_EQ(heal(file, {.dialect = {.headerLine = 0}}).ledger.records, 3);
    EXPECT_EQ(heal(file, {.dialect = {.headerLine = 2}}).review.dialect().columns.at(0), "1");
    EXPECT_THROW(heal('\n' + file, {.dialect = {.headerLine = 1}}), Error);
    EXPECT_EQ(heal(file, {.dialect = {.columns = 1}}).rows.at(1), Record{"1;2,3"});
    EXPECT_EQ(heal("a,b\n1,\"x\"\n", {.dialect = {.quote = '\0'}}).rows.at(1).at(1), "\"x\"");
    EXPECT_EQ(heal("a,b\n1,x^,y\n", {.dialect = {.escape = '^'}}).rows.at(1).at(1), "x,y");
}

// Large enough that the sample cannot hold every line.
TEST(Dialect, EvidenceComesFromTheWholeFile)
{
    Table table = orders(70'000);
    table[40'123][noteColumn] = "marked \"spares\", two";
    const Healed escaped = heal(replaced(validCsv(table, ',', true), "\"\"", "\\\""));
    EXPECT_EQ(escaped.review.dialect().syntax.escape, '\\');
    EXPECT_EQ(escaped.rows.at(40'123), table[40'123]);

    table[40'123][noteColumn] = "caf\xE9 corner";
    EXPECT_EQ(heal(fileOf(table)).rows.at(40'123).at(noteColumn), "café corner");
}

} // namespace
} // namespace rowmend::test
