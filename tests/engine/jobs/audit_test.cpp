#include "engine/jobs/audit/audit_job.h"
#include "engine/jobs/audit/reconciliation.h"
#include "engine/jobs/audit/runs_csv.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/push/push_job.h"
#include "engine/jobs/review/decide_job.h"
#include "tests/support/audit_runs.h"
#include "tests/support/made_up_runs.h"
#include "tests/support/sandbox.h"

#include <random>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;

class Auditing : public Sandbox {
protected:
    rowmend::Run pushText(const std::string& name, const std::string& bytes,
                          const PushOptions& options = {}) const
    {
        return pushFile(write(name, bytes), {}, options, workspace(), {});
    }

    // Every fourth record is split, and the one on the last line but one is cut short.
    static std::string damagedOrders(std::size_t count)
    {
        std::vector<std::string> lines = linesOf(orders(count));
        for (std::size_t row = 4; row < count - 3; row += 4)
            lines[row][lines[row].rfind(' ')] = '\n';
        lines[count - 1].resize(12);
        return fileOf(lines);
    }
};

// Each pair is a file's records and the healed ones among them.
std::vector<rowmend::Run> feedHistory(const std::vector<std::pair<Count, Count>>& files)
{
    std::vector<rowmend::Run> runs;
    runs.reserve(files.size());
    for (const auto& [records, healed] : files)
        runs.push_back(madeUpRun(u"claims"_s, 900 - static_cast<int>(runs.size()), records, healed));
    return runs;
}

std::size_t jumpsAfter(std::size_t count, std::pair<Count, Count> usual, std::pair<Count, Count> last)
{
    std::vector files(count, usual);
    files.push_back(last);
    return damageJumpsIn(feedHistory(files)).size();
}

TEST(DamageJumps, NeedHistoryAndARealRise)
{
    EXPECT_EQ(jumpsAfter(5, {1000, 10}, {1000, 60}), 1U);
    EXPECT_EQ(jumpsAfter(5, {1000, 0}, {1000, 30}), 1U);
    EXPECT_EQ(jumpsAfter(4, {1000, 10}, {1000, 600}), 0U);
    EXPECT_EQ(jumpsAfter(9, {1000, 10}, {4, 3}), 0U);
    EXPECT_EQ(jumpsAfter(9, {1'000'000, 100}, {1'000'000, 500}), 0U);
    EXPECT_EQ(jumpsAfter(9, {100'000, 20'000}, {100'000, 30'000}), 0U);
}

TEST(DamageJumps, CountARetriedFileOnceAndKeepFeedsApart)
{
    std::vector<rowmend::Run> runs =
        feedHistory({{1000, 10}, {1000, 10}, {1000, 10}, {1000, 10}, {1000, 10}, {1000, 90}});
    runs.push_back(runs.back());
    ASSERT_EQ(damageJumpsIn(runs).size(), 1U);
    EXPECT_EQ(damageJumpsIn(runs)[0].run, &runs[5]);
    EXPECT_DOUBLE_EQ(damageJumpsIn(runs)[0].usual, 0.01);
    runs[1].recipe = u"other"_s;
    EXPECT_TRUE(damageJumpsIn(runs).empty());
    runs[1] = runs[0];
    EXPECT_TRUE(damageJumpsIn(runs).empty());
}

TEST(DamageJumps, OneBadFileDoesNotHideTheNextAndANewLevelBecomesUsual)
{
    std::vector<std::pair<Count, Count>> files(20, {1000, 10});
    files.insert(files.end(), 20, {1000, 200});
    EXPECT_EQ(damageJumpsIn(feedHistory(files)).size(), 5U);
}

TEST(DamageJumps, TheWorstAndNewestFileOfAWorseningFeedIsMarked)
{
    std::vector<std::pair<Count, Count>> files(5, {1000, 10});
    for (Count healed = 30; healed <= 300; healed += 15) {
        files.emplace_back(1000, healed);
        const std::vector<rowmend::Run> runs = feedHistory(files);
        const std::vector<DamageJump> jumps = damageJumpsIn(runs);
        EXPECT_TRUE(healed < 45 || (!jumps.empty() && jumps.back().run == &runs.back())) << healed;
    }
}

TEST(DamageJumps, ASteadyFeedOfSmallAndLargeFilesRaisesNoAlarm)
{
    std::mt19937 random(7);
    std::vector<std::pair<Count, Count>> files;
    for (int file = 0; file < 800; ++file) {
        const Count records = Count{5} << (random() % 10);
        files.emplace_back(records, std::binomial_distribution<Count>(records, 0.04)(random));
    }
    EXPECT_TRUE(damageJumpsIn(feedHistory(files)).empty());
}

