#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "engine/warehouse/snowflake/pipe.h"

// Looking after a Snowpipe, whoever stages its files.
namespace rowmend {

// The pipe is the destination's own for that table, unless one is named.
struct PipePlace {
    TablePlace place;
    QString pipe;
};

struct PipeFile {
    // In the order in which they are listed.
    enum class State : std::uint8_t {
        Ignored, // It has been staged again under a name that the pipe has seen.
        Skipped,
        Superseded, // It was skipped, and a namesake with other content came later.
        PartlyLoaded,
        Queued,
        Restaged, // It was skipped or ignored, and has since been delivered by Rowmend.
        Loaded,
    };

    FileLoad load;
    State state = State::Queued;
    std::string deliveryId; // Where it is a part of this workspace's.

    bool needsAPerson() const { return state <= State::Skipped; }
};

inline constexpr auto pipeFileStateNames = std::to_array<std::string_view>(
    {"ignored", "skipped", "superseded", "partly_loaded", "queued", "restaged", "loaded"});

struct PipeOverview {
    PipeDefinition pipe;
    PipeStatus status;
    std::vector<PipeFile> files; // By their state, and then the newest first.
};

// It first follows this workspace's queued deliveries.
PipeOverview pipeOverview(const PipePlace& place, const Workspace& workspace, const Control& control);
// Snowflake shows it only to a role with MONITOR USAGE.
std::vector<PipeDay> usageOfPipe(const PipePlace& place, const Workspace& workspace, const Control& control);

void pausePipe(const PipePlace& place, bool paused, const Workspace& workspace, const Control& control);
// Gives a sentence on what was queued.
QString refreshPipe(const PipePlace& place, const Workspace& workspace, const Control& control);

// Gives the files to review for one that needs a person; pushing them delivers under a new name. Someone
// else's is fetched from the stage. Of a part of ours the good rows are loaded, and the rejected ones are
// given.
std::vector<std::filesystem::path> reviewPipeFile(const PipePlace& place, const std::string& file,
                                                  const Workspace& workspace, const Control& control);

} // namespace rowmend
