#pragma once

#include "engine/workspace/options.h"
#include "engine/workspace/schedule.h"
#include "engine/workspace/workspace.h"

#include <filesystem>
#include <map>
#include <set>

namespace rowmend {

// Describes a folder or an S3 prefix whose new files are pushed.
struct Watch {
    QString place; // It is an absolute path or an S3 address.
    PushOptions push;
    std::optional<Schedule> schedule; // Without a schedule, the place is watched continuously.
    bool isPaused = false;
    QDateTime lookedAt;
    QString problem; // This is the error of the last listing, if that failed.
};

// Returns the saved watches, one for each place. The window and `rowmend watch --saved` run them.
std::vector<Watch> loadWatches(const Workspace& workspace);
void saveWatch(const Workspace& workspace, const Watch& watch);
// Returns false if there was no such watch. The record of its processed files is kept.
bool forgetWatch(const Workspace& workspace, const QString& place);

// These two load and store `lookedAt` and `problem`, whether or not the watch is saved.
void recallLook(const Workspace& workspace, Watch& watch);
void saveLook(const Workspace& workspace, const Watch& watch);

// Returns whether the last listing of that place failed, for any watch.
bool isUnreadablePlace(const Workspace& workspace, const QString& place);

// Returns the place of a watch that has seen the file, or an empty string.
QString watchedPlaceOf(const Workspace& workspace, const std::filesystem::path& path);

// Records the outcome for one version of a file, which `stamp` identifies.
struct WatchedFile {
    enum class State : std::uint8_t {
        Unfinished, // The file may still be being written.
        BreaksOff,  // The file was read and is truncated, so it may still be being written.
        Done,
        HeldBack, // The file was delivered, except for records that need review.
        Waiting,  // The file needs a person's decision, or other settings.
        Retrying, // The push failed with a transient error.
    };

    std::filesystem::path path;
    QString stamp;
    QDateTime modified;
    QDateTime seenAt; // This is when the file first had this stamp, or was last tried.
    State state = State::Unfinished;
    int attempts = 0;
    QString settings; // This is a digest of all the settings of the last attempt.
    QString runId;    // This is the last attempt, which may have read an earlier version of the file.

    bool isUnfinished() const { return state <= State::BreaksOff; }
};

std::map<std::filesystem::path, WatchedFile> loadWatchedFiles(const Workspace& workspace, const Watch& watch);
void saveWatchedFiles(const Workspace& workspace, const Watch& watch, std::span<const WatchedFile> files);

// Returns the held-back, waiting and retrying files of all watches, oldest first. It omits those whose
// content has since reached their table.
std::vector<WatchedFile> loadFilesNeedingAPerson(const Workspace& workspace);
// Returns the runs of watched files that a person has dismissed, or that need nothing more.
std::set<QString> loadSettledWatchRuns(const Workspace& workspace);
// The file is ignored until it changes.
void dismissWatchedFile(const Workspace& workspace, const std::filesystem::path& path);

bool hasFilesToRetry(const Workspace& workspace, const Watch& watch);

// Returns whether the table has other content from a file that was modified, or pushed by a person, later.
bool hasHadNewerFile(const Workspace& workspace, const PushOptions& push, const QString& fingerprint,
                     const QDateTime& modified);

} // namespace rowmend
