// Where a table starts and ends, as spreadsheets and reports save it.
#include "tests/support/orders.h"

#include <gmock/gmock.h>

namespace rowmend::test {
namespace {

constexpr const char* stock = "Oak,12,7,31,4\nElm,9,15,2,18\nAsh,21,3,11,6\nFir,5,19,8,27\nYew,14,1,23,10\n";

Record namesOf(const std::string& file)
{
    return heal(file).review.dialect().columns;
}

TEST(TableExtent, NamesThatAreASeriesAreAskedAbout)
{
    for (const char* const series :
         {"Model,36,38,40,42\n", "Model,01/01/2026,01/02/2026,01/03/2026,01/04/2026\n"}) {
        const Healed healed = heal(series + std::string(stock));
        EXPECT_EQ(healed.review.dialect().headerLine, 1) << series;
        EXPECT_EQ(healed.ledger.records, 5);
    }
    EXPECT_EQ(heal("Model,36,38,40,42\n" + std::string(stock)).review.inspection().questions().size(), 1U);
}

TEST(TableExtent, AGroupEndsWhereItsNamesHaveAllComeAgain)
{
    const std::string records = replaced(stock, "\n", ",50\n");
    EXPECT_EQ(namesOf(",Male,,Female,,\nKind,Young,Old,Young,Old,Total\n" + records),
              (Record{"Kind", "Male Young", "Male Old", "Female Young", "Female Old", "Total"}));
}

TEST(TableExtent, NumbersOfColumnsAreNoRecord)
{
    EXPECT_EQ(heal("Kind,North,South,East,West\n(1),(2),(3),(4),(5)\n" + std::string(stock)).ledger.records,
              5);
}

TEST(TableExtent, SubtotalsAreKnownByTheirSumsUnderAnyLabel)
{
    const std::string report = "region,rep,item,units,sales\nEast,Ann,pins,4,10.25\nEast,Bo,nuts,7,31.10\n"
                               "East,Cy,tape,2,8.07\n@,13,49.42\nWest,Di,pins,5,12.40\nWest,Ed,glue,3,9.15\n"
                               "West,Flo,nuts,8,30.01\n@,16,51.56\n";
    for (const char* const label : {"East,Ara Toplam,", ",,", "East,Total,Total", "East Celkem,,"}) {
        const Healed healed = heal(replaced(report, "@", label));
        EXPECT_EQ(healed.ledger.records, 6) << label;
        EXPECT_EQ(healed.ledger.heldBack(), 0) << label;
    }
}

TEST(TableExtent, ARecordThatIsASumByChanceStays)
{
    const Healed healed = heal("site,owner,a,b\nOak,Ann,1,2\nElm,Bo,2,1\nAsh,,3,3\nFir,Cy,4,1\nYew,Di,1,5\n");
    EXPECT_EQ(healed.ledger.records, 5);
}

TEST(TableExtent, AFormFeedIsNoPartOfTheFirstValueOnItsPage)
{
    std::vector<std::string> lines = linesOf(orders(30));
    lines[15].insert(0, "\f");
    EXPECT_EQ(heal(fileOf(lines)).rows, orders(30));
}

TEST(TableExtent, ALastRecordWithOnlyItsNameStays)
{
    const std::string firms = replaced(stock, "Oak", "Oak and Sons");
    for (const char* const last : {"A/S Norske Tre,,,,\n", "Key,,,,\n", ",,,,\nMaria de la Cruz,,,,\n"})
        EXPECT_EQ(heal("firm,a,b,c,d\n" + firms + last).ledger.records, 6) << last;
}

TEST(TableExtent, AFailureBelowTheRecordsIsHeldWithTheValueThatItCut)
{
    std::string file = fileOf(orders(40));
    EXPECT_EQ(heal(file + "\nConnection reset by peer\n").ledger.heldBack(), 1);
    file.resize(file.size() - 3);
    EXPECT_EQ(heal(file + "\n\nERROR: out of memory\n").rows, orders(39));
}

TEST(TableExtent, AHeaderAmongRecordsThatHaveNoneIsHeldBack)
{
    const Healed healed = heal(fileOf(orders(30)), {.dialect = {.headerLine = 0}, .headerMayMove = true});
    EXPECT_EQ(healed.rows, without(orders(30), 0));
    EXPECT_EQ(healed.ledger.toReview, 1);
}

} // namespace
} // namespace rowmend::test
