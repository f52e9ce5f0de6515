#include "engine/workspace/run_store.h"

#include "engine/workspace/database.h"
#include "engine/workspace/dialect_json.h"
#include "engine/workspace/qt_text.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <cerrno>
#include <csignal>

namespace rowmend {
namespace {

constexpr std::string_view columns =
    "run_id, delivery_id, run_time, file_name, fingerprint, status, destination, table_name, approved_by, "
    "raw_lines, records, healed, to_review, quarantined, sent, loaded, rejected, conflicts, "
    "already_delivered, findings, lines, recipe, error, "
    "running_pid";

// In the order of their columns.
constexpr std::array counts{
    &Run::rawLines, &Run::records, &Run::healed,   &Run::toReview,  &Run::quarantined,
    &Run::sent,     &Run::loaded,  &Run::rejected, &Run::conflicts, &Run::alreadyDelivered};

bool isAlive(const QVariant& pid)
{
    return !pid.isNull() && (::kill(pid.toInt(), 0) == 0 || errno == EPERM);
}

std::vector<Run> loadRuns(const Workspace& workspace, const char* condition, const QString& value)
{
    Database database(workspace, Database::Access::Read);
    if (!database.exists())
        return {};
    QSqlQuery query = database.run(
        ("SELECT " + std::string(columns) + " FROM runs WHERE " + condition + " ORDER BY run_time, rowid")
            .c_str(),
        {value});
    std::vector<Run> runs;
    while (query.next()) {
        int column = 0;
        const auto text = [&] { return query.value(column++).toString(); };
        Run run{.runId = text(),
                .deliveryId = text(),
                .time = QDateTime::fromString(text(), Qt::ISODateWithMs),
                .fileName = text(),
                .fingerprint = text()};
        if (const auto* const status = std::ranges::find(runStatusNames, text().toStdString());
            status != runStatusNames.end())
            run.status = static_cast<RunStatus>(status - runStatusNames.begin());
        run.destination = text();
        run.table = text();
        run.approvedBy = text();
        for (const auto count : counts)
            run.*count = query.value(column++).toLongLong();
        const QJsonObject findings = QJsonDocument::fromJson(text().toUtf8()).object();
        for (auto entry = findings.begin(); entry != findings.end(); ++entry) {
            if (const auto kind = kindNamed(entry.key().toStdString()))
                run.findings[indexOf(*kind)] = entry->toInteger();
        }
        const QJsonObject lines = QJsonDocument::fromJson(text().toUtf8()).object();
        for (std::size_t fate = 0; fate < fateNames.size(); ++fate)
            run.lines[fate] = lines[toQt(fateNames[fate])].toInteger();
        run.recipe = text();
        run.error = text();
        if (!isAlive(query.value(column)))
            runs.push_back(std::move(run));
    }
    return runs;
}

} // namespace

void saveRun(const Workspace& workspace, const Run& run, bool underWay)
{
    QVariantList values{
        run.runId,       run.deliveryId,  run.time.toUTC().toString(Qt::ISODateWithMs),
        run.fileName,    run.fingerprint, toQt(runStatusNames.at(static_cast<std::size_t>(run.status))),
        run.destination, run.table,       run.approvedBy};
    for (const auto count : counts)
        values += qlonglong{run.*count};
    values += {compactJson(findingsJson(run.findings)), compactJson(linesJson(run.lines)), run.recipe,
               run.error, underWay ? QVariant(QCoreApplication::applicationPid()) : QVariant()};
    std::string sql = "INSERT OR REPLACE INTO runs (" + std::string(columns) + ") VALUES (?";
    for (qsizetype more = 1; more < values.size(); ++more)
        sql += ", ?";
    Database(workspace, Database::Access::Write).run((sql + ')').c_str(), values);
}

std::vector<Run> loadRunsSince(const Workspace& workspace, const QDateTime& since)
{
    return loadRuns(workspace, "run_time >= ?",
                    since.isValid() ? since.toUTC().toString(Qt::ISODateWithMs) : QStringLiteral("0"));
}

std::vector<Run> loadRunsOf(const Workspace& workspace, const QString& fingerprint)
{
    return loadRuns(workspace, "fingerprint = ?", fingerprint);
}

std::set<std::string> contentsDeliveredAs(const Workspace& workspace, const QString& fileName,
                                          const QString& destination, const QString& table)
{
    std::set<std::string> fingerprints;
    for (const Run& run : loadRuns(workspace, "file_name = ?", fileName)) {
        if (run.delivered() && run.destination == destination &&
            run.table.compare(table, Qt::CaseInsensitive) == 0)
            fingerprints.insert(run.fingerprint.toStdString());
    }
    return fingerprints;
}

void reconcileRuns(const Workspace& workspace, const std::vector<Delivery>& deliveries)
{
    Database database(workspace, Database::Access::Write);
    database.transact([&] {
        for (const Delivery& delivery : deliveries) {
            database.run("UPDATE runs SET status = iif(rejected > 0, 'partly_loaded', 'loaded'), sent = "
                         "rejected + ?, loaded = ?, error = NULL, running_pid "
                         "= NULL WHERE run_id = ? AND status = 'failed'",
                         {qlonglong{delivery.records}, qlonglong{delivery.records}, toQt(delivery.runId)});
            if (delivery.withdrawn)
                database.run("UPDATE runs SET status = 'withdrawn' WHERE run_id = ? AND status IN ('loaded', "
                             "'partly_loaded')",
                             {toQt(delivery.runId)});
        }
    });
}

} // namespace rowmend
