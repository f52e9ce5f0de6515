#pragma once

#include "engine/base/control.h"
#include "engine/heal/review.h"
#include "engine/workspace/alert_store.h"
#include "engine/workspace/run_decision_store.h"
#include "engine/workspace/run_store.h"

#include <QHash>

#include <span>

namespace rowmend {

// Marks a file with a far greater share of damaged records than its feed's earlier files.
struct DamageJump {
    const Run* run = nullptr;
    double share = 0; // The share is of all records, including the held-back ones.
    double usual = 0;
    QString column; // Its damage has risen the most. It is empty if no column accounts for much of the rise.
};

// Returns the share of the file's records that were healed, held back or rejected.
double damageRateOf(const Run& run);

// The runs must be oldest first, and the jumps keep that order. docs/audit.md describes the rule.
std::vector<DamageJump> damageJumpsIn(std::span<const Run> runs);

QString damageJumpText(const DamageJump& jump);
QString percentText(double share);

// An empty filter selects all runs.
struct AuditFilter {
    enum class Flag : std::uint8_t { Any, DamageJump, Unreconciled };

    QDateTime since;
    QDateTime until; // This bound is exclusive.
    QString feed;    // It is compared with feedOf(), ignoring case.
    QString destination;
    std::optional<RunStatus> status;
    KindSet kinds;  // The run must have found one of these kinds of damage.
    QString column; // The run must have found damage in this column.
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
    const DamageJump* jumpOf(const Run& run) const;
    // Also finds the jump if it marks another run of the same file.
    const DamageJump* jumpOfFile(const Run& run) const { return m_jumpsByFile.value(run.fingerprint); }

    // Returns the runs oldest first. The pointers are valid as long as this object is.
    std::vector<const Run*> select(const AuditFilter& filter) const;

private:
    bool matches(const Run& run, const AuditFilter& filter) const;

    std::vector<Run> m_runs;
    std::vector<DamageJump> m_jumps;
    QHash<QString, const DamageJump*> m_jumpsByFile;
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
    std::vector<AuditDay> days;          // Only days with runs are listed, in order.
    std::vector<const Run*> files;       // It has each file's latest run, in the order of their first.
    std::vector<const Run*> sourceFiles; // It leaves out restaged rows, and files without records.
    std::vector<ColumnDamage> columns;   // The most damaged comes first.
};

AuditCounts auditCountsOf(const Run& run);
// Returns whether the run did not deliver its file, or left records behind.
bool needsAttention(const Run& run);

// The runs must be oldest first.
AuditTotals totalsOf(std::span<const Run* const> runs);
AuditTotals totalsOf(std::span<const Run> runs);

struct FeedQuality {
    QString name;
    std::vector<const Run*> files; // The oldest comes first.
    Count records = 0;
    Count damaged = 0;
    const DamageJump* jump = nullptr; // It is set if one of the last few files is a jump.
    QString column;                   // It is the jump's column, or else the most damaged one.

    double damageRate() const
    {
        return records > 0 ? static_cast<double>(damaged) / static_cast<double>(records) : 0;
    }
};

// The feeds that are getting worse come first, and then the most damaged.
std::vector<FeedQuality> qualityByFeed(const AuditHistory& history, const AuditTotals& totals);

// Holds what the workspace stores about a run besides its counts.
struct RunRecord {
    std::optional<RunDecisions> decisions;
    std::optional<StagedDelivery> staged;
    std::vector<Alert> alerts;
};

RunRecord readRunRecord(const Workspace& workspace, const Run& run);

std::optional<Run> latestRunOf(const Workspace& workspace, const Review& review);

} // namespace rowmend
