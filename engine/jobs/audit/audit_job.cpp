#include "engine/jobs/audit/audit_job.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/audit/reconciliation.h"

#include <QHash>
#include <QSet>

#include <map>

namespace rowmend {
namespace {

AuditCounts auditCountsOf(const Run& run)
{
    const bool cameOut = run.delivered() || run.conflicts > 0;
    return {.files = 1,
            .rawLines = run.rawLines,
            .records = cameOut ? run.records : 0,
            .healed = cameOut ? run.healed : 0,
            .toReview = run.toReview,
            .quarantined = run.quarantined};
}

QStringList sortedChoices(const QSet<QString>& names)
{
    QStringList list(names.begin(), names.end());
    list.removeAll(QString());
    list.sort();
    list.sort(Qt::CaseInsensitive);
    const auto twins = std::ranges::unique(list, [](const QString& one, const QString& other) {
        return one.compare(other, Qt::CaseInsensitive) == 0;
    });
    list.erase(twins.begin(), twins.end());
    return list;
}

// Converting to local time is slow, so this class converts once for each day.
class LocalDays {
public:
    QDate dayOf(const QDateTime& time)
    {
        if (const qint64 moment = time.toMSecsSinceEpoch(); moment < m_begin || moment >= m_end) {
            m_day = time.toLocalTime().date();
            m_begin = moment;
            m_end = m_day.addDays(1).startOfDay().toMSecsSinceEpoch();
        }
        return m_day;
    }

private:
    QDate m_day;
    qint64 m_begin = 0;
    qint64 m_end = 0;
};

} // namespace

AuditHistory::AuditHistory(std::vector<Run> runs) : m_runs(std::move(runs)), m_jumps(healJumpsIn(m_runs))
{
    QSet<QString> feeds;
    QSet<QString> destinations;
    for (const Run& run : m_runs) {
        feeds.insert(feedOf(run));
        destinations.insert(run.destination);
    }
    m_feeds = sortedChoices(feeds);
    m_destinations = sortedChoices(destinations);
}

const HealJump* AuditHistory::jumpOf(const Run& run) const
{
    const auto found = std::ranges::lower_bound(m_jumps, &run, {}, &HealJump::run);
    return found != m_jumps.end() && found->run == &run ? &*found : nullptr;
}

bool AuditHistory::matches(const Run& run, const AuditFilter& filter) const
{
    const auto isNamed = [](const QString& wanted, const QString& name) {
        return wanted.isEmpty() || wanted.compare(name, Qt::CaseInsensitive) == 0;
    };
    bool hasKind = filter.kinds.empty();
    filter.kinds.forEach([&](Kind kind) { hasKind |= run.findings[indexOf(kind)] > 0; });
    return hasKind && isNamed(filter.feed, feedOf(run)) && isNamed(filter.destination, run.destination) &&
           filter.status.value_or(run.status) == run.status &&
           (filter.flag != AuditFilter::Flag::HealJump || jumpOf(run) != nullptr) &&
           (filter.flag != AuditFilter::Flag::Unreconciled || !reconciles(run));
}

std::vector<const Run*> AuditHistory::select(const AuditFilter& filter) const
{
    const auto firstFrom = [this](const QDateTime& time) {
        return std::ranges::partition_point(m_runs, [&](const Run& run) { return run.time < time; });
    };
    const auto end = filter.until.isValid() ? firstFrom(filter.until) : m_runs.end();
    std::vector<const Run*> chosen;
    for (auto run = filter.since.isValid() ? firstFrom(filter.since) : m_runs.begin(); run < end; ++run) {
        if (matches(*run, filter))
            chosen.push_back(&*run);
    }
    return chosen;
}

std::shared_ptr<const AuditHistory> readAudit(const Workspace& workspace, const Control& control)
{
    return std::make_shared<const AuditHistory>(loadAllRuns(workspace, control));
}

AuditCounts& AuditCounts::operator+=(const AuditCounts& other)
{
    files += other.files;
    rawLines += other.rawLines;
    records += other.records;
    healed += other.healed;
    toReview += other.toReview;
    quarantined += other.quarantined;
    return *this;
}

AuditTotals totalsOf(std::span<const Run* const> runs)
{
    struct Seen {
        QDate firstDay;
        const Run* latest = nullptr;
    };
    AuditTotals totals;
    LocalDays calendar;
    std::vector<Seen> files;
    QHash<QString, std::size_t> places;
    places.reserve(static_cast<qsizetype>(runs.size()));
    for (const Run* run : runs) {
        std::size_t& place = places[run->fingerprint.isEmpty() ? u'/' + run->fileName : run->fingerprint];
        if (place == 0) {
            files.push_back({calendar.dayOf(run->time), run});
            place = files.size();
        }
        // A retry that fails takes nothing out of the table.
        if (Seen& seen = files[place - 1];
            !seen.latest->delivered() || run->delivered() || run->status == RunStatus::Waiting)
            seen.latest = run;
        totals.loaded += run->didLoad() ? run->loaded : 0;
    }
    std::map<QDate, AuditCounts> days;
    for (const Seen& seen : files) {
        const Run& run = *seen.latest;
        totals.counts += auditCountsOf(run);
        days[seen.firstDay] += auditCountsOf(run);
        const bool isResolved = run.status == RunStatus::Withdrawn ||
                                (run.delivered() && run.heldBack() + run.conflicts + run.rejected == 0);
        totals.needAttention += isResolved ? 0 : 1;
        for (std::size_t kind = 0; kind < kindCount; ++kind) {
            totals.findings[kind] += run.findings[kind];
            totals.filesWith[kind] += run.findings[kind] > 0 ? 1 : 0;
        }
    }
    for (const auto& [day, counts] : days)
        totals.days.push_back({day, counts});
    return totals;
}

AuditTotals totalsOf(std::span<const Run> runs)
{
    std::vector<const Run*> all;
    all.reserve(runs.size());
    for (const Run& run : runs)
        all.push_back(&run);
    return totalsOf(all);
}

RunRecord readRunRecord(const Workspace& workspace, const Run& run)
{
    return {loadRunDecisions(workspace, run.runId), loadStagedDelivery(workspace, run),
            loadAlertsOf(workspace, run.runId)};
}

std::optional<Run> latestRunOf(const Workspace& workspace, const std::string& fingerprint)
{
    const std::vector<Run> runs = loadRunsOf(workspace, toQt(fingerprint));
    return runs.empty() ? std::nullopt : std::optional(runs.back());
}

} // namespace rowmend
