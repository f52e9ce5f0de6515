#include "engine/table/column_type.h"

#include <gmock/gmock.h>

namespace rowmend::test {
namespace {

void expectMisfit(const char* type, TypeViolation violation, std::initializer_list<const char*> values)
{
    for (const char* const value : values)
        EXPECT_EQ(ColumnType::parse(type).value().check(value), violation) << type << ": " << value;
}

TEST(ColumnTypes, AreReadInSqlsWords)
{
    for (const auto& [given, words] : {std::pair("VARCHAR(20)", "text(20)"),
                                       {"character varying (3)", "text(3)"},
                                       {"BIGINT", "integer"},
                                       {"int(11)", "integer"},
                                       {"NUMBER(38, 0)", "decimal(38,0)"},
                                       {"numeric", "decimal"},
                                       {"double precision", "float"},
                                       {"time", "time"},
                                       {"timestamp(3) with time zone", "timestamp"}}) {
        EXPECT_EQ(ColumnType::parse(given).value().words(), words);
        EXPECT_EQ(ColumnType::parse(words), ColumnType::parse(given));
    }
    for (const char* const given : {"", "money", "decimal(2,5)", "text(1,1)", "text; drop"})
        EXPECT_FALSE(ColumnType::parse(given)) << given;
}

TEST(ColumnTypes, NumbersMustFitWithoutRounding)
{
    expectMisfit("integer", TypeViolation::None,
                 {"0", "+7", " 007 ", "9223372036854775807", "-9223372036854775808"});
    expectMisfit("integer", TypeViolation::TooLarge, {"9223372036854775808", "-10000000000000000000"});
    expectMisfit("integer", TypeViolation::WrongType, {"", "-", "1.0", "1,000", "1e3", "12a"});
    expectMisfit("decimal(5,2)", TypeViolation::None, {"999.99", "-.5", "1.", "0001.500"});
    expectMisfit("decimal(5,2)", TypeViolation::TooLarge, {"1000"});
    expectMisfit("decimal(5,2)", TypeViolation::TooPrecise, {"1.005"});
    expectMisfit("float", TypeViolation::None, {"1e-3", "-2.5E+10"});
    expectMisfit("float", TypeViolation::WrongType, {".", "1e", "e5", "1,5"});
}

TEST(ColumnTypes, DatesAndTimesMustExist)
{
    expectMisfit("date", TypeViolation::None, {"2024-02-29"});
    expectMisfit("date", TypeViolation::WrongType,
                 {"2026-02-29", "2026-13-01", "0000-01-01", "03/04/2026", "2026-1-1", "2026-01-01 x"});
    expectMisfit("time", TypeViolation::None, {"00:00", "23:59:59.125"});
    expectMisfit("time", TypeViolation::WrongType, {"24:00", "10:60", "10", "10:00:", "10:00:00."});
    expectMisfit(
        "timestamp", TypeViolation::None,
        {"2026-03-01", "2026-03-01T10:00:00Z", "2026-03-01 10:00:00.5 +0100", "2026-03-01 10:00-03:30"});
    expectMisfit("timestamp", TypeViolation::WrongType,
                 {"2026-03-01T", "2026-03-01 10:00+", "2026-03-01 10:00 CET"});
}

TEST(ColumnTypes, TextIsCountedInCharactersAndNullIsNotEmpty)
{
    expectMisfit("text(3)", TypeViolation::None, {"äöü", ""});
    expectMisfit("text(3)", TypeViolation::TooLong, {"abcd", "abc "});
    expectMisfit("boolean", TypeViolation::None, {"TRUE", "n", "0"});
    expectMisfit("boolean", TypeViolation::WrongType, {"2", "maybe"});
    EXPECT_EQ(ColumnType{.base = ColumnType::Base::Date}.check(std::nullopt), TypeViolation::None);
    EXPECT_EQ(ColumnType{.required = true}.check(std::nullopt), TypeViolation::Missing);
    EXPECT_EQ(ColumnType{.required = true}.check(""), TypeViolation::None);
}

} // namespace
} // namespace rowmend::test
