#include "engine/delivery/sql_feed.h"

#include "engine/delivery/errors.h"

namespace rowmend {

SqlFeed sqlFeedOf(const Recipe& recipe, const PushOptions& options)
{
    const DialectChoices& dialect = recipe.reading.heal.dialect;
    const std::string delimiter = dialect.delimiter.value_or("");
    if (recipe.columns.size() < 2 || delimiter.size() != 1 || dialect.escape.value_or('\0') != '\0' ||
        recipe.reading.heal.breaks() != LineBreaks::Space || dialect.headerLastLine ||
        dialect.unnamedColumn || dialect.section || !recipe.reading.open.widths.empty() ||
        !recipe.reading.open.terminator.value_or("").empty() || options.isTyped || !options.key.empty() ||
        options.mode == LoadMode::Merge || options.addsColumns ||
        std::ranges::any_of(recipe.choices, [](const auto& each) {
            const ColumnChoice& choice = each.second;
            return choice.type || choice.format != ValueFormat() || choice.rules != ColumnRules();
        }))
        throw Error(DeliveryError::RecipeBeyondSql, recipe.name.toStdString());
    return {delimiter.front(), dialect.quote.value_or('"'), dialect.headerLine.value_or(1), recipe.columns};
}

std::string heldLineSettings(const Recipe& recipe)
{
    return recipeToml({.columns = recipe.columns,
                       .reading = recipe.reading,
                       .accepts = recipe.accepts,
                       .choices = recipe.choices});
}

} // namespace rowmend
