#pragma once

#include "engine/heal/review.h"
#include "engine/workspace/recipe.h"
#include "engine/workspace/reject_file.h"

namespace rowmend {

// Says how a file is read and loaded, and where those settings came from.
struct FileSettings {
    Recipe recipe;                    // Its name is empty if the file has no recipe.
    bool isOwn = false;               // A person has changed the settings for this file alone.
    bool matchesOnlyByHeader = false; // The recipe has file patterns, and this file matches none.
    QStringList ambiguousRecipes;     // Several recipes match, so none is used and a push waits for a choice.
    std::shared_ptr<const RejectOrigins> origins; // It is set for a file of rejected rows.
};

struct OpenedFile {
    Review review;
    FileSettings settings;
};

enum class FileStatus : std::uint8_t { Clean, Healed, NeedsReview, TooBroken };

// Applies the error limit of the file's recipe.
FileStatus statusOf(const OpenedFile& file);

// Returns whether the compressed stream is truncated, formulas lack their results, or the trailer's record
// count or a total is wrong.
bool isIncomplete(const Review& review);

} // namespace rowmend
