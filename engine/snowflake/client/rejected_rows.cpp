#include "engine/snowflake/client/rejected_rows.h"

#include "engine/base/fingerprint.h"
#include "engine/text/lines.h"

#include <QRegularExpression>

#include <set>

namespace rowmend {
namespace {

std::vector<Reject> oncePerRecord(std::vector<Reject> rejects)
{
    std::set<std::tuple<std::string, LineNumber, std::string>> seen;
    std::vector<Reject> unique;
    for (Reject& reject : rejects) {
        // The text ends in the record's own line break, which would otherwise become a blank line.
        reject.record = withoutLineEnd(reject.record);
        // The error's later lines give the position, and may be in any language.
        reject.error.resize(findLineEnd(reject.error));
        // Without a line, equal records cannot be told from one record with two errors, and none may be lost.
        if (reject.line == 0 || seen.emplace(reject.file, reject.line, reject.record).second)
            unique.push_back(std::move(reject));
    }
    return unique;
}

} // namespace

std::vector<Reject> rejectsFoundBy(const SqlDialect& sql, const std::string& query)
{
    static const QRegularExpression columnName(QStringLiteral(R"re(\["(.*)":\d+\]$)re"));
    const SqlResult result = sql.connection().run({query});
    std::vector<Reject> rejects;
    for (std::size_t row = 0; row < result.rows.size(); ++row) {
        const std::string start = result.at(row, "row_start_line");
        rejects.push_back(
            {.file = result.at(row, "file"),
             .line = std::strtoll((start.empty() ? result.at(row, "line") : start).c_str(), nullptr, 10),
             .code = result.at(row, "code"),
             .error = result.at(row, "error"),
             .column = columnName.match(QString::fromStdString(result.at(row, "column_name")))
                           .captured(1)
                           .toStdString(),
             .record = result.at(row, "rejected_record")});
    }
    return oncePerRecord(std::move(rejects));
}

std::vector<Reject> rejectsOfCopy(const SqlDialect& sql, const WarehouseTable& table, const std::string& job)
{
    return rejectsFoundBy(sql, "SELECT * FROM TABLE(VALIDATE(" + sql.sqlName(table) + ", JOB_ID => " +
                                   sql.literal(job) + "))");
}

std::vector<Reject> rejectsOfPipe(const SqlDialect& sql, const std::string& pipe)
{
    return rejectsFoundBy(sql, "SELECT * FROM TABLE(VALIDATE_PIPE_LOAD(PIPE_NAME => " + sql.literal(pipe) +
                                   ", START_TIME => DATEADD(hour, -335, CURRENT_TIMESTAMP())))");
}

std::vector<Reject> rejectsInErrorTable(const SqlDialect& sql, const WarehouseTable& table,
                                        const std::string& queryId)
{
    std::vector<Reject> rejects;
    for (const LoggedError& error : requireErrorTable(sql, table, queryId)) {
        if (error.content == LoggedError::Content::FileRecord && !error.isTruncated)
            rejects.push_back({.file = error.origin,
                               .line = error.line,
                               .code = error.code,
                               .error = error.message,
                               .column = error.column,
                               .record = error.payload});
    }
    return oncePerRecord(std::move(rejects));
}

// The id leaves out the line number, which Snowflake's functions each count differently.
std::string foreignRejectId(const std::string& table, const std::string& file, const std::string& record,
                            int twin)
{
    return digestOfAll({table, file, record}, 24) + '-' + std::to_string(twin);
}

} // namespace rowmend
