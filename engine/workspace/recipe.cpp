#include "engine/workspace/recipe.h"

#include "engine/base/ascii.h"
#include "engine/warehouse/names.h"
#include "engine/workspace/schedule.h"

namespace rowmend {

void Expectation::setTiming(const std::string& words)
{
    every = isGap(words) ? words : "";
    by = isGap(words) ? "" : words;
}

bool Recipe::convertsValues() const
{
    return push.isTyped ||
           std::ranges::any_of(choices, [](const auto& each) { return each.second.format != ValueFormat(); });
}

ColumnChoice Recipe::choiceFor(const std::string& column) const
{
    const auto found = choices.find(column);
    return found == choices.end() ? ColumnChoice() : found->second;
}

void Recipe::choose(const std::string& column, const ColumnChoice& choice)
{
    choices.erase(column);
    if (choice != ColumnChoice())
        choices[column] = choice;
}

std::vector<ColumnChoice> choicesByColumn(const std::vector<std::string>& keys, const Recipe& recipe)
{
    std::vector<ColumnChoice> choices(keys.size());
    std::ranges::transform(keys, choices.begin(),
                           [&](const std::string& key) { return recipe.choiceFor(key); });
    return choices;
}

std::vector<std::string> columnKeys(const Dialect& dialect)
{
    return legalColumnNames(dialect.columns);
}

} // namespace rowmend
