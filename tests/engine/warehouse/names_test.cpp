#include "engine/warehouse/names.h"

#include <gtest/gtest.h>

namespace rowmend::test {
namespace {

TEST(ColumnNames, ThatRepeatAreNumberedAroundThoseThatExist)
{
    EXPECT_EQ(legalColumnNames({"a", "A", "a_3", "a", "b", "a"}),
              (std::vector<std::string>{"a", "A_2", "a_3", "a_4", "b", "a_5"}));
    EXPECT_EQ(legalColumnNames(std::vector<std::string>(100'000, "a")).back(), "a_100000");
}

} // namespace
} // namespace rowmend::test
