#pragma once

#include "engine/base/control.h"
#include "engine/base/file.h"

#include <QString>

namespace rowmend {

class ConnectionPool;

// Names the folder where Rowmend keeps its state. A copy may go to any thread. Nothing is created until
// something has to be stored.
class Workspace {
public:
    // An empty `folder` means ROWMEND_WORKSPACE, or else the user's data folder. `control` reports and
    // cancels the waits for rowmend.sqlite while another program has it locked.
    explicit Workspace(const QString& folder = {}, Control control = {});

    const QString& folder() const { return m_folder; }
    const Control& control() const { return m_control; }
    // All copies of a workspace share the pool, which closes its sessions with the last copy.
    ConnectionPool& connections() const { return *m_connections; }
    QString databaseFile() const { return m_folder + QStringLiteral("/rowmend.sqlite"); }
    QString recipeFolder() const { return m_folder + QStringLiteral("/recipes"); }
    QString destinationsFile() const { return m_folder + QStringLiteral("/destinations.toml"); }
    QString stageFolder() const { return m_folder + QStringLiteral("/stage"); }
    QString warehouseFile() const { return m_folder + QStringLiteral("/warehouse.sqlite"); }

    // Makes a path from the settings absolute. It may start with ~/, or be relative to the workspace.
    std::filesystem::path resolve(const std::string& path) const;

    // Creates the folder if needed, and restricts it to its owner. Throws if it cannot be made private.
    void create() const;
    std::filesystem::path lockPath(const std::string& name) const;
    File openLock(const std::string& name) const;
    // Waits for an exclusive lock, which is released when the file is closed or the process dies.
    File lock(const std::string& name, const Control& control) const;

private:
    QString m_folder;
    Control m_control;
    std::shared_ptr<ConnectionPool> m_connections;
};

// Returns the user name that decisions and runs are stored under.
QString currentUser();

// Creates the workspace, and throws if it is damaged or too new. Call it before changing any of its files.
void prepareForWriting(const Workspace& workspace);

} // namespace rowmend
