#pragma once

#include "engine/text/control.h"
#include "engine/text/file.h"

#include <QString>

namespace rowmend {

// The folder where Rowmend remembers things. It is only a path: copy it to any thread. Nothing is created
// until something has to be stored.
class Workspace {
public:
    // An empty folder means ROWMEND_WORKSPACE, or else the user's data folder.
    // `control` follows and ends the waits for its own database, where another program has that locked.
    explicit Workspace(const QString& folder = {}, Control control = {});

    const QString& folder() const { return m_folder; }
    const Control& control() const { return m_control; }
    QString databaseFile() const { return m_folder + QStringLiteral("/rowmend.sqlite"); }
    QString recipeFolder() const { return m_folder + QStringLiteral("/recipes"); }
    QString destinationsFile() const { return m_folder + QStringLiteral("/destinations.toml"); }
    QString stageFolder() const { return m_folder + QStringLiteral("/stage"); }
    QString warehouseFile() const { return m_folder + QStringLiteral("/warehouse.sqlite"); }

    // Returns a path from the settings as an absolute one. It may start with ~/, or count from the workspace.
    std::filesystem::path resolve(const std::string& path) const;

    // Creates the folder, or makes it its owner's alone.
    void create() const;
    std::filesystem::path lockPath(const std::string& name) const;
    File openLock(const std::string& name) const;
    // Waits its turn. The system lets go of the lock when the file is closed, or its process killed.
    File lock(const std::string& name, const Control& control) const;

private:
    QString m_folder;
    Control m_control;
};

// Whose name a decision or a run is stored under.
QString currentUser();

// Before any of its other files is changed: creates it, and throws where it is damaged or from a newer
// release.
void prepareForWriting(const Workspace& workspace);

} // namespace rowmend
