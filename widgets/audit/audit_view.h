#pragma once

#include "engine/jobs/audit/audit_job.h"
#include "widgets/common/day_span.h"

namespace rowmend {

enum class RunColumn : std::uint8_t {
    When,
    File,
    Feed,
    RawLines,
    Records,
    Healed,
    HeldBack,
    Loaded,
    Status,
    ApprovedBy,
    Note
};

// Holds what the user clicked in the charts, call-outs and headings, which narrows or sorts the runs.
struct AuditPicks {
    DaySpan days;
    KindSet kinds;
    AuditFilter::Flag flag = AuditFilter::Flag::Any;
    QString column;
    RunColumn sortedBy = RunColumn::When;
    Qt::SortOrder order = Qt::DescendingOrder;
};

// Holds all that the Audit page shows. It is computed on a worker thread.
struct AuditView {
    std::shared_ptr<const AuditHistory> history;
    AuditPicks picks;
    bool filterFindsRuns = false; // This ignores the picks.
    std::vector<const Run*> runs; // The oldest comes first.
    std::vector<const Run*> sortedRuns;
    AuditTotals totals;
    std::vector<FeedQuality> feeds;
    // Each chart ignores its own pick, so that its other bars can still be picked.
    std::vector<AuditDay> days;
    AuditTotals kinds;
    std::vector<ColumnDamage> columns;
    DaySpan range;
    std::vector<const DamageJump*> jumps;
    Count unreconciled = 0;
};

using SharedAuditView = std::shared_ptr<const AuditView>;

SharedAuditView viewOf(const std::shared_ptr<const AuditHistory>& history, const AuditFilter& filter,
                       const AuditPicks& picks);

} // namespace rowmend
