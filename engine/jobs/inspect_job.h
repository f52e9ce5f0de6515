#pragma once

#include "engine/heal/inspect_text.h"
#include "engine/heal/review.h"
#include "engine/jobs/error_policy.h"
#include "engine/text/open_text.h"
#include "engine/workspace/workspace.h"

// Every job blocks until it is done, and may run on any thread. It throws Cancelled once its Control is
// stopped, and otherwise something that failureText() in wording.h explains.
namespace rowmend {

struct ReadOptions {
    OpenOptions open;
    HealOptions heal;
};

// Reads and heals a file, and lays over it the decisions saved for that content. It writes nothing.
Review inspectFile(const std::filesystem::path& path, const ReadOptions& options, const Workspace& workspace,
                   const Control& control, const OnGrowth& onGrowth = {});

enum class FileStatus : std::uint8_t { Clean, Healed, NeedsReview, TooBroken };

FileStatus statusOf(const Ledger& ledger, const ErrorPolicy& policy = {});

// Its compressed stream breaks off, or its trailer counts other records than it has.
bool isIncomplete(const Review& review);

// The files in and below a folder that may be delimited text, sorted. Hidden files, Rowmend's own reports
// and known other formats are left out.
std::vector<std::filesystem::path> dataFilesIn(const std::filesystem::path& folder, const Control& control);

} // namespace rowmend
