#pragma once

#include "engine/workspace/workspace.h"

#include <QStringList>

namespace rowmend {

// Copies the built-in sample files into the workspace, where it lacks them, and gives their paths.
QStringList copySamples(const Workspace& workspace);

} // namespace rowmend
