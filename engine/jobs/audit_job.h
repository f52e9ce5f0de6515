#pragma once

#include "engine/workspace/run.h"
#include "engine/workspace/workspace.h"

#include <span>

namespace rowmend {

// Oldest first. An invalid `since` means all of them.
std::vector<Run> auditRuns(const Workspace& workspace, const QDateTime& since = {});

struct AuditCounts {
    Count files = 0;
    Count rawLines = 0;
    Count records = 0;
    Count healed = 0;
    Count toReview = 0;
    Count quarantined = 0;
};

struct AuditDay {
    QDate day; // In local time.
    AuditCounts counts;
};

// A file that was pushed several times counts once, by its latest run, on the day of its first. Its records
// are out only if they were delivered.
struct AuditTotals {
    AuditCounts counts;
    Count loaded = 0;
    Count needAttention = 0; // Files whose latest run did not deliver, or held records back.
    std::array<Count, kindCount> findings{};
    std::vector<AuditDay> days; // Those with runs, in order.
};

AuditTotals totalsOf(std::span<const Run> runs);

// The most recent run of that content, for a file list to show what was delivered.
std::optional<Run> latestRunOf(const Workspace& workspace, const std::string& fingerprint);

} // namespace rowmend
