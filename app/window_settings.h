#pragma once

#include "engine/workspace/workspace.h"
#include "widgets/common/theme.h"

#include <QStringList>

namespace rowmend {

// What the window remembers from one start to the next, in the workspace's window.ini.
struct WindowSettings {
    QByteArray geometry;
    QStringList recentPaths;
    Theme theme = Theme::System;

    static WindowSettings load(const Workspace& workspace);
    // Gives false where the workspace cannot be written.
    bool store(const Workspace& workspace) const;
};

} // namespace rowmend
