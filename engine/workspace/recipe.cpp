#include "engine/workspace/recipe.h"

#include "engine/base/ascii.h"
#include "engine/warehouse/names.h"

namespace rowmend {

ColumnChoice Recipe::choiceFor(const std::string& column) const
{
    const auto found = std::ranges::find_if(choices, [&](const auto& each) {
        return std::ranges::equal(each.first, column, {}, toLower, toLower);
    });
    return found == choices.end() ? ColumnChoice() : found->second;
}

void Recipe::choose(const std::string& column, const ColumnChoice& choice)
{
    std::erase_if(choices, [&](const auto& each) { return lowered(each.first) == lowered(column); });
    if (choice != ColumnChoice())
        choices[column] = choice;
}

std::vector<std::string> columnKeys(const Dialect& dialect)
{
    return legalColumnNames(dialect.columns);
}

} // namespace rowmend
