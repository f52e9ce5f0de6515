#include "engine/jobs/snowflake/follow_job.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/redaction.h"
#include "engine/jobs/alerts/alert_rules.h"
#include "engine/jobs/audit/shared_log_job.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/snowflake/load/pending_ingest.h"
#include "engine/snowflake/snowflake_messages.h"
#include "engine/workspace/run_store.h"

namespace rowmend {
namespace {

constexpr qint64 secondsInAnHour = 3600;

// Polling by REST is free for the first minutes. Later polls run the warehouse, so they become rarer.
bool isTimeToFollow(const PendingIngest& ingest)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const qint64 age = ingest.startedAt.secsTo(now);
    const bool isFree = ingest.state == PendingIngest::State::Queued &&
                        (ingest.isStream() || ingest.needsNotice) && age < 480;
    return ingest.followedAt.secsTo(now) >= (isFree ? 20 : std::clamp<qint64>(age / 2, 90, secondsInAnHour));
}

void checkForStall(const PendingIngest& ingest, const Run& run, const SnowflakeSession& session)
{
    const PipeStatus status = pipeStatus(session.sql(), ingest.pipe);
    const bool isOverdue = ingest.startedAt.secsTo(QDateTime::currentDateTimeUtc()) > secondsInAnHour;
    if (isOverdue || (!status.isRunning() && !status.isPaused()))
        raiseStallAlert(run, pipeStateText(ingest.pipe, status), pipeRemedyText(status, PipeFiles::Overdue),
                        session.workspace());
}

std::optional<Run> followOne(PendingIngest& ingest, SnowflakeSession& session, const PushLock& lock)
{
    const Workspace& workspace = session.workspace();
    const QString runId = toQt(ingest.load.delivery.runId);
    try {
        advanceIngest(ingest, session, lock, [&](const Run& run) { raiseRunAlerts(run, workspace); });
    } catch (const Error& error) {
        if (std::optional<Run> run = loadRun(workspace, runId);
            run && (ingest.isStream() || ingest.state == PendingIngest::State::Sending)) {
            run->status = RunStatus::Failed;
            run->errorCode = error.errorCode();
            run->setError(failureText(error), failureWithoutValues(error));
            if (ingest.state == PendingIngest::State::Sending)
                saveRun(workspace, *run);
            raiseRunAlerts(*run, workspace);
        }
        throw;
    }
    std::optional<Run> run = loadRun(workspace, runId);
    if (run && ingest.isUnderWay() && !ingest.isStream())
        checkForStall(ingest, *run, session);
    return run;
}

} // namespace

std::vector<Run> followTable(const TableRef& ref, Following following, const Workspace& workspace,
                             const Control& control)
{
    const auto isWanted = [&](const PendingIngest& each) {
        const bool isResumed =
            following == Following::All || (following == Following::InterruptedToo && !each.isHalted);
        return each.state == PendingIngest::State::Queued ||
               (each.state == PendingIngest::State::Sending && isResumed);
    };
    // This check comes first, so that nothing connects or waits for the lock needlessly.
    if (std::ranges::none_of(loadIngests(workspace, ref.table), isWanted) ||
        !loadDestination(workspace, ref.destination).isOnSnowflake())
        return {};
    std::vector<Run> runs;
    {
        const PushLock lock(ref.destination, workspace, control);
        SnowflakeSession session(ref.destination, workspace, SnowflakeSession::Write, control);
        for (PendingIngest& ingest : session.ingestsInto(ref.table.toStdString())) {
            if (const auto run = isWanted(ingest) && canAdvance(ingest, session)
                                     ? followOne(ingest, session, lock)
                                     : std::nullopt)
                runs.push_back(*run);
        }
    }
    if (std::ranges::any_of(runs, [](const Run& run) { return run.status != RunStatus::Queued; }))
        updateSharedLog(ref.destination, workspace, control);
    return runs;
}

Followed followQueued(bool all, const Workspace& workspace, const Control& control)
{
    std::set<std::pair<QString, QString>> places;
    for (const PendingIngest& ingest : loadIngestsUnderWay(workspace)) {
        if (!ingest.isHalted && (all || isTimeToFollow(ingest)))
            places.emplace(ingest.destination, toQt(ingest.load.delivery.table));
    }
    Followed followed;
    for (const auto& [destination, table] : places) {
        const QDateTime began = QDateTime::currentDateTimeUtc();
        QString failure;
        try {
            std::ranges::copy_if(
                followTable({destination, table}, Following::InterruptedToo, workspace, control),
                std::back_inserter(followed.ended),
                [](const Run& run) { return run.status != RunStatus::Queued; });
        } catch (const Error& error) {
            followed.failures += failureText(error);
            failure = failureWithoutValues(error);
        }
        // Ingests that were not reached count as polled too, so that a refused login is not retried at once.
        const PushLock lock(destination, workspace, control);
        for (PendingIngest& ingest : loadIngests(workspace, table)) {
            if (ingest.destination != destination || !ingest.isUnderWay())
                continue;
            const auto run = loadRun(workspace, toQt(ingest.load.delivery.runId));
            const bool wasMissed = !failure.isEmpty() || ingest.followedAt < began;
            if (run && wasMissed && !ingest.isStream() && !ingest.isHalted &&
                ingest.startedAt.secsTo(began) > secondsInAnHour)
                raiseStallAlert(*run, failure.isEmpty() ? runText(*run) : failure,
                                pipeRemedyText({}, PipeFiles::Overdue), workspace);
            ingest.followedAt = QDateTime::currentDateTimeUtc();
            saveIngest(lock, ingest);
        }
    }
    return followed;
}

} // namespace rowmend
