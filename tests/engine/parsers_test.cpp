// Replays what the fuzzer has found, and tries a few thousand seeded changes of it.
#include "tests/support/parser_checks.h"
#include "tests/support/reader_checks.h"
#include "tests/support/sandbox.h"

#include <random>

namespace rowmend::test {
namespace {

class Parsers : public Sandbox {};

void replayAndMutate(const std::string& folder, int rounds,
                     const std::function<std::string(std::string_view)>& faultOf)
{
    int samples = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(ROWMEND_SOURCE_DIR "/tests/data/" + folder)) {
        const std::string sample = readFile(entry.path());
        ASSERT_EQ(faultOf(sample), "") << entry.path();
        std::mt19937 random(sample.size());
        for (int round = 0; round < rounds; ++round) {
            std::string bytes = sample;
            for (auto changes = 1 + (random() % 3); changes > 0; --changes) {
                const std::string piece = sample.substr(random() % sample.size(), random() % 4);
                const std::size_t at = random() % (bytes.size() + 1);
                bytes.replace(at, random() % 5, piece);
            }
            ASSERT_EQ(faultOf(bytes), "") << bytes;
        }
        ++samples;
    }
    EXPECT_GT(samples, 0);
}

TEST_F(Parsers, DamagedInputIsReadRightOrRefused)
{
    replayAndMutate("fuzz_parsers", 500,
                    [&](std::string_view bytes) { return parserFault(bytes, path("")); });
}

TEST(Readers, DamagedInputIsReadOrRefused)
{
    replayAndMutate("fuzz_readers", 60, readerFault);
}

} // namespace
} // namespace rowmend::test
