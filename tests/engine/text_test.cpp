#include "engine/heal/inspect_text.h"
#include "tests/support/sandbox.h"

#include <unicode/ucnv.h>
#include <zip.h>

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

std::optional<Problem> problemOf(std::string_view bytes, const OpenOptions& options = {})
{
    try {
        inspectText(textOf(bytes, options), {}, {});
    } catch (const Error& error) {
        return error.problem();
    }
    return std::nullopt;
}

TEST(Encodings, AreDetected)
{
    const std::vector<std::pair<const char*, Record>> cases{
        {"UTF-16LE", {"Köln", "東京", "𝄞 clef"}},
        {"UTF-16BE", {"Köln", "東京"}},
        {"UTF-16", {"Köln", "東京"}},
        {"UTF-32", {"Köln", "東京"}},
        {"windows-1252", {"Köln", "São João", "Århus – 5 €", "l’été", "Muñoz"}},
        {"windows-1250", {"Łódź", "Wrocław", "Gdańsk", "Świętochłowice", "Częstochowa"}},
        {"windows-1250", {"České Budějovice", "Přerov", "Třebíč", "Děčín", "Plzeň"}},
        {"windows-1254", {"Eskişehir", "Diyarbakır", "Muğla", "Çanakkale", "Gümüşhane"}},
        {"windows-1251", {"Москва и область", "Санкт-Петербург", "Нижний Новгород", "Ростов на Дону"}},
        {"IBM850", {"Köln", "München", "Orléans", "Besançon"}},
        {"Shift_JIS", {"東京都の倉庫です", "ポイント表示", "ソフトの能力", "大阪へ送ります"}},
        {"EUC-KR", {"서울특별시 강남구", "부산광역시 해운대", "인천 국제 공항", "대전 물류 센터"}},
        {"GB18030", {"北京市朝阳区的仓库", "上海市浦东新区", "我们明天发货", "广州市天河区"}}};
    for (const auto& [encoding, names] : cases) {
        Table table = orders(24);
        for (std::size_t row = 1; row < table.size(); ++row)
            table[row][2] = names[row % names.size()];
        EXPECT_EQ(heal(encoded(fileOf(table, "|"), encoding)).rows, table) << encoding;
    }
}

TEST(Encodings, AnUndefinedByteHoldsItsRecordBack)
{
    std::string bytes = encoded(fileOf(orders(5)), "UTF-16LE");
    bytes.insert(bytes.size() - 4, "\x00\xD8", 2);
    const Healed healed = heal(bytes);
    EXPECT_EQ(healed.rows, orders(4));
    EXPECT_EQ(healed.decisions.at(0).doubt, Doubt::BadBytes);
}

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
    EXPECT_EQ(problemOf(second), Problem::DamagedArchive);
}

class Zip : public Sandbox {
protected:
    std::string archive(const std::map<std::string, std::string>& members) const
    {
        zip_t* const zip = zip_open(path("a.zip").c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [name, bytes] : members)
            zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
        zip_close(zip);
        return readFile(path("a.zip"));
    }
};

TEST_F(Zip, ReadsTheOnlyDataFileOrTheOneNamed)
{
    const std::string text = fileOf(orders(5));
    EXPECT_EQ(heal(archive({{"README.txt", "hello"}, {"in/orders.csv", text}, {"__MACOSX/x", "x"}})).csv,
              text);
    const std::string two = archive({{"a.csv", "x,y\n"}, {"b.csv", text}});
    EXPECT_EQ(problemOf(two), Problem::SeveralMembers);
    EXPECT_EQ(problemOf(two, {.member = "c.csv"}), Problem::NoSuchMember);
    EXPECT_EQ(textOf(two, {.member = "b.csv"})->size(), text.size());
    EXPECT_EQ(problemOf(two.substr(0, two.size() / 2)), Problem::DamagedArchive);
    EXPECT_EQ(problemOf(archive({{"[Content_Types].xml", "<a/>"}, {"xl/workbook.xml", "<a/>"}})),
              Problem::Workbook);
}

TEST(Limits, AreRefusedByName)
{
    EXPECT_EQ(problemOf("a,b\n1," + std::string(maxRecordBytes + 1, 'x') + '\n'), Problem::RecordTooLarge);
    EXPECT_EQ(problemOf(replaced(std::string(maxColumns + 1, 'x'), "x", "x,") + '\n'),
              Problem::TooManyColumns);
    EXPECT_EQ(problemOf(" \n\r\n"), Problem::Empty);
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
