#include "engine/jobs/watch/watcher.h"

#include "engine/jobs/alerts/alert_rules.h"
#include "engine/jobs/push/old_parts.h"
#include "engine/jobs/snowpipe/follow_job.h"
#include "engine/jobs/wording/wording.h"

namespace rowmend {
namespace {

// Gives what went wrong, or nothing.
QString troubleIn(const std::function<void()>& work)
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

void tellEach(const QStringList& troubles, const WatchNews& news)
{
    for (const QString& trouble : troubles) {
        if (!trouble.isEmpty())
            news.noticed(trouble);
    }
}

} // namespace

bool Watcher::hasRested(const Watch& watch, std::chrono::seconds rest)
{
    const std::scoped_lock lock(m_mutex);
    return !m_lookedAt.contains(watch.place) ||
           std::abs(m_lookedAt[watch.place].secsTo(QDateTime::currentDateTimeUtc())) >= rest.count();
}

bool Watcher::isDue(Watch& watch)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    if (watch.isPaused)
        return false;
    if (!watch.schedule)
        return hasRested(watch, m_rules.interval);
    // From the workspace, so that a turn that was missed while nothing ran is made up for.
    recallLook(m_workspace, watch);
    if (!watch.lookedAt.isValid()) {
        watch.lookedAt = now;
        saveLook(m_workspace, watch);
    }
    return watch.schedule->nextAfter(watch.lookedAt) <= now;
}

// What a schedule's last turn could not list, load or find fully written does not wait for the next.
bool Watcher::hasLeftovers(const Watch& watch)
{
    return watch.schedule && !watch.isPaused && hasRested(watch, retryDelay(1)) &&
           (!watch.trouble.isEmpty() || hasFilesToRetry(m_workspace, watch));
}

bool Watcher::look(Watch watch, const WatchRules& rules, const WatchNews& news, const Control& control)
{
    const QDateTime began = QDateTime::currentDateTimeUtc();
    recallLook(m_workspace, watch);
    const WatchNews alerting{news.ran, news.noticed, [this] { m_alerts.wake(); }};
    const QString trouble = troubleIn([&] { lookOnce(watch, rules, alerting, m_workspace, control); });
    {
        const std::scoped_lock lock(m_mutex);
        m_lookedAt[watch.place] = QDateTime::currentDateTimeUtc();
    }
    if (!trouble.isEmpty() && (trouble != watch.trouble || rules.retriesAtOnce))
        news.noticed(trouble);
    if (!trouble.isEmpty())
        alertOfUnreadablePlace(watch.place, trouble, m_workspace);
    if (watch.schedule || rules.retriesAtOnce || trouble != watch.trouble || !watch.lookedAt.isValid() ||
        watch.lookedAt.secsTo(began) >= 60) {
        watch.lookedAt = rules.onlyRetries ? watch.lookedAt : began;
        watch.trouble = trouble;
        saveLook(m_workspace, watch);
    }
    return trouble.isEmpty();
}

void Watcher::follow(bool all, const WatchNews& news, const Control& control) const
{
    const Followed followed = followQueued(all, m_workspace, control);
    std::ranges::for_each(followed.ended, news.ran);
    tellEach(followed.troubles, news);
}

void Watcher::tidyUp(const Control& control)
{
    alertOfLateFeeds(QDateTime::currentDateTimeUtc(), m_workspace);
    m_alerts.wake();
    clearOldPartsUnconnected(m_workspace, control);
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
    constexpr qint64 secondsBetweenChores = 20;
    const QString trouble = troubleIn([&] {
        for (Watch watch : watches) {
            if (m_tasks.isRunning(watch.place))
                continue;
            WatchRules rules = m_rules;
            if (!isDue(watch)) {
                if (!hasLeftovers(watch))
                    continue;
                rules.onlyRetries = watch.trouble.isEmpty();
            }
            m_tasks.run(
                watch.place,
                [this, watch, rules, news](const Control& own) { look(watch, rules, news, own); }, control);
        }
        const QString chores; // No watch has an empty place.
        if (m_tasks.isRunning(chores) ||
            (m_choresAt.isValid() &&
             std::abs(m_choresAt.secsTo(QDateTime::currentDateTimeUtc())) < secondsBetweenChores))
            return;
        m_choresAt = QDateTime::currentDateTimeUtc();
        m_tasks.run(
            chores,
            [this, news](const Control& own) {
                follow(false, news, own);
                tidyUp(own);
            },
            control);
    });
    tellEach(m_alerts.takeErrors(), news);
    // The same trouble every few seconds would drown a log.
    if (!trouble.isEmpty() && std::exchange(m_lastTrouble, trouble) != trouble)
        news.noticed(trouble);
}

bool Watcher::once(const std::vector<Watch>& watches, const WatchNews& news, const Control& control)
{
    WatchRules rules = m_rules;
    rules.retriesAtOnce = true;
    follow(true, news, control);
    m_alerts.wake(true);
    bool allListed = true;
    for (const Watch& watch : watches)
        allListed = (watch.isPaused || look(watch, rules, news, control)) && allListed;
    tellEach({troubleIn([&] { tidyUp(control); })}, news);
    m_alerts.waitUntilIdle(control);
    tellEach(m_alerts.takeErrors(), news);
    return allListed;
}

} // namespace rowmend
