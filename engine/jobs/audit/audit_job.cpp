#include "engine/jobs/audit/audit_job.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/audit/reconciliation.h"
#include "engine/text/address.h"

#include <QHash>
#include <QSet>

#include <map>

namespace rowmend {
namespace {

std::vector<ColumnDamage> damageByColumn(std::span<const Run* const> files)
{
    std::map<QString, Count> counts;
    for (const Run* run : files) {
        for (const auto& [column, findings] : run->damagedColumns)
            counts[column] += findings;
    }
    std::vector<ColumnDamage> columns;
    columns.reserve(counts.size());
    for (const auto& [column, findings] : counts)
        columns.push_back({column, findings});
    std::ranges::stable_sort(columns, std::greater(), &ColumnDamage::findings);
    return columns;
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

bool needsAttention(const Run& run)
{
    const Count left = run.waitingRows.value_or(run.heldBack() + run.rejected);
    return run.status != RunStatus::Withdrawn && (!run.delivered() || left > run.seen || run.conflicts > 0);
}

AuditHistory::AuditHistory(std::vector<Run> runs) : m_runs(std::move(runs)), m_jumps(damageJumpsIn(m_runs))
{
    QSet<QString> feeds;
    QSet<QString> destinations;
    for (const Run& run : m_runs) {
        feeds.insert(feedOf(run));
        destinations.insert(run.destination);
    }
    for (const DamageJump& jump : m_jumps)
        m_jumpsByFile[jump.run->fingerprint] = &jump;
    m_feeds = sortedChoices(feeds);
    m_destinations = sortedChoices(destinations);
}

const DamageJump* AuditHistory::jumpOf(const Run& run) const
{
    const auto found = std::ranges::lower_bound(m_jumps, &run, {}, &DamageJump::run);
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
           (filter.column.isEmpty() ||
            std::ranges::count(run.damagedColumns, filter.column, &ColumnDamage::column) > 0) &&
           filter.status.value_or(run.status) == run.status &&
           (filter.flag != AuditFilter::Flag::DamageJump || jumpOf(run) != nullptr) &&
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
        totals.needAttention += needsAttention(run) ? 1 : 0;
        totals.files.push_back(&run);
        if (run.allRecords() > 0 && !run.isRestage())
            totals.sourceFiles.push_back(&run);
        for (std::size_t kind = 0; kind < kindCount; ++kind) {
            totals.findings[kind] += run.findings[kind];
            totals.filesWith[kind] += run.findings[kind] > 0 ? 1 : 0;
        }
    }
    for (const auto& [day, counts] : days)
        totals.days.push_back({day, counts});
    totals.columns = damageByColumn(totals.sourceFiles);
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

std::vector<FeedQuality> qualityByFeed(const AuditHistory& history, const AuditTotals& totals)
{
    constexpr std::size_t recentFiles = 3;
    std::map<QString, FeedQuality> byName;
    for (const Run* run : totals.sourceFiles) {
        FeedQuality& feed = byName.try_emplace(feedOf(*run).toCaseFolded(), feedOf(*run)).first->second;
        feed.files.push_back(run);
        feed.records += run->allRecords();
        feed.damaged += run->damaged();
    }
    std::vector<FeedQuality> feeds;
    for (auto& [name, feed] : byName) {
        for (const Run* run : std::span(feed.files).last(std::min(recentFiles, feed.files.size()))) {
            if (const DamageJump* const jump = history.jumpOfFile(*run))
                feed.jump = jump;
        }
        const std::vector<ColumnDamage> columns = damageByColumn(feed.files);
        if (feed.jump != nullptr && !feed.jump->column.isEmpty())
            feed.column = feed.jump->column;
        else if (!columns.empty())
            feed.column = columns.front().column;
        feeds.push_back(std::move(feed));
    }
    std::ranges::stable_sort(feeds, std::greater(), [](const FeedQuality& feed) {
        return std::pair(feed.jump != nullptr, feed.jump != nullptr ? feed.jump->share : feed.damageRate());
    });
    return feeds;
}

RunRecord readRunRecord(const Workspace& workspace, const Run& run)
{
    return {loadRunDecisions(workspace, run.runId), loadStagedDelivery(workspace, run),
            loadAlertsOf(workspace, run.runId)};
}

std::optional<Run> latestRunOf(const Workspace& workspace, const Review& review)
{
    std::vector<Run> runs = loadRunsOf(workspace, toQt(review.summary().fingerprint));
    // The sections of a file share its fingerprint.
    std::erase_if(runs, [&](const Run& run) {
        return splitSection(run.fileName.toStdString()).second != review.dialect().section;
    });
    return runs.empty() ? std::nullopt : std::optional(runs.back());
}

} // namespace rowmend
