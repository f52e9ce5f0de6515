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
    QString destination; // Empty for the recipe's.
    QString table;       // Likewise.
    QString roleArn;     // Of the AWS role that Snowflake assumes.
    QString inbox;     // Where raw files arrive: an S3 prefix. Empty for one beside the destination's stage.
    QString warehouse; // Of the tasks. Empty for the connection's, or else serverless.
    QString schedule = QStringLiteral("*/5 * * * * UTC");
    bool autoIngests = false; // Also where there is a key pair to call insertFiles with.
};

struct SetupScript {
    QString name;
    QString text;
};

struct SetupScripts {
    std::vector<SetupScript> scripts; // In the order in which they are used.
    QStringList notes;                // What is left out, or still to be filled in.
};

SetupScripts setupScripts(const SetupRequest& request, const Workspace& workspace);
void saveScripts(const SetupScripts& scripts, const std::filesystem::path& folder);

} // namespace rowmend
