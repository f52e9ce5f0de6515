// Damages invented tables with the truth known, and counts what comes out unasked.
#include "tests/support/orders.h"

#include <gmock/gmock.h>

#include <random>
#include <set>

namespace rowmend::test {
namespace {

using Random = std::mt19937;

struct Victim {
    Record record;
    std::string line;
    std::size_t row = 0; // Counted from 1, among `rows`.
    std::size_t rows = 0;
    Random& random;

    bool chance(unsigned percent) const { return random() % 100 < percent; }
    std::size_t below(std::size_t end) const { return random() % end; }
    bool isInLastQuarter() const { return row > rows * 3 / 4; }
    std::string inserting(std::string_view text) const
    {
        return std::string(line).insert(1 + below(line.size() - 1), text);
    }
    std::string cut() const
    {
        return line.substr(0, line.find('|') + 1 + below(line.rfind('|') - line.find('|')));
    }
};

struct Damage {
    const char* name;
    // Returns the text that stands for the record, which is its own line where it is spared.
    std::string (*spoil)(Victim& victim);
    double leastRestored = 0; // Of the damaged records.
};

// Names the damage in a test's messages, in place of its bytes.
std::ostream& operator<<(std::ostream& out, const Damage& damage)
{
    return out << damage.name;
}

std::string pressEnter(Victim& victim)
{
    std::string& note = victim.record[noteColumn];
    for (auto breaks = victim.chance(15) ? 1 + victim.below(3) : 0;
         breaks > 0 && note.rfind(' ') != std::string::npos; --breaks)
        note[note.find(' ', victim.below(note.rfind(' ')))] = '\n';
    return joined(victim.record, "|");
}

std::string wrapped(std::string line, std::string_view mark)
{
    constexpr std::size_t width = 84;
    return line.size() > width ? line.insert(width, mark) : line;
}

std::string withField(Victim& victim, std::size_t at, const std::string& value)
{
    victim.record.insert(victim.record.begin() + static_cast<std::ptrdiff_t>(at), value);
    return joined(victim.record, "|");
}

std::string withoutField(Victim& victim, std::size_t at)
{
    victim.record.erase(victim.record.begin() + static_cast<std::ptrdiff_t>(at));
    return joined(victim.record, "|");
}

// The healer has a repair for each of these.
constexpr auto knownDamage = std::to_array<Damage>({
    {"enter", pressEnter, 0.99},
    {"header",
     [](Victim& v) {
         return v.chance(3) ? v.line + (v.chance(50) ? "\n" : "") + joined(orders(0)[0], "|") : v.line;
     },
     0.99},
    {"other_delimiter", [](Victim& v) { return v.chance(3) ? joined(v.record, ";") : v.line; }, 0.99},
    {"closing_delimiter", [](Victim& v) { return v.chance(3) ? v.line + '|' : v.line; }, 0.99},
    {"line_in_one_cell", [](Victim& v) { return v.chance(3) ? '"' + v.line + "\"||||||" : v.line; }, 0.99},
    {"subtotal",
     [](Victim& v) { return v.row % 50 == 0 ? v.line + "\nSubtotal (50 records)||||||" : v.line; }, 0.99},
    {"hard_wrap", [](Victim& v) { return wrapped(v.line, "\n"); }, 0.99},
    {"notice_below",
     [](Victim& v) {
         return v.row == v.rows ? v.line + "\n\nFigures may be revised without notice." : v.line;
     },
     0.99},
    {"cut_short", [](Victim& v) { return v.chance(3) ? v.cut() : v.line; }},
});

// Here it can only notice that it does not know.
constexpr auto unknownDamage = std::to_array<Damage>({
    {"cut_at_width", [](Victim& v) { return v.line.substr(0, 84); }},
    {"soft_wrap", [](Victim& v) { return wrapped(v.line, "=\n"); }},
    {"folded", [](Victim& v) { return wrapped(v.line, "\n "); }},
    {"word_wrap",
     [](Victim& v) {
         if (v.line.size() > 60)
             v.line[v.line.rfind(' ', 60)] = '\n';
         return v.line;
     }},
    {"warning_in_number",
     [](Victim& v) {
         return v.chance(3) ? v.line.insert(v.line.rfind('|'), "Warning: no such index on line 44") : v.line;
     }},
    {"break_anywhere", [](Victim& v) { return v.chance(5) ? v.inserting("\n") : v.line; }},
    {"log_inside",
     [](Victim& v) {
         return v.chance(3) ? v.inserting("pool " + std::to_string(v.below(9)) + " will try again\n")
                            : v.line;
     }},
    {"log_in_one_column",
     [](Victim& v) {
         return v.chance(3)
                    ? v.line.insert(v.line.find(v.record[noteColumn]) + 3, "the pool will try again\n")
                    : v.line;
     }},
    {"page_inside", [](Victim& v) { return v.chance(3) ? v.inserting("\n\nPage 3 of 9\n\n") : v.line; }},
    {"flag_added",
     [](Victim& v) { return v.chance(10) ? v.line + (v.chance(50) ? "|RESENT" : "|0") : v.line; }},
    {"column_added",
     [](Victim& v) {
         return v.isInLastQuarter() ? withField(v, 5, "bay " + std::to_string(v.below(99))) : v.line;
     }},
    {"column_removed", [](Victim& v) { return v.isInLastQuarter() ? withoutField(v, 2) : v.line; }},
    {"cells_shifted", [](Victim& v) { return v.chance(3) ? withoutField(v, v.below(4)) + '|' : v.line; }},
    {"columns_swapped",
     [](Victim& v) {
         std::swap(v.record[2], v.record[3]);
         return v.isInLastQuarter() ? joined(v.record, "|") : v.line;
     }},
    {"torn_write", [](Victim& v) { return v.chance(3) ? v.cut() + v.line : v.line; }},
    {"stamped", [](Victim& v) { return v.chance(3) ? "[2026-03-04 09:15:02] " + v.line : v.line; }},
    {"broke_off",
     [](Victim& v) { return v.row == v.rows ? v.line.substr(0, v.line.size() - 2) + "\nKilled" : v.line; }},
});

struct Score {
    double damaged = 0;
    double restored = 0;
    double wrong = 0;
    double clean = 0;
    double missing = 0;
};

void addScore(Score& score, const Damage& damage, unsigned seed)
{
    Random random(seed); // NOLINT(cert-msc51-cpp)
    const Table table = orders(600, seed);
    std::vector<std::string> lines = linesOf(table, "|");
    std::set<Record> clean;
    std::set<Record> damaged;
    for (std::size_t row = 1; row < table.size(); ++row) {
        Victim victim{table[row], lines[row], row, table.size() - 1, random};
        const std::string text = damage.spoil(victim);
        (text == std::exchange(lines[row], text) ? clean : damaged).insert(table[row]);
    }
    score.damaged += static_cast<double>(damaged.size());
    score.clean += static_cast<double>(clean.size());

    const Healed healed = heal(fileOf(lines));
    EXPECT_THAT(healed.review.inspection().questions(), testing::IsEmpty());
    EXPECT_TRUE(heal(fileOf(lines), {}, {.chunkBytes = 999, .threads = 4}).decisions == healed.decisions);
    // A break becomes a space, so a restored record may differ in its white space.
    for (const Record& record : without(healed.rows, 0)) {
        if (clean.erase(record) == 0)
            ++(damaged.erase(withSingleSpaces(record)) == 1 ? score.restored : score.wrong);
    }
    score.missing += static_cast<double>(clean.size());
}

class Accuracy : public testing::TestWithParam<Damage> {};

TEST_P(Accuracy, DamagedRecordsAreRestoredOrHeldBack)
{
    Score score;
    for (unsigned seed = 1; seed <= 3; ++seed)
        addScore(score, GetParam(), seed);
    ASSERT_GE(score.damaged, 3);
    EXPECT_GE(score.restored, GetParam().leastRestored * score.damaged);
    EXPECT_LE(score.wrong, GetParam().leastRestored > 0 ? 0 : 0.02 * score.damaged);
    EXPECT_LE(score.missing, 0.005 * score.clean);
}

INSTANTIATE_TEST_SUITE_P(Known, Accuracy, testing::ValuesIn(knownDamage), testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Unknown, Accuracy, testing::ValuesIn(unknownDamage),
                         testing::PrintToStringParamName());

} // namespace
} // namespace rowmend::test
