#pragma once

#include "engine/workspace/workspace.h"
#include "widgets/common/theme.h"

#include <QStringList>
#include <QVariantMap>

class QWidget;

namespace rowmend {

// Holds what the window remembers between sessions. It is stored in the workspace's window.ini.
struct WindowSettings {
    QByteArray geometry;
    QStringList recentPaths;
    Theme theme = Theme::System;
    QVariantMap parts; // The keys are object names.

    // The parts are named splitters and headers, and checkable actions with the property "remembered".
    void rememberPartsOf(const QWidget& window);
    void restorePartsOf(const QWidget& window) const;

    static WindowSettings load(const Workspace& workspace);
    // Returns false if the workspace cannot be written.
    bool store(const Workspace& workspace) const;
};

} // namespace rowmend
