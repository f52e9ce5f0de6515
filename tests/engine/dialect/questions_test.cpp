#include "tests/support/orders.h"

#include <gmock/gmock.h>

namespace rowmend::test {
namespace {

const std::vector<Question>& questionsOf(const Healed& healed)
{
    return healed.review.inspection().questions();
}

// Expects one question, and that each of its answers settles it with the columns that it promised.
void expectQuestion(const std::string& file, QuestionReason reason)
{
    const Healed asked = heal(file);
    ASSERT_EQ(questionsOf(asked).size(), 1U) << file;
    const Question& question = questionsOf(asked).front();
    EXPECT_EQ(question.reason, reason);
    ASSERT_GE(question.answers.size(), 2U);
    EXPECT_EQ(asked.review.dialect().columns, question.answers.front().columns);
    for (const Answer& answer : question.answers) {
        const Healed answered = heal(file, {.dialect = answer.choices});
        EXPECT_EQ(std::ranges::count(questionsOf(answered), question.kind(), &Question::kind), 0);
        EXPECT_EQ(answered.review.dialect().columns, answer.columns);
    }
    EXPECT_THAT(questionsOf(heal(file, {.acceptSuggestions = true})), testing::IsEmpty());
}

TEST(Questions, AHeaderWithANameTooFewOrTooManyIsAskedAbout)
{
    std::vector<std::string> lines = linesOf(orders(30));
    lines[0] = "day,customer,qty,note,amount,status";
    expectQuestion(fileOf(lines), QuestionReason::TooFewNames);
    lines[0] = "id,day,customer,qty,note,amount,status,region";
    expectQuestion(fileOf(lines), QuestionReason::TooManyNames);
}

TEST(Questions, TwoSteadyDelimitersAreAskedAbout)
{
    std::string file = "site;bay|shelf\n";
    for (int row = 0; row < 20; ++row)
        file += "north;b" + std::to_string(row) + "|s" + std::to_string(row * 7) + '\n';
    expectQuestion(file, QuestionReason::TwoDelimitersFit);
}

TEST(Questions, OneYearAboveWholeNumbersMayBeAHeaderOrARecord)
{
    expectQuestion("Region,2023\nNorth,14\nSouth,250\nEast,31\nWest,77\nCentre,8\n",
                   QuestionReason::FirstRowIsLikeRecords);
    EXPECT_THAT(questionsOf(heal("Region,2023\nNorth,1.4\nSouth,2.5\nEast,3.1\nWest,7.7\n")),
                testing::IsEmpty());
}

TEST(Questions, AFeedsKnownColumnsAnswerIt)
{
    std::vector<std::string> lines = linesOf(orders(30));
    lines[0] = "day,customer,qty,note,amount,status";
    const Healed healed =
        heal(fileOf(lines), {.isFeedHeader = [](const Record& names) { return names.back() == "column_7"; }});
    EXPECT_THAT(questionsOf(healed), testing::IsEmpty());
    EXPECT_EQ(healed.rows.front().front(), "day");
}

TEST(Questions, AFeedsColumnsNeverVouchForRecordsOfAnotherWidth)
{
    const Record names = orders(0).front();
    for (const bool longer : {false, true}) {
        Table table = orders(30);
        for (Record& record : std::span(table).subspan(1))
            record.resize(longer ? 8 : 6, "2.10");
        const Healed healed =
            heal(fileOf(table), {.isFeedHeader = [&](const Record& found) { return found == names; }});
        EXPECT_EQ(questionsOf(healed).size(), 1U) << longer;
    }
}

TEST(Questions, AFeedsHeaderIsFoundWhereItsTitleHasGone)
{
    const Table table = orders(30);
    const auto isFeed = [&](const Record& names) { return names == table.front(); };
    EXPECT_EQ(
        heal(fileOf(table), {.dialect = {.headerLine = 2}, .isFeedHeader = isFeed, .headerMayMove = true})
            .rows,
        table);
}

TEST(Questions, ColumnsThatAreOnlyNumberedAreAHeader)
{
    const Healed healed = heal("0,1,2\noak,red,tall\nelm,green,short\nash,grey,tall\n");
    EXPECT_THAT(questionsOf(healed), testing::IsEmpty());
    EXPECT_EQ(healed.review.dialect().columns, (Record{"0", "1", "2"}));
}

} // namespace
} // namespace rowmend::test