TEST_F(Auditing, EveryKindOfRealRunAddsUp)
{
    const std::string text = damagedOrders(400);
    const std::string other = fileOf(orders(30, 2));
    pushText("orders.csv", text);
    pushText("orders.csv", text);
    pushText("orders.csv", text + linesOf(orders(1, 3)).back() + '\n');
    pushText("orders.csv", other);
    pushText("orders.csv", other, {.resent = Resent::Skip});
    pushText("orders.csv", other, {.resent = Resent::Replace});
    pushText("few.csv", fileOf(orders(9)) + "SO-1,2\n");
    pushFile(path("absent.csv"), {}, {}, workspace(), {});
    std::set<RunStatus> seen;
    for (const rowmend::Run& run : auditRuns(workspace())) {
        seen.insert(run.status);
        EXPECT_TRUE(reconciles(run)) << statusTitle(run.status).toStdString();
        for (const RunSum& sum : sumsOf(run)) {
            Count parts = 0;
            for (const SumTerm& part : sum.parts)
                parts += part.count;
            EXPECT_EQ(parts, sum.whole.count);
        }
    }
    EXPECT_GE(seen.size(), 5U);
}

TEST(Reconciliation, ShowsALostLineOrRow)
{
    rowmend::Run run = madeUpRun(u"claims"_s, 0, 100, 5);
    ASSERT_TRUE(reconciles(run));
    run.loaded -= 2;
    EXPECT_FALSE(reconciles(run));
    EXPECT_EQ(sumsOf(run)[2].gap, 2);
    run.loaded += 2;
    ++run.rawLines;
    EXPECT_FALSE(reconciles(run));
    EXPECT_EQ(sumsOf(run)[0].gap, 1);
}

TEST_F(Auditing, FiltersByEachField)
{
    std::vector<rowmend::Run> runs{madeUpRun(u"claims"_s, 3, 100, 5), madeUpRun(u"orders"_s, 2, 100, 0),
                                   madeUpRun(u"orders"_s, 1, 100, 0)};
    runs[1].recipe = u"Shop"_s;
    runs[2].destination = u"lake"_s;
    runs[2].status = RunStatus::Withdrawn;
    for (const rowmend::Run& run : runs)
        saveRun(workspace(), run);
    const auto only = [&](const AuditFilter& filter) {
        const std::vector<rowmend::Run> found = auditRuns(workspace(), filter);
        return found.size() == 1 ? found[0].runId : QString();
    };
    EXPECT_EQ(only({.since = runs[1].time, .until = runs[2].time}), runs[1].runId);
    EXPECT_EQ(only({.feed = u"shop"_s}), runs[1].runId);
    EXPECT_EQ(only({.feed = u"orders"_s}), runs[2].runId);
    EXPECT_EQ(only({.destination = u"lake"_s}), runs[2].runId);
    EXPECT_EQ(only({.status = RunStatus::Withdrawn}), runs[2].runId);
    EXPECT_EQ(only({.kinds = {Kind::SplitRecord}}), runs[0].runId);
    EXPECT_TRUE(auditRuns(workspace(), {.since = runs[2].time, .until = runs[0].time}).empty());
}

TEST_F(Auditing, KeepsDecisionsWithoutTheSourceOrItsValues)
{
    OpenedFile file = inspectFile(write("orders.csv", damagedOrders(800)), {}, workspace(), {});
    commit(file.review, quarantine(file.review, 2), workspace());
    const rowmend::Run run = push(file, {}, workspace(), {});
    const rowmend::Run retry = push(file, {}, workspace(), {});
    std::map<LineNumber, QString> wordings;
    file.review.forEachDecision([&](const Decision& decision) {
        wordings[decision.firstLine] = whyText(decision, file.review.dialect());
        return true;
    });
    std::filesystem::remove(path("orders.csv"));

    const RunRecord record = readRunRecord(workspace(), run);
    const RunDecisions& kept = record.decisions.value();
    EXPECT_EQ(kept.total, static_cast<Count>(wordings.size()));
    ASSERT_EQ(kept.decisions.size(), mostEngineDecisionsKept + 1);
    EXPECT_EQ(kept.decisions[0].decidedBy, currentUser().toStdString());
    EXPECT_TRUE(kept.decisions[1].heldBack());
    for (const Decision& decision : kept.decisions)
        EXPECT_EQ(whyText(decision, kept.dialect), wordings[decision.firstLine]);
    EXPECT_GT(record.staged.value().parts.at(0).bytes, 0);

    EXPECT_EQ(loadRunDecisions(workspace(), retry.runId).value().total, kept.total);
    const Table sets = query("workspace/rowmend.sqlite", "SELECT hex(body) FROM decision_sets");
    ASSERT_EQ(sets.size(), 1U);
    const QByteArray stored = QByteArray::fromHex(QByteArray::fromStdString(sets[0][0]));
    EXPECT_LT(stored.size(), 1500);
    EXPECT_TRUE(qUncompress(stored).contains("split_record"));
    EXPECT_FALSE(qUncompress(stored).contains("SO-"));
}

