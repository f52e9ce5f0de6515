#pragma once

#include "engine/workspace/recipe_store.h"
#include "engine/workspace/run.h"

namespace rowmend {

// Returns nothing for an empty name, and for a broken recipe, which each push of its feed reports.
std::optional<Recipe> tryLoadRecipe(const QString& name, const Workspace& workspace);

struct FeedTiming {
    std::optional<Run> latest; // This is the first run of the feed's latest file.
    QDateTime last;            // Without a file, it is the time when the recipe was saved.
    QDateTime due;
};

// All of it is empty if the recipe expects no file by any time.
FeedTiming timingOf(const Recipe& recipe, const Workspace& workspace);

} // namespace rowmend
