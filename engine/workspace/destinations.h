#pragma once

#include "engine/stage/aws_access.h"
#include "engine/warehouse/load.h"
#include "engine/workspace/alert_settings.h"
#include "engine/workspace/workspace.h"

namespace rowmend {

inline constexpr QStringView builtInDestination = u"local";

enum class LoadMethod : std::uint8_t { Copy, Pipe, Stream };
inline constexpr auto loadMethodNames = std::to_array<std::string_view>({"copy", "pipe", "stream"});

// Holds the settings that sign Snowflake's REST calls. It never holds a secret.
struct RestAccount {
    std::string account; // It is "myorg-myaccount", or a locator with its region.
    std::string user;
    std::string keyFile;
    std::string passphraseVariable;
    std::string endpoint; // Empty means https://<account>.snowflakecomputing.com.

    bool isSet() const { return !keyFile.empty(); }
};

// Describes a stage and, optionally, a warehouse. It never holds a secret.
struct Destination {
    QString name;
    std::string stage; // It is a folder, s3://bucket/prefix/ or @stage/path/.
    std::string odbc;  // It is empty for a stage-only destination and for the built-in one.
    std::string passwordVariable;
    bool usesKeychain = false;
    S3Settings s3;
    Provenance provenance = Provenance::Columns;
    bool keepsAuditLog = false;
    std::string externalStage; // This is Snowflake's name for the S3 stage.
    LoadMethod load = LoadMethod::Copy;
    std::optional<int> keepDays; // Loaded parts stay on the stage for this many days.
    std::string pipe;            // {table} in it stands for the table's name.
    std::string channel;         // Channel names start with this prefix.
    RestAccount rest;
    TimeLimits limits;

    bool isBuiltIn() const { return name == builtInDestination; }
    bool stagesOnly() const { return odbc.empty() && !isBuiltIn(); }
    bool isOnSnowflake() const
    {
        return stage.starts_with('@') || !externalStage.empty() || load == LoadMethod::Stream;
    }
    // Returns the stage as Snowflake SQL names it, with a trailing slash.
    std::string stageInSnowflake() const;
    std::string pipeInto(const std::string& table) const;
};

struct TableRef {
    QString destination;
    QString table;
};

// Returns the built-in destination first, then those of destinations.toml in file order.
std::vector<Destination> loadDestinations(const Workspace& workspace);
Destination loadDestination(const Workspace& workspace, const QString& name);

// Rewrites destinations.toml without its comments, and keeps the old file as destinations.toml.bak. Throws,
// and writes nothing, if a destination is invalid.
void saveDestinations(const Workspace& workspace, const std::vector<Destination>& destinations);

AlertSettings loadAlertSettings(const Workspace& workspace);
// Rewrites destinations.toml as saveDestinations() does.
void saveAlertSettings(const Workspace& workspace, const AlertSettings& settings);

// Throws the error that saving the destination would throw.
void requireValid(const Destination& destination);

} // namespace rowmend
