#include "tests/support/sandbox.h"

namespace rowmend::test {
namespace {

std::string sentences(int count)
{
    std::string text;
    for (int line = 0; line < count; ++line)
        text += line % 3 == 0 ? "We regret, as before, that the goods were late.\n"
                              : "The driver rang twice, and then left.\n";
    return text;
}

TEST(Prose, BetweenRecordsIsHeldBackAndTakesNoRecordWithIt)
{
    const Table table = orders(300);
    const std::string text = fileOf(table);
    const std::size_t middle = text.find("\nSO-10150") + 1;
    const Healed healed = heal(text.substr(0, middle) + sentences(700) + text.substr(middle));
    EXPECT_EQ(faultIn(healed), "");
    EXPECT_EQ(healed.rows, table);
    EXPECT_EQ(healed.ledger.linesOf(Fate::Dropped), 0);
}

} // namespace
} // namespace rowmend::test
