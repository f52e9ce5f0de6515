// Each folder of tests/data/cases is a small file after a public report, with model-written expected values.
#include "engine/base/ascii.h"
#include "tests/support/orders.h"
#include "tests/support/sandbox.h"

#include "engine/heal/inspect_text.h"

#include <hwy/targets.h>

namespace rowmend::test {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> pathsIn(const fs::path& folder)
{
    std::vector<fs::path> paths(fs::directory_iterator(folder), {});
    std::erase_if(paths, [](const fs::path& path) { return path.filename().string().starts_with('.'); });
    std::ranges::sort(paths);
    return paths;
}

class Case : public testing::TestWithParam<fs::path> {
protected:
    static std::string input() { return readFile(pathsIn(GetParam()).back()); }
};

TEST_P(Case, ComesOutAsExpectedHoweverTheWorkIsDivided)
{
    const std::string json = readFile(GetParam() / "expected.json");
    const QJsonObject expected = QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
    QJsonArray rows = expected[u"rows"].toArray();
    if (expected[u"header"].isArray())
        rows.prepend(expected[u"header"]);
    Table table;
    for (const auto& row : rows) {
        Record& record = table.emplace_back();
        for (const auto& value : row.toArray())
            record.push_back(value.toString().toStdString());
    }

    const HealOptions options{.fixMojibake = contains(json, "--fix-mojibake")};
    const Healed healed = heal(input(), options);
    Table got = healed.rows;
    if (expected[u"padded"].toBool()) {
        std::ranges::transform(got, got.begin(), withSingleSpaces);
        std::ranges::transform(table, table.begin(), withSingleSpaces);
    }
    for (std::size_t column = 0; expected[u"header"].isArray() && column < table.at(0).size(); ++column) {
        if (expected[u"any_names"].toBool() || table[0][column].empty())
            table[0][column] = got.at(0).at(column);
    }
    EXPECT_EQ(got, table);
    if (!expected[u"quarantined"].isNull()) {
        EXPECT_EQ(healed.ledger.heldBack(), expected[u"quarantined"].toInt());
    }
    EXPECT_EQ(brokenPromise(input(), options), "");

    for (const std::size_t chunkBytes : {1, 7, 64, 333}) {
        const Healed chopped = heal(input(), options, {.chunkBytes = chunkBytes, .threads = 3});
        EXPECT_EQ(chopped.csv, healed.csv) << chunkBytes;
        EXPECT_TRUE(chopped.decisions == healed.decisions) << chunkBytes;
        EXPECT_EQ(chopped.review.summary().fingerprint, healed.review.summary().fingerprint);
    }
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_TRUE(heal(input(), options).decisions == healed.decisions) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

INSTANTIATE_TEST_SUITE_P(Reported, Case, testing::ValuesIn(pathsIn(ROWMEND_SOURCE_DIR "/tests/data/cases")),
                         [](const auto& each) { return replaced(each.param.filename(), "-", "_"); });

TEST(FuzzFindings, KeepEveryPromise)
{
    for (const fs::path& path : pathsIn(ROWMEND_SOURCE_DIR "/tests/data/fuzz")) {
        for (const bool accept : {false, true})
            EXPECT_EQ(brokenPromise(readFile(path), {.acceptSuggestions = accept}), "") << path;
    }
}

} // namespace
} // namespace rowmend::test
