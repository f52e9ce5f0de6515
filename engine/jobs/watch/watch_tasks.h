#pragma once

#include "engine/base/control.h"

#include <QString>

#include <future>
#include <map>

namespace rowmend {

// Runs a watcher's tasks one after another. A task that reports a wait continues in the background, so that a
// silent server delays no other watch.
class WatchTasks {
public:
    WatchTasks() = default;
    WatchTasks(const WatchTasks&) = delete;
    WatchTasks& operator=(const WatchTasks&) = delete;
    // Stops the tasks, and waits for them.
    ~WatchTasks();

    // Rethrows any exception that the task has thrown in the background.
    bool isRunning(const QString& name);
    // Returns when the task has ended or begun to wait. The task must own what it uses.
    void run(const QString& name, std::function<void(const Control&)> work, const Control& control);

private:
    struct Task {
        std::stop_source stop;
        std::future<void> done;
    };

    std::map<QString, Task> m_tasks;
};

} // namespace rowmend
