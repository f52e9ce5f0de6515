#pragma once

#include "engine/stage/aws_access.h"
#include "engine/warehouse/load.h"
#include "engine/warehouse/snowflake/key_pair.h"
#include "engine/workspace/alert_settings.h"
#include "engine/workspace/workspace.h"

namespace rowmend {

inline constexpr QStringView builtInDestination = u"local";

enum class LoadWay : std::uint8_t { Copy, Pipe, Stream };
inline constexpr auto loadWayNames = std::to_array<std::string_view>({"copy", "pipe", "stream"});

// A stage, and perhaps a warehouse. It never holds a secret.
struct Destination {
    QString name;
    std::string stage; // A folder, s3://bucket/prefix/ or @stage/path/.
    std::string odbc;  // Empty to stage only, and for the built-in one.
    std::string passwordVariable;
    bool usesKeychain = false;
    S3Settings s3;
    Provenance provenance = Provenance::Columns;
    bool keepsAuditLog = false;
    std::string externalStage; // Snowflake's name for an S3 stage.
    LoadWay load = LoadWay::Copy;
    std::optional<int> keepDays; // For parts that have loaded.
    std::string pipe;            // {table} in it stands for the table's name.
    std::string channel;         // What the names of its channels start with.
    RestAccount rest;
    TimeLimits limits;

    bool isBuiltIn() const { return name == builtInDestination; }
    bool stagesOnly() const { return odbc.empty() && !isBuiltIn(); }
    bool isOnSnowflake() const
    {
        return stage.starts_with('@') || !externalStage.empty() || load == LoadWay::Stream;
    }
    // As Snowflake's SQL names it, with a closing slash.
    std::string stageInSnowflake() const;
    std::string pipeInto(const std::string& table) const;
};

// The built-in one first, then those of destinations.toml in their order there.
std::vector<Destination> loadDestinations(const Workspace& workspace);
Destination loadDestination(const Workspace& workspace, const QString& name);

// Writes destinations.toml anew, without its comments, and keeps the earlier one as destinations.toml.bak.
// Throws, and writes nothing, where one of them would not be valid.
void saveDestinations(const Workspace& workspace, const std::vector<Destination>& destinations);

AlertSettings loadAlertSettings(const Workspace& workspace);
// They are in the same file, which is written in the same way.
void saveAlertSettings(const Workspace& workspace, const AlertSettings& settings);

// Throws what saving it would.
void requireValid(const Destination& destination);

} // namespace rowmend
