#pragma once

#include "engine/base/error.h"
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
    std::vector<Listed> files;   // The oldest comes first.
    std::vector<Error> failures; // There is one for each unreadable file or subfolder.
};

// Recursively lists the data files in a folder or an S3 prefix, without temporary upload names and Rowmend's
// own parts. Throws if the place itself cannot be read.
PlaceListing listPlace(const QString& place, const Workspace& workspace, const Control& control);

// Returns std::nullopt if the file is gone.
std::optional<Listed> listLocalFile(const std::filesystem::path& path);

// Returns the canonical paths of the files that any visible process has open for writing.
std::set<std::filesystem::path> filesBeingWritten();

// Returns an absolute folder, or an S3 prefix that ends in a slash.
QString placeNamed(const QString& text);

} // namespace rowmend
