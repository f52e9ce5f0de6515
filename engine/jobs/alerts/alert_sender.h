#pragma once

#include "engine/workspace/workspace.h"

#include <QStringList>

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace rowmend {

// Sends a workspace's alerts on a thread of its own, so that a slow server holds no file up. What it has not
// sent when it is destroyed stays stored.
class AlertSender {
public:
    explicit AlertSender(Workspace workspace) : m_workspace(std::move(workspace)) {}

    // With `all` it also tries those whose next try is not due.
    void wake(bool all = false);
    void waitUntilIdle(const Control& control);
    // Returns what has gone wrong since it was last asked.
    QStringList takeErrors();

private:
    void serve(const std::stop_token& stop);

    Workspace m_workspace;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::optional<bool> m_wantsAll;
    bool m_isBusy = false;
    QStringList m_troubles;
    std::jthread m_thread;
};

} // namespace rowmend
