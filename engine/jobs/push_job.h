#pragma once

#include "engine/jobs/inspect_job.h"
#include "engine/workspace/run.h"

#include <QStringList>

namespace rowmend {

enum class LoadMode : std::uint8_t { Append, Replace };

// What to do with new content under a name that the table has already had.
enum class Resent : std::uint8_t { Ask, Replace, Append, Skip };

struct PushOptions {
    QString destination = QStringLiteral("local");
    QString table; // Empty for defaultTableName().
    ErrorPolicy onError;
    LoadMode mode = LoadMode::Append;
    Resent resent = Resent::Ask;
    bool allowIncomplete = false;
};

// What a push would do, for a person to see before approving it.
struct PushPreview {
    // Loaded where the push would go ahead; otherwise the status it would end with, and `message` says why.
    RunStatus outcome = RunStatus::Loaded;
    QString message;
    QString table;
    bool createsTable = false;
    QStringList columns; // The table's name for each of the file's columns.
    QString stageFolder;
    QString warehouse;
    Count toSend = 0;
    Count alreadyDelivered = 0;
    Count conflicts = 0;
    Count rowsReplaced = 0;
    bool isResent = false; // So PushOptions::resent matters.
};

// The file's stem less its dates and running numbers: claims_2026-03.psv goes to claims.
QString defaultTableName(const QString& fileName);

// Changes nothing.
PushPreview previewPush(const Review& review, const PushOptions& options, const Workspace& workspace,
                        const Control& control);

// Stages and loads the records that the table has not had yet, and records the run. A failure or a
// cancellation is a run too: these throw only where the workspace itself cannot be written.
Run push(const Review& review, const PushOptions& options, const Workspace& workspace,
         const Control& control);
Run pushFile(const std::filesystem::path& path, const ReadOptions& reading, const PushOptions& options,
             const Workspace& workspace, const Control& control);

} // namespace rowmend
