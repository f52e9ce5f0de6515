#include "engine/workspace/database.h"

#include "engine/base/errors.h"
#include "engine/workspace/errors.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>

#include <array>
#include <atomic>
#include <mutex>
#include <set>

namespace rowmend {
namespace {

// Each entry takes the schema from its index to the next version. Released entries never change.
// docs/formats.md describes the tables.
constexpr std::array migrations{R"(
CREATE TABLE decisions (
    fingerprint TEXT NOT NULL, byte_begin INTEGER NOT NULL, byte_end INTEGER NOT NULL,
    file_name TEXT NOT NULL, text_bytes INTEGER NOT NULL, syntax TEXT NOT NULL,
    first_line INTEGER NOT NULL, last_line INTEGER NOT NULL, kind TEXT NOT NULL, state TEXT NOT NULL,
    reading_kind TEXT, reading_column INTEGER, record_count INTEGER, records BLOB,
    recut INTEGER NOT NULL, fields_found INTEGER NOT NULL,
    decided_by TEXT, decided_at TEXT NOT NULL, PRIMARY KEY (fingerprint, byte_begin));
CREATE INDEX decisions_by_name ON decisions (file_name, text_bytes);
CREATE TABLE bulk_rules (
    fingerprint TEXT NOT NULL, file_name TEXT NOT NULL, text_bytes INTEGER NOT NULL, syntax TEXT NOT NULL,
    kind TEXT NOT NULL, reading_column INTEGER NOT NULL, decided_by TEXT NOT NULL, decided_at TEXT NOT NULL,
    PRIMARY KEY (fingerprint, syntax, kind, reading_column));
CREATE TABLE file_choices (
    head_digest TEXT PRIMARY KEY, head_bytes INTEGER NOT NULL, file_name TEXT NOT NULL, recipe TEXT, settings TEXT);
CREATE TABLE deliveries (
    destination TEXT NOT NULL, delivery_id TEXT NOT NULL, table_name TEXT NOT NULL, file_name TEXT NOT NULL,
    fingerprint TEXT NOT NULL, text_bytes INTEGER NOT NULL, byte_ranges TEXT NOT NULL, readings TEXT NOT NULL,
    records INTEGER NOT NULL, staged_at TEXT NOT NULL, dialect TEXT NOT NULL, healer_version INTEGER NOT NULL,
    parts TEXT NOT NULL, grew_from TEXT, run_id TEXT NOT NULL, staged INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (destination, delivery_id));
CREATE TABLE held_sources (
    source_id INTEGER PRIMARY KEY, destination TEXT NOT NULL, table_name TEXT NOT NULL COLLATE NOCASE,
    fingerprint TEXT NOT NULL, file_name TEXT NOT NULL, dialect TEXT NOT NULL, header BLOB,
    text_bytes INTEGER NOT NULL, grew_from TEXT, settings TEXT NOT NULL,
    UNIQUE (destination, table_name, fingerprint));
CREATE TABLE held_records (
    source_id INTEGER NOT NULL REFERENCES held_sources ON DELETE CASCADE,
    byte_begin INTEGER NOT NULL, byte_end INTEGER NOT NULL, first_line INTEGER NOT NULL,
    last_line INTEGER NOT NULL, kind TEXT NOT NULL, state TEXT NOT NULL, text BLOB NOT NULL, suggestion BLOB,
    PRIMARY KEY (source_id, byte_begin));
CREATE TABLE runs (
    run_id TEXT NOT NULL UNIQUE, delivery_id TEXT, run_time TEXT NOT NULL, file_name TEXT, fingerprint TEXT,
    status TEXT NOT NULL, destination TEXT, table_name TEXT, approved_by TEXT,
    raw_lines INTEGER NOT NULL, records INTEGER NOT NULL, healed INTEGER NOT NULL, to_review INTEGER NOT NULL,
    quarantined INTEGER NOT NULL, sent INTEGER NOT NULL, loaded INTEGER NOT NULL, rejected INTEGER NOT NULL,
    conflicts INTEGER NOT NULL, already_delivered INTEGER NOT NULL, findings TEXT NOT NULL, lines TEXT NOT NULL,
    recipe TEXT, error TEXT, running_pid INTEGER, logged_status TEXT);
CREATE INDEX runs_by_time ON runs (run_time);
CREATE INDEX runs_by_content ON runs (fingerprint);
CREATE INDEX runs_by_name ON runs (file_name);
CREATE TABLE decision_sets (set_id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, body BLOB NOT NULL);
CREATE TABLE run_decisions (
    run_id TEXT PRIMARY KEY, set_id INTEGER NOT NULL REFERENCES decision_sets) WITHOUT ROWID
)",
                                R"(
ALTER TABLE deliveries ADD COLUMN cleared INTEGER NOT NULL DEFAULT 0;
CREATE INDEX runs_by_recipe ON runs (recipe);
CREATE TABLE handovers (
    destination TEXT NOT NULL, delivery_id TEXT NOT NULL, state TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (destination, delivery_id));
CREATE TABLE watches (
    place TEXT PRIMARY KEY, settings TEXT NOT NULL, schedule TEXT, paused INTEGER NOT NULL,
    allow_incomplete INTEGER NOT NULL, accept_drift INTEGER NOT NULL);
CREATE TABLE watch_looks (watch TEXT PRIMARY KEY, looked_at TEXT, trouble TEXT);
CREATE TABLE watched_files (
    watch TEXT NOT NULL, path BLOB NOT NULL, stamp TEXT NOT NULL, modified TEXT, seen_at TEXT NOT NULL,
    state TEXT NOT NULL, attempts INTEGER NOT NULL, settings TEXT, run_id TEXT, PRIMARY KEY (watch, path));
CREATE TABLE watched_runs (run_id TEXT PRIMARY KEY, modified TEXT) WITHOUT ROWID;
CREATE TABLE alerts (
    alert_id TEXT PRIMARY KEY, kind TEXT NOT NULL, raised_at TEXT NOT NULL, run_id TEXT, file_name TEXT,
    destination TEXT, table_name TEXT, counts TEXT, first_error TEXT, next_step TEXT);
CREATE INDEX alerts_by_run ON alerts (run_id);
CREATE TABLE alert_sendings (
    alert_id TEXT NOT NULL REFERENCES alerts, route TEXT NOT NULL, attempts INTEGER NOT NULL, tried_at TEXT,
    sent INTEGER NOT NULL, error TEXT, PRIMARY KEY (alert_id, route))
)",
                                R"(
ALTER TABLE runs ADD COLUMN location TEXT;
ALTER TABLE runs ADD COLUMN removed INTEGER;
ALTER TABLE runs ADD COLUMN withdrawn_at TEXT;
ALTER TABLE runs ADD COLUMN withdrawn_by TEXT;
ALTER TABLE runs ADD COLUMN shared_error TEXT;
ALTER TABLE deliveries ADD COLUMN location TEXT
)",
                                R"(
