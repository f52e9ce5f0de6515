#include "engine/snowflake/client/rejected_rows.h"

#include "engine/base/ascii.h"
#include "engine/base/fingerprint.h"
#include "engine/snowflake/client/errors.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <map>

namespace rowmend {
namespace {

std::string errorTableOf(const SqlDialect& sql, const WarehouseTable& table)
{
    return "ERROR_TABLE(" + sql.sqlName(table) + ')';
}

// An INSERT logs its values by column, with the one at fault inside an array.
std::string payloadOfStatement(const std::string& data, const std::string& column)
{
    auto payload = readPayload(data);
    if (!payload)
        return data;
    for (PayloadField& field : *payload) {
        if (field.key != column || !field.value.starts_with('[') || field.form != PayloadField::Form::Nested)
            continue;
        if (const auto inner = readPayload("{\"\":" + field.value.substr(1, field.value.size() - 2) + '}'))
            field = {column, inner->front().form, inner->front().value};
    }
    return payloadJson(*payload, true);
}

LoggedError errorInRow(const std::vector<std::string>& row)
{
    using namespace Qt::StringLiterals;
    using enum LoggedError::Content;
    const QJsonDocument about = QJsonDocument::fromJson(QByteArray::fromStdString(row[3]));
    const QJsonValue details = about[u"details"];
    const QJsonValue sent = QJsonDocument::fromJson(QByteArray::fromStdString(row[4]))[u"$1"];
    const auto text = [](const QJsonValue& value) { return value.toVariant().toString().toStdString(); };
    const QString service = about[u"service"].toString();
    const bool streamed = service == u"snowpipe_streaming";
    LoggedError error{.time = std::strtoll(row[0].c_str(), nullptr, 10),
                      .code = row[2],
                      .message = text(about[u"error_message"]),
                      .column = text(about[u"error_source"]),
                      .origin = text(details[streamed ? u"channel_name"_s : u"file_name"_s]),
                      .offset = text(details[streamed ? u"offset_token_upper_bound"_s : u"row_number"_s]),
                      .line = details[u"row_start_line"].toVariant().toLongLong(),
                      .content = streamed || service.isEmpty() ? Json : FileRecord,
                      .payload = text(sent),
                      .isTruncated = details[u"error_data_truncated"].toVariant().toBool()};
    if (const QString type = details[u"error_data_content_type"].toString();
        streamed && type == u"binary-base64") {
        error.content = InvalidUtf8;
        error.payload = QByteArray::fromBase64(sent.toString().toLatin1()).toStdString();
    } else if (streamed && type == u"json-invalid") {
        error.content = InvalidJson;
    } else if (!sent.isString()) {
        error.payload = payloadOfStatement(row[4], error.column);
    }
    // The JSON columns are kept as text, since parsing them would round long numbers.
    error.whole = QJsonDocument(QJsonObject{{u"timestamp"_s, qint64{error.time}},
                                            {u"query_id"_s, QString::fromStdString(row[1])},
                                            {u"error_code"_s, QString::fromStdString(row[2])},
                                            {u"error_metadata"_s, QString::fromStdString(row[3])},
                                            {u"error_data"_s, QString::fromStdString(row[4])}})
                      .toJson(QJsonDocument::Compact)
                      .toStdString();
    return error;
}

} // namespace

std::optional<std::vector<LoggedError>> readErrorTable(const SqlDialect& sql, const WarehouseTable& table,
                                                       const std::string& queryId)
{
    SqlResult result;
    try {
        const std::string filter = queryId.empty() ? "" : " WHERE query_id = " + sql.literal(queryId);
        result = sql.connection().run({"SELECT DATE_PART(EPOCH_SECOND, timestamp), query_id, error_code, "
                                       "error_metadata, error_data FROM " +
                                       errorTableOf(sql, table) + filter + " ORDER BY timestamp"});
    } catch (const OdbcError& error) {
        const std::string detail = lowered(error.detail());
        if (contains(detail, "error logging") || contains(detail, "error_logging") ||
            (contains(detail, "error table") && !contains(detail, "privilege")))
            return std::nullopt;
        throw;
    }
    std::vector<LoggedError> errors;
    std::map<std::string, int> twins;
    for (const std::vector<std::string>& row : result.rows) {
        const std::string digest = digestOfAll({table.name, row[0], row[1], row[2], row[3], row[4]}, 20);
        errors.emplace_back(errorInRow(row)).id = 'e' + digest + '-' + std::to_string(++twins[digest]);
    }
    return errors;
}

std::vector<LoggedError> requireErrorTable(const SqlDialect& sql, const WarehouseTable& table,
                                           const std::string& queryId)
{
    auto errors = readErrorTable(sql, table, queryId);
    if (!errors)
        throw Error(SnowflakeError::NoErrorTable, table.name);
    return std::move(*errors);
}

Count errorTableSize(const SqlDialect& sql, const WarehouseTable& table)
{
    return std::stoll(sql.connection().query("SELECT count(*) FROM " + errorTableOf(sql, table)).at(0).at(0));
}

void turnErrorLoggingOn(const SqlDialect& sql, const WarehouseTable& table)
{
    sql.connection().query("ALTER TABLE " + sql.sqlName(table) + " SET ERROR_LOGGING = TRUE");
}

void truncateErrorTable(const SqlDialect& sql, const WarehouseTable& table)
{
    sql.connection().query("TRUNCATE " + errorTableOf(sql, table));
}

Statement insertionOf(const SqlDialect& sql, const WarehouseTable& table, const Payload& payload)
{
    Statement insertion;
    std::vector<std::string> columns;
    const std::string values = commaList(payload, [&](const PayloadField& field) {
        columns.push_back(field.key);
        if (field.form == PayloadField::Form::Null)
            return "NULL";
        insertion.values.push_back(field.value);
        return field.form == PayloadField::Form::Nested ? "PARSE_JSON(?)" : "?";
    });
    insertion.sql =
        "INSERT INTO " + sql.sqlName(table) + " (" + sql.sqlNames(table, columns) + ") SELECT " + values;
    return insertion;
}

} // namespace rowmend
