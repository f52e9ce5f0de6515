// Checks that a stated probability is no higher than the share of such repairs that are right.
#include "tests/support/orders.h"

#include <gmock/gmock.h>

#include <map>
#include <random>

namespace rowmend::test {
namespace {

using Dice = std::mt19937;

// Neighbouring columns share part of their words, so that some damage has several good readings.
Table lookAlikeColumns(std::size_t count, Dice& dice)
{
    const auto words = std::to_array<std::string_view>({"north",  "gate",  "mill", "road",  "old",   "stone",
                                                        "bridge", "park",  "lane", "upper", "green", "hall",
                                                        "yard",   "farm",  "dock", "side",  "west",  "store",
                                                        "top",    "floor", "back", "door",  "ring",  "bell"});
    const auto phrase = [&](std::size_t firstWord, std::size_t most) {
        Record chosen(1 + (dice() % most));
        for (std::string& word : chosen)
            word = words.at(firstWord + (dice() % 14));
        return joined(chosen, " ");
    };
    Table table{{"id", "place", "street", "hint", "qty"}};
    for (std::size_t row = 0; row < count; ++row)
        table.push_back({std::to_string(50'000 + row), phrase(0, 3), phrase(5, 4), phrase(10, 5),
                         std::to_string(1 + (dice() % 90))});
    return table;
}

struct Band {
    double repairs = 0;
    double stated = 0;
    double right = 0;
};

// Types a comma, with or without a space, into some values, and counts each repair in its band of
// probability.
void addRepairs(std::map<double, Band>& bands, unsigned seed)
{
    Dice dice(seed); // NOLINT(cert-msc51-cpp)
    Table table = lookAlikeColumns(1500, dice);
    for (Record& record : std::span(table).subspan(1)) {
        std::string& value = record[1 + (dice() % 3)];
        if (const std::size_t space = value.find(' ', dice() % value.size());
            space != std::string::npos && dice() % 10 == 0)
            value.replace(space, 1, dice() % 2 == 0 ? "," : ", ");
    }
    for (const Decision& decision : heal(fileOf(table)).decisions) {
        if (decision.kind != Kind::ExtraDelimiter)
            continue;
        Band& band = std::prev(bands.upper_bound(decision.confidence))->second;
        band.repairs += 1;
        band.stated += decision.confidence;
        const Record& truth = table.at(static_cast<std::size_t>(decision.firstLine - 1));
        band.right += readCsv(decision.candidates.front().records) == Table{truth} ? 1 : 0;
    }
}

TEST(Calibration, RepairsAreRightAsOftenAsTheirProbabilitySays)
{
    std::map<double, Band> bands{{0, {}}, {0.7, {}}, {0.9, {}}, {0.99, {}}};
    for (unsigned seed = 1; seed <= 20; ++seed)
        addRepairs(bands, seed);
    for (const auto& [least, band] : bands) {
        SCOPED_TRACE(least);
        ASSERT_GE(band.repairs, 50);
        const double share = band.stated / band.repairs;
        const double standardError = std::sqrt(band.repairs * share * (1 - share));
        EXPECT_GE(band.right, band.stated - (3 * standardError));
    }
    EXPECT_GE(bands[0.99].right, 0.99 * bands[0.99].repairs);
}

} // namespace
} // namespace rowmend::test
