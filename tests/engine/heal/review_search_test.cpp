#include "engine/heal/compared_record.h"
#include "engine/heal/review_search.h"
#include "engine/jobs/review/copy_job.h"
#include "engine/jobs/review/decide_job.h"
#include "engine/jobs/review/find_job.h"
#include "engine/jobs/review/walk_job.h"
#include "tests/support/orders.h"

#include <gmock/gmock.h>

namespace rowmend::test {
namespace {

// In many small blocks. Each tenth record is split, so record 10 × n starts on line 11 × n.
Review splitNotes(const std::string& firstNote = "plain words here")
{
    std::string text = "id,note,amount\n";
    for (int record = 1; record <= 200; ++record) {
        const std::string note = record % 10 == 0 ? "left some\nWords here" : "plain words here";
        text += "N-" + std::to_string(1000 + record) + ',' + (record == 1 ? firstNote : note) + ",4.50\n";
    }
    return heal(text, {}, {.chunkBytes = 256}).review;
}

std::vector<LineNumber> linesOfHits(const Review& review, const TextQuery& query, bool forward)
{
    std::vector<LineNumber> lines;
    HitPlace from(forward ? 0 : 999, -1);
    for (auto hit = findText(review, query, from, forward, {}); hit && !hit->wentRound;
         hit = findText(review, query, hit->place, forward, {}))
        lines.push_back(hit->line());
    return lines;
}

TEST(Finding, VisitsEachHitOnceInBothDirections)
{
    const Review review = splitNotes();
    ASSERT_GT(review.blockCount(), 5U);
    std::vector<LineNumber> down = linesOfHits(review, {QStringLiteral("WORDS")}, true);
    EXPECT_EQ(down.size(), 200U);
    std::ranges::reverse(down);
    EXPECT_EQ(linesOfHits(review, {QStringLiteral("WORDS")}, false), down);
    EXPECT_EQ(linesOfHits(review, {.text = QStringLiteral("Words"), .matchCase = true}, true).size(), 20U);
    EXPECT_EQ(linesOfHits(review, {QStringLiteral("some words")}, true).size(), 20U);
    EXPECT_EQ(linesOfHits(review, {.text = QStringLiteral("^4\\.50$"), .isPattern = true}, true).size(),
              200U);
    EXPECT_THAT(linesOfHits(review, {.text = QStringLiteral("z*"), .isPattern = true}, true),
                testing::IsEmpty());
}

TEST(Finding, CountsInBytesAndFoldsAnyLetter)
{
    const auto hit = findText(splitNotes("😀 Café here"), {QStringLiteral("CAFÉ")}, {100, -1}, true, {});
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->raw, (ByteRange{12, 17}));
    EXPECT_EQ(hit->column, 1);
    EXPECT_TRUE(hit->wentRound);
}

TEST(Finding, SeesAValueWithItsQuotesUndone)
{
    const auto hit =
        findText(splitNotes(R"("say ""hi"" now")"), {QStringLiteral("\"hi\" now")}, {}, true, {});
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->line(), 2);
    EXPECT_FALSE(hit->raw);
}

TEST(Finding, RulesOutNoTextThatAPatternMatches)
{
    const std::vector<std::pair<const char*, const char*>> matching{{"^4\\.50$", "4.50"},
                                                                    {"\\bÄrger\\b", "viel ärger"},
                                                                    {"M\\w+er", "Müller"},
                                                                    {"[^\\W\\d]{3}", "Öül"},
                                                                    {"a\\sb", "a\u00A0b"},
                                                                    {"^[[:alpha:]]+$", "Éé"},
                                                                    {"(?<=€)\\d", "€5"},
                                                                    {"(a)\\1", "aa"},
                                                                    {"[$^]\\$", "^$"},
                                                                    {"\\p{^Greek}x", "ax"},
                                                                    {"\\Q^a$\\E", "^a$"},
                                                                    {"a.b", "a\xFF"
                                                                            "b"},
                                                                    {"[]^]x", "]x"},
                                                                    {"\\d\\d", "٤٢"},
                                                                    {"a\\vb", "a\fb"},
                                                                    {"^$", ""}};
    for (const auto& [pattern, value] : matching) {
        TextMatcher matcher({.text = QString::fromUtf8(pattern), .isPattern = true});
        EXPECT_TRUE(matcher.matches(value)) << pattern;
        EXPECT_TRUE(matcher.mayMatch(std::string("1|") + value + "|2\n")) << pattern;
    }
    EXPECT_FALSE(TextMatcher({.text = QStringLiteral("Müller & Co.")}).mayMatch("1|Müller & Cie\n"));
    EXPECT_TRUE(TextMatcher({.text = QStringLiteral("Müller & Co.")}).mayMatch("1|MÜLLER & CO.\n"));
    EXPECT_FALSE(
        TextMatcher({.text = QStringLiteral("^RE-\\d{5}$"), .isPattern = true}).mayMatch("1|RE-12|é\n"));
}

