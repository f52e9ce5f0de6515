// Many split records stay in phase, and the ways to be quick on them change no result.
#include "tests/support/orders.h"

#include <gmock/gmock.h>
#include <random>
#include <sstream>

namespace rowmend::test {
namespace {

// Splits `share` percent of the notes. Other damage strikes `noise` percent of the lines that result.
// The table has `width` times the columns of orders().
std::vector<std::string> splitOrders(std::size_t count, unsigned share, unsigned noise, unsigned seed,
                                     unsigned width = 1)
{
    std::mt19937 random(seed);
    Table table = orders(count, seed);
    for (unsigned more = 1; more < width; ++more) {
        Table added = orders(count, seed + more);
        for (std::string& name : added.front())
            name += std::to_string(more);
        for (std::size_t row = 0; row < table.size(); ++row)
            table[row].insert(table[row].end(), added[row].begin(), added[row].end());
    }
    for (Record& record : std::span(table).subspan(1)) {
        if (random() % 100 < share)
            record[noteColumn] += '\n' + table[1 + (random() % count)][2];
    }
    std::vector<std::string> lines;
    std::istringstream text(fileOf(table));
    for (std::string line; std::getline(text, line);) {
        const std::size_t at = random() % (line.size() + 1);
        switch (lines.empty() || random() % 100 >= noise ? 0 : 1 + (random() % 5)) {
        case 1: line.resize(at); break;
        case 2: line.erase(0, at); break;
        case 3: line.insert(at, ","); break;
        case 4: line.erase(std::min(line.find(',', at), line.size()), 1); break;
        case 5: continue;
        default: break;
        }
        lines.push_back(line);
    }
    return lines;
}

using LineOutcome = std::tuple<LineNumber, LineNumber, Kind, State>;

std::vector<LineOutcome> lineOutcomesOf(const Healed& healed)
{
    std::vector<LineOutcome> outcomes;
    outcomes.reserve(healed.decisions.size());
    for (const Decision& decision : healed.decisions)
        outcomes.emplace_back(decision.firstLine, decision.lastLine, decision.kind, decision.state);
    return outcomes;
}

TEST(ManySplits, RoutineOnesEndAsIfEveryFieldWereScored)
{
    for (unsigned seed = 1; seed <= 24; ++seed) {
        const std::string file =
            fileOf(seed > 16 ? splitOrders(200, 4, 8, seed, 7)
                             : splitOrders(400, seed % 2 == 0 ? 100 : 30, seed % 4 * 2, seed));
        const Healed quick = heal(file);
        const Healed scored = heal(file, {}, {.allowsRoutineSplits = false});
        EXPECT_EQ(lineOutcomesOf(quick), lineOutcomesOf(scored)) << seed;
        EXPECT_EQ(quick.rows, scored.rows) << seed;
    }
}

TEST(ManySplits, TwoRecordsThatWereCutShortAreNotJoined)
{
    std::vector<std::string> lines = splitOrders(300, 100, 0, 1);
    lines.insert(lines.begin() + 201, {"90001,2026-01-05,Ada Byron,3,left at the", "90002,2026-01-06,Cy"});
    const Healed healed = heal(fileOf(lines));
    EXPECT_EQ(healed.ledger.records, 300);
    EXPECT_GT(healed.ledger.heldBack(), 0);
}

TEST(ManySplits, OneDamagedLineDoesNotPutTheRestOutOfPhase)
{
    const Table truth = heal(fileOf(splitOrders(150, 100, 0, 5))).rows;
    for (const std::size_t line : {2U, 3U, 4U, 11U, 40U}) {
        for (const bool isLost : {true, false}) {
            std::vector<std::string> lines = splitOrders(150, 100, 0, 5);
            if (isLost)
                lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(line));
            else
                lines[line].erase(lines[line].find(','), 1);
            const Table rows = heal(fileOf(lines)).rows;
            EXPECT_THAT(rows, testing::IsSubsetOf(truth)) << line;
            EXPECT_GE(rows.size(), truth.size() - 2) << line;
        }
    }
}

TEST(ManySplits, OneCutQuoteDoesNotMakeTheOtherQuotesText)
{
    std::string file = "id,note,name,amount\n";
    for (int id = 0; id < 200; ++id)
        file.append(std::to_string(id))
            .append(id % 5 < 3 ? ",called twice\nno answer," : ",will call again,")
            .append(id == 99 ? "\"Ann\n" : "\"Ann Lee\",12.50\n");
    EXPECT_EQ(heal(file).rows.at(1).at(2), "Ann Lee");
}

TEST(ManySplits, HalfARecordThatAStrayDelimiterMakesWholeIsHeldBack)
{
    std::string file = "id,note,day\n";
    for (int id = 100; id < 300; ++id)
        file.append(std::to_string(id))
            .append(id == 200 ? ",cal,led twice\nno answer" : ",will call again")
            .append(",2026-06-10\n");
    const Healed healed = heal(file);
    EXPECT_THAT(healed.csv, testing::Not(testing::HasSubstr("led twice\n")));
    EXPECT_GE(healed.ledger.records, 199);
}

TEST(ManySplits, AllWaitIfTheFirstLineMayBeLostOrTheLast)
{
    std::vector<std::string> lines = splitOrders(150, 100, 0, 5);
    lines.erase(lines.begin() + 1);
    EXPECT_EQ(heal(fileOf(lines)).ledger.records, 0);

    lines = splitOrders(150, 100, 0, 5);
    lines.pop_back();
    std::string cut = fileOf(lines);
    EXPECT_EQ(heal(cut, {.acceptSuggestions = true}).ledger.records, 149);
    cut.pop_back();
    EXPECT_GE(heal(cut).ledger.records, 145);
}

TEST(ManySplits, UnderAWrongDelimiterNoLineIsSearchedForARecord)
{
    Table table = orders(600);
    for (std::size_t row = 1; row < table.size(); ++row) {
        for (std::size_t word = 0; word < row * 7 % 23; ++word)
            table[row][noteColumn] += " more";
    }
    const Healed healed = heal(fileOf(table), {.dialect = {.delimiter = " "}});
    EXPECT_EQ(faultIn(healed), "");
    EXPECT_GT(healed.ledger.heldBack(), 300);
    EXPECT_EQ(healed.found(Kind::ExtraDelimiter), 0);
}

TEST(ManySplits, ALongRunIsSolvedAlikeOnAnyNumberOfThreads)
{
    for (const char* const ending : {"\n", "\r"}) {
        const std::string file = fileOf(splitOrders(9'000, 100, 1, 3), ending);
        const Healed alone = heal(file, {}, {.threads = 1});
        EXPECT_EQ(faultIn(alone), "");
        EXPECT_GT(alone.ledger.records, 8'500);
        EXPECT_TRUE(heal(file, {}, {.threads = 3}).decisions == alone.decisions);
        EXPECT_TRUE(heal(file, {}, {.chunkBytes = 3001, .threads = 2}).decisions == alone.decisions);
    }
}

} // namespace
} // namespace rowmend::test
