#pragma once

#include "engine/workspace/recipe.h"
#include "engine/workspace/workspace.h"

#include <filesystem>

namespace rowmend {

// Stands for no recipe at all, so none can have this name.
inline constexpr QStringView noRecipe = u"none";

// Sorted.
QStringList recipeNames(const Workspace& workspace);
// Letters, digits, spaces, and "-", "_" or "." after the first.
bool isLegalRecipeName(const QString& name);
QString recipePath(const Workspace& workspace, const QString& name);

Recipe loadRecipe(const Workspace& workspace, const QString& name);
// In place of any of that name.
void saveRecipe(const Workspace& workspace, const Recipe& recipe);
void removeRecipe(const Workspace& workspace, const QString& name);

// What a person has settled for one file. It goes by the file's first bytes, so it follows a file that is
// renamed or appended to, and not next week's file of the same name.
struct FileChoices {
    QString recipe;                 // Empty for none.
    std::optional<Recipe> settings; // In place of that recipe's.
};

std::optional<FileChoices> loadFileChoices(const Workspace& workspace, const std::filesystem::path& file);
// Nothing forgets them, so that recipes and detection decide again.
void saveFileChoices(const Workspace& workspace, const std::filesystem::path& file,
                     const std::optional<FileChoices>& choices);

} // namespace rowmend
