#include "engine/jobs/status/status_job.h"

#include "engine/base/fingerprint.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/alerts/alert_rules.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/stage/s3_bucket.h"
#include "engine/workspace/open_file_store.h"
#include "engine/workspace/run_store.h"

namespace rowmend {
namespace {

bool isStillThere(const std::filesystem::path& path)
{
    return !path.empty() && (isS3Address(path) || stampOfSource(path));
}

QString leftBehindText(const Run& run)
{
    const Count rows = run.waitingRows.value_or(run.heldBack() + run.rejected) - run.seen;
    const QString count =
        Messages::tr("Records that are not in table %1 yet: %2.").arg(run.table, numberText(rows));
    return run.waitingRows && *run.waitingRows < run.heldBack() + run.rejected
               ? count
               : (count + u' ' + (run.error.isEmpty() ? damageKindsText(run.findings) : run.error)).trimmed();
}

TodoKind kindOf(const Run& run, bool canOpen)
{
    if (run.delivered()) {
        const bool isUntouched = run.waitingRows.value_or(run.heldBack()) == run.heldBack();
        return canOpen && run.rejected == 0 && isUntouched ? TodoKind::ToReview : TodoKind::RejectedRows;
    }
    if (run.waitReason != WaitReason::None)
        return run.waitReason == WaitReason::Drift ? TodoKind::Drift : TodoKind::Question;
    if (run.status == RunStatus::TooBroken)
        return TodoKind::ToReview;
    return run.status == RunStatus::Waiting ? TodoKind::Waiting : TodoKind::Failed;
}

class StatusReader {
public:
    StatusReader(const Feeds& feeds, const Workspace& workspace)
        : m_feeds(feeds), m_workspace(workspace), m_dismissed(loadDismissedItems(workspace))
    {
        m_dismissed.merge(loadSettledWatchRuns(workspace));
        for (const WaitingFile& file : feeds.waiting)
            m_watched[file.run.runId] = &file;
    }

    Status read()
    {
        std::ranges::for_each(loadOpenFiles(m_workspace),
                              [this](const OpenFileEntry& file) { addOpenFile(file); });
        std::ranges::for_each(loadUnfinishedRuns(m_workspace), [this](const Run& run) { addRun(run); });
        std::ranges::for_each(m_feeds.alerts, [this](const Alert& alert) { addAlert(alert); });
        std::ranges::stable_sort(m_status.items, std::greater(), &TodoItem::time);
        return std::move(m_status);
    }

private:
    AlertState add(TodoItem item)
    {
        if (m_dismissed.contains(item.id))
            return AlertState::Dismissed;
        m_status.items.push_back(std::move(item));
        return AlertState::Open;
    }

    void addOpenFile(const OpenFileEntry& file)
    {
        const auto isLater = [&](const Run& run) { return run.time > file.notedAt; };
        if (!isStillThere(file.path) ||
            (file.need && !file.fingerprint.isEmpty() &&
             std::ranges::any_of(loadRunsOf(m_workspace, file.fingerprint), isLater)))
            return;
        m_openFileNeeds[file.fingerprint] = file.need;
        if (!file.need)
            return;
        constexpr std::size_t idDigits = 20;
        const std::string kind = wordFor(*file.need, todoKindNames).toStdString();
        add({.id = toQt(digestOfAll({file.path.string(), file.fingerprint.toStdString(), kind}, idDigits)),
             .kind = *file.need,
             .title = todoKindTitle(*file.need),
             .subject = toQt(file.path.filename().string()),
             .reason = file.reason,
             .time = file.notedAt,
             .path = file.path});
    }

    // A file that was deleted needs nobody. If that cannot be told, a run is listed for a month.
    static bool hasExpired(const Run& run)
    {
        constexpr int daysListed = 30;
        return (!run.fingerprint.isEmpty() && !run.sourcePath.empty()) ||
               run.time.daysTo(QDateTime::currentDateTimeUtc()) > daysListed;
    }

    void addRun(const Run& run)
    {
        const auto found = m_watched.find(run.runId);
        const WaitingFile* const watched = found == m_watched.end() ? nullptr : found->second;
        const std::filesystem::path path =
            watched != nullptr ? watched->path : std::filesystem::path(run.sourcePath);
        const bool canOpen = isStillThere(path);
        if (run.status == RunStatus::Waiting && run.isRestage())
            return;
        AlertState& state =
            m_runStates.try_emplace({run.destination, pathOf(run)}, AlertState::FileGone).first->second;
        if (!run.delivered() && !canOpen && hasExpired(run))
            return;
        TodoItem item{.id = run.runId,
                      .kind = kindOf(run, canOpen),
                      .subject = pathOf(run),
                      .reason = run.delivered() ? leftBehindText(run) : run.error,
                      .time = run.time,
                      .path = canOpen ? path : std::filesystem::path(),
                      .place = {run.destination, run.table}};
        const bool statusSaysMore = run.status == RunStatus::TooBroken || run.status == RunStatus::Incomplete;
        item.title = statusSaysMore ? statusTitle(run.status) : todoKindTitle(item.kind);
        if (watched != nullptr && watched->isRetried)
            item.title = Messages::tr("Failed, retrying");
        else if (watched != nullptr && watched->lacksRecipe && item.kind == TodoKind::Waiting)
            item.title = Messages::tr("No recipe");
        state = std::min(state, isListedAlready(run, item) ? AlertState::Open : add(item));
    }

