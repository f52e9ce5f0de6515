#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "engine/workspace/run.h"

// These functions poll pending ingests until they end, update their runs and raise alerts.
namespace rowmend {

// InterruptedToo also resumes interrupted ingests, and All also those that were cancelled or need repair.
enum class Following : std::uint8_t { Queued, InterruptedToo, All };

// Returns the runs of the ingests that it followed.
std::vector<Run> followTable(const TableRef& ref, Following following, const Workspace& workspace,
                             const Control& control);

struct Followed {
    std::vector<Run> ended;
    QStringList failures;
};

// Follows the queued and interrupted ingests of all destinations, or without `all` only those that are due.
// One failure does not stop the others.
Followed followQueued(bool all, const Workspace& workspace, const Control& control);

} // namespace rowmend
