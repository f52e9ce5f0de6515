#pragma once

#include "engine/delivery/delivery_plan.h"
#include "engine/delivery/destination_session.h"
#include "engine/jobs/push/push_job.h"
#include "engine/workspace/push_lock.h"

// Declares the steps that all kinds of push share.
namespace rowmend {

// The preview and the push itself both start from this plan.
struct PushPlan {
    PushPreview preview;
    DeliveryPlan plan;
    Count stillRejected = 0;   // The warehouse rejected these rows earlier, and nobody has restaged them.
    LogIndex* index = nullptr; // If it is set, it must be told of the load.
};

// Changes nothing. `options` must be complete, as optionsFor() returns them.
PushPlan planPush(const OpenedFile& file, const PushOptions& options, DestinationSession& session);

// Returns the path as Run::sourcePath holds it.
std::string sourcePathOf(const std::filesystem::path& path);
// Copies the file's name, counts and settings into the run, and stores its decisions.
void describeFile(Run& run, const OpenedFile& file, const PushOptions& options, const Workspace& workspace);
// Plans and sends the file, and records the outcome in the run.
void deliver(Run& run, const OpenedFile& file, const PushOptions& options, DestinationSession& session,
             const PushLock& lock);

// Returns warnings if the table lacks rows that were delivered to it.
QStringList missingRowsNotes(const DeliveryPlan& plan, const QString& table);

// Deletes the loaded parts that are older than the destination's keep_days. Their deliveries stay on record.
void clearOldParts(DestinationSession& session, const PushLock& lock);

// Calls clearOldParts() for every destination, without connecting to a warehouse.
void clearOldPartsOffline(const Workspace& workspace, const Control& control);

// Stores the run however `work` ends, and adds it to the destination's shared log, if there is one. Throws
// only if the workspace cannot be written.
Run recordRun(const QString& fileName, const PushOptions& options, const Workspace& workspace,
              const Control& control, const std::function<void(Run&)>& work);

// Inspects the file unless it is open already.
OpenedFile openedFileOf(const FileToPush& file, const ReadRequest& reading, const Workspace& workspace,
                        const Control& control);

} // namespace rowmend
