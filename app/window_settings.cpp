#include "app/window_settings.h"

#include "engine/text/error.h"

#include <QSettings>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

QSettings settingsIn(const Workspace& workspace)
{
    return {workspace.folder() + u"/window.ini"_s, QSettings::IniFormat};
}

// In the order of Theme.
QStringList themeNames()
{
    return {u"system"_s, u"light"_s, u"dark"_s};
}

} // namespace

WindowSettings WindowSettings::load(const Workspace& workspace)
{
    const QSettings file = settingsIn(workspace);
    return {.geometry = file.value("geometry").toByteArray(),
            .recentPaths = file.value("recent").toStringList(),
            .theme = static_cast<Theme>(
                std::max<qsizetype>(0, themeNames().indexOf(file.value("theme").toString())))};
}

bool WindowSettings::store(const Workspace& workspace) const
{
    try {
        workspace.create();
    } catch (const Error&) {
        return false;
    }
    QSettings file = settingsIn(workspace);
    file.setValue("geometry", geometry);
    file.setValue("recent", recentPaths);
    file.setValue("theme", themeNames().at(static_cast<qsizetype>(theme)));
    file.sync();
    return file.status() == QSettings::NoError;
}

} // namespace rowmend
