#include "tests/support/orders.h"

#include <gmock/gmock.h>

namespace rowmend::test {
namespace {

class Causes : public testing::Test {
protected:
    // Expects the cause as the file's only finding, with that many records held back.
    void expectCause(const Cause& cause, Count records) const
    {
        const Healed healed = heal(fileOf(lines));
        EXPECT_TRUE(healed.review.summary().causes == std::vector{cause});
        EXPECT_EQ(healed.ledger.heldBack(), records);
        EXPECT_EQ(healed.ledger.allFindings(), records);
    }

    Table table = orders(200);
    std::vector<std::string> lines = linesOf(table, "|");
};

TEST_F(Causes, LinesCutAtOneWidthAreOneFinding)
{
    const auto reaching =
        std::ranges::count_if(lines, [](const std::string& line) { return line.size() > 80; });
    for (std::string& line : lines)
        line = line.substr(0, 80);
    expectCause({.kind = Kind::TruncatedLine, .width = 80}, reaching);
}

TEST_F(Causes, AColumnThatBeginsMidwayNamesItsFirstLine)
{
    for (std::size_t row = 151; row < lines.size(); ++row)
        lines[row] = replaced(lines[row], table[row][noteColumn],
                              table[row][noteColumn] + "|bay " + std::to_string(row));
    expectCause({.kind = Kind::AddedField, .fromLine = 152}, 50);
}

TEST_F(Causes, InsertedTextIsLeftOutOnceThatIsAccepted)
{
    for (std::size_t row = 10; row < lines.size(); row += 20)
        lines[row].insert(row / 3, "pool " + std::to_string(row) + " is full\n");
    expectCause({.kind = Kind::InsertedText, .words = "pool 9 is full"}, 10);
    EXPECT_EQ(heal(fileOf(lines), {.acceptSuggestions = true}).rows, table);
}

TEST_F(Causes, ABreakInsideANumberNeverBecomesASpace)
{
    lines[9].insert(lines[9].rfind('.') + 1, "\n");
    const Healed healed = heal(fileOf(lines));
    EXPECT_EQ(healed.rows, without(table, 9));
    EXPECT_EQ(healed.decisions.at(0).holdReason, HoldReason::ValueDoesNotFit);
    EXPECT_EQ(heal(fileOf(lines), {.acceptSuggestions = true}).rows, table);
    EXPECT_EQ(heal(fileOf(lines), {.lineBreaks = LineBreaks::Join}).rows, table);
}

TEST_F(Causes, AValueClippedWithItsClosingQuoteIsHeldBack)
{
    const std::string note = "check the lid and the seal of each drum, and then leave all the spare par";
    table[9][noteColumn] = note;
    const Healed healed = heal(replaced(validCsv(table, ',', true), note + '"', note));
    EXPECT_EQ(healed.rows, without(table, 9));
    EXPECT_EQ(healed.ledger.toReview, 1);
}

} // namespace
} // namespace rowmend::test
