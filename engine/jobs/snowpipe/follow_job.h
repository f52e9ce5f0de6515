#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "engine/workspace/run.h"

// Queued is not loaded: these follow handovers to their end, correct their runs, and raise alerts on the way.
namespace rowmend {

// Also finishes those that were cut off, if `resumes`. Gives the runs of all that were under way.
std::vector<Run> followTable(const TablePlace& place, bool resumes, const Workspace& workspace,
                             const Control& control);

// Those queued to any destination: all, or only those whose turn it is. One failure does not stop the others.
struct Followed {
    std::vector<Run> ended;
    QStringList troubles;
};
Followed followQueued(bool all, const Workspace& workspace, const Control& control);

} // namespace rowmend
