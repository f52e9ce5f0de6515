#pragma once

#include "engine/workspace/workspace.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>

namespace rowmend {

// Opens a short-lived connection to rowmend.sqlite, for use on one thread. Failures throw an Error.
class Database {
public:
    enum class Access : std::uint8_t { Read, Write };

    // Only Write access creates the workspace. Both modes migrate an older schema.
    Database(const Workspace& workspace, Access access);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database() { close(); }

    // Returns false if a workspace that was opened for reading has no schema yet.
    bool exists() const { return m_version > 0; }

    QSqlQuery run(const std::string& sql, const QVariantList& values = {});
    QSqlQuery prepare(const std::string& sql);
    void run(QSqlQuery& prepared, const QVariantList& values) const;
    // Throws if the query failed. Call it after the last row, since next() also returns false on failure.
    void requireSound(const QSqlQuery& query) const;
    void transact(const std::function<void()>& work);

private:
    void open(Access access);
    void close();
    void readVersion();
    void checkIntegrityOnce();
    void migrate();
    void failUnlessBusy(const QSqlError& error, int attempts) const;
    [[noreturn]] void fail(const QSqlError& error) const;

    QString m_file;
    QString m_name;
    Control m_control;
    bool m_mustHaveSchema; // Something has been pushed, so an empty database file was truncated.
    QSqlDatabase m_database;
    int m_version = 0;
};

// Visits a query's rows. A workspace without a schema has none. Throws if reading fails midway.
void forEachRow(const Workspace& workspace, const std::string& sql, const QVariantList& values,
                const std::function<void(const QSqlQuery&)>& visit);

} // namespace rowmend
