#include "engine/workspace/alert_store.h"

#include "engine/base/qt/qt_text.h"
#include "engine/workspace/database.h"

namespace rowmend {
namespace {

constexpr std::array alertTexts{&Alert::runId,  &Alert::fileName,   &Alert::destination, &Alert::table,
                                &Alert::counts, &Alert::firstError, &Alert::nextStep};

void writeSending(Database& database, const QString& alertId, const AlertSending& sending)
{
    database.run("INSERT OR REPLACE INTO alert_sendings (alert_id, route, attempts, tried_at, sent, error) "
                 "VALUES (?, ?, ?, ?, ?, ?)",
                 {alertId, wordFor(sending.route, alertRouteNames), sending.attempts,
                  storedTime(sending.triedAt), sending.isSent, sending.error});
}

std::vector<Alert> alertsWhere(const Workspace& workspace, const std::string& condition,
                               const QVariantList& values)
{
    std::vector<Alert> alerts;
    const std::string sql = "SELECT alert_id, kind, raised_at, run_id, file_name, destination, table_name, "
                            "counts, first_error, next_step, route, attempts, tried_at, sent, error "
                            "FROM alerts LEFT JOIN alert_sendings USING (alert_id) WHERE " +
                            condition + " ORDER BY raised_at, alerts.rowid, route";
    forEachRow(workspace, sql, values, [&](const QSqlQuery& row) {
        const auto text = [&](int column) { return row.value(column).toString(); };
        if (alerts.empty() || alerts.back().id != text(0)) {
            alerts.push_back({text(0),
                              choiceNamed<AlertKind>(text(1), alertKindNames).value_or(AlertKind::LoadFailed),
                              timeStored(text(2))});
            for (int column = 3; const auto member : alertTexts)
                alerts.back().*member = text(column++);
        }
        if (const auto route = choiceNamed<AlertRoute>(text(10), alertRouteNames))
            alerts.back().sendings.push_back(
                {*route, row.value(11).toInt(), timeStored(text(12)), row.value(13).toBool(), text(14)});
    });
    return alerts;
}

} // namespace

bool storeAlert(const Workspace& workspace, const Alert& alert)
{
    QVariantList values{alert.id, wordFor(alert.kind, alertKindNames), storedTime(alert.time)};
    for (const auto member : alertTexts)
        values += alert.*member;
    Database database(workspace, Database::Access::Write);
    bool isNew = false;
    database.transact([&] {
        const QSqlQuery insert = database.run(
            "INSERT OR IGNORE INTO alerts (alert_id, kind, raised_at, run_id, file_name, destination, "
            "table_name, counts, first_error, next_step) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            values);
        isNew = insert.numRowsAffected() > 0;
        for (std::size_t route = 0; isNew && route < alert.sendings.size(); ++route)
            writeSending(database, alert.id, alert.sendings[route]);
    });
    return isNew;
}

void saveSending(const Workspace& workspace, const QString& alertId, const AlertSending& sending)
{
    Database database(workspace, Database::Access::Write);
    writeSending(database, alertId, sending);
}

std::vector<Alert> loadAlerts(const Workspace& workspace, const QDateTime& since)
{
    return alertsWhere(workspace, "raised_at >= coalesce(?, '')", {storedTime(since)});
}

std::vector<Alert> loadAlertsOf(const Workspace& workspace, const QString& runId)
{
    return alertsWhere(workspace, "run_id = ?", {runId});
}

std::vector<Alert> loadUnsentAlerts(const Workspace& workspace)
{
    return alertsWhere(workspace, "NOT sent", {});
}

} // namespace rowmend
