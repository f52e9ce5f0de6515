#pragma once

#include "engine/workspace/recipe.h"
#include "engine/workspace/toml_reader.h"

// Reads and writes the body of a recipe's [column.NAME] table.
namespace rowmend {

ColumnChoice readColumnChoice(const TomlReader& reader, const toml::table& entry);
std::string columnChoiceToml(const ColumnChoice& choice);

} // namespace rowmend
