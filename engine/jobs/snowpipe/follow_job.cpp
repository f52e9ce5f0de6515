#include "engine/jobs/snowpipe/follow_job.h"

#include "engine/jobs/alerts/alert_rules.h"
#include "engine/jobs/audit/team_log.h"
#include "engine/jobs/push/run_recording.h"
#include "engine/jobs/snowpipe/handover.h"
#include "engine/jobs/wording/redaction.h"
#include "engine/jobs/wording/snowpipe_wording.h"
#include "engine/jobs/wording/wording.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_store.h"

namespace rowmend {
namespace {

constexpr qint64 secondsInAnHour = 3600;

// Asking by REST is free for the first minutes. After that each question runs the warehouse, so they thin
// out.
bool isTimeToFollow(const Handover& handover)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const qint64 age = handover.handedAt.secsTo(now);
    const bool isFree = handover.state == Handover::State::Queued &&
                        (handover.isStream() || handover.needsNotice) && age < 480;
    return handover.followedAt.secsTo(now) >=
           (isFree ? 20 : std::clamp<qint64>(age / 2, 90, secondsInAnHour));
}

void checkForStall(const Handover& handover, const Run& run, const Link& link, const Workspace& workspace)
{
    const PipeStatus status = pipeStatus(link.requireSnowflake(), handover.pipe);
    const bool isOverdue = handover.handedAt.secsTo(QDateTime::currentDateTimeUtc()) > secondsInAnHour;
    if (isOverdue || (!status.isRunning() && !status.isPaused()))
        alertOfStall(run, pipeStateText(handover.pipe, status), pipeRemedyText(status, true), workspace);
}

std::optional<Run> followOne(Handover& handover, Link& link, const Workspace& workspace,
                             const Control& control)
{
    const QString runId = toQt(handover.load.delivery.runId);
    try {
        advanceHandover(handover, link, workspace, control);
    } catch (const Error& error) {
        if (std::optional<Run> run = loadRun(workspace, runId);
            run && (handover.isStream() || handover.state == Handover::State::Sending)) {
            run->status = RunStatus::Failed;
            run->problem = error.problem();
            run->setError(failureText(error), failureWithoutValues(error));
            if (handover.state == Handover::State::Sending)
                saveRun(workspace, *run, false);
            alertOfRun(*run, workspace);
        }
        throw;
    }
    std::optional<Run> run = loadRun(workspace, runId);
    if (run && handover.isUnderWay() && !handover.isStream())
        checkForStall(handover, *run, link, workspace);
    return run;
}

} // namespace

std::vector<Run> followTable(const TablePlace& place, Following following, const Workspace& workspace,
                             const Control& control)
{
    const auto isWanted = [&](const Handover& each) {
        const bool isResumed =
            following == Following::All || (following == Following::CutOffToo && !each.isHalted);
        return each.state == Handover::State::Queued || (each.state == Handover::State::Sending && isResumed);
    };
    // Before anything connects or waits for a push.
    if (std::ranges::none_of(loadHandovers(workspace, place.table), isWanted))
        return {};
    std::vector<Run> runs;
    {
        const File lock = lockPushes(place.destination, workspace, control);
        Link link(place.destination, workspace, Link::Purpose::Write, control);
        for (Handover& handover : handoversTo(link, place.table.toStdString(), workspace)) {
            if (const auto run = isWanted(handover) && canAdvance(handover, link)
                                     ? followOne(handover, link, workspace, control)
                                     : std::nullopt)
                runs.push_back(*run);
        }
    }
    if (std::ranges::any_of(runs, [](const Run& run) { return run.status != RunStatus::Queued; }))
        updateTeamLog(place.destination, workspace, control);
    return runs;
}

Followed followQueued(bool all, const Workspace& workspace, const Control& control)
{
    std::set<std::pair<QString, QString>> places;
    for (const Handover& handover : loadHandoversUnderWay(workspace)) {
        if (!handover.isHalted && (all || isTimeToFollow(handover)))
            places.emplace(handover.destination, toQt(handover.load.delivery.table));
    }
    Followed followed;
    for (const auto& [destination, table] : places) {
        const QDateTime began = QDateTime::currentDateTimeUtc();
        QString trouble;
        try {
            std::ranges::copy_if(followTable({destination, table}, Following::CutOffToo, workspace, control),
                                 std::back_inserter(followed.ended),
                                 [](const Run& run) { return run.status != RunStatus::Queued; });
        } catch (const Error& error) {
            followed.troubles += failureText(error);
            trouble = failureWithoutValues(error);
        }
        // Also those that were not reached, so that a refused login is not tried again every few seconds.
        const File lock = lockPushes(destination, workspace, control);
        for (Handover& handover : loadHandovers(workspace, table)) {
            if (handover.destination != destination || !handover.isUnderWay())
                continue;
            const auto run = loadRun(workspace, toQt(handover.load.delivery.runId));
            const bool wasMissed = !trouble.isEmpty() || handover.followedAt < began;
            if (run && wasMissed && !handover.isStream() && !handover.isHalted &&
                handover.handedAt.secsTo(began) > secondsInAnHour)
                alertOfStall(*run, trouble.isEmpty() ? runText(*run) : trouble, pipeRemedyText({}, true),
                             workspace);
            handover.followedAt = QDateTime::currentDateTimeUtc();
            saveHandover(workspace, handover);
        }
    }
    return followed;
}

} // namespace rowmend
