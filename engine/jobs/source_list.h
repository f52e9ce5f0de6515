#pragma once

#include "engine/jobs/inspect_job.h"

namespace rowmend {

// Recipes say which sheets of a workbook belong to a feed. A person is shown them all.
enum class SheetsWanted : std::uint8_t { OfRecipes, All };

struct SourceList {
    std::vector<std::filesystem::path> paths;
    std::shared_ptr<const Archive> archive;          // Keep it while you open the paths.
    std::vector<std::filesystem::path> hiddenSheets; // They are among the paths.
    std::vector<std::string> leftOut;                // These members and sheets are not among the paths.
};

// Returns the members of an archive or the sheets of a workbook, if several are to be read. Otherwise returns
// the path itself, also if it cannot be read.
SourceList listSources(const std::filesystem::path& path, const ReadRequest& request, SheetsWanted wanted,
                       const Workspace& workspace, const Control& control);

} // namespace rowmend