TEST_F(Auditing, KeepsABulkRuleWithItsCount)
{
    Table table = orders(80);
    for (std::size_t row = 1; row < table.size(); row += 2)
        table[row][3].clear();
    std::vector<std::string> lines = linesOf(table);
    for (std::size_t row = 1; row < lines.size(); row += 4)
        lines[row] = replaced(lines[row], ",,", ",");
    OpenedFile file = inspectFile(write("orders.csv", fileOf(lines)), {}, workspace(), {});
    const Decision suggestion = file.review.findFrom(0, true, {.state = State::ToReview}).value();
    const Count alike = countAlike(file.review, suggestion, {});
    commit(file.review, acceptAllAlike(file.review, suggestion), workspace());
    const RunDecisions kept = loadRunDecisions(workspace(), push(file, {}, workspace(), {}).runId).value();
    ASSERT_EQ(kept.rules.size(), 1U);
    EXPECT_EQ(kept.rules[0].rule.decidedBy, currentUser().toStdString());
    EXPECT_EQ(kept.rules[0].accepted, alike);
    const auto column = static_cast<std::size_t>(suggestion.column());
    EXPECT_EQ(kept.dialect.columns.at(column), file.review.dialect().columns.at(column));
}

TEST(RunsCsv, GivesASpreadsheetNoFormula)
{
    for (const auto& [name, safe] : {std::pair("=1+1", "'=1+1"),
                                     {" @SUM(A1)", " '@SUM(A1)"},
                                     {"-2", "'-2"},
                                     {"a;+1,\"b\"", "a;'+1,\"b\""},
                                     {"a\n=1", "a\n'=1"},
                                     {"a-b=c", "a-b=c"}}) {
        rowmend::Run run = madeUpRun(u"claims"_s, 0, 10, 0);
        run.fileName = QString::fromUtf8(name);
        std::string csv;
        writeRunsCsv(std::vector<const rowmend::Run*>{&run}, [&](std::string_view piece) { csv += piece; },
                     {});
        EXPECT_THAT(readCsv(csv).at(1), testing::Contains(safe));
    }
}

TEST_F(Auditing, TheCommandLineCallsOutJumpsAndGaps)
{
    std::vector<rowmend::Run> runs =
        feedHistory({{1000, 10}, {1000, 10}, {1000, 10}, {1000, 10}, {1000, 10}, {1000, 90}});
    runs[0].loaded = 3;
    for (const rowmend::Run& run : runs)
        saveRun(workspace(), run);
    EXPECT_THAT(shell("rowmend audit").out, testing::AllOf(testing::HasSubstr("9.0% of the records"),
                                                           testing::HasSubstr("do not add up")));
    const Finished json = shell("rowmend audit --json");
    EXPECT_EQ(jsonAt(json.out, "5.healed"), "90");
    EXPECT_THAT(json.err, testing::HasSubstr("against 1.0% before"));
}

TEST_F(Auditing, AnEncodingFaultIsTracedToItsOwnColumn)
{
    std::string text = "id,city,name\n";
    for (int id = 1; id <= 200; ++id)
        text += std::to_string(id) + ",Köln," + (id % 50 == 0 ? "M\xFCller" : "Müller") + '\n';
    const rowmend::Run run = pushText("people.csv", text);
    ASSERT_EQ(run.damagedColumns.size(), 1U);
    EXPECT_EQ(std::pair(run.damagedColumns[0].column, run.damagedColumns[0].findings),
              std::pair(u"name"_s, Count{4}));
}

TEST_F(Auditing, AFeedWithEverMoreMisfitsIsGettingWorseInThatColumn)
{
    for (int file = 0; file < 8; ++file) {
        std::string text = "id,weight\n";
        for (int id = 1; id <= 500; ++id)
            text += std::to_string((1000 * file) + id) +
                    (id % 20 == 0 && id <= 20 * file * file / 2 ? ",error\n" : ",12\n");
        pushText("parcels_" + std::to_string(file) + ".csv", text, {.isTyped = true});
    }
    const auto history = readAudit(workspace());
    const FeedQuality feed = qualityByFeed(*history, totalsOf(history->runs())).at(0);
    ASSERT_NE(feed.jump, nullptr);
    EXPECT_EQ(feed.jump->run->fileName + u'/' + feed.column, u"parcels_7.csv/weight"_s);
}

} // namespace
} // namespace rowmend::test
