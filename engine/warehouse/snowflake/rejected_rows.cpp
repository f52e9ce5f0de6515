#include "engine/warehouse/snowflake/rejected_rows.h"

#include "engine/text/lines.h"
#include "engine/warehouse/snowflake/error_table.h"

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
        // Later lines give the place, and may be in any language.
        reject.error.resize(findLineEnd(reject.error));
        if (seen.emplace(reject.file, reject.line, reject.record).second)
            unique.push_back(std::move(reject));
    }
    return unique;
}

std::vector<Reject> rejectsValidatedBy(const SqlDialect& sql, const std::string& call)
{
    static const QRegularExpression columnName(QStringLiteral(R"re(\["(.*)":\d+\]$)re"));
    const SqlResult result = sql.connection().run({"SELECT * FROM TABLE(" + call + ')'});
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

} // namespace

std::vector<Reject> rejectsOfCopy(const SqlDialect& sql, const WarehouseTable& table, const std::string& job)
{
    return rejectsValidatedBy(sql,
                              "VALIDATE(" + sql.sqlName(table) + ", JOB_ID => " + sql.literal(job) + ')');
}

std::vector<Reject> rejectsOfPipe(const SqlDialect& sql, const std::string& pipe)
{
    return rejectsValidatedBy(sql, "VALIDATE_PIPE_LOAD(PIPE_NAME => " + sql.literal(pipe) +
                                       ", START_TIME => DATEADD(hour, -335, CURRENT_TIMESTAMP()))");
}

std::vector<Reject> rejectsInErrorTable(const SqlDialect& sql, const WarehouseTable& table)
{
    std::vector<Reject> rejects;
    for (const LoggedError& error : requireErrorTable(sql, table)) {
        if (error.content == LoggedError::Content::FileRecord && !error.isTruncated)
            rejects.push_back({.file = error.origin,
                               .line = std::strtoll(error.offset.c_str(), nullptr, 10),
                               .code = error.code,
                               .error = error.message,
                               .column = error.column,
                               .record = error.payload});
    }
    return oncePerRecord(std::move(rejects));
}

} // namespace rowmend
