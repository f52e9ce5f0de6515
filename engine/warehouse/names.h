#pragma once

#include <map>
#include <string>
#include <vector>

namespace rowmend {

// What a database asks of names. The defaults are SQLite's.
struct NameRules {
    std::size_t longestBytes = 1'000'000;
    std::size_t mostColumns = 2000;
    bool upperCase = false;
    std::vector<std::string> reserved; // In lower case.
};

// Legal, unique names for a file's columns, changed as little as can be.
std::vector<std::string> legalColumnNames(const std::vector<std::string>& names, const NameRules& rules = {});

bool isLegalTableName(std::string_view name);

std::string upperCased(std::string_view name);

// Between two `mark`s, with each one inside doubled.
std::string enclosed(std::string_view text, char mark);

using SqlWords = std::map<std::string, std::string>;
// With each {NAME} replaced by its words.
std::string filledIn(std::string sql, const SqlWords& words);

// "a, b, c".
template <typename Items, typename Each>
std::string commaList(const Items& items, Each each)
{
    std::string list;
    const char* comma = "";
    for (const auto& item : items) {
        list.append(comma).append(each(item));
        comma = ", ";
    }
    return list;
}

} // namespace rowmend
