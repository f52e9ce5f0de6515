#include "engine/snowflake/client/pipe.h"

#include "engine/base/ascii.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

#include <map>

namespace rowmend {
namespace {

constexpr const char* historyStart = "DATEADD(hour, -335, CURRENT_TIMESTAMP())";

// COPY_HISTORY and insertReport spell the statuses differently.
FileLoad::Status loadStatusNamed(const std::string& name)
{
    using enum FileLoad::Status;
    const std::string words = lowered(name);
    if (contains(words, "failed") || contains(words, "skipped"))
        return Skipped;
    if (contains(words, "partially"))
        return PartlyLoaded;
    return words == "loaded" ? Loaded : Loading;
}

Count countInCell(const std::string& text)
{
    return std::strtoll(text.c_str(), nullptr, 10);
}

QDateTime timeInCell(const std::string& seconds)
{
    return QDateTime::fromSecsSinceEpoch(countInCell(seconds), Qt::UTC);
}

std::string pipeUrl(const QualifiedName& pipe, const char* verb)
{
    return "/v1/data/pipes/" + percentEncoded(pipe.dotted()) + '/' + verb +
           "?requestId=" + QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

} // namespace

PipeStatus pipeStatus(const SnowflakeDialect& sql, const QualifiedName& pipe)
{
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(
        sql.connection().query("SELECT SYSTEM$PIPE_STATUS(" + sql.literal(pipe.sql()) + ')').at(0).at(0)));
    const auto text = [&](QStringView key) { return json[key].toString(); };
    const QStringList errors{text(u"error"), text(u"fault"), text(u"channelErrorMessage")};
    return {.state = text(u"executionState").toStdString(),
            .pendingFiles = json[u"pendingFileCount"].toInteger(),
            .lastIngested = QDateTime::fromString(text(u"lastIngestedTimestamp"), Qt::ISODateWithMs),
            .error = errors.join(u' ').simplified().toStdString()};
}

void setPipePaused(const SnowflakeDialect& sql, const QualifiedName& pipe, bool paused)
{
    sql.connection().query("ALTER PIPE " + pipe.sql() +
                           " SET PIPE_EXECUTION_PAUSED = " + (paused ? "TRUE" : "FALSE"));
}

Count refreshPipe(const SnowflakeDialect& sql, const QualifiedName& pipe, const QDateTime& since)
{
    const std::string limit =
        since.isValid()
            ? " MODIFIED_AFTER = " + sql.literal(since.toUTC().toString(Qt::ISODate).toStdString())
            : "";
    sql.connection().query("ALTER PIPE " + pipe.sql() + " REFRESH" + limit);
    // The driver returns no rows for ALTER.
    return countInCell(
        sql.connection().query("SELECT count(*) FROM TABLE(RESULT_SCAN(LAST_QUERY_ID()))").at(0).at(0));
}

std::vector<FileLoad> copyHistory(const SnowflakeDialect& sql, const QualifiedName& table)
{
    const std::string query =
        "SELECT file_name, status, DATE_PART(EPOCH_SECOND, last_load_time), row_parsed, row_count, "
        "first_error_message, first_error_line_number, pipe_name, stage_location, "
        "DATE_PART(EPOCH_SECOND, pipe_received_time) FROM TABLE(" +
        sql.quoted(table.database) + ".INFORMATION_SCHEMA.COPY_HISTORY(TABLE_NAME => " +
        sql.literal(table.sql()) + ", START_TIME => " + historyStart + ")) ORDER BY last_load_time";
    std::vector<FileLoad> loads;
    for (const auto& row : sql.connection().run({query}).rows)
        loads.push_back({row[0], loadStatusNamed(row[1]), timeInCell(row[2]), countInCell(row[3]),
                         countInCell(row[4]), row[5], countInCell(row[6]), row[7], row[8], !row[9].empty()});
    return loads;
}

std::vector<PipeDay> pipeUsage(const SnowflakeDialect& sql, const QualifiedName& pipe)
{
    const std::string query = "SELECT DATE_PART(EPOCH_SECOND, start_time), credits_used, bytes_inserted, "
                              "files_inserted FROM TABLE(" +
                              sql.quoted(pipe.database) +
                              ".INFORMATION_SCHEMA.PIPE_USAGE_HISTORY(DATE_RANGE_START => " + historyStart +
                              ", DATE_RANGE_END => CURRENT_TIMESTAMP(), PIPE_NAME => " +
                              sql.literal(pipe.sql()) + "))";
    constexpr int daysKept = 14;
    std::map<QDate, PipeDay> byDay;
    for (int back = 0; back < daysKept; ++back)
        byDay[QDateTime::currentDateTimeUtc().date().addDays(-back)];
    for (const auto& row : sql.connection().run({query}).rows) {
        PipeDay& day = byDay[timeInCell(row[0]).date()];
        day.credits += QByteArray::fromStdString(row[1]).toDouble();
        day.bytes += countInCell(row[2]);
        day.files += countInCell(row[3]);
    }
    std::vector<PipeDay> days;
    for (const auto& [date, day] : byDay)
        days.emplace_back(day).day = date;
    return days;
}

std::vector<StagedFile> filesAt(const SnowflakeDialect& sql, const std::string& location)
{
    const SqlResult listed = sql.connection().run({"LIST " + sql.location(location)});
    std::vector<StagedFile> files;
    files.reserve(listed.rows.size());
    for (std::size_t row = 0; row < listed.rows.size(); ++row) {
        QString time = QString::fromStdString(listed.at(row, "last_modified"));
        files.push_back({listed.at(row, "name"),
                         QDateTime::fromString(time.replace(QStringLiteral("GMT"), QStringLiteral("+0000")),
                                               Qt::RFC2822Date)});
    }
    return files;
}

void insertFiles(RestClient& rest, const QualifiedName& pipe, const std::vector<std::string>& paths)
{
    QJsonArray files;
    for (const std::string& path : paths)
        files += QJsonObject{{QStringLiteral("path"), QString::fromStdString(path)}};
    rest.callAccount("POST", pipeUrl(pipe, "insertFiles"), {{QStringLiteral("files"), files}});
}

std::vector<FileLoad> insertReport(RestClient& rest, const QualifiedName& pipe)
{
    std::vector<FileLoad> loads;
    for (const QJsonValue file :
         rest.callAccount("GET", pipeUrl(pipe, "insertReport")).value(u"files").toArray()) {
        loads.push_back(
            {.file = file[u"path"].toString().toStdString(),
             .status = file[u"complete"].toBool() ? loadStatusNamed(file[u"status"].toString().toStdString())
                                                  : FileLoad::Status::Loading,
             .time = QDateTime::fromString(file[u"lastInsertTime"].toString(), Qt::ISODateWithMs),
             .parsed = file[u"rowsParsed"].toInteger(),
             .loaded = file[u"rowsInserted"].toInteger(),
             .firstError = file[u"firstError"].toString(file[u"systemError"].toString()).toStdString(),
             .firstErrorLine = file[u"firstErrorLineNum"].toInteger(),
             .pipe = pipe.name,
             .isByPipe = true});
    }
    return loads;
}

} // namespace rowmend
