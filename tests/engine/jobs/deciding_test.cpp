#include "engine/jobs/inspect_job.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/review/decide_job.h"
#include "tests/support/sandbox.h"

#include <random>

namespace rowmend::test {
namespace {

using testing::HasSubstr;

class Deciding : public Sandbox {
protected:
    Review open() const { return inspectFile(path("orders.csv"), {}, workspace(), {}).review; }
    Review openLines() const
    {
        write("orders.csv", fileOf(lines));
        return open();
    }

    // Commits it, and checks that the books balance and that a restart finds the same.
    Healed take(Review& review, const Change& change) const
    {
        EXPECT_FALSE(change.empty());
        commit(review, change, workspace());
        Healed healed = written(review);
        EXPECT_EQ(faultIn(healed), "");
        const Healed restarted = written(open());
        EXPECT_EQ(restarted.csv, healed.csv);
        EXPECT_EQ(restarted.ledger, healed.ledger);
        return healed;
    }

    static std::string whyAt(const Review& review, LineNumber line)
    {
        return whyText(*alignedRows(review, line, 1).at(0).decision, review.dialect()).toStdString();
    }

    // An empty quantity whose delimiter was lost is always left to a person.
    void makeSuggestions(std::size_t count)
    {
        table = orders(4 * count);
        for (std::size_t row = 1; row < table.size(); row += 2)
            table[row][3] = "";
        lines = linesOf(table);
        for (std::size_t row = 1; row < table.size(); row += 4)
            lines[row] = replaced(lines[row], ",,", ",");
    }

