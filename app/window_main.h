#pragma once

#include "engine/workspace/workspace.h"

#include <QStringList>

namespace rowmend {

// Opens the window with those files and folders, and returns the exit code once it is closed. No
// QCoreApplication may exist yet.
int runWindow(int& argc, char** argv, const Workspace& workspace, const QStringList& paths);

} // namespace rowmend
