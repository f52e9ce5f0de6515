#pragma once

#include "engine/jobs/audit/audit_job.h"

namespace rowmend {

inline std::vector<Run> auditRuns(const Workspace& workspace, const AuditFilter& filter = {})
{
    const auto history = readAudit(workspace);
    std::vector<Run> runs;
    for (const Run* run : history->select(filter))
        runs.push_back(*run);
    return runs;
}

} // namespace rowmend
