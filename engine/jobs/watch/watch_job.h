#pragma once

#include "engine/jobs/inspect_job.h"
#include "engine/workspace/run.h"
#include "engine/workspace/watch_store.h"

// Pushes the files that arrive in watched places. docs/automation.md describes the rules.
namespace rowmend {

struct WatchRules {
    ReadRequest reading;
    std::chrono::seconds settle{5};    // A file must stay unchanged for this long.
    std::chrono::seconds interval{10}; // A watch without a schedule is scanned this often.
    bool onlyRetries = false;          // If set, new files wait for the next scheduled scan.
    bool retriesAtOnce = false;        // If set, failed files are retried without backing off.
};

// These callbacks are called one at a time, from any thread.
struct WatchNews {
    std::function<void(const Run&)> ran = [](const Run&) {};
    std::function<void(const QString&)> noticed = [](const QString&) {};
    std::function<void()> alerted = [] {};
};

// Lists the place, and pushes each fully written file that is new or changed. One file's failure does not
// stop it. If something cannot be listed, it pushes the rest and then throws.
void scanOnce(const Watch& watch, const WatchRules& rules, const WatchNews& news, const Workspace& workspace,
              const Control& control);

} // namespace rowmend
