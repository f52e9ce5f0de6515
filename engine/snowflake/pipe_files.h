#pragma once

#include "engine/snowflake/client/pipe.h"
#include "engine/snowflake/load/snowflake_session.h"

namespace rowmend {

struct PipeFile {
    // Files are listed in the order of these states.
    enum class State : std::uint8_t {
        Ignored, // It was staged again under a name that the pipe has seen.
        Skipped,
        Superseded, // It was skipped, and other content came later under its name.
        PartlyLoaded,
        Queued,
        Restaged, // It was skipped or ignored, and has since been delivered by Rowmend.
        Loaded,
    };

    FileLoad load;
    State state = State::Queued;
    std::string deliveryId; // It is set if this workspace staged the file.

    bool needsAttention() const { return state <= State::Skipped; }
};

inline constexpr auto pipeFileStateNames = std::to_array<std::string_view>(
    {"ignored", "skipped", "superseded", "partly_loaded", "queued", "restaged", "loaded"});

// Combines what Snowflake and the workspace know about one pipe's files.
class PipeSurvey {
public:
    PipeSurvey(const PipeDefinition& pipe, const std::string& table, const SnowflakeSession& session);

    // Returns the files sorted by state, and then newest first.
    std::vector<PipeFile> files() const;
    // Returns null if the file has left the stage.
    const StagedFile* stagedAs(const std::string& file) const;
    std::vector<PendingIngest>& ingests() { return m_ingests; }

private:
    bool wasDeliveredSince(const Delivery& source, const QDateTime& time) const;
    PipeFile::State stateOf(const FileLoad& load, const PendingIngest* owner) const;

    std::vector<PendingIngest> m_ingests;
    std::vector<Delivery> m_history;
    std::multimap<std::string, StagedFile> m_staged; // The key is the file name without folders.
    std::map<std::string, FileLoad> m_latest;        // The key is a file's whole path.
};

} // namespace rowmend
