#pragma once

#include "engine/delivery/configure_load.h"
#include "engine/delivery/earlier_deliveries.h"
#include "engine/delivery/load_columns.h"
#include "engine/delivery/table_name.h"
#include "engine/jobs/inspect_job.h"
#include "engine/workspace/run.h"

#include <QStringList>

namespace rowmend {

// Describes what a push would do, for a user to approve.
struct PushPreview {
    // Loaded means that the push would go ahead, at least in part. For any other status, `message` says why.
    RunStatus outcome = RunStatus::Loaded;
    QString message;
    QString destination;
    QString table;
    bool replacesTable = false;
    bool createsTable = false;
    ColumnPlan columns;
    Drift recipeDrift;
    bool waitsForDrift = false; // PushOptions::acceptDrift would let the push go ahead.
    bool stopsOnDrift = false;
    bool canAddColumns = false;            // PushOptions::addsColumns would add or widen columns.
    std::vector<std::string> addedColumns; // The push adds these to the table.
    std::vector<std::string> emptyColumns; // Later files added these to the table, and this one lacks them.
    bool namesMayBeValues = false;         // Most names are new, as when a record is taken for the header.
    QString stageFolder;
    QString warehouse; // It is empty if the destination only stages.
    QString sql;       // It covers only the first part.
    bool canBeWithdrawn = false;
    Count toSend = 0;
    Count alreadyDelivered = 0;
    Count conflicts = 0;
    Count rejected = 0; // These records have a value that does not fit, and are not loaded.
    std::optional<Rejection> firstRejection;
    Count duplicates = 0;
    std::optional<Count> keysInTable; // The table has this many of the file's keys already.
    Count rowsReplaced = 0;
    bool isResent = false;                 // If set, PushOptions::resent decides what happens.
    std::vector<EarlierFile> earlierFiles; // PushOptions::replaces chooses among several.
    bool rowsAreGone = false;              // PushOptions::again would send the rows again.
    bool leavesTableEmpty = false;         // PushOptions::allowIncomplete would permit that.

    bool createsTextTable() const { return createsTable && !columns.conversions; }
};

// Returns whether the push stops only because the file has further columns. A renamed column does not count.
inline bool onlyGainsColumns(const PushPreview& preview)
{
    return preview.stopsOnDrift && preview.canAddColumns && !preview.namesMayBeValues &&
           preview.recipeDrift.missing.empty() && preview.columns.tableDrift.missing.empty();
}

// Completes the options from the file's settings and the workspace.
PushOptions optionsFor(const OpenedFile& file, PushOptions asked, const Workspace& workspace);
// Returns the initial options for a form. It does not throw if the workspace cannot be read.
PushOptions optionsToShow(const OpenedFile& file, const Workspace& workspace);

// Connects to the destination, and describes the table that the file would go to.
Target targetOf(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
                const Control& control);

// Connects to the destination, and counts the keys of the file's loadable records that its table has already.
Count keysInTable(const OpenedFile& file, const ColumnPlan& columns, const Workspace& workspace,
                  const Control& control);

// Changes nothing.
PushPreview previewPush(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
                        const Control& control);

// Stages and loads the records that the table has not had yet, and records the run. A failure or a
// cancellation is a run too, so these throw only if the workspace cannot be written.
Run push(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
         const Control& control);
Run pushFile(const std::filesystem::path& path, const ReadRequest& reading, const PushOptions& options,
             const Workspace& workspace, const Control& control);

struct FileToPush {
    std::filesystem::path path;
    std::optional<OpenedFile> opened; // Without it, the file is inspected when its turn comes.
};

// Previews each file in order. Where an earlier file would create the table, the later ones are compared with
// it.
void previewFiles(const std::vector<FileToPush>& files, const PushOptions& options,
                  const std::function<void(std::size_t index, const PushPreview&)>& report,
                  const Workspace& workspace, const Control& control);

// Pushes the files in order. Those that replace one table do so together, in one transaction. `report` gets
// each run once it is final, and returns whether to go on.
void pushFiles(const std::vector<FileToPush>& files, const ReadRequest& reading, PushOptions options,
               const std::function<bool(const Run&)>& report, const Workspace& workspace,
               const Control& control);
// Records a run for a file that could not be read. Call it inside the catch block.
Run recordFailedPush(const std::filesystem::path& path, const PushOptions& options,
                     const Workspace& workspace, const Control& control);
// Records a run for a file that waits for a user.
Run recordWaitingPush(const OpenedFile& file, const PushOptions& options, const QString& why,
                      const Workspace& workspace, const Control& control);

} // namespace rowmend
