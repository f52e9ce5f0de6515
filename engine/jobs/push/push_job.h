#pragma once

#include "engine/jobs/inspect_job.h"
#include "engine/jobs/push/earlier_deliveries.h"
#include "engine/jobs/push/load_columns.h"
#include "engine/jobs/push/table_name.h"
#include "engine/workspace/run.h"

#include <QStringList>

namespace rowmend {

// What a push would do, for a person to see before approving it.
struct PushPreview {
    // Loaded where the push would go ahead, if only in part; otherwise the status it would end with, and
    // `message` says why.
    RunStatus outcome = RunStatus::Loaded;
    QString message;
    QString table;
    bool createsTable = false;
    ColumnPlan columns;
    Drift recipeDrift;
    bool waitsForDrift = false; // So PushOptions::acceptDrift matters.
    bool stopsOnDrift = false;
    bool namesMayBeValues = false; // Most are new, as when a record has been taken for the header.
    QString stageFolder;
    QString warehouse; // Empty where the destination only stages.
    QString sql;       // What it would run, as far as its first part.
    bool canBeWithdrawn = false;
    Count toSend = 0;
    Count alreadyDelivered = 0;
    Count conflicts = 0;
    Count rejected = 0; // Records with a value that its column would not take. They are not loaded.
    Count rowsReplaced = 0;
    bool isResent = false;                 // So PushOptions::resent matters.
    std::vector<EarlierFile> earlierFiles; // Where there are several, PushOptions::replaces matters.
    bool rowsAreGone = false;              // So PushOptions::again matters.
    bool leavesTableEmpty = false;         // So PushOptions::allowIncomplete matters.
};

// What is asked, else what the recipe says, else the defaults: nothing is left empty.
PushOptions settledOptions(const QString& fileName, const PushOptions& asked, const Recipe& recipe);
// Settles them for a file that is open, by all that its setup and the workspace know.
PushOptions optionsFor(const OpenedFile& file, PushOptions asked, const Workspace& workspace);
// Returns those that a form starts with. It does not throw where the workspace cannot be read.
PushOptions optionsToShow(const OpenedFile& file, const Workspace& workspace);

class Link;
// `books` is null where the destination only stages.
Target targetOf(const Link& link, const Books* books);
// The table that the file would go to, which connects to its destination.
Target targetOf(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
                const Control& control);

// Changes nothing.
PushPreview previewPush(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
                        const Control& control);

// Stages and loads the records that the table has not had yet, and records the run. A failure or a
// cancellation is a run too: these throw only where the workspace itself cannot be written.
Run push(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
         const Control& control);
Run pushFile(const std::filesystem::path& path, const ReadRequest& reading, const PushOptions& options,
             const Workspace& workspace, const Control& control);

// Pushes the files in order. Those that replace one table do so together, in one transaction. `report` gets
// each run once it is final, and returns whether to go on.
void pushFiles(const std::vector<std::filesystem::path>& paths, const ReadRequest& reading,
               PushOptions options, const std::function<bool(const Run&)>& report, const Workspace& workspace,
               const Control& control);
// A run for a file that could not be read. Call it inside the catch block.
Run recordFailedPush(const std::filesystem::path& path, const PushOptions& options,
                     const Workspace& workspace, const Control& control);
// A run for a file that is left to a person.
Run recordWaitingPush(const OpenedFile& file, const PushOptions& options, const QString& why,
                      const Workspace& workspace, const Control& control);

} // namespace rowmend
