#pragma once

#include "engine/workspace/workspace.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>

namespace rowmend {

// A short-lived connection to rowmend.sqlite, for the thread that made it. Failures throw an Error.
class Database {
public:
    enum class Access : std::uint8_t { Read, Write };

    // Only writing creates the workspace. Either brings an older schema up to date.
    Database(const Workspace& workspace, Access access);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    // False where a workspace opened for reading holds nothing yet.
    bool exists() const { return m_version > 0; }

    QSqlQuery run(const char* sql, const QVariantList& values = {});
    // For a statement that is run many times.
    QSqlQuery prepare(const char* sql);
    void run(QSqlQuery& prepared, const QVariantList& values) const;
    // After the last row: next() gives false for a failure too.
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
    bool m_shouldHoldRuns; // Something has been pushed, so an empty file has been cut off.
    QSqlDatabase m_database;
    int m_version = 0;
};

// Reads a query's rows, of which a workspace that holds nothing yet has none. It throws where they break off.
void forEachRow(const Workspace& workspace, const std::string& sql, const QVariantList& values,
                const std::function<void(const QSqlQuery&)>& visit);

} // namespace rowmend
