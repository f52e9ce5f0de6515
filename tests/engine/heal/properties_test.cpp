#include "engine/heal/scan/vector_scan.h"
#include "tests/support/orders.h"

#include <gmock/gmock.h>
#include <hwy/targets.h>
#include <rapidcheck/gtest.h>

#include <random>

namespace rowmend::test {
namespace {

template <typename T>
T between(T low, T high)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<T>(low, high + 1));
}

std::string someOf(const std::vector<std::string>& pieces, int most)
{
    std::string text;
    for (int count = between(0, most); count > 0; --count)
        text += pieces[between<std::size_t>(0, pieces.size() - 1)];
    return text;
}

std::string awkwardValue()
{
    return someOf({"oak", "Elm", "7",  "42",   "3.5", " ", ",",  ";", "|", "\t", "\"",
                   "'",   "\\",  "\n", "\r\n", "\r",  "é", "東", "#", "-", "="},
                  5);
}

std::string awkwardBytes(int most)
{
    return someOf({"a",     "id",
                   "7",     "2026-01-02",
                   ",",     ",",
                   ",",     "|",
                   "\"",    "\"",
                   "\n",    "\n",
                   "\r\n",  "\r",
                   " ",     "\\",
                   "é",     "\xE9",
                   "\xFF",  std::string(1, '\0'),
                   "\x1A",  "\xEF\xBB\xBF",
                   "#",     "---",
                   "Total", "Ã©"},
                  most);
}

RC_GTEST_PROP(Property, AnyValidTableComesBackUnchanged, ())
{
    Table table{{"key", "name", "city", "note", "amount", "state", "extra"}};
    table[0].resize(between<std::size_t>(2, 7));
    for (int rows = between(0, 25); rows > 0; --rows) {
        Record record;
        std::generate_n(std::back_inserter(record), table[0].size(), awkwardValue);
        // Empty rows and rulers are among the reported exceptions.
        if (joined(record, "").find_first_not_of(" \t\r\n-=|,;") != std::string::npos)
            table.push_back(record);
    }
    std::string file = validCsv(table, *rc::gen::element(',', ';', '\t', '|'), *rc::gen::arbitrary<bool>(),
                                *rc::gen::element<std::string>("\n", "\r\n"));
    RC_LOG() << file;
    RC_ASSERT(heal(file).rows == table);
}

RC_GTEST_PROP(Property, ForAnyBytesTheLedgerAddsUp, ())
{
    const std::string bytes =
        *rc::gen::arbitrary<bool>() ? *rc::gen::arbitrary<std::string>() : awkwardBytes(150);
    RC_LOG() << testing::PrintToString(bytes);
    RC_ASSERT(brokenPromise(bytes, {.acceptSuggestions = *rc::gen::arbitrary<bool>()}).empty());
}

RC_GTEST_PROP(Property, ForAnyDamageToATableTheLedgerAddsUp, ())
{
    std::string file = validCsv(orders(25), ',', *rc::gen::arbitrary<bool>());
    for (int blows = between(1, 12); blows > 0; --blows)
        file.replace(between<std::size_t>(0, file.size()), between<std::size_t>(0, 30), awkwardBytes(3));
    RC_LOG() << testing::PrintToString(file);
    RC_ASSERT(brokenPromise(file, {.acceptSuggestions = *rc::gen::arbitrary<bool>()}).empty());
}

RC_GTEST_PROP(Property, TheVectorScanSkipsOnlyWholeRecords, ())
{
    const Dialect dialect{.syntax = {.quote = *rc::gen::element('"', '\0'),
                                     .escape = *rc::gen::element('\0', '\\'),
                                     .doublesQuotes = *rc::gen::arbitrary<bool>()},
                          .columns = orders(0).front()};
    const RecordCheck check(dialect, {});
    std::string file = validCsv(without(orders(12), 0), ',', *rc::gen::arbitrary<bool>(),
                                *rc::gen::element<std::string>("\n", "\r\n"));
    file.replace(between<std::size_t>(0, file.size()), between<std::size_t>(0, 2), awkwardBytes(2));
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const Skipped skipped = skipWholeRecords(file, file.size(), check);
        std::size_t at = 0;
        for (Count record = 0; record < skipped.records; ++record) {
            const Checked checked = check.check(std::string_view(file).substr(at), true).value();
            RC_ASSERT(checked.verdict == Verdict::Whole && checked.lines == 1);
            at += checked.next;
        }
        RC_ASSERT(at == skipped.bytes);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(MixedDamage, IsRestoredOrHeldButNeverWrong)
{
    for (unsigned seed = 1; seed <= 5; ++seed) {
        std::mt19937 random(seed); // NOLINT(cert-msc51-cpp)
        const Table table = orders(1500, seed);
        std::vector<std::string> lines = linesOf(table, "|");
        std::set<Record> missing(table.begin(), table.end());
        std::size_t damaged = 0;
        for (std::size_t row = 1; row < table.size(); ++row) {
            std::string& line = lines[row];
            const auto dice = random() % 100;
            if (dice < 2) {
                line.resize(line.find('|') + 1 + (random() % (line.rfind('|') - line.find('|'))));
                missing.erase(table[row]);
            } else if (dice < 20) {
                for (auto breaks = 1 + (random() % 3); breaks > 0; --breaks)
                    line[line.find(' ', random() % line.rfind(' '))] = '\n';
                ++damaged;
            } else if (dice < 22) {
                line += (dice == 20 ? "" : "\n") + lines[0];
            }
        }
        const Healed healed = heal(fileOf(lines));
        for (const Record& record : healed.rows)
            EXPECT_EQ(missing.erase(record), 1U) << joined(record, "|");
        EXPECT_LE(missing.size() * 50, damaged);
        EXPECT_TRUE(heal(fileOf(lines), {}, {.chunkBytes = 999, .threads = 4}).decisions == healed.decisions);
    }
}

} // namespace
} // namespace rowmend::test
