#include "engine/delivery/shared_log.h"

#include "engine/base/qt/qt_text.h"
#include "engine/warehouse/batch_insert.h"
#include "engine/workspace/dialect_json.h"

#include <QJsonDocument>
#include <QScopeGuard>

namespace rowmend {
namespace {

constexpr auto loggedTexts =
    std::to_array<std::pair<const char*, QString Run::*>>({{"run_id", &Run::runId},
                                                           {"file_name", &Run::fileName},
                                                           {"table_name", &Run::table},
                                                           {"recipe", &Run::recipe},
                                                           {"delivery_id", &Run::deliveryId},
                                                           {"fingerprint", &Run::fingerprint},
                                                           {"approved_by", &Run::approvedBy},
                                                           {"error_text", &Run::error}});
constexpr auto loggedCounts = std::to_array<std::pair<const char*, Count Run::*>>(
    {{"raw_count", &Run::rawLines},
     {"healed_count", &Run::records},
     {"repaired_count", &Run::healed},
     {"to_review_count", &Run::toReview},
     {"quarantined_count", &Run::quarantined},
     {"sent_count", &Run::sent},
     {"loaded_count", &Run::loaded},
     {"rejected_count", &Run::rejected},
     {"conflict_count", &Run::conflicts},
     {"already_delivered_count", &Run::alreadyDelivered}});

// A log from an earlier release lacks these columns until a user who may alter it pushes.
constexpr std::array optionalLogColumns{"location",      "withdrawn_by",    "withdrawn_at",   "removed_count",
                                        "updated_count", "unchanged_count", "duplicate_count"};

// The values follow the order of optionalLogColumns.
std::array<std::string, optionalLogColumns.size()> optionalValuesOf(const Run& run)
{
    return {run.location.toStdString(),
            run.withdrawnBy.toStdString(),
            storedTime(run.withdrawnAt).toStdString(),
            std::to_string(run.removed),
            std::to_string(run.updated),
            std::to_string(run.unchanged),
            std::to_string(run.duplicates)};
}

std::string optionalType(std::string_view name, const SqlDialect& sql)
{
    return name.ends_with("_count") ? "BIGINT" : sql.textType();
}

// Returns the list of required columns, each followed by the given type for its kind.
std::string logColumns(const std::string& text = {}, const std::string& count = {},
                       const std::string& time = {})
{
    return commaList(loggedTexts, [&](const auto& each) { return each.first + text; }) + ", " +
           commaList(loggedCounts, [&](const auto& each) { return each.first + count; }) + ", status" + text +
           ", run_time" + time + ", findings" + text + ", line_counts" + text;
}

std::string columnsIn(const WarehouseTable& log)
{
    std::string columns = logColumns();
    for (const char* const name : optionalLogColumns) {
        if (log.column(name) != nullptr)
            columns.append(", ").append(name);
    }
    return columns;
}

std::vector<std::string> logRow(const Run& run, const WarehouseTable& log)
{
    std::vector<std::string> row;
    row.reserve(loggedTexts.size() + loggedCounts.size());
    for (const auto& [name, text] : loggedTexts)
        row.push_back((text == &Run::error ? run.sharedError() : run.*text).toStdString());
    for (const auto& [name, count] : loggedCounts)
        row.push_back(std::to_string(run.*count));
    row.insert(row.end(), {wordFor(run.status, runStatusNames).toStdString(),
                           run.time.toUTC().toString(u"yyyy-MM-dd HH:mm:ss.zzz").toStdString(),
                           compactJson(findingsJson(run.findings)).toStdString(),
                           compactJson(linesJson(run.lines)).toStdString()});
    const auto optionalValues = optionalValuesOf(run);
    for (std::size_t index = 0; index < optionalValues.size(); ++index) {
        if (log.column(optionalLogColumns.at(index)) != nullptr)
            row.push_back(optionalValues.at(index));
    }
    return row;
}

Run runInLog(const SqlRow& row, const QString& destination)
{
    const auto textOf = [&](const char* column) { return toQt(row.optionalText(column)); };
    Run run{.time = QDateTime::fromString(textOf("run_time").replace(u' ', u'T') + u'Z', Qt::ISODateWithMs),
            .location = textOf("location"),
            .status = choiceNamed<RunStatus>(textOf("status"), runStatusNames).value_or(RunStatus::Failed),
            .destination = destination,
            .withdrawnBy = textOf("withdrawn_by"),
            .withdrawnAt = timeStored(textOf("withdrawn_at")),
            .removed = textOf("removed_count").toLongLong(),
            .updated = textOf("updated_count").toLongLong(),
            .unchanged = textOf("unchanged_count").toLongLong(),
            .duplicates = textOf("duplicate_count").toLongLong()};
    for (const auto& [name, text] : loggedTexts)
        run.*text = textOf(name);
    for (const auto& [name, count] : loggedCounts)
        run.*count = textOf(name).toLongLong();
    const QJsonDocument findings = QJsonDocument::fromJson(textOf("findings").toUtf8());
    const QJsonDocument lines = QJsonDocument::fromJson(textOf("line_counts").toUtf8());
    std::ranges::transform(kindNames, run.findings.begin(),
                           [&](std::string_view name) { return findings[toQt(name)].toInteger(); });
    std::ranges::transform(fateNames, run.lines.begin(),
                           [&](std::string_view name) { return lines[toQt(name)].toInteger(); });
    return run;
}

} // namespace

std::string sharedLogCreation(const SqlDialect& sql)
{
    const std::string time = std::string(" ") + sql.traits().timestampType;
    return sql.tableCreation(sql.ownTable({}, sharedLogName)) + " (" +
           logColumns(' ' + sql.textType(), " BIGINT", time) + ", " +
           commaList(optionalLogColumns,
                     [&](const char* name) { return name + (' ' + optionalType(name, sql)); }) +
           ')' + sql.tableOptions();
}

void writeSharedLog(const SqlDialect& sql, const std::vector<Run>& runs)
{
    OdbcConnection& connection = sql.connection();
    if (!sql.findBeside({}, sharedLogName).exists())
        connection.query(sharedLogCreation(sql));
    WarehouseTable log = sql.findBeside({}, sharedLogName);
    for (const char* const column : optionalLogColumns)
        sql.addColumn(log, column, optionalType(column, sql));
    const std::string name = sql.sqlName(log);
    connection.begin();
    const auto undo = qScopeGuard([&] { connection.rollBack(); });
    for (const Run& run : runs)
        connection.query("DELETE FROM " + name + " WHERE run_id = ?", {run.runId.toStdString()});
    BatchInsert insert(connection, "INSERT INTO " + name + " (" + columnsIn(log) + ')',
                       logRow({}, log).size());
    for (const Run& run : runs) {
        const std::vector<std::string> row = logRow(run, log);
        std::vector<SqlValue> values(row.size());
        std::ranges::transform(row, values.begin(),
                               [](const std::string& text) { return text.empty() ? SqlValue() : text; });
        insert.add(values);
    }
    insert.flush();
    connection.commit();
}

std::vector<Run> runsInSharedLog(const SqlDialect& sql, const QString& destination)
{
    std::vector<Run> runs;
    if (const WarehouseTable log = sql.findBeside({}, sharedLogName); log.exists())
        sql.connection().run({"SELECT * FROM " + sql.sqlName(log) + " ORDER BY run_time"},
                             [&](const SqlRow& row) { runs.push_back(runInLog(row, destination)); });
    return runs;
}

} // namespace rowmend
