#pragma once

#include "engine/workspace/alert_store.h"
#include "engine/workspace/recipe.h"
#include "engine/workspace/run.h"
#include "engine/workspace/watch_store.h"

namespace rowmend {

struct WaitingFile {
    std::filesystem::path path;
    Run run; // This is the watch's last attempt.
    bool isRetried = false;
    bool lacksRecipe = false; // No recipe matches, and no watch of its folder names a table.
};

struct Feed {
    QString name;
    std::optional<Recipe> recipe;
    std::vector<Run> files; // These are the latest runs of its last few files, newest first.
    QDateTime due;          // It is invalid unless the recipe says when files are due.
    QDateTime likelyNext;   // It follows from the gaps between the last files, if those are regular.
};

// Holds the state of all feeds and watches, whichever process runs them.
struct Feeds {
    std::vector<Feed> feeds; // They are sorted by name.
    std::vector<Watch> watches;
    std::vector<WaitingFile> waiting; // The newest comes first. Deleted files are left out.
    std::vector<Alert> alerts;        // They cover the last 30 days, newest first.
};

Feeds readFeeds(const Workspace& workspace);

// Throws unless the watch's place can be listed, and its destination and table are valid.
void checkWatch(const Watch& watch, const Workspace& workspace, const Control& control);

} // namespace rowmend
