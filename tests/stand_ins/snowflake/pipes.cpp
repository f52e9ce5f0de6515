// Snowpipe. It loads only when a test says STANDIN INGEST, so that queued and loaded can be told apart.
#include "tests/stand_ins/snowflake/staged_files.h"

#include <QDateTime>
#include <QRegularExpression>

namespace standin {
namespace {

using namespace Qt::StringLiterals;

struct StoredPipe {
    QString name;
    QString definition;
    bool autoIngests = false;
    QString state;

    QString location() const { return QRegularExpression(uR"(@[^\s)']+)"_s).match(definition).captured(); }
};

StoredPipe pipeNamed(const Account& account, const QString& name)
{
    const Result found = account.query(u"SELECT * FROM standin_pipes WHERE name = ?"_s, {lastNameIn(name)});
    if (found.rows.empty())
        throw SqlFailure{u"SQL compilation error: Pipe '%1' does not exist or not authorized."_s.arg(name)};
    const Row& row = found.rows.front();
    return {*row[0], *row[1], row[2] == u"TRUE"_s, *row[3]};
}

// It remembers names, not contents, and failed files too.
bool hasSeen(const Account& account, const StoredPipe& pipe, const QString& file)
{
    return !account
                .query(u"SELECT 1 FROM standin_history WHERE pipe_name = ? AND file_name = ?"_s,
                       {pipe.name, file})
                .rows.empty();
}

Result queueUnseen(const Account& account, const StoredPipe& pipe, const QDateTime& since)
{
    Result queued{u"File Status"_s.split(u' ')};
    for (const Row& row : listFiles(account, u"LIST "_s + pipe.location()).rows) {
        const QString file = row[0]->section(u'/', 1).mid(pipe.location().section(u'/', 1).size());
        if (hasSeen(account, pipe, file) ||
            QDateTime::fromString(row[3]->chopped(3) + u"+0000"_s, Qt::RFC2822Date) < since)
            continue;
        account.query(u"INSERT INTO standin_queue VALUES (?, ?)"_s, {pipe.name, file});
        queued.rows.push_back({file, u"SENT"_s});
    }
    return queued;
}

void ingest(Account& account, const StoredPipe& pipe)
{
    if (pipe.autoIngests)
        queueUnseen(account, pipe, {});
    const qsizetype format = pipe.definition.indexOf(u"FILE_FORMAT");
    QString options = u' ' + pipe.definition.mid(format) + u" ON_ERROR = SKIP_FILE FORCE = TRUE"_s;
    if (const QString named = Options(options).text("FORMAT_NAME", ""); !named.isEmpty())
        options += formatNamed(account, named);
    for (const Row& row :
         account.query(u"DELETE FROM standin_queue WHERE pipe = ? RETURNING path"_s, {pipe.name}).rows) {
        if (!hasSeen(account, pipe, *row[0]))
            copyIntoTable(account,
                          pipe.definition.left(format) + u" FILES = ('"_s + *row[0] + u"')"_s + options,
                          pipe.name);
    }
}

} // namespace

std::optional<Result> askPipes(Account& account, const QString& sql)
{
    QRegularExpressionMatch match;
    const auto is = [&](const QString& pattern) {
        return (match =
                    QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).match(sql))
            .hasMatch();
    };
    const auto pipe = [&] { return pipeNamed(account, match.captured(1)); };
    if (is(uR"(^CREATE PIPE (?:IF NOT EXISTS )?(\S+) AUTO_INGEST = (\w+) AS\s+(.*))"_s))
        return account.query(u"INSERT INTO standin_pipes VALUES (?, ?, ?, 'RUNNING')"_s,
                             {lastNameIn(match.captured(1)), match.captured(3), match.captured(2)});
    if (is(uR"(^DESCRIBE PIPE (\S+))"_s))
        return Result{
            u"name definition notification_channel"_s.split(u' '),
            {{pipe().name, pipe().definition, pipe().autoIngests ? u"arn:aws:sqs:queue"_s : Value()}}};
    if (is(uR"(^ALTER PIPE (\S+) SET PIPE_EXECUTION_PAUSED = (\w+))"_s))
        return account.query(
            u"UPDATE standin_pipes SET state = iif(? = 'TRUE', 'PAUSED', 'RUNNING') WHERE name = ?"_s,
            {match.captured(2), pipe().name});
    if (is(uR"(^ALTER PIPE (\S+) REFRESH(?: MODIFIED_AFTER = '(.*)')?$)"_s)) {
        const QDateTime since = std::max(QDateTime::currentDateTimeUtc().addDays(-7),
                                         QDateTime::fromString(match.captured(2), Qt::ISODate));
        account.lastRows = queueUnseen(account, pipe(), since).rows.size();
        return Result();
    }
    if (sql.contains(u"SYSTEM$PIPE_STATUS") && account.has("no_monitor"))
        throw SqlFailure{u"SQL access control error: Insufficient privileges to operate on pipe"_s,
                         u"42501"_s};
    if (is(uR"(^SELECT SYSTEM\$PIPE_STATUS\('(.*)'\))"_s))
        return account.query(
            u"SELECT json_object('executionState', ?, 'pendingFileCount', (SELECT count(*) FROM standin_queue WHERE pipe = ?))"_s,
            {pipe().state, pipe().name});
    if (!is(uR"(^STANDIN INGEST (\S+))"_s))
        return std::nullopt;
    if (pipe().state == u"RUNNING")
        ingest(account, pipe());
    return Result();
}

} // namespace standin
