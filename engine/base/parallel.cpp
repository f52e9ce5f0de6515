#include "engine/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <limits>
#include <mutex>
#include <sched.h>
#include <system_error>
#include <thread>
#include <vector>

namespace rowmend {
namespace {

constexpr std::size_t abandoned = std::numeric_limits<std::size_t>::max();

// Returns false if the run was abandoned. Turns come quickly, so it yields for a moment before it sleeps.
bool waitForTurn(const std::atomic<std::size_t>& turn, std::size_t task)
{
    const auto sleepAfter = std::chrono::steady_clock::now() + std::chrono::microseconds(300);
    for (std::size_t now = turn.load(); now != task; now = turn.load()) {
        if (now == abandoned)
            return false;
        if (std::chrono::steady_clock::now() < sleepAfter)
            std::this_thread::yield();
        else
            turn.wait(now);
    }
    return true;
}

} // namespace

unsigned usableCores()
{
    constexpr int most = 8;
    cpu_set_t allowed;
    if (::sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return 1;
    return static_cast<unsigned>(std::clamp(CPU_COUNT(&allowed), 1, most));
}

void runInOrder(std::size_t count, unsigned workers, const Task& produce, const Task& consume)
{
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> turn = 0;
    std::once_flag failed;
    std::exception_ptr failure;

    const auto work = [&](unsigned worker) {
        try {
            for (std::size_t task = next++; task < count; task = next++) {
                produce(task, worker);
                if (!waitForTurn(turn, task))
                    return;
                consume(task, worker);
                std::size_t mine = task;
                turn.compare_exchange_strong(mine, task + 1);
                turn.notify_all();
            }
        } catch (...) {
            std::call_once(failed, [&] { failure = std::current_exception(); });
            turn = abandoned;
            turn.notify_all();
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (unsigned worker = 1; worker < std::min<std::size_t>(workers, count); ++worker) {
            try {
                helpers.emplace_back(work, worker);
            } catch (const std::system_error&) {
                break; // Under a tight memory limit, fewer threads do the same work.
            }
        }
        work(0);
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace rowmend
