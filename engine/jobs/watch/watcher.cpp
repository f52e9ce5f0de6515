#include "engine/jobs/watch/watcher.h"

#include "engine/base/qt/messages.h"
#include "engine/jobs/alerts/alert_rules.h"
#include "engine/jobs/push/push_steps.h"
#include "engine/jobs/snowflake/follow_job.h"

namespace rowmend {
namespace {

// Returns the message of the failure, or empty text.
QString failureIn(const std::function<void()>& work)
{
    try {
        work();
        return {};
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception&) {
        return failureText();
    }
}

void reportEach(const QStringList& failures, const WatchNews& news)
{
    for (const QString& failure : failures) {
        if (!failure.isEmpty())
            news.noticed(failure);
    }
}

} // namespace

bool Watcher::hasElapsed(const Watch& watch, std::chrono::seconds interval)
{
    const std::scoped_lock lock(m_mutex);
    return !m_lookedAt.contains(watch.place) ||
           std::abs(m_lookedAt[watch.place].secsTo(QDateTime::currentDateTimeUtc())) >= interval.count();
}

bool Watcher::isDue(Watch& watch)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    if (watch.isPaused)
        return false;
    if (!watch.schedule)
        return hasElapsed(watch, m_rules.interval);
    // The last scan time comes from the workspace, so that a scan missed while nothing ran is made up for.
    recallLook(m_workspace, watch);
    if (!watch.lookedAt.isValid()) {
        watch.lookedAt = now;
        saveLook(m_workspace, watch);
    }
    return watch.schedule->nextAfter(watch.lookedAt) <= now;
}

// Files that a scheduled scan could not list, load or find fully written are retried before the next one.
bool Watcher::hasLeftovers(const Watch& watch)
{
    return watch.schedule && !watch.isPaused && hasElapsed(watch, retryDelay(1)) &&
           (!watch.problem.isEmpty() || hasFilesToRetry(m_workspace, watch));
}

bool Watcher::scan(Watch watch, const WatchRules& rules, const WatchNews& news, const Control& control)
{
    const QDateTime began = QDateTime::currentDateTimeUtc();
    recallLook(m_workspace, watch);
    const WatchNews alerting{news.ran, news.noticed, [this] { m_alerts.wake(); }};
    const QString failure = failureIn([&] { scanOnce(watch, rules, alerting, m_workspace, control); });
    {
        const std::scoped_lock lock(m_mutex);
        m_lookedAt[watch.place] = QDateTime::currentDateTimeUtc();
    }
    if (!failure.isEmpty() && (failure != watch.problem || rules.retriesAtOnce))
        news.noticed(failure);
    if (!failure.isEmpty())
        raiseUnreadableAlert(watch.place, failure, m_workspace);
    if (watch.schedule || rules.retriesAtOnce || failure != watch.problem || !watch.lookedAt.isValid() ||
        watch.lookedAt.secsTo(began) >= 60) {
        watch.lookedAt = rules.onlyRetries ? watch.lookedAt : began;
        watch.problem = failure;
        saveLook(m_workspace, watch);
    }
    return failure.isEmpty();
}

void Watcher::follow(bool all, const WatchNews& news, const Control& control) const
{
    const Followed followed = followQueued(all, m_workspace, control);
    std::ranges::for_each(followed.ended, news.ran);
    reportEach(followed.failures, news);
}

void Watcher::runMaintenance(const Control& control)
{
    raiseLateAlerts(QDateTime::currentDateTimeUtc(), m_workspace);
    m_alerts.wake();
    clearOldPartsOffline(m_workspace, control);
}

void Watcher::step(const std::vector<Watch>& watches, const WatchNews& listener, const Control& control)
{
    const auto oneAtATime = [this](const auto& tell) {
        return [this, tell](const auto& what) {
            const std::scoped_lock lock(m_mutex);
            tell(what);
        };
    };
    const WatchNews news{oneAtATime(listener.ran), oneAtATime(listener.noticed)};
    constexpr qint64 maintenanceSeconds = 20;
    const QString failure = failureIn([&] {
        for (Watch watch : watches) {
            if (m_tasks.isRunning(watch.place))
                continue;
            WatchRules rules = m_rules;
            if (!isDue(watch)) {
                if (!hasLeftovers(watch))
                    continue;
                rules.onlyRetries = watch.problem.isEmpty();
            }
            const auto task = [this, watch, rules, news](const Control& own) {
                scan(watch, rules, news, own);
            };
            m_tasks.run(watch.place, task, control);
        }
        const QString maintenance; // No watch has an empty place.
        if (m_tasks.isRunning(maintenance) ||
            (m_maintainedAt.isValid() &&
             std::abs(m_maintainedAt.secsTo(QDateTime::currentDateTimeUtc())) < maintenanceSeconds))
            return;
        m_maintainedAt = QDateTime::currentDateTimeUtc();
        const auto task = [this, news](const Control& own) {
            follow(false, news, own);
            runMaintenance(own);
        };
        m_tasks.run(maintenance, task, control);
    });
    reportEach(m_alerts.takeErrors(), news);
    // The same failure every few seconds would drown a log.
    if (!failure.isEmpty() && std::exchange(m_lastFailure, failure) != failure)
        news.noticed(failure);
}

bool Watcher::once(const std::vector<Watch>& watches, const WatchNews& news, const Control& control)
{
    WatchRules rules = m_rules;
    rules.retriesAtOnce = true;
    follow(true, news, control);
    m_alerts.wake(true);
    bool allListed = true;
    for (const Watch& watch : watches)
        allListed = (watch.isPaused || scan(watch, rules, news, control)) && allListed;
    reportEach({failureIn([&] { runMaintenance(control); })}, news);
    m_alerts.waitUntilIdle(control);
    reportEach(m_alerts.takeErrors(), news);
    return allListed;
}

} // namespace rowmend
