#pragma once

#include "engine/workspace/workspace.h"

#include <QStringList>

#include <filesystem>
#include <vector>

// Writes the scripts that set a feed up in Snowflake, from the templates in resources/sql. It connects to
// nothing.
namespace rowmend {

struct SetupRequest {
    QString recipe;
    QString destination; // If the destination or the table is empty, the recipe's is used.
    QString table;
    QString roleArn; // Snowflake assumes this AWS role.
    QString inbox; // Raw files arrive under this S3 prefix. By default it is beside the destination's stage.
    QString warehouse; // The tasks run on it. By default they use the connection's, or are serverless.
    QString schedule = QStringLiteral("*/5 * * * * UTC");
    bool autoIngests = false; // The pipe auto-ingests even if a key pair could call insertFiles.
};

struct SetupScript {
    QString name;
    QString text;
};

struct SetupScripts {
    std::vector<SetupScript> scripts; // They are in the order in which they are used.
    QStringList notes;                // They say what is left out, or still to be filled in.
};

SetupScripts setupScripts(const SetupRequest& request, const Workspace& workspace);
void saveScripts(const SetupScripts& scripts, const std::filesystem::path& folder);

} // namespace rowmend
