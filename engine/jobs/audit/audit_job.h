#pragma once

#include "engine/jobs/audit/heal_jumps.h"
#include "engine/text/control.h"
#include "engine/workspace/alert_store.h"
#include "engine/workspace/run_decision_store.h"
#include "engine/workspace/run_store.h"

#include <span>

namespace rowmend {

// Which runs are wanted. With nothing set, all of them.
struct AuditFilter {
    enum class Flag : std::uint8_t { Any, HealJump, Unreconciled };

    QDateTime since;
    QDateTime until; // Exclusive.
    QString feed;    // As feedOf() gives it, in any case.
    QString destination;
    std::optional<RunStatus> status;
    KindSet kinds; // The run found damage of one of these.
    Flag flag = Flag::Any;
};

// All of a workspace's runs, read once so that they can be filtered often. It never changes.
class AuditHistory {
public:
    explicit AuditHistory(std::vector<Run> runs);
    AuditHistory(const AuditHistory&) = delete;
    AuditHistory& operator=(const AuditHistory&) = delete;

    const std::vector<Run>& runs() const { return m_runs; }
    // Sorted.
    const QStringList& feeds() const { return m_feeds; }
    const QStringList& destinations() const { return m_destinations; }
    // Judged by the feed's whole history, whatever is filtered. Null where the run is not called out.
    const HealJump* jumpOf(const Run& run) const;

    // Oldest first. They live as long as this does.
    std::vector<const Run*> select(const AuditFilter& filter) const;

private:
    bool matches(const Run& run, const AuditFilter& filter) const;

    std::vector<Run> m_runs;
    std::vector<HealJump> m_jumps;
    QStringList m_feeds;
    QStringList m_destinations;
};

std::shared_ptr<const AuditHistory> readAudit(const Workspace& workspace, const Control& control = {});

// Oldest first.
std::vector<Run> auditRuns(const Workspace& workspace, const AuditFilter& filter = {});

struct AuditCounts {
    Count files = 0;
    Count rawLines = 0;
    Count records = 0;
    Count healed = 0;
    Count toReview = 0;
    Count quarantined = 0;

    double healedShare() const
    {
        return records > 0 ? static_cast<double>(healed) / static_cast<double>(records) : 0;
    }
    AuditCounts& operator+=(const AuditCounts& other);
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
    std::array<Count, kindCount> filesWith{};
    std::vector<AuditDay> days; // Those with runs, in order.
};

// The runs come oldest first.
AuditTotals totalsOf(std::span<const Run* const> runs);
AuditTotals totalsOf(std::span<const Run> runs);

// What the workspace keeps of a run beside its counts.
struct RunRecord {
    std::optional<RunDecisions> decisions;
    std::optional<StagedDelivery> staged;
    std::vector<Alert> alerts;
};

RunRecord readRunRecord(const Workspace& workspace, const Run& run);

// The most recent run of that content, for a file list to show what was delivered.
std::optional<Run> latestRunOf(const Workspace& workspace, const std::string& fingerprint);

} // namespace rowmend
