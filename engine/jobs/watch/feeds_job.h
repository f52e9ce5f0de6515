#pragma once

#include "engine/workspace/alert_store.h"
#include "engine/workspace/run.h"
#include "engine/workspace/watch_store.h"

namespace rowmend {

struct WaitingFile {
    std::filesystem::path path;
    Run run; // The watch's last attempt.
    bool isRetried = false;
    bool lacksRecipe = false; // And no watch of its folder names a table.
    bool hasDrifted = false;
};

// What the watches have to tell a person, whichever process runs them.
struct Feeds {
    std::vector<Watch> watches;
    std::vector<WaitingFile> waiting; // The newest first, without those that are gone.
    std::vector<Alert> alerts;        // Of the last 30 days, the newest first.
};

Feeds readFeeds(const Workspace& workspace);

// Throws unless its place can be listed, and its destination and table are valid.
void checkWatch(const Watch& watch, const Workspace& workspace, const Control& control);

} // namespace rowmend
