#include "app/window_settings.h"

#include "engine/base/error.h"

#include <QAction>
#include <QHeaderView>
#include <QSet>
#include <QSettings>
#include <QSplitter>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

QSettings settingsIn(const Workspace& workspace)
{
    return {workspace.folder() + u"/window.ini"_s, QSettings::IniFormat};
}

// The names are in the order of Theme.
QStringList themeNames()
{
    return {u"system"_s, u"light"_s, u"dark"_s};
}

template <typename Part>
QList<Part*> namedPartsOf(const QWidget& window)
{
    QList<Part*> parts = window.findChildren<Part*>();
    parts.removeIf(
        [&](const Part* part) { return part->objectName().isEmpty() || part->window() != &window; });
    return parts;
}

// Stored widths suit only the columns that they were stored for.
QString keyOf(const QHeaderView& header)
{
    return header.objectName() + QString::number(header.count());
}

// An action need not have a parent, so the menus and buttons that hold actions are searched too.
QSet<QAction*> rememberedActionsOf(const QWidget& window)
{
    QList<QAction*> actions = window.findChildren<QAction*>() + window.actions();
    for (const QWidget* widget : window.findChildren<QWidget*>())
        actions += widget->actions();
    actions.removeIf([](const QAction* action) {
        return action->objectName().isEmpty() || !action->isCheckable() ||
               !action->property("remembered").isValid();
    });
    return {actions.begin(), actions.end()};
}

} // namespace

void WindowSettings::rememberPartsOf(const QWidget& window)
{
    for (const QSplitter* splitter : namedPartsOf<QSplitter>(window))
        parts[splitter->objectName()] = splitter->saveState();
    for (const QHeaderView* header : namedPartsOf<QHeaderView>(window))
        parts[keyOf(*header)] = header->saveState();
    for (const QAction* action : rememberedActionsOf(window))
        parts[action->objectName()] = action->isChecked();
}

void WindowSettings::restorePartsOf(const QWidget& window) const
{
    for (QSplitter* splitter : namedPartsOf<QSplitter>(window))
        splitter->restoreState(parts.value(splitter->objectName()).toByteArray());
    for (QHeaderView* header : namedPartsOf<QHeaderView>(window))
        header->restoreState(parts.value(keyOf(*header)).toByteArray());
    for (QAction* action : rememberedActionsOf(window)) {
        const bool checked = parts.value(action->objectName(), action->isChecked()).toBool();
        // An action in a group is unchecked by checking another.
        if (checked == action->isChecked() || (!checked && action->actionGroup() != nullptr))
            continue;
        // trigger() would do nothing while no file is open and the action is disabled.
        action->setChecked(checked);
        emit action->triggered(checked);
    }
}

WindowSettings WindowSettings::load(const Workspace& workspace)
{
    const QSettings file = settingsIn(workspace);
    return {.geometry = file.value("geometry").toByteArray(),
            .recentPaths = file.value("recent").toStringList(),
            .theme = static_cast<Theme>(
                std::max<qsizetype>(0, themeNames().indexOf(file.value("theme").toString()))),
            .parts = file.value("parts").toMap()};
}

bool WindowSettings::store(const Workspace& workspace) const
{
    try {
        prepareForWriting(workspace);
    } catch (const Error&) {
        return false;
    }
    QSettings file = settingsIn(workspace);
    file.setValue("geometry", geometry);
    file.setValue("recent", recentPaths);
    file.setValue("theme", themeNames().at(static_cast<qsizetype>(theme)));
    file.setValue("parts", parts);
    file.sync();
    return file.status() == QSettings::NoError;
}

} // namespace rowmend
