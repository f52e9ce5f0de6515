#include "engine/jobs/alerts/alert_sender.h"

#include "engine/base/qt/messages.h"
#include "engine/jobs/alerts/alert_job.h"

namespace rowmend {

void AlertSender::wake(bool all)
{
    const std::scoped_lock lock(m_mutex);
    m_wantsAll = all || m_wantsAll.value_or(false);
    if (!m_thread.joinable())
        m_thread = std::jthread([this](const std::stop_token& stop) { serve(stop); });
    m_changed.notify_all();
}

void AlertSender::waitUntilIdle(const Control& control)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, control.stop, [this] { return !m_wantsAll && !m_isBusy; });
    control.throwIfStopped();
}

QStringList AlertSender::takeErrors()
{
    const std::scoped_lock lock(m_mutex);
    m_failures.removeDuplicates();
    return std::exchange(m_failures, {});
}

void AlertSender::serve(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    while (m_changed.wait(lock, stop, [this] { return m_wantsAll.has_value(); }) && !stop.stop_requested()) {
        const bool all = std::exchange(m_wantsAll, std::nullopt).value_or(false);
        m_isBusy = true;
        lock.unlock();
        QStringList failures;
        try {
            failures = sendAlerts(all, m_workspace, {stop});
        } catch (const std::exception&) {
            failures += failureText();
        }
        lock.lock();
        m_failures += failures;
        m_isBusy = false;
        m_changed.notify_all();
    }
}

} // namespace rowmend
