#include "engine/jobs/audit/team_log.h"

#include "engine/jobs/push/link.h"
#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/warehouse/batch_insert.h"
#include "engine/workspace/dialect_json.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_store.h"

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

// A log that an earlier release made lacks these until a user who may alter it pushes.
constexpr std::array optionalLogColumns{"location", "withdrawn_by", "withdrawn_at", "removed_count"};

std::string optionalType(std::string_view name, const SqlDialect& sql)
{
    return name.ends_with("_count") ? "BIGINT" : sql.textType();
}

// Each name with the type for its kind of column.
std::string logColumns(const std::string& text = {}, const std::string& count = {},
                       const std::string& time = {})
{
    return commaList(loggedTexts, [&](const auto& each) { return each.first + text; }) + ", " +
           commaList(loggedCounts, [&](const auto& each) { return each.first + count; }) + ", status" + text +
           ", run_time" + time + ", findings" + text + ", line_counts" + text;
}

bool hasOptionalColumns(const WarehouseTable& log)
{
    return std::ranges::all_of(optionalLogColumns,
                               [&](const char* name) { return log.column(name) != nullptr; });
}

std::string columnsIn(const WarehouseTable& log)
{
    return logColumns() +
           (hasOptionalColumns(log) ? ", " + commaList(optionalLogColumns, std::identity()) : "");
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
    if (hasOptionalColumns(log))
        row.insert(row.end(), {run.location.toStdString(), run.withdrawnBy.toStdString(),
                               storedTime(run.withdrawnAt).toStdString(), std::to_string(run.removed)});
    return row;
}

Run runInLog(const std::vector<std::string>& row, const QString& destination)
{
    Run run{.destination = destination};
    auto value = row.begin();
    for (const auto& [name, text] : loggedTexts)
        run.*text = toQt(*value++);
    for (const auto& [name, count] : loggedCounts)
        run.*count = toQt(*value++).toLongLong();
    run.status = choiceNamed<RunStatus>(toQt(*value++), runStatusNames).value_or(RunStatus::Failed);
    run.time = QDateTime::fromString(toQt(*value++).replace(u' ', u'T') + u'Z', Qt::ISODateWithMs);
    const QJsonDocument findings = QJsonDocument::fromJson(QByteArray::fromStdString(*value++));
    const QJsonDocument lines = QJsonDocument::fromJson(QByteArray::fromStdString(*value++));
    if (value != row.end()) {
        run.location = toQt(*value++);
        run.withdrawnBy = toQt(*value++);
        run.withdrawnAt = timeStored(toQt(*value++));
        run.removed = toQt(*value).toLongLong();
    }
    std::ranges::transform(kindNames, run.findings.begin(),
                           [&](std::string_view name) { return findings[toQt(name)].toInteger(); });
    std::ranges::transform(fateNames, run.lines.begin(),
                           [&](std::string_view name) { return lines[toQt(name)].toInteger(); });
    return run;
}

void writeTeamLog(const SqlDialect& sql, const std::vector<Run>& runs)
{
    OdbcConnection& connection = sql.connection();
    if (!sql.findBeside({}, teamLogName).exists())
        connection.query(teamLogCreation(sql));
    WarehouseTable log = sql.findBeside({}, teamLogName);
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

bool keepsTeamLog(const QString& destination, const Workspace& workspace)
{
    try {
        return loadDestination(workspace, destination).keepsAuditLog;
    } catch (const Error&) {
        return false; // The run itself has said so.
    }
}

} // namespace

std::string teamLogCreation(const SqlDialect& sql)
{
    const std::string time = sql.brand() == Brand::Snowflake
                                 ? " TIMESTAMP_NTZ"
                                 : (sql.brand() == Brand::MariaDb ? " DATETIME(3)" : " TIMESTAMP");
    return sql.tableCreation(sql.ownTable({}, teamLogName)) + " (" +
           logColumns(' ' + sql.textType(), " BIGINT", time) + ", " +
           commaList(optionalLogColumns,
                     [&](const char* name) { return name + (' ' + optionalType(name, sql)); }) +
           ')' + sql.tableOptions();
}

QString updateTeamLog(const QString& destination, const Workspace& workspace, const Control& control)
{
    if (!keepsTeamLog(destination, workspace))
        return {};
    try {
        const std::vector<Run> runs = loadUnloggedRuns(workspace, destination);
        const Link link(destination, workspace, Link::Purpose::Write, control);
        writeTeamLog(link.requireWarehouse().sql(), runs);
        markLogged(workspace, runs);
        return {};
    } catch (const Cancelled&) {
        return Words::tr("pipeline_audit_log was not updated, and will be with the next push. %1")
            .arg(QString())
            .trimmed();
    } catch (const std::exception&) {
        return Words::tr("pipeline_audit_log was not updated, and will be with the next push. %1")
            .arg(failureText());
    }
}

std::vector<Run> readTeamLog(const QString& destination, const Workspace& workspace, const Control& control)
{
    const Link link(destination, workspace, Link::Purpose::Read, control);
    const SqlDialect& sql = link.requireWarehouse().sql();
    std::vector<Run> runs;
    if (const WarehouseTable log = sql.findBeside({}, teamLogName); log.exists()) {
        for (const auto& row :
             sql.connection()
                 .run({"SELECT " + columnsIn(log) + " FROM " + sql.sqlName(log) + " ORDER BY run_time"})
                 .rows)
            runs.push_back(runInLog(row, destination));
    }
    return runs;
}

} // namespace rowmend
