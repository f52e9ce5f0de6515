#pragma once

#include <cstddef>
#include <functional>

namespace rowmend {

// Returns the number of cores that this process may use, up to the number that still speeds it up.
unsigned usableCores();

using Task = std::function<void(std::size_t task, unsigned worker)>;

// Runs `produce` for tasks 0 to count - 1 on up to `workers` threads, the caller's among them. Each task's
// `consume` follows on the same thread, one at a time and in task order, so a worker can reuse one buffer
// and finds it still in its cache. The first exception stops the rest and is thrown again.
void runInOrder(std::size_t count, unsigned workers, const Task& produce, const Task& consume);

} // namespace rowmend
