#include "engine/warehouse/driver_thread.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <utility>

namespace rowmend {

struct DriverThread::Queue {
    void serve()
    {
        while (!isFinished) {
            std::unique_lock lock(mutex);
            arrived.wait(lock, [this] { return !tasks.empty(); });
            std::packaged_task<void()> task = std::move(tasks.front());
            tasks.pop_front();
            lock.unlock();
            task();
        }
    }

    std::mutex mutex;
    std::condition_variable arrived;
    std::deque<std::packaged_task<void()>> tasks;
    bool isFinished = false; // Only the driver thread touches it.
};

DriverThread::DriverThread()
    : m_queue(std::make_shared<Queue>()), m_thread([queue = m_queue] { queue->serve(); })
{
}

DriverThread::~DriverThread()
{
    const std::future<void> ended = post([queue = m_queue.get()] { queue->isFinished = true; });
    if (!m_isAbandoned && ended.wait_for(grace) == std::future_status::ready) {
        m_thread.join();
    } else {
        anyWasDetached = true;
        m_thread.detach();
    }
}

std::future<void> DriverThread::post(std::function<void()> work)
{
    // The work releases what it owns before its future becomes ready.
    std::packaged_task<void()> task([own = std::move(work)]() mutable { std::exchange(own, {})(); });
    std::future<void> done = task.get_future();
    const std::scoped_lock lock(m_queue->mutex);
    m_queue->tasks.push_back(std::move(task));
    m_queue->arrived.notify_one();
    return done;
}

} // namespace rowmend
