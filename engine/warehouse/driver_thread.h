#pragma once

#include <functional>
#include <future>
#include <memory>
#include <thread>

namespace rowmend {

// Makes one connection's calls into its driver, in order. A driver may never return, so the caller waits on a
// future, and can give up. Work must therefore own all that it touches.
class DriverThread {
public:
    DriverThread();
    DriverThread(const DriverThread&) = delete;
    DriverThread& operator=(const DriverThread&) = delete;
    // Waits a moment for the work that is left, unless it has been abandoned.
    ~DriverThread();

    std::future<void> post(std::function<void()> work);
    void abandon() { m_isAbandoned = true; }
    bool isAbandoned() const { return m_isAbandoned; }

    // Returns whether any thread was left inside a driver. The libraries must then not be unloaded.
    static bool mayStillRun();

    // How long a driver gets to finish once nobody wants its answer.
    static constexpr std::chrono::milliseconds grace{700};

private:
    struct Queue;

    std::shared_ptr<Queue> m_queue;
    std::thread m_thread;
    bool m_isAbandoned = false;
};

} // namespace rowmend
