#include "tests/support/orders.h"

#include <gmock/gmock.h>

namespace rowmend::test {
namespace {

class Records : public testing::Test {
protected:
    // Puts a value into the truth, and another spelling of it into the file.
    void damage(std::size_t row, std::size_t column, const std::string& truth, const std::string& asWritten)
    {
        Record record = table[row];
        table[row][column] = truth;
        record[column] = asWritten;
        lines[row] = joined(record);
    }

    void expectRestored(Kind kind, Count times = 1)
    {
        const Healed healed = heal(fileOf(lines));
        EXPECT_EQ(healed.rows, table);
        EXPECT_EQ(healed.found(kind), times);
    }

    void expectHeld(std::size_t row, Kind kind)
    {
        const Healed healed = heal(fileOf(lines));
        EXPECT_EQ(healed.rows, without(table, row));
        EXPECT_EQ(healed.ledger.quarantined, 1);
        EXPECT_EQ(healed.found(kind), 1);
    }

    Table table = orders(40);
    std::vector<std::string> lines = linesOf(table);
};

Table withNoteAt(Table table, bool last)
{
    for (Record& record : table) {
        const std::string note = record[noteColumn];
        record.erase(record.begin() + noteColumn);
        record.insert(last ? record.end() : record.begin(), note);
    }
    return table;
}

TEST_F(Records, JoinsBreaksOfEveryKindWithOneSpaceEach)
{
    damage(3, noteColumn, "ring twice then wait", "ring twice\nthen wait");
    damage(4, noteColumn, "ring twice  then wait", "ring twice\r\n\r\nthen wait");
    damage(5, noteColumn, "ring twice then wait", "ring\rtwice\rthen wait");
    damage(9, 3, "12", "12\n");
    expectRestored(Kind::SplitRecord, 4);
}

TEST_F(Records, KeepsBreaksWhenAsked)
{
    damage(3, noteColumn, "ring twice\r\nthen wait", "ring twice\r\nthen wait");
    EXPECT_EQ(heal(fileOf(lines), {.lineBreaks = LineBreaks::Keep}).rows, table);
}

TEST_F(Records, JoinsThousandsOfLines)
{
    std::string text = "first";
    for (int line = 0; line < 3000; ++line)
        text += "\nand one more line";
    damage(7, noteColumn, replaced(text, "\n", " "), text);
    expectRestored(Kind::SplitRecord);
}

TEST_F(Records, JoinsBreaksInTheFirstAndLastColumns)
{
    for (const bool last : {false, true}) {
        table = withNoteAt(orders(40), last);
        lines = linesOf(table);
        for (const auto& [row, note] : {std::pair{1U, "check the lid\nand the seal"},
                                        {7U, "leave two crates\nat gate nine"},
                                        {8U, "stack all boxes\nby the door"},
                                        {40U, "weigh one drum\nbefore noon"}})
            damage(row, last ? 6 : 0, replaced(note, "\n", " "), note);
        expectRestored(Kind::SplitRecord, 4);
    }
}

TEST_F(Records, JoinsAFileWhoseEveryRecordIsSplit)
{
    for (const std::size_t column : {0, 4, 6}) {
        table = column == noteColumn ? orders(300) : withNoteAt(orders(300), column == 6);
        lines = linesOf(table);
        for (std::size_t row = 1; row < table.size(); ++row) {
            std::string broken = table[row][column];
            broken[broken.find(' ')] = '\n';
            damage(row, column, table[row][column], broken);
        }
        expectRestored(Kind::SplitRecord, 300);
    }
}

TEST_F(Records, MendsABreakAndADelimiterInOneValue)
{
    damage(3, noteColumn, "ring twice, then wait by the gate", "ring twice, then wait\nby the gate");
    expectRestored(Kind::SplitRecord);
}

TEST_F(Records, KeepsADelimiterInTextAndInANumber)
{
    damage(3, noteColumn, "bolts, nuts, washers", "bolts, nuts, washers");
    damage(9, 2, "Farrow Mills, Ltd", "Farrow Mills, Ltd");
    damage(20, 5, "1,204.50", "1,204.50");
    expectRestored(Kind::ExtraDelimiter, 3);
}

TEST_F(Records, LeavesOutASurplusEmptyField)
{
    damage(3, 1, table[3][1], table[3][1] + ',');
    lines[9] += ',';
    expectRestored(Kind::SurplusField, 2);
}

TEST_F(Records, PutsBackALostDelimiter)
{
    lines[3].erase(lines[3].find(','), 1);
    lines[9].erase(lines[9].rfind(','), 1);
    expectRestored(Kind::LostDelimiter, 2);
}

TEST_F(Records, PartsGluedRecords)
{
    lines[3] += lines[4] + lines[5];
    lines.erase(lines.begin() + 4, lines.begin() + 6);
    expectRestored(Kind::GluedRecords);
}

TEST_F(Records, ReadsARecordWithAnotherDelimiter)
{
    lines[3] = joined(table[3], ";");
    lines[9] = joined(table[9], "\t");
    expectRestored(Kind::OtherDelimiter, 2);
}

TEST_F(Records, QuarantinesARecordCutShortAndSparesItsNeighbours)
{
    lines[5].resize(15);
    damage(6, noteColumn, "ring twice then wait", "ring twice\nthen wait");
    expectHeld(5, Kind::CutShort);
}

TEST_F(Records, DoesNotJoinTwoShortRecordsThatAddUp)
{
    lines[5] = joined({table[5].begin(), table[5].begin() + 4});
    lines[6] = joined({table[6].begin(), table[6].begin() + 4});
    const Healed healed = heal(fileOf(lines));
    EXPECT_EQ(healed.rows, without(without(table, 5), 5));
    EXPECT_EQ(healed.ledger.quarantined, 2);
}

TEST_F(Records, NeverPadsShortRecordsHoweverManyTheyAre)
{
    Table whole{table[0]};
    for (std::size_t row = 1; row < table.size(); ++row) {
        if (row % 5 < 2)
            lines[row] = joined({table[row].begin(), table[row].begin() + 3});
        else
            whole.push_back(table[row]);
    }
    EXPECT_EQ(heal(fileOf(lines)).rows, whole);
}

TEST_F(Records, NeverPadsRecordsThatAllLostTheSameDelimiter)
{
    for (std::size_t row = 20; row < lines.size(); ++row)
        lines[row].erase(lines[row].find(','), 1);
    const Healed healed = heal(fileOf(lines));
    EXPECT_THAT(healed.rows, testing::IsSubsetOf(table));
    EXPECT_EQ(healed.found(Kind::RemovedField), 21);
    EXPECT_EQ(heal(fileOf(lines), {.acceptSuggestions = true}).rows, table);
}

TEST_F(Records, AHeaderGluedToTheLastLineOfASplitValueIsNoRecord)
{
    for (Record& record : table)
        std::swap(record[noteColumn], record.back());
    table[9].back() +=
        " and then return the spare parts before noon; 2 crates at the gate and 14 on the ramp in bay four.";
    lines = linesOf(table);
    lines[9] = replaced(lines[9], " and then", "\nand then") + lines[0];
    EXPECT_EQ(heal(fileOf(lines)).rows, table);
}

TEST_F(Records, NeverCutsALongRecordToFit)
{
    lines[5] += ",EXTRA,77";
    expectHeld(5, Kind::TooManyFields);
}

TEST_F(Records, DoesNotHideARecordInsideTheOneCutShortBeforeIt)
{
    lines[5] = joined({table[5].begin(), table[5].begin() + 5}) + lines[6];
    lines.erase(lines.begin() + 6);
    EXPECT_EQ(heal(fileOf(lines)).rows, without(without(table, 5), 5));
}

TEST_F(Records, DoesNotJoinStrayLinesToColumnsOfCodes)
{
    lines[5] += "\nconnection lost\nretrying now\nstill no answer\nconnected again";
    const Healed healed = heal(fileOf(lines));
    EXPECT_EQ(healed.rows, table);
    EXPECT_EQ(healed.found(Kind::StrayText), 4);
}

TEST_F(Records, HoldsBothNeighboursOfALineThatFitsEither)
{
    for (Record& record : table)
        record = {record[noteColumn], record[0], record[3], record[noteColumn]};
    table[0] = {"remark", "id", "qty", "note"};
    lines = linesOf(table);
    lines[5] += "\nsee the form";
    const Healed healed = heal(fileOf(lines));
    EXPECT_EQ(healed.rows, without(without(table, 5), 5));
    EXPECT_EQ(healed.ledger.toReview, 2);
    EXPECT_EQ(heal(fileOf(lines), {.acceptSuggestions = true}).ledger.records, 40);
}

TEST_F(Records, PadsWhereLeavingOffEmptyFieldsIsTheHabit)
{
    for (std::size_t row = 1; row < table.size(); ++row) {
        for (std::size_t column = noteColumn; column < 7; ++column) {
            if (((row >> (column - noteColumn)) & 1U) != 0)
                table[row][column].clear();
        }
        lines[row] = joined(table[row]);
        lines[row].erase(lines[row].find_last_not_of(',') + 1);
    }
    expectRestored(Kind::CutShort, 0);
}

TEST_F(Records, MendsUndoubledQuotesAcrossLines)
{
    table[3][noteColumn] = "marked \"fragile\", \"top\"\nand 12\" wide";
    table[9][noteColumn] = "\"urgent\"";
    const Healed healed = heal(replaced(validCsv(table, ',', true), "\"\"", "\""));
    EXPECT_EQ(healed.rows, table);
    EXPECT_EQ(healed.found(Kind::StrayQuote), 2);
}

TEST_F(Records, TwoStrayQuotesDoNotSwallowTheRecordsBetween)
{
    damage(1, 2, "Corrin, Ltd", "\"Corrin, Ltd\"");
    damage(5, noteColumn, "\"leave it here", "\"leave it here");
    damage(9, noteColumn, "pipe of 12\"", "pipe of 12\"");
    expectRestored(Kind::StrayQuote, 2);
}

TEST_F(Records, ARepairThatIsOffQuarantinesItsRecord)
{
    damage(3, noteColumn, "", "ring twice\nthen wait");
    const Healed healed = heal(fileOf(lines), {.repairsOff = {Kind::SplitRecord}});
    EXPECT_EQ(healed.rows, without(table, 3));
    EXPECT_EQ(healed.decisions.at(0).holdReason, HoldReason::RepairIsOff);
}

TEST_F(Records, PointsOutMojibakeAndMendsItOnlyWhenAsked)
{
    damage(3, 2, "CafÃ© Corrin", "CafÃ© Corrin");
    damage(4, 2, "“IRMÃ” São", "“IRMÃ” São");
    expectRestored(Kind::Mojibake);
    table[3][2] = "Café Corrin";
    EXPECT_EQ(heal(fileOf(lines), {.fixMojibake = true}).rows, table);
}

TEST_F(Records, HoldsBackAValueCutInsideACharacter)
{
    damage(2, 2, "東京 Mills", "東京 Mills");
    damage(3, 2, "", "東京都\xE6\xB8");
    EXPECT_EQ(heal(fileOf(lines)).rows, without(table, 3));
}

TEST_F(Records, KeepsNulBytesWhenThatRepairIsOff)
{
    const std::string padded("a\0b", 3);
    damage(3, 2, padded, padded);
    EXPECT_EQ(heal(fileOf(lines), {.repairsOff = {Kind::NulBytes}}).rows, table);
}

} // namespace
} // namespace rowmend::test
