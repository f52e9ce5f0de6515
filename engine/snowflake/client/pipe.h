#pragma once

#include "engine/snowflake/client/pipe_definition.h"
#include "engine/snowflake/client/rest_client.h"

// Controls a Snowpipe by SQL and REST. Only copyHistory() and pipeUsage() need a running warehouse.
namespace rowmend {

struct PipeStatus {
    std::string state; // It is RUNNING, PAUSED, STOPPED_… or STALLED_….
    Count pendingFiles = 0;
    QDateTime lastIngested;
    std::string error;

    bool isRunning() const { return state == "RUNNING"; }
    bool isPaused() const { return state == "PAUSED"; }
};

// Describes one attempt to load one file.
struct FileLoad {
    // Under SKIP_FILE, one bad row makes a file Skipped.
    enum class Status : std::uint8_t { Loading, Skipped, PartlyLoaded, Loaded };

    std::string file; // The path is relative to the pipe's location.
    Status status = Status::Loading;
    QDateTime time;
    Count parsed = 0;
    Count loaded = 0;
    std::string firstError;
    LineNumber firstErrorLine = 0;
    std::string pipe; // It is empty for a COPY, and for a role that may not monitor the pipe.
    std::string stage;
    bool isByPipe = false;

    // The history may split one path between `stage` and `file` in different places.
    std::string path() const
    {
        return stage + (stage.ends_with('/') || file.starts_with('/') ? "" : "/") + file;
    }
};

struct PipeDay {
    QDate day; // The date is in UTC.
    double credits = 0;
    Count bytes = 0;
    Count files = 0;
};

struct StagedFile {
    std::string name; // LIST returns a URL, or a path that starts with the stage's name.
    QDateTime modified;
};

PipeStatus pipeStatus(const SnowflakeDialect& sql, const QualifiedName& pipe);
void setPipePaused(const SnowflakeDialect& sql, const QualifiedName& pipe, bool paused);
// Queues the unseen files of the last 7 days, or only those staged after `since`. Returns their number.
Count refreshPipe(const SnowflakeDialect& sql, const QualifiedName& pipe, const QDateTime& since);

// Returns the 14 days of history that Snowflake keeps, oldest first.
std::vector<FileLoad> copyHistory(const SnowflakeDialect& sql, const QualifiedName& table);
std::vector<PipeDay> pipeUsage(const SnowflakeDialect& sql, const QualifiedName& pipe);
std::vector<StagedFile> filesAt(const SnowflakeDialect& sql, const std::string& location);

// Only queues the files. The paths are relative to the pipe's location.
void insertFiles(RestClient& rest, const QualifiedName& pipe, const std::vector<std::string>& paths);
// Snowflake reports only the last 10 minutes.
std::vector<FileLoad> insertReport(RestClient& rest, const QualifiedName& pipe);

} // namespace rowmend
