#pragma once

#include "engine/warehouse/sql_healer.h"
#include "engine/workspace/recipe.h"

namespace rowmend {

// Throws if the SQL healer does not support the recipe.
SqlFeed sqlFeedOf(const Recipe& recipe, const PushOptions& options);

// Returns the recipe, as TOML, with which the desktop reads the lines that the SQL healer holds back.
std::string heldLineSettings(const Recipe& recipe);

} // namespace rowmend
