#pragma once

#include "engine/workspace/options.h"
#include "engine/workspace/schedule.h"
#include "engine/workspace/workspace.h"

#include <filesystem>
#include <map>

namespace rowmend {

// A folder or an S3 prefix whose new files are pushed.
struct Watch {
    QString place; // Absolute.
    PushOptions push;
    std::optional<Schedule> schedule; // Without one it is watched all the time.
    bool isPaused = false;
    QDateTime lookedAt;
    QString trouble; // Why it could not be listed then.
};

// Those that the window and `rowmend watch --saved` look after, one for each place.
std::vector<Watch> loadWatches(const Workspace& workspace);
void saveWatch(const Workspace& workspace, const Watch& watch);
// False where there was none. What it has processed is still remembered.
bool forgetWatch(const Workspace& workspace, const QString& place);

// Fills in, and stores, `lookedAt` and `trouble`, whether or not the watch is a saved one.
void recallLook(const Workspace& workspace, Watch& watch);
void saveLook(const Workspace& workspace, const Watch& watch);

// Returns the place of a watch that has seen the file, or nothing.
QString watchedPlaceOf(const Workspace& workspace, const std::filesystem::path& path);

// What became of one file, as it was when it had this stamp.
struct WatchedFile {
    enum class State : std::uint8_t {
        Unfinished, // It may still be being written.
        BreaksOff,  // The same, and it has been read and found to end badly.
        Done,
        HeldBack, // Delivered, but for some records that need a person.
        Waiting,  // It needs a person, or other settings.
        Retrying, // It failed for a cause that may pass.
    };

    std::filesystem::path path;
    QString stamp;
    QDateTime modified;
    QDateTime seenAt; // When it first had this stamp, or was last tried.
    State state = State::Unfinished;
    int attempts = 0;
    QString settings; // A digest of all that it was tried under.
    QString runId;    // Of the last try, which may have been of an earlier form.

    bool isUnfinished() const { return state <= State::BreaksOff; }
};

std::map<std::filesystem::path, WatchedFile> loadWatchedFiles(const Workspace& workspace, const Watch& watch);
void saveWatchedFiles(const Workspace& workspace, const Watch& watch, std::span<const WatchedFile> files);

// Of all watches, oldest first: those that are held back, waiting or being retried, unless their content
// has since reached their table.
std::vector<WatchedFile> loadFilesNeedingAPerson(const Workspace& workspace);
// It is left alone until it changes.
void dismissWatchedFile(const Workspace& workspace, const std::filesystem::path& path);

bool hasFilesToRetry(const Workspace& workspace, const Watch& watch);

// Whether the table holds other content from a file that was modified later, or that a person pushed later.
bool hasHadNewerFile(const Workspace& workspace, const PushOptions& place, const QString& fingerprint,
                     const QDateTime& modified);

} // namespace rowmend
