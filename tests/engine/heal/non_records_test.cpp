#include "tests/support/orders.h"

#include <gmock/gmock.h>

namespace rowmend::test {
namespace {

constexpr std::string_view header = "id,day,customer,qty,note,amount,status";

std::string withLineAfter(std::size_t row, const std::string& line, const Table& table = orders(20))
{
    std::vector<std::string> lines = linesOf(table);
    lines[row] += '\n' + line;
    return fileOf(lines);
}

TEST(NonRecords, DropsHeadersHoweverTheyAreRepeated)
{
    const std::string plain(header);
    for (const std::string& again : {plain, joined({plain, plain}, "\n"), "\xEF\xBB\xBF" + plain,
                                     std::string("ID,Day,CUSTOMER,qty,note,amount,status"),
                                     '"' + replaced(plain, ",", "\",\"") + '"', plain + ','}) {
        for (const std::size_t row : {0, 7, 20}) {
            const Healed healed = heal(withLineAfter(row, again));
            EXPECT_EQ(healed.rows, orders(20)) << again << " after " << row;
            EXPECT_GE(healed.found(Kind::RepeatedHeader), 1);
        }
    }
}

TEST(NonRecords, FindsRepeatedHeadersWhoseNamesHoldNumbers)
{
    const Healed healed =
        heal("Week 1,Week 2\nWeek 1,Week 2\n4,5\n6,7\n\xEF\xBB\xBFWeek 1,Week 2\n8,9\n1,2\n3,4\n");
    EXPECT_EQ(healed.ledger.records, 5);
    EXPECT_EQ(healed.found(Kind::RepeatedHeader), 2);
}

TEST(NonRecords, KeepsARepeatedHeaderWhenThatRepairIsOff)
{
    EXPECT_EQ(heal(withLineAfter(7, std::string(header)), {.repairsOff = {Kind::RepeatedHeader}}).rows.at(8),
              orders(0).front());
}

TEST(NonRecords, MapsALaterHeaderInAnotherOrderByName)
{
    Table table = orders(30);
    Table later(table.begin() + 11, table.begin() + 21);
    later.insert(later.begin(), table[0]);
    for (Record& record : later)
        std::ranges::reverse(record);
    later[4][2][later[4][2].find(' ')] = '\n';
    const Healed healed = heal(fileOf(Table(table.begin(), table.begin() + 11)) + fileOf(later) +
                               std::string(header) + '\n' + fileOf(Table(table.begin() + 21, table.end())));
    EXPECT_EQ(healed.rows, table);
    EXPECT_EQ(healed.found(Kind::ReorderedHeader), 1);
}

TEST(NonRecords, HoldsBackAndNamesSchemaDrift)
{
    for (const int change : {0, 1, 2}) {
        Table later = orders(30, 2);
        later[0][5] = "price";
        for (Record& record : later)
            record.resize(7 + (change == 1 ? 1 : 0), &record == later.data() ? "region" : "north");
        if (change == 2)
            later[0] = {"key", "when", "who", "many", "text", "price", "state"};
        const Healed healed = heal(fileOf(orders(12)) + fileOf(later));
        EXPECT_EQ(healed.rows, orders(12)) << change;
        EXPECT_EQ(healed.ledger.quarantined, 30);
        EXPECT_THAT(healed.decisions.at(1).detail,
                    testing::AllOf(testing::HasSubstr("+price"), testing::HasSubstr("-amount")));
    }
}

TEST(NonRecords, DropsWhatStandsAboveTheHeader)
{
    for (const char* const top :
         {"Orders, March\n\n", "Orders,,,,,,\nPrinted,2026-03-01,,,,,\n,,,,,,\n", "# made by a job\n# v2\n",
          "sep=,\n", "=======\nORDERS\n=======\n", "Key,,Who,,What,,\n", "```csv\n"})
        EXPECT_EQ(heal(top + fileOf(orders(20))).rows, orders(20)) << top;
}

TEST(NonRecords, DropsWhatStandsAmongAndBelowTheRecords)
{
    const std::vector<std::tuple<std::size_t, const char*, Kind>> cases{
        {0, ",,,[pcs],,[EUR],", Kind::UnitsRow},
        {0, ",,,-,,$,", Kind::UnitsRow},
        {0, "--,---,-----,---,----,---,---", Kind::Ruler},
        {7, "", Kind::BlankLine},
        {7, ",,,,,,", Kind::BlankLine},
        {7, "# checked so far", Kind::Comment},
        {7, "Page 2 of 3", Kind::Title},
        {7, "Subtotal,,,,,812.50,", Kind::Total},
        {20, "Total,,,310,,8120.50,", Kind::Total},
        {20, "20 rows selected.", Kind::Trailer},
        {20, "TRAILER,20", Kind::Trailer},
        {20, "*** End of report ***", Kind::Trailer}};
    for (const auto& [row, line, kind] : cases) {
        const Healed healed = heal(withLineAfter(row, line));
        EXPECT_EQ(healed.rows, orders(20)) << line;
        EXPECT_EQ(healed.found(kind), 1) << line;
        EXPECT_EQ(healed.ledger.linesOf(Fate::Dropped), 1) << line;
        EXPECT_FALSE(healed.review.summary().trailerCount) << line;
    }
}

TEST(NonRecords, ChecksATrailersCount)
{
    EXPECT_EQ(heal(withLineAfter(20, "(21 rows affected)")).review.summary().trailerCount, 21);
    EXPECT_EQ(heal(withLineAfter(20, "TRL,20260301,000019")).review.summary().trailerCount, 19);
    EXPECT_FALSE(
        heal(withLineAfter(20, "TRL,20") + withLineAfter(20, "TRL,20")).review.summary().trailerCount);
}

TEST(NonRecords, NeverDropsADataRow)
{
    for (const char* const file :
         {"firm,city,staff\nAral,Bochum,40\nEsso,Hamburg,31\nJet,Bremen,12\nTotal,Paris,55\n",
          "firm,staff\nAral,40\nEsso,31\nJet,12\nTotal,55\n",
          "tag,uses,day\n#red,4,2026-01-01\n#blue,7,2026-01-02\n#green,1,2026-01-03\n",
          "id,colour\n1,red\n2,blue\n3,green\n#4,grey\n",
          "name,score,rank\nAsh,N/A,N/A\nBirch,4,1\nCedar,3,2\nElm,1,3\n",
          "name,score,rank\nAsh,absent,unranked\nBirch,4,1\nCedar,3,2\nElm,1,3\n",
          "word,count\npage,3\nend,7\nrows,2\ncount,4\n", "a,b\n1,2\n--,--\n3,4\n",
          "name,city\nAsh,Rome\n,\nElm,Oslo\n"})
        EXPECT_EQ(heal(file).csv, file);
}

TEST(NonRecords, DropsATotalThatIsTheSumOfItsColumn)
{
    EXPECT_EQ(heal("firm,staff\nAral,40\nEsso,31\nJet,12\nTotal,83\n").csv,
              "firm,staff\nAral,40\nEsso,31\nJet,12\n");
}

TEST(NonRecords, ADroppedLineCanBePutBack)
{
    Healed healed = heal(withLineAfter(20, "Total,,,310,,8120.50,"));
    Decision total = healed.decisions.at(0);
    total.candidates.erase(total.candidates.begin());
    total.state = State::Accepted;
    healed.review.apply({.added = {total}});
    EXPECT_EQ(written(healed.review).rows.back(), (Record{"Total", "", "", "310", "", "8120.50", ""}));
}

TEST(NonRecords, TheBodyDecidesTheWidthOfADamagedHeader)
{
    const std::string body = fileOf(without(orders(20), 0));
    for (const char* const damaged :
         {"id,day,,customer,qty,note,amount,status", "id;day;customer;qty;note;amount;status",
          "id,day,customer,qty,note,amount,status,", "\"id,day,customer,qty,note,amount,status\"",
          "\"id\",\"day,\"customer\",\"qty\",\"note\",\"amount\",\"status\""}) {
        const Healed healed = heal(damaged + ('\n' + body));
        EXPECT_EQ(healed.rows, orders(20)) << damaged;
        EXPECT_EQ(healed.found(Kind::DamagedHeader), 1) << damaged;
    }
    EXPECT_EQ(heal("id,day,customer\nname,qty,note,amount,status\n" + body).rows.at(0).at(2),
              "customer name");
    EXPECT_EQ(heal("id,day,customer,qty,note,amount, net,status\n" + body).rows.at(0).at(5), "amount, net");
    EXPECT_EQ(heal("Id,Day,CustomerQty,Note,Amount,Status\n" + body).rows.at(0).at(3), "Qty");
    EXPECT_EQ(heal("id,day,customer,qty,note\n" + body).review.dialect().headerDamage,
              HeaderDamage::NamesGuessed);
}

} // namespace
} // namespace rowmend::test
