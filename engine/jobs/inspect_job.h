#pragma once

#include "engine/heal/inspect_text.h"
#include "engine/heal/review.h"
#include "engine/text/error.h"
#include "engine/workspace/recipe_store.h"
#include "engine/workspace/reject_file.h"

// Every job blocks until it is done, and may run on any thread. It throws Cancelled once its Control is
// stopped, and otherwise something that failureText() in wording.h explains.
namespace rowmend {

// How a file is read and loaded, and where that came from.
struct Setup {
    Recipe recipe;                    // Without a name where the file has none.
    bool isOwn = false;               // A person has changed the settings for this file alone.
    bool matchesOnlyByHeader = false; // The recipe names its files, and this is none of them.
    QStringList rivals;               // Several recipes match, so none is used and a push waits for a choice.
    std::shared_ptr<const RejectOrigins> origins; // Set for a file of rejected rows, which a push restages.
};

struct OpenedFile {
    Review review;
    Setup setup;
};

// What is said for one job. It beats all that is stored.
struct ReadRequest {
    ReadOptions options;
    QString recipe;                 // A name, or noRecipe.
    std::optional<Recipe> settings; // In place of any recipe and of the file's own, to preview them.
};

// Reads and heals a file under its recipe, and lays over it the decisions saved for that content. It writes
// nothing.
OpenedFile inspectFile(const std::filesystem::path& path, const ReadRequest& request,
                       const Workspace& workspace, const Control& control, const OnGrowth& onGrowth = {});

enum class FileStatus : std::uint8_t { Clean, Healed, NeedsReview, TooBroken };

// Under its recipe's error limit.
FileStatus statusOf(const OpenedFile& file);

// Its compressed stream breaks off, or its trailer counts other records than it has.
bool isIncomplete(const Review& review);

// By its name: a picture, a document, one of our own reports.
bool isOtherFormat(const std::filesystem::path& file);

struct FolderContents {
    std::vector<std::filesystem::path> files; // Sorted.
    std::vector<Error> failures; // One for each folder or file below it that could not be looked at.
};

// Lists the files in and below a folder that may be delimited text. Hidden files, Rowmend's own reports
// and known other formats are left out. It throws where the folder itself cannot be read.
FolderContents dataFilesIn(const std::filesystem::path& folder, const Control& control);

} // namespace rowmend
