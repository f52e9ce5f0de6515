#include "engine/warehouse/names.h"

#include "engine/base/ascii.h"
#include "engine/dialect/header_names.h"
#include "engine/text/utf8.h"
#include "engine/warehouse/delivery.h"

#include <QString>

#include <map>
#include <set>

namespace rowmend {
namespace {

bool isControlCharacter(char c)
{
    return static_cast<unsigned char>(c) < ' ';
}

} // namespace

std::vector<std::string> legalColumnNames(const std::vector<std::string>& names, const NameRules& rules)
{
    std::vector<std::string> result;
    std::set<std::string> wanted;
    for (std::string name : names) {
        std::ranges::replace_if(name, isControlCharacter, ' ');
        name = trimmed(name).empty() ? madeUpName(result.size()) : std::string(trimmed(name));
        result.push_back(cutToBytes(rules.upperCase ? upperCased(name) : name, rules.longestBytes));
        wanted.insert(lowered(result.back()));
    }
    std::set<std::string> taken(provenanceColumns.begin(), provenanceColumns.end());
    taken.insert(rules.reserved.begin(), rules.reserved.end());
    std::map<std::string, int> nextNumbers;
    for (std::string& name : result) {
        const std::string base = name;
        for (int& number = nextNumbers.try_emplace(lowered(base), 2).first->second;
             taken.contains(lowered(name)) || (name != base && wanted.contains(lowered(name))); ++number) {
            const std::string suffix = '_' + std::to_string(number);
            name = cutToBytes(base, rules.longestBytes - suffix.size()) + suffix;
        }
        taken.insert(lowered(name));
    }
    return result;
}

bool isSameName(const std::string& a, const std::string& b)
{
    return QString::fromStdString(a).compare(QString::fromStdString(b), Qt::CaseInsensitive) == 0;
}

bool isLegalTableName(std::string_view name)
{
    constexpr std::size_t longest = 200;
    const std::string folded = lowered(name);
    return !trimmed(name).empty() && name.size() <= longest &&
           std::ranges::none_of(name, isControlCharacter) && !folded.starts_with("sqlite_") &&
           !folded.starts_with("_rowmend") && !contains(folded, "._rowmend");
}

std::string cutToBytes(std::string_view name, std::size_t bytes)
{
    while (bytes > 0 && bytes < name.size() && isContinuation(name[bytes]))
        --bytes;
    return std::string(name.substr(0, bytes));
}

std::string upperCased(std::string_view name)
{
    std::string result(name);
    std::ranges::transform(result, result.begin(),
                           [](char c) { return isLower(c) ? static_cast<char>(c - 'a' + 'A') : c; });
    return result;
}

std::string enclosed(std::string_view text, char mark)
{
    std::string result(1, mark);
    for (const char c : text)
        result.append(c == mark ? 2 : 1, c);
    return result + mark;
}

std::string filledIn(std::string sql, const SqlFragments& words)
{
    // Inserted text is not scanned again, so braces in a column's name are kept.
    for (auto open = sql.find('{'); open != std::string::npos; open = sql.find('{', open)) {
        const std::size_t size = sql.find('}', open) - open + 1;
        const std::string& word = words.at(sql.substr(open + 1, size - 2));
        sql.replace(open, size, word);
        open += word.size();
    }
    return sql;
}

} // namespace rowmend
