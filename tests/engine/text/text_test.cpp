#include "engine/dialect/errors.h"
#include "engine/heal/inspect_text.h"
#include "engine/text/errors.h"
#include "tests/support/sandbox.h"

namespace rowmend::test {
namespace {

TEST(Gzip, TheFingerprintIsThatOfTheText)
{
    const std::string text = fileOf(orders(50));
    const std::string fingerprint = heal(text).review.summary().fingerprint;
    EXPECT_EQ(heal(gzipped(text.substr(0, 777)) + gzipped(text.substr(777))).review.summary().fingerprint,
              fingerprint);
    EXPECT_NE(heal(text + '\n').review.summary().fingerprint, fingerprint);
}

TEST(Gzip, CutAtAnyByteKeepsOnlyWholeRecords)
{
    const Table table = orders(60);
    const std::string packed = gzipped(fileOf(table));
    for (std::size_t size = packed.size() / 2; size < packed.size(); size += 3) {
        const Healed healed = heal(packed.substr(0, size));
        EXPECT_TRUE(healed.review.inspection().text().origin().brokenOff);
        ASSERT_EQ(healed.rows, Table(table.begin(), table.begin() + std::ssize(healed.rows))) << size;
    }
}

TEST(Gzip, ACorruptMemberIsNotTrusted)
{
    std::string second = gzipped(fileOf(without(orders(9, 2), 0)));
    second[second.size() - 6] ^= 1;
    EXPECT_EQ(heal(gzipped(fileOf(orders(9))) + second).rows, orders(9));
    EXPECT_EQ(problemOf(second), TextError::DamagedArchive);
}

TEST(Limits, AreRefusedByName)
{
    EXPECT_EQ(problemOf("a,b\n1," + std::string(maxRecordBytes + 1, 'x') + '\n'), TextError::RecordTooLarge);
    EXPECT_EQ(problemOf(replaced(std::string(maxColumns + 1, 'x'), "x", "x,") + '\n'),
              DialectError::TooManyColumns);
    EXPECT_EQ(problemOf(" \n\r\n"), TextError::Empty);
}

TEST(Markup, WithoutATableIsRefusedByName)
{
    for (const char* const file :
         {"<html>\r\n<body><table><tr><td>1</td></tr></table></body></html>\r\n",
          "\xEF\xBB\xBF\n<!DOCTYPE html>\n<p>Gone</p>\n", "<table border=\"1\"><tr><td>a,b</td></tr>\n",
          "<?xml version=\"1.0\"?>\n<rows/>\n", "<rows>\n  <row id=\"1\"/>\n</rows>\n"})
        EXPECT_EQ(problemOf(file), TextError::Markup) << file;
    for (const char* const file :
         {"<DATE>,<OPEN>\n20260102,4.5\n", "<DATE>\t<OPEN>\n20260102\t4.5\n", "<table>,<rows>\norders,4\n",
          "id,page\n1,<html></html>\n", "<b>Ash</b>,4\n<b>Elm</b>,5\n"})
        EXPECT_EQ(problemOf(file), std::nullopt) << file;
}

TEST(Sample, NeverCutsAHugeQuotedValue)
{
    for (const std::string line :
         {"one; two; three and \"four\"\n", "a plain line of prose\n", "no line break, at all "}) {
        std::string huge;
        while (huge.size() < 6 * mebibyte)
            huge += line;
        for (const std::size_t row : {1, 150, 300}) {
            Table table = orders(300);
            for (std::size_t each = 5; each < table.size(); each += 40)
                table[each][noteColumn] = "bolts, nuts";
            table[row][noteColumn] = huge;
            EXPECT_TRUE(heal(validCsv(table, ',', row == 150)).rows == table) << line << row;
        }
    }
}

TEST(Limits, LeaveRoomForRealFiles)
{
    Table table = orders(5);
    table[2][noteColumn] = replaced(std::string(2 * mebibyte, 'x'), "xxxxxxxx", "one, two\n");
    EXPECT_TRUE(heal(validCsv(table)).rows == table);

    Table wide(4, Record(20'000, "7"));
    for (std::size_t column = 0; column < wide[0].size(); ++column)
        wide[0][column] = "c" + std::to_string(column);
    EXPECT_TRUE(heal(fileOf(wide)).rows == wide);
}

} // namespace
} // namespace rowmend::test
