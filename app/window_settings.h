#pragma once

#include "engine/workspace/workspace.h"
#include "widgets/common/theme.h"

#include <QStringList>
#include <QVariantMap>

class QWidget;

namespace rowmend {

// What the window remembers from one start to the next, in the workspace's window.ini.
struct WindowSettings {
    QByteArray geometry;
    QStringList recentPaths;
    Theme theme = Theme::System;
    QVariantMap parts; // By object name.

    // The state of each named splitter and header, and of each checkable action with the property
    // "remembered".
    void rememberPartsOf(const QWidget& window);
    void restorePartsOf(const QWidget& window) const;

    static WindowSettings load(const Workspace& workspace);
    // Gives false where the workspace cannot be written.
    bool store(const Workspace& workspace) const;
};

} // namespace rowmend
