#include "engine/jobs/audit_job.h"

#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_store.h"

#include <map>

namespace rowmend {
namespace {

void add(AuditCounts& counts, const Run& run)
{
    ++counts.files;
    counts.rawLines += run.rawLines;
    if (run.delivered() || run.conflicts > 0) {
        counts.records += run.records;
        counts.healed += run.healed;
    }
    counts.toReview += run.toReview;
    counts.quarantined += run.quarantined;
}

} // namespace

std::vector<Run> auditRuns(const Workspace& workspace, const QDateTime& since)
{
    return loadRunsSince(workspace, since);
}

AuditTotals totalsOf(std::span<const Run> runs)
{
    struct Seen {
        QDate firstDay;
        const Run* latest = nullptr;
    };
    AuditTotals totals;
    std::map<QString, Seen> files;
    for (const Run& run : runs) {
        Seen& seen = files[run.fingerprint.isEmpty() ? u'/' + run.fileName : run.fingerprint];
        if (seen.latest == nullptr)
            seen.firstDay = run.time.toLocalTime().date();
        // A retry that fails takes nothing out of the table.
        if (seen.latest == nullptr || !seen.latest->delivered() || run.delivered() ||
            run.status == RunStatus::Waiting)
            seen.latest = &run;
        totals.loaded += run.didLoad() ? run.loaded : 0;
    }
    std::map<QDate, AuditCounts> days;
    for (const auto& [key, seen] : files) {
        const Run& run = *seen.latest;
        add(totals.counts, run);
        add(days[seen.firstDay], run);
        const bool settled = run.status == RunStatus::Withdrawn ||
                             (run.delivered() && run.heldBack() + run.conflicts + run.rejected == 0);
        totals.needAttention += settled ? 0 : 1;
        std::ranges::transform(totals.findings, run.findings, totals.findings.begin(), std::plus());
    }
    for (const auto& [day, counts] : days)
        totals.days.push_back({day, counts});
    return totals;
}

std::optional<Run> latestRunOf(const Workspace& workspace, const std::string& fingerprint)
{
    const std::vector<Run> runs = loadRunsOf(workspace, toQt(fingerprint));
    return runs.empty() ? std::nullopt : std::optional(runs.back());
}

} // namespace rowmend
