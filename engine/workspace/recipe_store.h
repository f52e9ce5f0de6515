#pragma once

#include "engine/workspace/recipe.h"
#include "engine/workspace/workspace.h"

#include <filesystem>

namespace rowmend {

// This name means no recipe at all, so no recipe can have it.
inline constexpr QStringView noRecipe = u"none";

// Returns the names in sorted order.
QStringList recipeNames(const Workspace& workspace);
// A name has up to 60 letters, digits, spaces, "-", "_" or ".", and starts with a letter or a digit.
bool isLegalRecipeName(const QString& name);
QString recipePath(const Workspace& workspace, const QString& name);

Recipe loadRecipe(const Workspace& workspace, const QString& name);
// Replaces any recipe of the same name.
void saveRecipe(const Workspace& workspace, const Recipe& recipe);
void removeRecipe(const Workspace& workspace, const QString& name);

// Holds a person's choices for one file. They are keyed by the file's first bytes, so they follow a file that
// is renamed or appended to, but do not apply to next week's file of the same name.
struct FileChoices {
    QString recipe;                 // Empty means no recipe.
    std::optional<Recipe> settings; // These replace the recipe's settings.
};

std::optional<FileChoices> loadFileChoices(const Workspace& workspace, const std::filesystem::path& file);
// Passing std::nullopt deletes the choices, so that recipes and detection decide again.
void saveFileChoices(const Workspace& workspace, const std::filesystem::path& file,
                     const std::optional<FileChoices>& choices);

} // namespace rowmend
