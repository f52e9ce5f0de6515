#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <memory>
#include <thread>

namespace rowmend {

// Runs one connection's driver calls in order. A driver may never return, so the caller waits on a future and
// can give up. Posted work must therefore own everything that it touches.
class DriverThread {
public:
    DriverThread();
    DriverThread(const DriverThread&) = delete;
    DriverThread& operator=(const DriverThread&) = delete;
    // Waits up to `grace` for the remaining work, unless the thread has been abandoned.
    ~DriverThread();

    std::future<void> post(std::function<void()> work);
    void abandon() { m_isAbandoned = true; }
    bool isAbandoned() const { return m_isAbandoned; }

    // Returns whether any thread was left inside a driver. The libraries must then not be unloaded.
    static bool mayStillRun() { return anyWasDetached; }

    // A driver gets this long to finish after its caller has stopped waiting.
    static constexpr std::chrono::milliseconds grace{700};

private:
    struct Queue;

    static inline std::atomic<bool> anyWasDetached = false;
    std::shared_ptr<Queue> m_queue;
    std::thread m_thread;
    bool m_isAbandoned = false;
};

} // namespace rowmend
