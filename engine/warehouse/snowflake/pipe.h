#pragma once

#include "engine/warehouse/snowflake/pipe_definition.h"
#include "engine/warehouse/snowflake/rest_client.h"

// Asking and telling a Snowpipe, by SQL and by REST. Of these, only copyHistory() and pipeUsage() need a
// running warehouse.
namespace rowmend {

struct PipeStatus {
    std::string state; // RUNNING, PAUSED, STOPPED_…, STALLED_….
    Count pendingFiles = 0;
    std::string oldestPending;
    QDateTime lastIngested;
    std::string error;

    bool isRunning() const { return state == "RUNNING"; }
    bool isPaused() const { return state == "PAUSED"; }
};

// One attempt at one file.
struct FileLoad {
    // Under SKIP_FILE, one bad row makes a file Skipped.
    enum class Status : std::uint8_t { Loading, Skipped, PartlyLoaded, Loaded };

    std::string file; // From the pipe's location.
    Status status = Status::Loading;
    QDateTime time;
    Count parsed = 0;
    Count loaded = 0;
    std::string firstError;
    LineNumber firstErrorLine = 0;
    std::string pipe; // Empty for a COPY, and for a role that may not monitor the pipe.
    std::string stage;
    bool isByPipe = false;

    // The history may split one path between `stage` and `file` in different places.
    std::string path() const
    {
        return stage + (stage.ends_with('/') || file.starts_with('/') ? "" : "/") + file;
    }
};

struct PipeDay {
    QDate day; // In UTC.
    double credits = 0;
    Count bytes = 0;
    Count files = 0;
};

struct StagedFile {
    std::string name; // As LIST gives it: a URL, or below its stage's name.
    QDateTime modified;
};

PipeStatus pipeStatus(const SnowflakeDialect& sql, const ObjectName& pipe);
void setPipePaused(const SnowflakeDialect& sql, const ObjectName& pipe, bool paused);
// Queues the files of the last 7 days, or since then, that it has not seen. Gives their number.
Count refreshPipe(const SnowflakeDialect& sql, const ObjectName& pipe, const QDateTime& since);

// Of the 14 days that Snowflake remembers, oldest first.
std::vector<FileLoad> copyHistory(const SnowflakeDialect& sql, const ObjectName& table);
std::vector<PipeDay> pipeUsage(const SnowflakeDialect& sql, const ObjectName& pipe);
std::vector<StagedFile> filesAt(const SnowflakeDialect& sql, const std::string& location);

// Queued is not loaded. The paths count from the pipe's location.
void insertFiles(RestClient& rest, const ObjectName& pipe, const std::vector<std::string>& paths);
// Of the last 10 minutes.
std::vector<FileLoad> insertReport(RestClient& rest, const ObjectName& pipe);

} // namespace rowmend