TEST(Finding, RefusesPatternsThatCannotBeRun)
{
    EXPECT_THROW(TextMatcher({.text = QStringLiteral("a("), .isPattern = true}), Error);
    TextMatcher endless({.text = QStringLiteral("^(a|aa)+$"), .isPattern = true});
    EXPECT_THROW(endless.matches(std::string(200, 'a') + 'b'), Error);
}

TEST(Excerpts, ListMatchingLinesAndTheKeptRecord)
{
    const Excerpt excerpt = excerptOf(splitNotes(), {.line = 50, .before = 3, .after = 3, .kept = 48}, {});
    std::vector<LineNumber> lines;
    std::ranges::transform(excerpt.rows, std::back_inserter(lines), &AlignedRow::line);
    EXPECT_THAT(lines, testing::ElementsAre(34, 44, 45, 48, 55, 56, 66));
    EXPECT_EQ(std::pair(excerpt.first, excerpt.last), std::pair(LineNumber{34}, LineNumber{66}));
    EXPECT_TRUE(excerpt.keepsOther);
}

TEST(Walking, LeastSureFirstVisitsEveryFindingOnceInOrder)
{
    const Review review = splitNotes();
    WalkStart at;
    double sureness = 0;
    int visited = 0;
    for (WalkStop stop; !(stop = nextFinding(review, {.leastSureFirst = true}, at, true, {})).wentRound;
         ++visited) {
        at = {stop.line, alignedRows(review, stop.line, 1).at(0).decision};
        EXPECT_LE(std::exchange(sureness, at.decision->confidence), at.decision->confidence);
    }
    EXPECT_EQ(visited, 20);
}

TEST(Walking, PassesOverWhatIsDecided)
{
    Review review = splitNotes();
    const WalkStart first{11, alignedRows(review, 11, 1).at(0).decision};
    review.apply(acceptReading(review, 22));
    EXPECT_EQ(nextToDecide(review, {}, first, {}).line, 33);
    EXPECT_EQ(nextFinding(review, {{.state = State::Accepted}}, first, true, {}).line, 22);
    EXPECT_EQ(lineLeftToMend(splitAbove(review, 12)), 12);
    EXPECT_EQ(lineLeftToMend(quarantine(review, 12)), 0);
}

TEST(Copying, NeverPastesAFormulaOrBreaksARow)
{
    const auto noteOf = [](const std::string& written) {
        return copyRange(splitNotes(written), {.range = {2, 2, 1, 1}}, {}).text.toStdString();
    };
    EXPECT_EQ(noteOf("=1+1"), "'=1+1");
    EXPECT_EQ(noteOf("-4.5"), "-4.5");
    EXPECT_EQ(noteOf("\"a\tb\nc\""), "\"a\tb\nc\"");
    EXPECT_EQ(copyRange(splitNotes(), {.range = {1, 30}, .raw = true, .only = FindingFilter()}, {}).rows, 4);
}

TEST(Comparing, MarksOnlyTheFieldThatChanged)
{
    Review review = splitNotes();
    const auto differences = [&] {
        std::string marks;
        for (const ComparedField& field : compareRecord(review, 12))
            marks += field.differs ? 'x' : '.';
        return marks;
    };
    EXPECT_EQ(differences(), ".x.");
    EXPECT_THAT(compareRecord(review, 12).at(1).raw, testing::ElementsAre("left some\nWords here"));
    review.apply(splitAbove(review, 12));
    EXPECT_EQ(differences(), "..x");
    EXPECT_FALSE(compareRecord(review, 12).at(0).healed);
}

} // namespace
} // namespace rowmend::test
