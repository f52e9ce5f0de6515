#include "engine/text/size_limits.h"
#include "tests/support/orders.h"

#include <gmock/gmock.h>
#include <unicode/ucnv.h>

namespace rowmend::test {
namespace {

std::string encoded(const std::string& text, const char* encoding)
{
    std::string bytes((4 * text.size()) + 8, '\0');
    UErrorCode status = U_ZERO_ERROR;
    bytes.resize(
        static_cast<std::size_t>(ucnv_convert(encoding, "UTF-8", bytes.data(), static_cast<int>(bytes.size()),
                                              text.data(), static_cast<int>(text.size()), &status)));
    return bytes;
}

Table ordersFrom(const Record& names)
{
    Table table = orders(24);
    for (std::size_t row = 1; row < table.size(); ++row)
        table[row][2] = names[row % names.size()];
    return table;
}

// Each answer to the question on the code page, as "page: example".
Record codePagesOffered(const Healed& healed)
{
    Record answers;
    for (const CodePage& page : healed.review.inspection().text().origin().encoding.candidates)
        answers.push_back(page.encoding + ": " + page.example);
    return answers;
}

using NamesIn = std::vector<std::pair<const char*, Record>>;

TEST(Encodings, UnicodeWesternAndOtherScriptsAreReadUnasked)
{
    const NamesIn cases{
        {"UTF-16LE", {"Köln", "東京", "𝄞 clef"}},
        {"UTF-16BE", {"Köln", "東京"}},
        {"UTF-16", {"Köln", "東京"}},
        {"UTF-32", {"Köln", "東京"}},
        {"windows-1252", {"Köln", "São João", "Århus – 5 €", "l’été", "Muñoz"}},
        {"windows-1252", {"Café"}},
        {"windows-1252", {"Müller"}},
        {"windows-1252", {"Gießen", "Düsseldorf", "Jäger"}},
        {"windows-1252", {"Besançon", "Hélène", "Nîmes", "Sète"}},
        {"windows-1252", {"Logroño", "Málaga", "García"}},
        {"windows-1252", {"København", "Næstved", "Tromsø"}},
        {"windows-1251", {"Москва и область", "Санкт-Петербург", "Нижний Новгород", "Ростов на Дону"}},
        {"Shift_JIS", {"東京都の倉庫です", "ポイント表示", "ソフトの能力", "大阪へ送ります"}},
        {"EUC-KR", {"서울특별시 강남구", "부산광역시 해운대", "인천 국제 공항", "대전 물류 센터"}},
        {"GB18030", {"北京市朝阳区的仓库", "上海市浦东新区", "我们明天发货", "广州市天河区"}}};
    for (const auto& [encoding, names] : cases) {
        const Healed healed = heal(encoded(fileOf(ordersFrom(names), "|"), encoding));
        EXPECT_EQ(healed.rows, ordersFrom(names)) << encoding;
        EXPECT_THAT(codePagesOffered(healed), testing::IsEmpty()) << names.front();
    }
}

TEST(Encodings, OtherLatinPagesAreAskedAboutAndReadByTheLikeliest)
{
    const NamesIn cases{{"windows-1250", {"Łódź", "Wrocław", "Gdańsk", "Świętochłowice", "Częstochowa"}},
                        {"windows-1250", {"České Budějovice", "Přerov", "Třebíč", "Děčín", "Plzeň"}},
                        {"windows-1254", {"Eskişehir", "Diyarbakır", "Muğla", "Çanakkale", "Gümüşhane"}},
                        {"windows-1257", {"Šiauliai", "Panevėžys", "Klaipėda", "Kazlų Rūda"}},
                        {"IBM850", {"Köln", "München", "Orléans", "Besançon"}},
                        {"IBM852", {"České Budějovice", "Přerov", "Třebíč", "Děčín", "Plzeň"}}};
    for (const auto& [encoding, names] : cases) {
        const Healed healed = heal(encoded(fileOf(ordersFrom(names), "|"), encoding));
        EXPECT_EQ(healed.rows, ordersFrom(names)) << encoding;
        EXPECT_THAT(codePagesOffered(healed), testing::SizeIs(testing::Gt(1))) << encoding;
    }
}

TEST(Encodings, OneForeignNameIsAmongTheAnswers)
{
    for (const auto& [encoding, name] : {std::pair{"windows-1254", "Muğla"},
                                         {"windows-1250", "Přerov"},
                                         {"macintosh", "Köln"},
                                         {"windows-1251", "Москва"}}) {
        EXPECT_THAT(codePagesOffered(heal(encoded(fileOf(ordersFrom({name, "Leeds"})), encoding))),
                    testing::Contains(std::string(encoding) + ": " + name));
    }
}

TEST(Encodings, ANameThatTheSampleMissesIsStillAskedAbout)
{
    Table table = orders(70'000);
    table[1][2] = "Öztürk";
    table[40'123][2] = "Muğla";
    const std::string bytes = encoded(fileOf(table), "windows-1254");
    ASSERT_GT(bytes.size(), 4 * mebibyte);
    const std::vector<CodePage> pages = textOf(bytes)->origin().encoding.candidates;
    EXPECT_EQ(std::ranges::count(pages, "Muğla", &CodePage::example), 1);
}

TEST(Encodings, AStrayLineInAnUncertainPageWaits)
{
    std::vector<std::string> lines = linesOf(ordersFrom({"Köln", "Leeds"}));
    for (const auto& [stray, waits] : {std::pair{"Mu\xF0la", true},
                                       {"P\xF8"
                                        "erov",
                                        true},
                                       {"Malm\xF6", false}}) {
        lines[5] = replaced(linesOf(ordersFrom({"Leeds"}))[5], "Leeds", stray);
        const Healed healed = heal(fileOf(lines));
        EXPECT_EQ(healed.ledger.heldBack(), waits ? 1 : 0) << stray;
        EXPECT_EQ(healed.rows.at(5).at(2), waits ? "Köln" : "Malmö");
    }
}

TEST(Encodings, CtrlZEndsAShiftJisFile)
{
    const Table table = ordersFrom({"東京都の倉庫です", "ポイント表示", "ソフトの能力", "大阪へ送ります"});
    const std::string bytes = encoded(fileOf(table), "Shift_JIS");
    for (const std::string& file : {bytes + '\x1A', bytes.substr(0, bytes.size() - 1) + '\x1A'}) {
        const Healed healed = heal(file);
        EXPECT_EQ(healed.rows, table);
        EXPECT_EQ(healed.ledger.heldBack(), 0);
    }
}

TEST(Encodings, AnUndefinedByteHoldsItsRecordBack)
{
    std::string bytes = encoded(fileOf(orders(5)), "UTF-16LE");
    bytes.insert(bytes.size() - 4, "\x00\xD8", 2);
    const Healed healed = heal(bytes);
    EXPECT_EQ(healed.rows, orders(4));
    EXPECT_EQ(healed.decisions.at(0).holdReason, HoldReason::BadBytes);
}

} // namespace
} // namespace rowmend::test
