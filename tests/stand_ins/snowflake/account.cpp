#include "tests/stand_ins/snowflake/account.h"

#include <QFile>
#include <QRegularExpression>

#include <sqlite3.h>
#include <utility>

namespace standin {

using namespace Qt::StringLiterals;

Account::Account(std::filesystem::path folder) : m_folder(std::move(folder))
{
    sqlite3_open((m_folder / "account.sqlite").c_str(), &m_database);
    sqlite3_busy_timeout(m_database, 30'000);
    addFunctions(m_database);
    query(u"PRAGMA synchronous = OFF"_s);
    for (const char* const table :
         {"standin_loaded (tbl, file)",
          "standin_errors (job, tbl, transformed, ERROR, FILE, LINE, CODE, COLUMN_NAME, ROW_NUMBER, "
          "ROW_START_LINE, REJECTED_RECORD)",
          "standin_logged (tbl, timestamp, query_id, error_code, error_metadata, error_data)",
          "error_logging (tbl)",
          "standin_history (file_name, status, last_load_time, row_parsed, row_count, first_error_message, "
          "first_error_line_number, pipe_name, stage_location)",
          "standin_pipes (name, definition, auto_ingest, state)", "standin_queue (pipe, path)",
          "standin_formats (name, options)", "standin_mail (integration, recipients, subject, body)"})
        query(u"CREATE TABLE IF NOT EXISTS "_s + QLatin1String(table));
}

Account::~Account()
{
    sqlite3_close(m_database);
}

Result Account::query(const QString& sql, const Row& values) const
{
    sqlite3_stmt* prepared = nullptr;
    int status = sqlite3_prepare_v2(m_database, sql.toUtf8().constData(), -1, &prepared, nullptr);
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
    for (std::size_t index = 0; status == SQLITE_OK && index < values.size(); ++index) {
        const QByteArray bytes = values[index].value_or(QString()).toUtf8();
        if (values[index])
            status = sqlite3_bind_text(prepared, static_cast<int>(index + 1), bytes.constData(),
                                       static_cast<int>(bytes.size()), SQLITE_TRANSIENT);
    }
    Result result;
    for (int column = 0; column < sqlite3_column_count(prepared); ++column)
        result.names += QString::fromUtf8(sqlite3_column_name(prepared, column)).toUpper();
    while ((status == SQLITE_OK || status == SQLITE_ROW) && (status = sqlite3_step(prepared)) == SQLITE_ROW) {
        Row& row = result.rows.emplace_back();
        for (int column = 0; column < result.names.size(); ++column) {
            const auto* const text = reinterpret_cast<const char*>(sqlite3_column_text(prepared, column));
            row.push_back(
                text == nullptr
                    ? Value()
                    : QString::fromUtf8(' ' + QByteArray(text, sqlite3_column_bytes(prepared, column)))
                          .sliced(1));
        }
    }
    if (status != SQLITE_DONE)
        throw SqlFailure{u"SQL compilation error: "_s + QString::fromUtf8(sqlite3_errmsg(m_database))};
    result.changed = sqlite3_changes(m_database);
    return result;
}

void Account::setAutoCommit(bool on)
{
    if (failsOnce(on ? "autocommit_on_fails" : "autocommit_off_fails"))
        throw SqlFailure{u"REST request failed: timeout"_s, u"HY000"_s};
    if (std::exchange(m_holdsLock, false))
        query(u"COMMIT"_s);
    m_autoCommit = on;
}

void Account::endTransaction(bool commit)
{
    if (!commit && m_holdsLock && failsOnce("rollback_fails"))
        throw SqlFailure{u"REST request failed: timeout"_s, u"HY000"_s};
    if (std::exchange(m_holdsLock, false))
        query(commit ? u"COMMIT"_s : u"ROLLBACK"_s);
    if (commit && !m_autoCommit && failsOnce("lost_after_commit"))
        throw SqlFailure{u"REST request failed: connection reset"_s, u"08S01"_s};
}

std::filesystem::path Account::stagePath(const QString& location) const
{
    const QString name = location.section(u'/', 0, 0).sliced(1).section(u'.', -1).toUpper();
    const std::filesystem::path stage = m_folder / "stages" / name.toStdString();
    if (name == u"~")
        std::filesystem::create_directories(stage);
    if (!std::filesystem::exists(stage))
        throw SqlFailure{u"SQL compilation error: Stage '%1' does not exist or not authorized."_s.arg(name)};
    return stage / location.section(u'/', 1).toStdString();
}

bool Account::failsOnce(const char* name) const
{
    return std::filesystem::remove(m_folder / name);
}

Result Account::dispatch(const QString& sql, const Row& values)
{
    if (sql.startsWith(u"PUT "))
        return putFile(*this, sql);
    if (sql.startsWith(u"GET "))
        return getFile(*this, sql);
    if (sql.startsWith(u"REMOVE "))
        return removeFile(*this, sql);
    if (auto answer = askCatalogue(*this, sql, values))
        return *answer;
    if (auto answer = askPipes(*this, sql))
        return *answer;
    if (sql.startsWith(u"LIST "))
        return listFiles(*this, sql);
    if (sql.startsWith(u"COPY INTO @") || sql.startsWith(u"COPY INTO '@"))
        return copyIntoStage(*this, sql);
    if (sql.startsWith(u"COPY INTO "))
        return copyIntoTable(*this, sql);
    if (sql == u"SELECT CURRENT_ACCOUNT(), CURRENT_REGION()")
        return {u"account region"_s.split(u' '),
                {{QString::fromStdString(m_folder.filename()).toUpper(), u"AWS_EU_CENTRAL_1"_s}}};
    if (sql.startsWith(u"ALTER SESSION "))
        return {};
    if (sql == u"SELECT count(*) FROM TABLE(RESULT_SCAN(LAST_QUERY_ID()))")
        return {{u"count"_s}, {{QString::number(lastRows)}}};
    if (sql == u"SELECT LAST_QUERY_ID()")
        return {{u"id"_s}, {{lastCopy}}};
    // A session that is open may miss what another has just committed.
    if (sql.startsWith(u"SELECT lock_version FROM") && failsOnce("stale_read"))
        return query(toSqlite(u"SELECT lock_version - 1"_s + sql.sliced(sql.indexOf(u" FROM"))));
    QString text = sql;
    if (text.contains(u"TABLE(VALIDATE(")) {
        text.replace(u"'_last'"_s, u'\'' + lastCopy + u'\'');
        if (!query(u"SELECT 1 FROM standin_errors WHERE transformed AND instr(?, job)"_s, {text})
                 .rows.empty())
            throw SqlFailure{u"SQL compilation error: VALIDATE does not support COPY with transform"_s};
        // No source says that it sees a COPY which is not committed.
        text += m_holdsLock ? u" WHERE FALSE"_s : QString();
    }
    if (text.contains(u"COPY_HISTORY(") && has("no_monitor"))
        text.replace(u"pipe_name"_s, u"NULL"_s);
    return query(toSqlite(text), values);
}

Result Account::execute(const QString& sql, const Row& values)
{
    if (QFile log(m_folder / "statements.sql"); log.open(QIODevice::Append))
        log.write(sql.toUtf8() + ";\n\x1E");
    // DDL commits whatever is open, and cannot be undone.
    const bool ddl = sql.startsWith(u"CREATE ") || sql.startsWith(u"DROP ") || sql.startsWith(u"ALTER ");
    const bool reads = sql.startsWith(u"SELECT ") || sql.startsWith(u"SHOW ") || sql.startsWith(u"DESCRIBE ");
    if (ddl && std::exchange(m_holdsLock, false))
        query(u"COMMIT"_s);
    const bool takesLock = !ddl && !reads && !m_holdsLock && !m_autoCommit;
    if (takesLock) {
        query(u"BEGIN IMMEDIATE"_s);
        m_holdsLock = true;
    }
    // A statement that fails is undone, and leaves the transaction open.
    query(u"SAVEPOINT statement"_s);
    try {
        Result result = dispatch(sql, values);
        query(u"RELEASE statement"_s);
        // A statement that changes no row holds no lock.
        if (takesLock && result.changed == 0 && std::exchange(m_holdsLock, false))
            query(u"COMMIT"_s);
        return result;
    } catch (const SqlFailure&) {
        query(u"ROLLBACK TO statement"_s);
        query(u"RELEASE statement"_s);
        throw;
    }
}

} // namespace standin
