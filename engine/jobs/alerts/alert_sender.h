#pragma once

#include "engine/workspace/workspace.h"

#include <QStringList>

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace rowmend {

// Sends a workspace's alerts on its own thread, so that a slow server delays no file. Alerts that are unsent
// when it is destroyed stay stored.
class AlertSender {
public:
    explicit AlertSender(Workspace workspace) : m_workspace(std::move(workspace)) {}

    // With `all`, it also sends the alerts whose retry is not due yet.
    void wake(bool all = false);
    void waitUntilIdle(const Control& control);
    // Returns the failures since the last call.
    QStringList takeErrors();

private:
    void serve(const std::stop_token& stop);

    Workspace m_workspace;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::optional<bool> m_wantsAll;
    bool m_isBusy = false;
    QStringList m_failures;
    std::jthread m_thread;
};

} // namespace rowmend
