#pragma once

#include "engine/jobs/inspect_job.h"
#include "engine/workspace/run.h"
#include "engine/workspace/watch_store.h"

// Pushing what arrives in watched places. docs/automation.md gives the rules.
namespace rowmend {

struct WatchRules {
    ReadRequest reading;
    std::chrono::seconds settle{5};    // How long a file must have been left alone.
    std::chrono::seconds interval{10}; // Between two looks, without a schedule.
    bool onlyRetries = false;          // Between the times of a schedule, new files wait.
    bool retriesAtOnce = false;        // Otherwise what has failed waits longer after each attempt.
};

// They are called one at a time, from any thread.
struct WatchNews {
    std::function<void(const Run&)> ran = [](const Run&) {};
    std::function<void(const QString&)> noticed = [](const QString&) {};
    std::function<void()> alerted = [] {};
};

// Lists the place, and then pushes each file that is new or changed and fully written. No file's
// failure stops it. Where something cannot be listed, it pushes the rest and then throws.
void lookOnce(const Watch& watch, const WatchRules& rules, const WatchNews& news, const Workspace& workspace,
              const Control& control);

} // namespace rowmend
