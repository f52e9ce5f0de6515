#include "tests/support/orders.h"

#include <gmock/gmock.h>

namespace rowmend::test {
namespace {

// Some notes of a table of orders, each as a file has it and as it is meant.
void expectNotesRead(const std::vector<std::pair<std::string, std::string>>& notes,
                     const char* delimiter = ",")
{
    Table inFile = orders(30);
    Table meant = inFile;
    for (std::size_t index = 0; index < notes.size(); ++index)
        std::tie(inFile[2 + (3 * index)][noteColumn], meant[2 + (3 * index)][noteColumn]) = notes[index];
    const std::string file = fileOf(inFile, delimiter);
    EXPECT_EQ(heal(file).rows, meant);
    EXPECT_EQ(brokenPromise(file), "");
}

TEST(Escapes, OfPostgreSqlAreDecoded)
{
    expectNotesRead({{R"(\N)", ""},
                     {R"(Dock 4\nring\tthe bell)", "Dock 4\nring\tthe bell"},
                     {R"(C:\\temp\\new)", R"(C:\temp\new)"},
                     {R"(\\N)", R"(\N)"},
                     {R"("urgent")", R"("urgent")"}},
                    "\t");
}

TEST(Escapes, OfMySqlAreDecoded)
{
    expectNotesRead({{"Dock 4\\\nring the bell", "Dock 4\nring the bell"},
                     {"left\\\tright", "left\tright"},
                     {R"(\N)", ""}},
                    "\t");
    expectNotesRead(
        {{R"("a 12\" pipe, bent")", R"(a 12" pipe, bent)"}, {R"(\N)", ""}, {R"("\\N")", R"(\N)"}});
}

TEST(Escapes, AreNotSeenInPathsOrPatterns)
{
    for (const std::string note : {R"(C:\temp\new)", R"(\\nas\reports)", R"(\d+\n)"})
        expectNotesRead({{note, note}, {R"(\N)", R"(\N)"}}, "\t");
    expectNotesRead({{R"(one\ntwo)", R"(one\ntwo)"}, {R"(CORP\tom)", R"(CORP\tom)"}}, "\t");
}

TEST(Escapes, BeforeQuotesDoNotGarblePaths)
{
    expectNotesRead({{R"("say \"when\", then stop")", R"(say \"when\", then stop)"},
                     {R"("C:\temp\new")", R"(C:\temp\new)"}});
}

TEST(Quoting, OfPhpKeepsItsBackslashes)
{
    expectNotesRead({{R"("a ""best buy"", twice")", R"(a "best buy", twice)"},
                     {R"("{\"size\":2,\"to\":\"a\nb\"}")", R"({\"size\":2,\"to\":\"a\nb\"})"}});
}

TEST(Quoting, AFormulaIsOneValueWithItsMarks)
{
    expectNotesRead({{R"(="00123")", R"(="00123")"},
                     {R"(="00412,00413")", R"(="00412,00413")"},
                     {R"("bolts, nuts")", "bolts, nuts"}});
}

TEST(Quoting, MayBePaddedWithSpaces)
{
    expectNotesRead({{R"(  "bolts, nuts")", "bolts, nuts"},
                     {R"( "keep dry" )", "keep dry"},
                     {" as it came ", " as it came "}});
    EXPECT_EQ(heal(replaced(replaced(validCsv(orders(12), ',', true), "\",\"", "',   '"), "\"", "'")).rows,
              orders(12));
    expectNotesRead({{R"( "so called")", R"( "so called")"}, {R"(a 12" pipe)", R"(a 12" pipe)"}}, "\t");
}

TEST(Quoting, DoneTwiceIsUndone)
{
    Table table = orders(30);
    table[3][noteColumn] = "bolts, nuts";
    table[7][noteColumn] = "marked \"spares\"";
    table[9][noteColumn] = "";
    table[12][noteColumn] = "ring twice\nthen wait";
    for (const bool quoteAll : {false, true}) {
        const Healed healed = heal(replaced(validCsv(table, ',', quoteAll), "\"", "\"\""));
        EXPECT_EQ(healed.rows, table) << quoteAll;
        EXPECT_GE(healed.found(Kind::DoubledQuotes), 3);
    }
}

TEST(Quoting, EmptyQuotedValuesAreNotDoubledQuotes)
{
    expectNotesRead({{R"("")", ""}, {R"("")", ""}, {R"("""")", R"(")"}});
}

TEST(Quoting, OfOnlyTheRecordsWithAnInchMark)
{
    Table table = orders(60);
    std::vector<std::string> lines = linesOf(table);
    for (const std::size_t row : {5, 21, 40}) {
        table[row][noteColumn] = "pipe 12\" was too short";
        lines[row] = '"' + joined(table[row], "\",\"") + '"';
    }
    EXPECT_EQ(heal(fileOf(lines)).rows, table);
}

} // namespace
} // namespace rowmend::test
