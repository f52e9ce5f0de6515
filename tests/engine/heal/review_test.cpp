#include "engine/heal/aligned_rows.h"
#include "engine/jobs/inspect_job.h"
#include "engine/jobs/review/decide_job.h"
#include "tests/support/sandbox.h"

namespace rowmend::test {
namespace {

class Reviewing : public Sandbox {
protected:
    Reviewing()
    {
        lines[3][lines[3].rfind(' ')] = '\n';
        lines[9].resize(15);
        write("orders.csv", fileOf(lines));
    }

    Review open(const HealOptions& options = {}) const
    {
        return inspectFile(path("orders.csv"), {.options = {.heal = options}}, workspace(), {}).review;
    }

    Table table = orders(30);
    std::vector<std::string> lines = linesOf(table);
};

TEST_F(Reviewing, RowsAreAlignedByRawLine)
{
    const std::vector<AlignedRow> rows = alignedRows(open(), 4, 3);
    ASSERT_EQ(rows.size(), 3U);
    EXPECT_EQ(rows[0].raw + '\n' + rows[1].raw, lines[3]);
    EXPECT_EQ(rows[0].records.at(0).at(6).text, table[3][6]);
    EXPECT_TRUE(rows[1].records.empty());
    EXPECT_EQ(rows[1].fate, Fate::Healed);
    EXPECT_EQ(rows[2].records.at(0).at(0).text, table[4][0]);
}

TEST_F(Reviewing, FindsTheNextAndPreviousFinding)
{
    const Review review = open();
    EXPECT_EQ(review.findFrom(0, true, {}).value().firstLine, 4);
    EXPECT_EQ(review.findFrom(0, true, {.fate = Fate::Quarantined}).value().firstLine, 11);
    EXPECT_EQ(review.findFrom(999, false, {.kinds = {Kind::SplitRecord}}).value().firstLine, 4);
    EXPECT_FALSE(review.findFrom(11, true, {}));
}

TEST_F(Reviewing, DecisionsSurviveARestartAndCanBeTakenBack)
{
    Review review = open();
    const Ledger before = review.summary().ledger;
    commit(review, quarantine(review, review.findFrom(0, true, {}).value().firstLine), workspace());
    commit(review, quarantine(review, 20), workspace());

    Review again = open();
    EXPECT_EQ(again.summary().ledger, review.summary().ledger);
    EXPECT_EQ(written(again).rows, without(without(without(table, 18), 9), 3));
    commit(again, acceptReading(again, again.findFrom(0, true, {}).value().firstLine), workspace());
    EXPECT_EQ(written(open()).rows, without(without(table, 18), 9));
    for (const Decision& decision : written(again).decisions)
        commit(again, forgetDecision(again, decision.firstLine), workspace());
    EXPECT_EQ(again.summary().ledger, before);
    EXPECT_EQ(open().summary().ledger, before);
}

TEST_F(Reviewing, DecisionsFollowAFileThatGrewButNotOneThatChanged)
{
    Review review = open();
    commit(review, quarantine(review, review.findFrom(0, true, {}).value().firstLine), workspace());
    write("orders.csv", fileOf(lines) + joined(orders(31).back()) + '\n');
    EXPECT_EQ(open().summary().ledger.quarantined, 2);
    write("orders.csv", replaced(fileOf(lines), "SO-", "PO-"));
    EXPECT_EQ(open().summary().ledger.quarantined, 1);
}

TEST_F(Reviewing, FlagsBeatSavedDecisions)
{
    Review review = open();
    commit(review, acceptReading(review, review.findFrom(0, true, {}).value().firstLine), workspace());
    EXPECT_EQ(open({.repairsOff = {Kind::SplitRecord}}).summary().ledger.quarantined, 2);
    EXPECT_EQ(open({.dialect = {.columns = 1}}).summary().ledger.records, 31);
}

TEST_F(Reviewing, ADecisionThatNoLongerFitsHoldsBackAllItTouches)
{
    Review review = open();
    Decision stale = review.findFrom(0, true, {}).value();
    stale.range.end += 3;
    review.apply({.added = {stale}});
    EXPECT_EQ(written(review).rows, without(without(without(table, 9), 4), 3));
    EXPECT_TRUE(review.summary().ledger.balances());
}

TEST_F(Reviewing, ManyDecisionsSpillAndStayWhole)
{
    table = orders(20'000);
    lines = linesOf(table);
    for (std::size_t row = 1; row < lines.size(); ++row)
        lines[row][lines[row].rfind(' ')] = '\n';
    const Healed healed = heal(fileOf(lines));
    EXPECT_TRUE(healed.rows == table);
    EXPECT_EQ(alignedRows(healed.review, 30'000, 1).at(0).records.at(0).at(0).text, table[15'000][0]);
    EXPECT_TRUE(heal(fileOf(lines), {}, {.chunkBytes = 5000, .threads = 3}).decisions == healed.decisions);
}

TEST_F(Reviewing, CanBeCancelled)
{
    std::stop_source stop;
    EXPECT_THROW(inspectFile(path("orders.csv"), {}, workspace(),
                             {stop.get_token(), [&](Phase, double) { stop.request_stop(); }},
                             [](const auto&) {}),
                 Cancelled);
}

} // namespace
} // namespace rowmend::test
