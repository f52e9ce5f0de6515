#pragma once

#include "engine/stage/aws_access.h"
#include "engine/warehouse/load.h"
#include "engine/workspace/workspace.h"

namespace rowmend {

inline constexpr QStringView builtInDestination = u"local";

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

    bool isBuiltIn() const { return name == builtInDestination; }
    bool stagesOnly() const { return odbc.empty() && !isBuiltIn(); }
};

// The built-in one first, then those of destinations.toml in their order there.
std::vector<Destination> loadDestinations(const Workspace& workspace);
Destination loadDestination(const Workspace& workspace, const QString& name);

// Writes destinations.toml anew, without its comments, and keeps the earlier one as destinations.toml.bak.
// Throws, and writes nothing, where one of them would not be valid.
void saveDestinations(const Workspace& workspace, const std::vector<Destination>& destinations);
// Throws what saving it would.
void requireValid(const Destination& destination);

} // namespace rowmend