    Table table = orders(40);
    std::vector<std::string> lines = linesOf(table);
};

TEST_F(Deciding, AnEditKeepsEveryCharacterAndTellsNullFromEmpty)
{
    Review review = openLines();
    CellRows records = recordsToEdit(review, 3);
    records.at(0).at(noteColumn) = {table[2][noteColumn] = "a \"b\",\r\nc"};
    records[0][2] = {"", true};
    records[0][3] = {"", false};
    table[2][2] = table[2][3] = "";
    const Healed healed = take(review, editRecords(review, 3, records));
    EXPECT_EQ(healed.rows, table);
    EXPECT_THAT(healed.csv, HasSubstr(",,\"\",\"a"));
    EXPECT_EQ(healed.found(Kind::EditedRecord), 1);
    EXPECT_THAT(whyAt(open(), 3), HasSubstr("edited it"));
}

TEST_F(Deciding, AnEditMustFitTheColumns)
{
    lines[5].resize(15);
    Review review = openLines();
    CellRows records = recordsToEdit(review, 6);
    EXPECT_EQ(records.at(0).size(), 2U);
    EXPECT_THROW(editRecords(review, 6, records), Error);
    records[0].resize(7, {"\xFF"});
    EXPECT_THROW(editRecords(review, 6, records), Error);
    std::ranges::transform(table[5], records[0].begin(),
                           [](const std::string& value) { return Cell{value}; });
    EXPECT_EQ(take(review, editRecords(review, 6, records)).rows, table);
}

TEST_F(Deciding, AGiantValueIsEditedInFull)
{
    table[2][noteColumn] = std::string(600'000, 'x');
    lines = linesOf(table);
    Review review = openLines();
    EXPECT_TRUE(take(review, editRecords(review, 3, recordsToEdit(review, 3))).rows == table);
}

TEST_F(Deciding, SplitLinesAreHeldUntilTheyAreJoinedToFit)
{
    lines[3] = replaced(lines[3], table[3][noteColumn], replaced(table[3][noteColumn], " ", "\n"));
    Review review = openLines();
    const LineNumber last = review.findFrom(0, true, {}).value().lastLine;
    EXPECT_EQ(take(review, splitAbove(review, 5)).rows, without(table, 3));
    EXPECT_THAT(whyAt(open(), 4), HasSubstr("has 5 fields instead of 7"));
    for (LineNumber line = 5; line < last; ++line)
        EXPECT_EQ(take(review, joinWithLineBelow(review, 4)).ledger.records, 39);
    EXPECT_EQ(take(review, joinWithLineAbove(review, last)).ledger.records, 39)
        << "one line is taken, not all";
    take(review, forgetDecision(review, 4));
    EXPECT_EQ(written(review).decisions.at(0).state, State::Applied);
}

TEST_F(Deciding, ALineGoesToTheOtherNeighbourAndWhatIsLeftWaits)
{
    for (Record& record : table)
        record = {record[noteColumn], record[0], record[2] + ' ' + record[noteColumn]};
    table[0] = {"first", "id", "last"};
    lines = linesOf(table);
    lines[5] += "\nwith care";
    Review review = openLines();
    for (const LineNumber line : {7, 8})
        commit(review, splitAbove(review, line), workspace());
    EXPECT_EQ(take(review, joinWithLineBelow(review, 6)).rows.at(5).at(2), table[5][2] + " with care");
    EXPECT_EQ(take(review, joinWithLineAbove(review, 8)).ledger.toReview, 1);
    table[6][0] = "with care " + table[6][0];
    EXPECT_EQ(take(review, acceptReading(review, 6)).rows, table);
}

TEST_F(Deciding, GluedRecordsArePartedWhereAPersonSays)
{
    const std::size_t seam = lines[7].size();
    lines[7] += lines[8];
    lines.erase(lines.begin() + 8);
    Review review = openLines();
    take(review, quarantine(review, 8));
    EXPECT_EQ(take(review, editRecords(review, 8, recordsSplitAt(review, 8, seam))).rows, table);
}

TEST_F(Deciding, ALineIsDroppedAndPutBack)
{
    lines[3][lines[3].rfind(' ')] = '\n';
    lines[20] += "\nconnection lost, retrying";
    Review review = openLines();
    const Ledger before = review.summary().ledger;
    EXPECT_EQ(take(review, dropLine(review, 10)).rows, without(table, 8));
    EXPECT_THAT(whyAt(open(), 10), HasSubstr("dropped it"));
    EXPECT_EQ(take(review, putBack(review, 10)).ledger, before);
    EXPECT_EQ(take(review, dropLine(review, 23)).ledger.heldBack(), 0);
    EXPECT_EQ(take(review, dropLine(review, 5)).rows, without(table, 3)) << "the rest of its record is held";
}

TEST_F(Deciding, TheHeaderIsNotDecidedOn)
{
    const Review review = openLines();
    for (const Change& change : {dropLine(review, 1), quarantine(review, 1), joinWithLineAbove(review, 2),
                                 joinWithLineBelow(review, 41), dropLine(review, 42), dropLine(review, 0)})
        EXPECT_TRUE(change.empty());
}

TEST_F(Deciding, AThousandSuggestionsAreAcceptedByOneRule)
{
    makeSuggestions(1000);
    Review review = openLines();
    const Ledger before = review.summary().ledger;
    ASSERT_EQ(before.toReview, 1000);
    Count accepted = 0;
    std::vector<Change> changes;
    while (const auto next = review.findFrom(0, true, {.fate = Fate::ToReview})) {
        accepted += countAlike(review, *next, {});
        EXPECT_EQ(take(review, changes.emplace_back(acceptAllAlike(review, *next))).ledger.toReview,
                  1000 - accepted);
    }
    EXPECT_LE(changes.size(), 2U);
    EXPECT_TRUE(written(review).rows == table);
    EXPECT_EQ(query("workspace/rowmend.sqlite", "SELECT count(*) FROM decisions").at(0).at(0), "0");
    EXPECT_THAT(whyAt(open(), 2), HasSubstr("accepted all suggestions like this one"));

    EXPECT_EQ(take(review, changes.emplace_back(forgetDecision(review, 2))).ledger.toReview, 1);
    for (; !changes.empty(); changes.pop_back())
        commit(review, changes.back().reversed(), workspace());
    EXPECT_EQ(open().summary().ledger, before);
}

TEST_F(Deciding, ARuleDoesNotReachWhatIsAppendedLater)
{
    makeSuggestions(30);
    const std::vector<std::string> all = lines;
    lines.resize(81);
    Review review = openLines();
    while (const auto next = review.findFrom(0, true, {.fate = Fate::ToReview}))
        take(review, acceptAllAlike(review, *next));
    lines = all;
    EXPECT_EQ(openLines().summary().ledger.toReview, 10);
}

Change someChange(const Review& review, std::mt19937& random)
{
    const auto line = static_cast<LineNumber>(random() % 30);
    constexpr std::array steps{joinWithLineAbove, joinWithLineBelow, splitAbove,
                               dropLine,          putBack,           forgetDecision};
    const std::size_t step = random() % (steps.size() + 3);
    if (step < steps.size())
        return steps.at(step)(review, line);
    if (const auto next = review.findFrom(line, true, {}); next && step == steps.size())
        return acceptAllAlike(review, *next);
    return step % 2 == 0 ? quarantine(review, line) : acceptReading(review, line, random() % 2);
}

TEST_F(Deciding, AnyStepsBalanceAcrossBlocksSurviveARestartAndCanAllBeUndone)
{
    makeSuggestions(10);
    lines[3][lines[3].rfind(' ')] = '\n';
    lines[8] += "\n\n" + lines[0];
    lines[12].resize(15);
    lines[14] = replaced(lines[14], table[14][2], "\"two\nlines\"");
    lines.insert(lines.begin(), "Orders of March");
    const Review fresh = openLines();
    const Review freshChopped(
        inspectText(openText({path("orders.csv")}, {}, {}), {}, {}, {}, {.chunkBytes = 60}));
    for (unsigned seed = 0; seed < 4; ++seed) {
        std::mt19937 random(seed);
        Review review = fresh;
        Review chopped = freshChopped;
        std::vector<std::pair<Change, Healed>> steps;
        while (steps.size() < 30) {
            const Change change = someChange(review, random);
            if (change.empty())
                continue;
            steps.emplace_back(change, written(review));
            chopped.apply(change);
            ASSERT_EQ(take(review, change).rows, written(chopped).rows) << seed;
            ASSERT_EQ(faultIn(written(chopped)), "");
            ASSERT_EQ(alignedRows(chopped, change.line, 1).at(0).fate,
                      alignedRows(review, change.line, 1).at(0).fate);
        }
        for (; !steps.empty(); steps.pop_back())
            ASSERT_EQ(take(review, steps.back().first.reversed()).decisions, steps.back().second.decisions)
                << seed;
    }
}

} // namespace
} // namespace rowmend::test
