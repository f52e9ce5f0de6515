#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "engine/workspace/run.h"

// Queued is not loaded: these follow handovers to their end, correct their runs, and raise alerts on the way.
namespace rowmend {

// Beside the queued ones: those that were cut off, and those that were cancelled or need mending too.
enum class Following : std::uint8_t { Queued, CutOffToo, All };

// Gives the runs of those that it followed.
std::vector<Run> followTable(const TablePlace& place, Following following, const Workspace& workspace,
                             const Control& control);

// Those queued or cut off, to any destination: all, or only those whose turn it is. One failure does not stop
// the others.
struct Followed {
    std::vector<Run> ended;
    QStringList troubles;
};
Followed followQueued(bool all, const Workspace& workspace, const Control& control);

} // namespace rowmend