ALTER TABLE runs ADD COLUMN updated INTEGER;
ALTER TABLE runs ADD COLUMN unchanged INTEGER;
ALTER TABLE runs ADD COLUMN duplicates INTEGER
)",
                                R"(
ALTER TABLE runs ADD COLUMN source_path BLOB;
ALTER TABLE runs ADD COLUMN wait_reason TEXT;
ALTER TABLE runs ADD COLUMN seen INTEGER;
ALTER TABLE runs ADD COLUMN waiting_rows INTEGER;
ALTER TABLE runs ADD COLUMN damaged_columns TEXT;
CREATE TABLE dismissed_items (item_id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE open_files (
    position INTEGER PRIMARY KEY, path BLOB NOT NULL, is_current INTEGER NOT NULL, fingerprint TEXT, need TEXT,
    reason TEXT, noted_at TEXT NOT NULL)
)"};

constexpr int newestVersion = migrations.size();

QString uniqueConnectionName()
{
    static std::atomic<unsigned> serial;
    return QStringLiteral("rowmend-%1").arg(++serial);
}

} // namespace

Database::Database(const Workspace& workspace, Access access)
    : m_file(workspace.databaseFile()), m_name(uniqueConnectionName()), m_control(workspace.control()),
      m_mustHaveSchema(QFileInfo::exists(workspace.stageFolder()) && QFileInfo::exists(m_file))
{
    if (access == Access::Write)
        workspace.create();
    else if (!QFileInfo::exists(m_file))
        return;
    auto closeOnFailure = qScopeGuard([this] { close(); });
    open(access);
    closeOnFailure.dismiss();
}

void Database::close()
{
    m_database = {};
    QSqlDatabase::removeDatabase(m_name);
}

void Database::open(Access access)
{
    m_database = QSqlDatabase::addDatabase(QStringLiteral("QSQLITE"), m_name);
    m_database.setDatabaseName(m_file);
    m_database.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=500"));
    if (!m_database.open())
        fail(m_database.lastError());
    readVersion();
    if (m_version < newestVersion ? exists() : access == Access::Write)
        checkIntegrityOnce();
    run("PRAGMA foreign_keys = ON");
    if (m_version < newestVersion && (access == Access::Write || exists())) {
        transact([&] {
            readVersion(); // Another process may have migrated it meanwhile.
            migrate();
        });
    }
}

