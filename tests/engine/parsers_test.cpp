// Replays what the fuzzer has found, and tries a few thousand seeded changes of it.
#include "tests/support/parser_checks.h"
#include "tests/support/sandbox.h"

#include <random>

namespace rowmend::test {
namespace {

class Parsers : public Sandbox {};

TEST_F(Parsers, DamagedInputIsReadRightOrRefused)
{
    int samples = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(ROWMEND_SOURCE_DIR "/tests/data/fuzz_parsers")) {
        const std::string sample = readFile(entry.path());
        ASSERT_EQ(parserFault(sample, path("")), "") << entry.path();
        std::mt19937 random(sample.size());
        for (int round = 0; round < 500; ++round) {
            std::string bytes = sample;
            for (auto changes = 1 + (random() % 3); changes > 0; --changes) {
                const std::string piece = sample.substr(random() % sample.size(), random() % 4);
                const std::size_t at = random() % (bytes.size() + 1);
                bytes.replace(at, random() % 5, piece);
            }
            ASSERT_EQ(parserFault(bytes, path("")), "") << bytes;
        }
        ++samples;
    }
    EXPECT_GT(samples, 0);
}

} // namespace
} // namespace rowmend::test
