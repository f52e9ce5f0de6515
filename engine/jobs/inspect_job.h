#pragma once

#include "engine/base/error.h"
#include "engine/base/qt/messages.h"
#include "engine/heal/inspect_text.h"
#include "engine/workspace/opened_file.h"
#include "engine/workspace/recipe_store.h"

// Every job blocks until it is done, and may run on any thread. It throws Cancelled once its Control is
// stopped, and otherwise an exception that failureText() explains.
namespace rowmend {

// These options override all stored settings, for one job.
struct ReadRequest {
    ReadOptions options;
    QString recipe;                 // This is a recipe's name, or noRecipe.
    std::optional<Recipe> settings; // They replace any recipe or stored settings, for a preview.
};

// Reads and heals a file with its recipe, and applies the decisions saved for its content. Writes nothing.
OpenedFile inspectFile(const std::filesystem::path& path, const ReadRequest& request,
                       const Workspace& workspace, const Control& control, const OnGrowth& onGrowth = {});

struct FolderContents {
    std::vector<std::filesystem::path> files; // They are sorted.
    std::vector<Error> failures;              // There is one for each unreadable file or subfolder.
};

// Recursively lists the files that may be delimited text, without hidden files and other formats. Throws if
// the folder itself cannot be read.
FolderContents dataFilesIn(const std::filesystem::path& folder, const Control& control);

} // namespace rowmend
