#pragma once

#include "engine/text/error.h"
#include "engine/workspace/workspace.h"

#include <QDateTime>

#include <filesystem>
#include <set>

namespace rowmend {

struct Listed {
    std::filesystem::path path;
    QString stamp; // Any write changes it.
    QDateTime modified;
};

struct PlaceListing {
    std::vector<Listed> files;   // Oldest first.
    std::vector<Error> failures; // For what could not be looked at below the place.
};

// Lists the data files in and below a folder or an S3 prefix. It leaves out the names under which files are
// written before they get their own, and Rowmend's own parts. It throws where the place itself cannot be
// read.
PlaceListing listPlace(const QString& place, const Workspace& workspace, const Control& control);

// Nothing where the file is gone.
std::optional<Listed> listLocalFile(const std::filesystem::path& path);

// Those that any process which we may look at has open for writing, without symbolic links.
std::set<std::filesystem::path> filesBeingWritten();

// An absolute folder, or a prefix that ends in a slash.
QString placeNamed(const QString& text);

} // namespace rowmend
