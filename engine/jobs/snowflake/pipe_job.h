#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "engine/snowflake/pipe_files.h"

// Monitors and controls a Snowpipe, whoever stages its files.
namespace rowmend {

// An empty `pipe` means the destination's own pipe for the table.
struct PipeRef {
    TableRef place;
    QString pipe;
};

struct PipeOverview {
    PipeDefinition pipe;
    PipeStatus status;
    std::vector<PipeFile> files; // They are sorted by state, and then newest first.
};

// Follows this workspace's queued deliveries first.
PipeOverview pipeOverview(const PipeRef& ref, const Workspace& workspace, const Control& control);
// Snowflake shows the usage only to a role with MONITOR USAGE.
std::vector<PipeDay> usageOfPipe(const PipeRef& ref, const Workspace& workspace, const Control& control);

void pausePipe(const PipeRef& ref, bool paused, const Workspace& workspace, const Control& control);
// Returns a sentence that says what was queued.
QString refreshPipe(const PipeRef& ref, const Workspace& workspace, const Control& control);

// Returns the files to review for a skipped or ignored file. Another tool's file is fetched from the stage.
// For one of Rowmend's parts, the valid rows are loaded and the rejected rows are returned.
std::vector<std::filesystem::path> reviewPipeFile(const PipeRef& ref, const std::string& file,
                                                  const Workspace& workspace, const Control& control);

} // namespace rowmend