void Database::readVersion()
{
    // One statement reads both values, since another process may be creating the tables.
    QSqlQuery query =
        run("SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version");
    m_version = query.next() ? query.value(0).toInt() : 0;
    requireSound(query);
    if (m_version > newestVersion)
        throw Error(WorkspaceError::TooNew, m_file.toStdString());
    if (m_version < 0 || (m_version == 0 && (query.value(1).toInt() > 0 || m_mustHaveSchema)))
        throw Error(WorkspaceError::Damaged, m_file.toStdString(),
                    "user_version = " + std::to_string(m_version));
}

// SQLite notices only the corruption that a statement touches, and would go on writing to a damaged file.
void Database::checkIntegrityOnce()
{
    static std::mutex mutex;
    static std::set<QString> checked;
    if (const std::scoped_lock lock(mutex); checked.contains(m_file))
        return;
    QSqlQuery query = run("PRAGMA quick_check(1)");
    if (const QString verdict = query.next() ? query.value(0).toString() : QString(); verdict != u"ok")
        throw Error(WorkspaceError::Damaged, m_file.toStdString(), verdict.simplified().toStdString());
    const std::scoped_lock lock(mutex);
    checked.insert(m_file);
}

void Database::migrate()
{
    for (; m_version < newestVersion; ++m_version) {
        for (const QByteArray& statement :
             QByteArray(migrations.at(static_cast<std::size_t>(m_version))).split(';'))
            run(statement.toStdString());
    }
    run("PRAGMA user_version = " + std::to_string(newestVersion));
}

QSqlQuery Database::prepare(const std::string& sql)
{
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    for (int attempts = 1; !query.prepare(QString::fromStdString(sql)); ++attempts)
        failUnlessBusy(query.lastError(), attempts);
    return query;
}

void Database::run(QSqlQuery& prepared, const QVariantList& values) const
{
    for (const QVariant& value : values)
        prepared.addBindValue(value);
    for (int attempts = 1; !prepared.exec(); ++attempts)
        failUnlessBusy(prepared.lastError(), attempts);
}

QSqlQuery Database::run(const std::string& sql, const QVariantList& values)
{
    QSqlQuery query = prepare(sql);
    run(query, values);
    return query;
}

void Database::requireSound(const QSqlQuery& query) const
{
    if (query.lastError().isValid())
        fail(query.lastError());
}

void Database::transact(const std::function<void()>& work)
{
    run("BEGIN IMMEDIATE");
    auto undo = qScopeGuard([this] { m_database.rollback(); });
    work();
    run("COMMIT");
    undo.dismiss();
}

// Each attempt waits half a second inside SQLite, where nothing can stop it.
void Database::failUnlessBusy(const QSqlError& error, int attempts) const
{
    constexpr unsigned busy = 5;
    constexpr int attemptsPerSecond = 2;
    if ((error.nativeErrorCode().toUInt() & 0xFFU) != busy)
        fail(error);
    if (m_control.stop.stop_requested() || attempts >= 30 * attemptsPerSecond)
        throw Error(WorkspaceError::Locked, m_file.toStdString());
    if (attempts >= noticeableWait.count() * attemptsPerSecond)
        m_control.reportWait(Phase::WaitingForWorkspace);
}

void Database::fail(const QSqlError& error) const
{
    enum Code : std::uint8_t { Sql = 1, Corrupt = 11, Full = 13, NotADatabase = 26 };
    const auto code = error.nativeErrorCode().toUInt() & 0xFFU;
    ErrorCode errorCode = code == Full ? SystemError::DiskFull : SystemError::Unwritable;
    errorCode = code == Sql || code == Corrupt || code == NotADatabase ? WorkspaceError::Damaged : errorCode;
    throw Error(errorCode, m_file.toStdString(), error.databaseText().toStdString());
}

void prepareForWriting(const Workspace& workspace)
{
    workspace.create();
    if (QFileInfo::exists(workspace.databaseFile()))
        const Database usable(workspace, Database::Access::Write);
}

void forEachRow(const Workspace& workspace, const std::string& sql, const QVariantList& values,
                const std::function<void(const QSqlQuery&)>& visit)
{
    Database database(workspace, Database::Access::Read);
    if (!database.exists())
        return;
    QSqlQuery query = database.run(sql, values);
    while (query.next())
        visit(query);
    database.requireSound(query);
}

} // namespace rowmend
