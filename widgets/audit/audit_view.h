#pragma once

#include "engine/jobs/audit/audit_job.h"
#include "widgets/audit/day_span.h"

namespace rowmend {

// What was clicked in the charts and call-outs. It narrows the filter further.
struct AuditPicks {
    DaySpan days;
    KindSet kinds;
    AuditFilter::Flag flag = AuditFilter::Flag::Any;
};

// All that the page shows. It is worked out on a worker.
struct AuditView {
    std::shared_ptr<const AuditHistory> history;
    AuditPicks picks;
    bool filterFindsRuns = false; // Before the picks.
    std::vector<const Run*> runs;
    AuditTotals totals;
    // Each chart ignores its own pick, so that its other bars stay to be picked.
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
