#pragma once

#include <map>
#include <string>
#include <vector>

namespace rowmend {

// Holds a database's limits on identifiers. The defaults are SQLite's.
struct NameRules {
    std::size_t longestBytes = 1'000'000;
    std::size_t mostColumns = 2000;
    bool upperCase = false;
    std::vector<std::string> reserved; // The words must be in lower case.
};

// Returns legal, unique names for a file's columns, changed as little as possible.
std::vector<std::string> legalColumnNames(const std::vector<std::string>& names, const NameRules& rules = {});

// Ignores case, in any script.
bool isSameName(const std::string& a, const std::string& b);

bool isLegalTableName(std::string_view name);

// Never cuts inside a UTF-8 character.
std::string cutToBytes(std::string_view name, std::size_t bytes);
std::string upperCased(std::string_view name);

// Quotes the text with `mark`, and doubles each `mark` inside it.
std::string enclosed(std::string_view text, char mark);

using SqlFragments = std::map<std::string, std::string>;
// Replaces each {NAME} with its value in `words`. Throws if a name is missing.
std::string filledIn(std::string sql, const SqlFragments& words);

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

// Holds an object's names as the database stores them, without quotes.
struct QualifiedName {
    std::string database;
    std::string schema;
    std::string name;

    std::string dotted() const { return database + '.' + schema + '.' + name; }
    std::string sql() const
    {
        return enclosed(database, '"') + '.' + enclosed(schema, '"') + '.' + enclosed(name, '"');
    }
    bool operator==(const QualifiedName&) const = default;
};

} // namespace rowmend
