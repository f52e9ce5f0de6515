#pragma once

#include "engine/workspace/todo_store.h"

#include <QDateTime>

#include <filesystem>
#include <vector>

namespace rowmend {

// Describes a file that is open in the window, and will be again after a restart.
struct OpenFileEntry {
    std::filesystem::path path;
    bool isCurrent = false;
    QString fingerprint;          // It is empty until the file has been inspected.
    std::optional<TodoKind> need; // It is set if the file cannot be pushed whole without a person.
    QString reason;
    QDateTime notedAt;

    bool operator==(const OpenFileEntry&) const = default;
};

std::vector<OpenFileEntry> loadOpenFiles(const Workspace& workspace);
// Replaces the whole list. A file's `notedAt` becomes now if its content or its need has changed.
void saveOpenFiles(const Workspace& workspace, const std::vector<OpenFileEntry>& files);

} // namespace rowmend
