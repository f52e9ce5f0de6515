#pragma once

#include "engine/jobs/audit/audit_job.h"
#include "widgets/common/day_span.h"

namespace rowmend {

// Holds what the user clicked in the charts and call-outs, which narrows the filter further.
struct AuditPicks {
    DaySpan days;
    KindSet kinds;
    AuditFilter::Flag flag = AuditFilter::Flag::Any;
};

// Holds all that the Audit page shows. It is computed on a worker thread.
struct AuditView {
    std::shared_ptr<const AuditHistory> history;
    AuditPicks picks;
    bool filterFindsRuns = false; // This ignores the picks.
    std::vector<const Run*> runs;
    AuditTotals totals;
    // Each chart ignores its own pick, so that its other bars can still be picked.
    std::vector<AuditDay> days;
    AuditTotals kinds;
    DaySpan range;
    std::vector<const HealJump*> jumps;
    Count unreconciled = 0;
};

using SharedAuditView = std::shared_ptr<const AuditView>;

SharedAuditView viewOf(const std::shared_ptr<const AuditHistory>& history, const AuditFilter& filter,
                       const AuditPicks& picks);

} // namespace rowmend
