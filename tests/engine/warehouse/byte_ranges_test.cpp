#include "engine/warehouse/byte_ranges.h"

#include <gtest/gtest.h>

#include <random>

namespace rowmend::test {
namespace {

TEST(ByteRangeLists, KeepTheirPlainStoredForm)
{
    EXPECT_EQ((ByteRanges{{0, 120}, {188, 4096}}).text(), "0-120,188-4096");
    EXPECT_EQ(ByteRanges::parse("0-120,188-4096").extent(), (ByteRange{0, 4096}));
    EXPECT_TRUE(ByteRanges::parse("").empty());
    EXPECT_ANY_THROW(ByteRanges::parse("z:AAAA"));
}

TEST(ByteRangeLists, AgreeWithAVectorAtEverySize)
{
    std::mt19937 random(7); // NOLINT(cert-msc51-cpp)
    for (const std::size_t size : {1, 255, 256, 257, 10'240, 10'241, 30'000}) {
        std::vector<ByteRange> plain;
        ByteRanges packed;
        for (ByteOffset end = 5'000'000'000; plain.size() < size; end = plain.back().end) {
            const ByteOffset begin = end + (random() % 200);
            packed.add(plain.emplace_back(begin, begin + 1 + (random() % 40'000)));
        }
        EXPECT_EQ(packed.isCompressed(), size > 10'240);
        const ByteRanges stored = ByteRanges::parse(packed.text());
        std::vector<ByteRange> read;
        stored.forEach([&](ByteRange range) { read.push_back(range); });
        ASSERT_EQ(read, plain) << size;
        RangeFinder finder({&stored});
        for (int times = 0; times < 500; ++times) {
            const ByteRange wanted = plain[random() % size];
            EXPECT_EQ(finder.firstAfter(wanted.end - 1).value().range, wanted);
        }
        EXPECT_FALSE(finder.firstAfter(plain.back().end));
    }
}

} // namespace
} // namespace rowmend::test
