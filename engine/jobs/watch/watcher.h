#pragma once

#include "engine/jobs/alerts/alert_sender.h"
#include "engine/jobs/watch/watch_job.h"
#include "engine/jobs/watch/watch_tasks.h"

#include <mutex>

namespace rowmend {

// Looks at each watch when its turn comes, and does the chores between: following queued deliveries, checking
// for late feeds, sending alerts and clearing old parts. The window and `rowmend watch` both drive one.
class Watcher {
public:
    Watcher(WatchRules rules, Workspace workspace)
        : m_rules(std::move(rules)), m_workspace(std::move(workspace)), m_alerts(m_workspace)
    {
    }

    // Does what is due, and throws only Cancelled. A look that has to wait goes on after it has returned.
    void step(const std::vector<Watch>& watches, const WatchNews& listener, const Control& control);
    // Does all of it, due or not, and tries again all that has failed. False where a place could not be
    // listed.
    bool once(const std::vector<Watch>& watches, const WatchNews& news, const Control& control);

private:
    bool hasRested(const Watch& watch, std::chrono::seconds rest);
    bool isDue(Watch& watch);
    bool hasLeftovers(const Watch& watch);
    bool look(Watch watch, const WatchRules& rules, const WatchNews& news, const Control& control);
    void follow(bool all, const WatchNews& news, const Control& control) const;
    void tidyUp(const Control& control);

    WatchRules m_rules;
    Workspace m_workspace;
    AlertSender m_alerts;
    std::mutex m_mutex;                      // Guards m_lookedAt, and the calls to the listener.
    std::map<QString, QDateTime> m_lookedAt; // By place. The workspace hears of a look once a minute.
    QDateTime m_choresAt;
    QString m_lastTrouble;
    WatchTasks m_tasks; // It comes last, since its tasks use the other members.
};

} // namespace rowmend
