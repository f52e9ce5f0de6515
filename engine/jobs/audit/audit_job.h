#pragma once

#include "engine/base/control.h"
#include "engine/workspace/alert_store.h"
#include "engine/workspace/run_decision_store.h"
#include "engine/workspace/run_store.h"

#include <span>

namespace rowmend {

inline const QString& feedOf(const Run& run)
{
    return run.recipe.isEmpty() ? run.table : run.recipe;
}

// Marks a file that needed a far greater share of repairs than its feed's earlier files.
struct HealJump {
    const Run* run = nullptr;
    double share = 0; // The share is of all records, including the held-back ones.
    double usual = 0;
};

// The runs must be oldest first, and the jumps keep that order. docs/audit.md describes the rule.
std::vector<HealJump> healJumpsIn(std::span<const Run> runs);

QString healJumpText(const HealJump& jump);
QString percentText(double share);

// An empty filter selects all runs.
struct AuditFilter {
    enum class Flag : std::uint8_t { Any, HealJump, Unreconciled };

    QDateTime since;
    QDateTime until; // This bound is exclusive.
    QString feed;    // It is compared with feedOf(), ignoring case.
    QString destination;
    std::optional<RunStatus> status;
    KindSet kinds; // The run must have found one of these kinds of damage.
    Flag flag = Flag::Any;
};

// Holds an immutable copy of a workspace's runs, so that they can be filtered repeatedly.
class AuditHistory {
public:
    explicit AuditHistory(std::vector<Run> runs);
    AuditHistory(const AuditHistory&) = delete;
    AuditHistory& operator=(const AuditHistory&) = delete;

    const std::vector<Run>& runs() const { return m_runs; }
    // Both lists are sorted.
    const QStringList& feeds() const { return m_feeds; }
    const QStringList& destinations() const { return m_destinations; }
    // Returns null if the run is not a jump. The feed's whole history decides, whatever the filter.
    const HealJump* jumpOf(const Run& run) const;

    // Returns the runs oldest first. The pointers are valid as long as this object is.
    std::vector<const Run*> select(const AuditFilter& filter) const;

private:
    bool matches(const Run& run, const AuditFilter& filter) const;

    std::vector<Run> m_runs;
    std::vector<HealJump> m_jumps;
    QStringList m_feeds;
    QStringList m_destinations;
};

std::shared_ptr<const AuditHistory> readAudit(const Workspace& workspace, const Control& control = {});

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
    QDate day; // The date is in local time.
    AuditCounts counts;
};

// A file that was pushed several times counts once, with its latest run, on the day of its first. Its records
// count only if they were delivered.
struct AuditTotals {
    AuditCounts counts;
    Count loaded = 0;
    Count needAttention = 0; // These files' latest runs did not deliver, or held records back.
    std::array<Count, kindCount> findings{};
    std::array<Count, kindCount> filesWith{};
    std::vector<AuditDay> days; // Only days with runs are listed, in order.
};

// The runs must be oldest first.
AuditTotals totalsOf(std::span<const Run* const> runs);
AuditTotals totalsOf(std::span<const Run> runs);

// Holds what the workspace stores about a run besides its counts.
struct RunRecord {
    std::optional<RunDecisions> decisions;
    std::optional<StagedDelivery> staged;
    std::vector<Alert> alerts;
};

RunRecord readRunRecord(const Workspace& workspace, const Run& run);

std::optional<Run> latestRunOf(const Workspace& workspace, const std::string& fingerprint);

} // namespace rowmend
