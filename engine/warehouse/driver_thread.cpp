#include "engine/warehouse/driver_thread.h"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <utility>

namespace rowmend {
namespace {

std::atomic<bool>& anyWasDetached()
{
    static std::atomic<bool> detached = false;
    return detached;
}

} // namespace

struct DriverThread::Queue {
    struct Task {
        std::function<void()> work; // An empty one ends the thread.
        std::promise<void> done;
    };

    void serve()
    {
        for (bool isLast = false; !isLast;) {
            std::unique_lock lock(mutex);
            arrived.wait(lock, [this] { return !tasks.empty(); });
            Task task = std::move(tasks.front());
            tasks.pop_front();
            lock.unlock();
            isLast = !task.work;
            try {
                // What the work owns is released before anyone hears that it is done.
                if (!isLast)
                    std::exchange(task.work, {})();
                task.done.set_value();
            } catch (...) {
                task.done.set_exception(std::current_exception());
            }
        }
    }

    std::mutex mutex;
    std::condition_variable arrived;
    std::deque<Task> tasks;
};

DriverThread::DriverThread()
    : m_queue(std::make_shared<Queue>()), m_thread([queue = m_queue] { queue->serve(); })
{
}

DriverThread::~DriverThread()
{
    const std::future<void> ended = post({});
    if (!m_isAbandoned && ended.wait_for(grace) == std::future_status::ready) {
        m_thread.join();
    } else {
        anyWasDetached() = true;
        m_thread.detach();
    }
}

bool DriverThread::mayStillRun()
{
    return anyWasDetached();
}

std::future<void> DriverThread::post(std::function<void()> work)
{
    std::unique_lock lock(m_queue->mutex);
    std::future<void> done = m_queue->tasks.emplace_back(std::move(work)).done.get_future();
    lock.unlock();
    m_queue->arrived.notify_one();
    return done;
}

} // namespace rowmend
