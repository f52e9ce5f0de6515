#pragma once

#include "engine/base/error.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <stop_token>

namespace rowmend {

enum class Phase : std::uint8_t {
    Unpacking,
    Inspecting,
    Writing,
    Staging,
    Loading,
    Uploading,
    Downloading,
    // The remaining phases are waits of unknown length.
    WaitingForLogin,
    WaitingForDatabase,
    WaitingForServer,
    WaitingForWorkspace
};

// A wait is reported once it has lasted this long.
inline constexpr std::chrono::seconds noticeableWait(2);

// Lets a caller follow and cancel a long job. Progress may be reported from several threads at once.
struct Control {
    std::stop_token stop;
    std::function<void(Phase, double share)> progress;

    void throwIfStopped() const
    {
        if (stop.stop_requested())
            throw Cancelled();
    }

    void reportWait(Phase phase) const
    {
        if (progress)
            progress(phase, 0);
    }

    void report(Phase phase, std::uint64_t done, std::uint64_t total) const
    {
        throwIfStopped();
        if (progress)
            progress(phase, total == 0 ? 0.0 : static_cast<double>(done) / static_cast<double>(total));
    }
};

} // namespace rowmend
