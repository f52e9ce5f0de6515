#include "engine/jobs/watch/watch_tasks.h"

#include <atomic>

namespace rowmend {

WatchTasks::~WatchTasks()
{
    for (auto& [name, task] : m_tasks)
        task.stop.request_stop();
}

bool WatchTasks::isRunning(const QString& name)
{
    const auto task = m_tasks.find(name);
    if (task == m_tasks.end())
        return false;
    if (task->second.done.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return true;
    m_tasks.extract(task).mapped().done.get();
    return false;
}

void WatchTasks::run(const QString& name, std::function<void(const Control&)> work, const Control& control)
{
    Task& task = m_tasks[name];
    const auto isWaiting = std::make_shared<std::atomic<bool>>(false);
    const auto progress = [isWaiting, report = control.progress](Phase phase, double share) {
        if (phase >= Phase::WaitingForLogin)
            *isWaiting = true;
        if (report)
            report(phase, share);
    };
    const std::stop_callback passOn(control.stop, [stop = task.stop]() mutable { stop.request_stop(); });
    task.done = std::async(std::launch::async, std::move(work), Control{task.stop.get_token(), progress});
    while (!*isWaiting && task.done.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
    }
    isRunning(name);
}

} // namespace rowmend
