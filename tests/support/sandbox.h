#pragma once

#include "engine/workspace/workspace.h"
#include "tests/support/orders.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace rowmend::test {

std::string readFile(const std::string& path);

// A path such as "counts.records" or "0.status", as compact JSON or as the bare string.
std::string jsonAt(const std::string& json, const std::string& path);

struct Finished {
    int code = -1;
    std::string out;
    std::string err;
};

// A temporary folder with a workspace in it.
class Sandbox : public testing::Test {
protected:
    std::string path(const std::string& name) const;
    std::string write(const std::string& name, std::string_view bytes) const;
    const Workspace& workspace() const { return m_workspace; }
    // The names in the folder, the workspace aside.
    std::vector<std::string> files() const;

    // NULL reads as "<null>".
    Table warehouse(const std::string& sql) const { return query("workspace/warehouse.sqlite", sql); }
    Table query(const std::string& database, const std::string& sql) const;
    std::string rowsIn(const std::string& table) const
    {
        return warehouse("SELECT count(*) FROM " + table).at(0).at(0);
    }

    // Runs a shell command in the folder, where `rowmend` is the program and uses this workspace.
    Finished shell(const std::string& command) const;
    void start(QProcess& process, const std::string& command) const;

private:
    QTemporaryDir m_folder;
    Workspace m_workspace{m_folder.filePath(QStringLiteral("workspace"))};
};

} // namespace rowmend::test
