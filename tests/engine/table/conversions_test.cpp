#include "tests/support/converted.h"
#include "tests/support/orders.h"

#include <QString>

#include <gmock/gmock.h>

namespace rowmend::test {
namespace {

using testing::ElementsAre;

Record valuesIn(const char* list)
{
    return readCsv(std::string(list) + '\n', '|').front();
}

// Each case has the values, their type and their converted forms.
void expectConversions(std::initializer_list<std::array<const char*, 3>> cases)
{
    for (const auto& [values, type, expected] : cases) {
        const ConvertedColumn column = converted({valuesIn(values)});
        EXPECT_EQ(column.conversion.type.words(), type) << values;
        EXPECT_EQ(joined(column.values, "|"), expected) << values;
        EXPECT_FALSE(column.question) << values;
    }
}

TEST(Conversions, NumbersAreReadAsTheyAreWritten)
{
    expectConversions({
        {"1.234,50|-0,5|12", "decimal(18,2)", "1234.50|-0.5|12"},
        {"1,234.50|(12.00)|7.25-|\u22123.5|.5", "decimal(18,2)", "1234.50|-12.00|-7.25|-3.5|0.5"},
        {"1 234,5|1\u00A0000|2\u202F000\u202F000", "decimal(18,1)", "1234.5|1000|2000000"},
        {"1'234.5|1\u2019000", "decimal(18,1)", "1234.5|1000"},
        {"12,34,567.8|1,000", "decimal(18,1)", "1234567.8|1000"},
        {"$1,200.00|-$5.10|$(3.00)|($4.00)|6", "decimal(18,2)", "1200.00|-5.10|-3.00|-4.00|6"},
        {"1.200,- €|5,10 €|-3,00€", "decimal(18,2)", "1200|5.10|-3.00"},
        {"CHF 12.50|CHF -3.20", "decimal(18,2)", "12.50|-3.20"},
        {"12,5 %|100%|-0,04%|0", "decimal(18,4)", "0.125|1.00|-0.0004|0"},
        {"1.5e3|2E-4|1e+2", "decimal(18,4)", "1500|0.0002|100"},
        {"1.5e300|2", "float", "1.5e300|2"},
        {"1.0|-20.0|3", "integer", "1|-20|3"},
        {"-0.00|+5.25", "decimal(18,2)", "0.00|5.25"},
        {"12345678901234567890.123456789|1.5", "decimal(38,9)", "12345678901234567890.123456789|1.5"},
        {"  5 |N/A|-|k.A.|   ", "integer", "5|<null>|<null>|<null>|<null>"},
        {"1|2|3|many", "integer", "1|2|3|<misfit>"},
    });
}

TEST(Conversions, DatesAndTimesAreReadAsTheyAreWritten)
{
    expectConversions({
        {"31.12.2025|1.2.2026", "date", "2025-12-31|2026-02-01"},
        {"12/31/25|1/2/68", "date", "2025-12-31|1968-01-02"},
        {"99-12-25|98-01-13", "date", "1999-12-25|1998-01-13"},
        {"20260301|19991231", "date", "2026-03-01|1999-12-31"},
        {"31122025|01032026", "date", "2025-12-31|2026-03-01"},
        {"2026年3月1日|2026년 12월 9일|2026年3月2日(月)", "date", "2026-03-01|2026-12-09|2026-03-02"},
        {"Sunday, March 1st, 2026|Sept. 22, 2025|1-Mar-26|01MAR2026", "date",
         "2026-03-01|2025-09-22|2026-03-01|2026-03-01"},
        {"Mo., 2. März 2026|9. Okt. 2025", "date", "2026-03-02|2025-10-09"},
        {"mar, 3 de marzo de 2026|1 de abril de 2026", "date", "2026-03-03|2026-04-01"},
        {"5 listopada 2025|5 grudnia 2025", "date", "2025-11-05|2025-12-05"},
        {"5 listopada 2025|5 prosinca 2025", "date", "2025-10-05|2025-12-05"},
        {"1 марта 2026 г.|9 мая 2026 г.", "date", "2026-03-01|2026-05-09"},
        {"2026-03|2025-11|March 2024|Jan-19", "date", "2026-03-01|2025-11-01|2024-03-01|2019-01-01"},
        {"2026-03-01|13.03.2026", "date", "2026-03-01|2026-03-13"},
        {"3/13/2026 12:05 AM|3/1/2026 12:05:09 pm|3/2/2026", "timestamp",
         "2026-03-13T00:05:00|2026-03-01T12:05:09|2026-03-02T00:00:00"},
        {"2026-03-01T14:05:09.1234567Z|2026-03-01 14:05 -0330", "timestamp",
         "2026-03-01T14:05:09.1234567+00:00|2026-03-01T14:05:00-03:30"},
        {"Sun Mar 01 10:15:00 +0000 2026|01/Mar/2026:10:15:00 CET", "timestamp",
         "2026-03-01T10:15:00+00:00|2026-03-01T10:15:00+01:00"},
        {"20260301140509|20260301T140509|01MAR26:14:05:09", "timestamp",
         "2026-03-01T14:05:09|2026-03-01T14:05:09|2026-03-01T14:05:09"},
        {"9:05|2:30 PM|23:59:59,5", "time", "09:05:00|14:30:00|23:59:59.5"},
        {"13.01.2025|14.01.2025|15.01.2025|31.02.2025", "date", "2025-01-13|2025-01-14|2025-01-15|<misfit>"},
    });
}

TEST(Conversions, CodesAndWordsStayText)
{
    for (const char* const values :
         {"10115|01067", "+4930123456|+4940456789", "1234567890123456|7",
          "4006381333931|4006381333948|4006381333955", "192.168.100.200|192.168.100.201|192.168.100.202",
          "1.2.3|1.10.4", "12E3|40E5", "2010-11|2011-12", "NA|DE|-", "F|F|F", "NO|NO", "yes|no|maybe",
          "$5|€5", "CAD-100|CAD-200", "50+|60+", "10-20|20-30"}) {
        const ConvertedColumn column = converted({valuesIn(values)});
        EXPECT_EQ(column.conversion.type.words() + ' ' + joined(column.values, "|"),
                  std::string("text ") + values);
    }
    expectConversions({{"Ja|NEIN|n/a", "boolean", "true|false|<null>"},
                       {" a b\u00A0|  ", "text", "a b|<null>"},
                       {"10.2026|11.1987", "decimal(18,4)", "10.2026|11.1987"},
                       {"20260001|20260002", "integer", "20260001|20260002"}});
}

TEST(Conversions, AnAmbiguousColumnIsAQuestionUnlessTheFileDecides)
{
    const Record dates{"03/04/2026", "05/06/2026"};
    const Record pieces{"1.200", "40"};
    EXPECT_THAT(converted({dates}).question.value().locales, ElementsAre("en-US", "en-GB"));
    EXPECT_THAT(converted({pieces}).question.value().locales, ElementsAre("en-US", "de-DE"));
    EXPECT_THAT(converted({dates, pieces}).question.value().locales, ElementsAre("en-US", "en-GB", "de-DE"));
    EXPECT_TRUE(converted({{"5 listopada 2025"}}).question);
    EXPECT_FALSE(converted({{"01/01/2026", "02/02/2026"}}).question);

    EXPECT_EQ(converted({dates}, "en-GB").values[0], "2026-04-03");
    EXPECT_EQ(converted({dates}, "en_US").values[0], "2026-03-04");
    EXPECT_EQ(converted({pieces}, "de").values[0], "1200");
    EXPECT_EQ(converted({{"26/03/01"}}, "ja").values[0], "2026-03-01");
    EXPECT_EQ(converted({{"5 listopada 2025"}}, "hr").values[0], "2025-10-05");
    EXPECT_EQ(converted({{"12.50"}}, "de").values[0], "12.50");

    for (const auto& [columns, expected] :
         std::vector<std::pair<Table, std::string>>{{{dates, {"04/25/2026"}}, "2026-03-04"},
                                                    {{dates, {"12,50"}}, "2026-04-03"},
                                                    {{pieces, {"12,50"}}, "1200"},
                                                    {{pieces, {"12.50"}}, "1.200"}}) {
        EXPECT_EQ(converted(columns).values[0], expected);
        EXPECT_FALSE(converted(columns).question);
    }
    EXPECT_TRUE(converted({pieces, {"12,50"}, {"12.50"}}).question);
}

TEST(Conversions, EvidenceThatContradictsItselfIsAQuestion)
{
    EXPECT_TRUE(converted({{"25/04/2026", "04/25/2026", "03/04/2026", "05/06/2026"}}).question);
    Record pieces(30, "1.200");
    pieces.emplace_back("1.20");
    EXPECT_TRUE(converted({pieces, {"12,50"}}).question);
    EXPECT_EQ(converted({pieces}, "de").values.back(), "<misfit>");
}

TEST(Conversions, AStrayAmbiguousDateIsRejectedAndNotGuessed)
{
    const ConvertedColumn column = converted({{"2026-03-01", "2026-03-02", "2026-03-03", "03/04/2026"}});
    EXPECT_FALSE(column.question);
    EXPECT_EQ(column.values.back(), "<misfit>");
}

TEST(Conversions, ARecipeSaysWhatNoFileShows)
{
    const auto formatOf = [](const char* pattern) {
        return ColumnRequest{.format = {.dateFormats = {DateFormat::parse(pattern).value()}}};
    };
    EXPECT_THAT(converted({{"46082", "59", "60", "61"}}, {}, formatOf("excel")).values,
                ElementsAre("2026-03-01", "1900-02-28", "<misfit>", "1900-03-01"));
    EXPECT_THAT(converted({{"46082,5208333"}}, {}, formatOf("excel")).values,
                ElementsAre("2026-03-01T12:30:00"));
    EXPECT_THAT(converted({{"0"}}, {}, formatOf("excel1904")).values, ElementsAre("1904-01-01"));
    EXPECT_THAT(converted({{"260301", "26031"}}, {}, formatOf("yyMMdd")).values,
                ElementsAre("2026-03-01", "<misfit>"));
    EXPECT_THAT(converted({{"007", "1.5"}}, {}, {ColumnType::parse("integer")}).values,
                ElementsAre("7", "<misfit>"));
    const ValueFormat words{.nullWords = Record{"?"}, .replacements = {{"none", "0"}}};
    EXPECT_THAT(converted({{"?", " none", "1", "2", "N/A"}}, {}, {.format = words}).values,
                ElementsAre("<null>", "0", "1", "2", "<misfit>"));
    for (const char* const slip : {"dd.mm.yyyy", "DD.MM.YYYY", "hh:mm", "dd.MM", "'open", ""})
        EXPECT_FALSE(DateFormat::parse(slip)) << slip;
}

} // namespace
} // namespace rowmend::test
