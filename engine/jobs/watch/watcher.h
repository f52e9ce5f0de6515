#pragma once

#include "engine/jobs/alerts/alert_sender.h"
#include "engine/jobs/watch/watch_job.h"
#include "engine/jobs/watch/watch_tasks.h"

#include <mutex>

namespace rowmend {

// Scans each watch when it is due. In between, it follows queued deliveries, checks for late feeds, sends
// alerts and clears old parts. The window and `rowmend watch` each drive one.
class Watcher {
public:
    Watcher(WatchRules rules, Workspace workspace)
        : m_rules(std::move(rules)), m_workspace(std::move(workspace)), m_alerts(m_workspace)
    {
    }

    // Does what is due, and throws only Cancelled. A scan that has to wait continues after this returns.
    void step(const std::vector<Watch>& watches, const WatchNews& listener, const Control& control);
    // Does everything, due or not, and retries all failures. Returns false if a place could not be listed.
    bool once(const std::vector<Watch>& watches, const WatchNews& news, const Control& control);

private:
    bool hasElapsed(const Watch& watch, std::chrono::seconds interval);
    bool isDue(Watch& watch);
    bool hasLeftovers(const Watch& watch);
    bool scan(Watch watch, const WatchRules& rules, const WatchNews& news, const Control& control);
    void follow(bool all, const WatchNews& news, const Control& control) const;
    void runMaintenance(const Control& control);

    WatchRules m_rules;
    Workspace m_workspace;
    AlertSender m_alerts;
    std::mutex m_mutex;                      // It guards m_lookedAt and the calls to the listener.
    std::map<QString, QDateTime> m_lookedAt; // The key is the place. The stored time may lag by a minute.
    QDateTime m_maintainedAt;
    QString m_lastFailure;
    WatchTasks m_tasks; // It comes last, since its tasks use the other members.
};

} // namespace rowmend