    // What the window knows of an open file is newer than what its run says.
    bool isListedAlready(const Run& run, TodoItem& item) const
    {
        const auto listed = m_openFileNeeds.find(run.fingerprint);
        if (listed == m_openFileNeeds.end() || run.fingerprint.isEmpty() || run.delivered())
            return false;
        if (!listed->second && item.kind == TodoKind::ToReview && run.rejected == 0) {
            item.kind = TodoKind::Waiting;
            item.title = todoKindTitle(item.kind);
            item.reason = Messages::tr("It has been reviewed, but not pushed again.");
        }
        return listed->second == item.kind;
    }

    // Returns nothing for an alert that stands or falls with its file's run.
    std::optional<bool> stillHolds(const Alert& alert) const
    {
        if (alert.kind == AlertKind::Late)
            return std::ranges::any_of(m_feeds.feeds, [&](const Feed& feed) {
                return feed.recipe && feed.recipe->filePatterns.value(0, feed.name) == alert.fileName &&
                       feed.due.isValid() && feed.due <= alert.time;
            });
        if (alert.runId.isEmpty())
            return isUnreadablePlace(m_workspace, alert.fileName);
        if (alert.kind != AlertKind::PipeStalled && alert.kind != AlertKind::OddSize)
            return std::nullopt;
        const std::optional<Run> run = loadRun(m_workspace, alert.runId);
        return run &&
               (alert.kind == AlertKind::OddSize ? run->delivered() : run->status == RunStatus::Queued);
    }

    void addAlert(const Alert& alert)
    {
        AlertState& state = m_status.alertStates[alert.id] = AlertState::Resolved;
        const std::optional<bool> holds = stillHolds(alert);
        if (!holds) {
            if (const auto found = m_runStates.find({alert.destination, alert.fileName});
                found != m_runStates.end())
                state = found->second;
        } else if (*holds) {
            // A folder that stays unreadable raises an alert each day, and only the newest is listed.
            const auto [first, isNew] = m_ownAlerts.try_emplace({alert.kind, alert.fileName});
            if (isNew)
                first->second = add({.id = alert.id,
                                     .kind = TodoKind::Alert,
                                     .title = alertKindTitle(alert.kind),
                                     .subject = alert.fileName,
                                     .reason = alert.firstError + u' ' + alert.nextStep,
                                     .time = alert.time,
                                     .place = {alert.destination, alert.table},
                                     .alert = alert.kind});
            state = first->second;
        }
    }

    const Feeds& m_feeds;
    const Workspace& m_workspace;
    std::set<QString> m_dismissed;
    std::map<QString, const WaitingFile*> m_watched;               // The keys are run ids.
    std::map<QString, std::optional<TodoKind>> m_openFileNeeds;    // The keys are fingerprints.
    std::map<std::pair<QString, QString>, AlertState> m_runStates; // The keys are destinations and files.
    std::map<std::pair<AlertKind, QString>, AlertState> m_ownAlerts;
    Status m_status;
};

} // namespace

Status readStatus(const Feeds& feeds, const Workspace& workspace)
{
    return StatusReader(feeds, workspace).read();
}

void dismiss(const TodoItem& item, const Workspace& workspace)
{
    saveDismissedItem(workspace, item.id);
    if (!item.path.empty())
        dismissWatchedFile(workspace, item.path);
}

QString todoKindTitle(TodoKind kind)
{
    switch (kind) {
    case TodoKind::Question: return Messages::tr("Waits for an answer");
    case TodoKind::ToReview: return Messages::tr("Records to review");
    case TodoKind::Drift: return alertKindTitle(AlertKind::Drift);
    case TodoKind::Waiting: return Messages::tr("Waits for you");
    case TodoKind::RejectedRows: return Messages::tr("Rejected rows");
    case TodoKind::Failed: return statusTitle(RunStatus::Failed);
    case TodoKind::Alert: break;
    }
    return Messages::tr("Alert");
}

QString alertStateTitle(AlertState state)
{
    switch (state) {
    case AlertState::Open: return Messages::tr("Still open");
    case AlertState::Resolved: return Messages::tr("Resolved");
    case AlertState::FileGone: return Messages::tr("The file is gone");
    case AlertState::Dismissed: break;
    }
    return Messages::tr("Dismissed");
}

} // namespace rowmend
