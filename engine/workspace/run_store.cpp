#include "engine/workspace/run_store.h"

#include "engine/base/fingerprint.h"
#include "engine/base/qt/qt_text.h"
#include "engine/workspace/database.h"
#include "engine/workspace/dialect_json.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSet>

#include <fcntl.h>

namespace rowmend {
namespace {

constexpr std::string_view runColumns =
    "run_id, delivery_id, run_time, file_name, fingerprint, status, destination, table_name, approved_by, "
    "raw_lines, records, healed, to_review, quarantined, sent, loaded, rejected, conflicts, "
    "already_delivered, removed, updated, unchanged, duplicates, findings, lines, recipe, error, "
    "shared_error, location, withdrawn_by, withdrawn_at, source_path, wait_reason, seen, waiting_rows, "
    "damaged_columns, running_pid";

// The members follow the order of runColumns.
constexpr std::array runCountFields{
    &Run::rawLines, &Run::records, &Run::healed,    &Run::toReview,  &Run::quarantined,
    &Run::sent,     &Run::loaded,  &Run::rejected,  &Run::conflicts, &Run::alreadyDelivered,
    &Run::removed,  &Run::updated, &Run::unchanged, &Run::duplicates};

// Each live run locks its own byte of one file. A process id would not do, since a reboot can reuse it.
constexpr const char* aliveLockName = "runs";

struct flock aliveByteOf(const QString& runId)
{
    constexpr std::size_t digits = 15;
    return {.l_type = F_WRLCK,
            .l_whence = SEEK_SET,
            .l_start = std::stoll(digestOfAll({runId.toStdString()}, digits), nullptr, 16),
            .l_len = 1};
}

bool isAlive(const Workspace& workspace, const QString& runId)
{
    const File file(::open(workspace.lockPath(aliveLockName).c_str(), O_RDONLY | O_CLOEXEC), {});
    struct flock byte = aliveByteOf(runId);
    return ::fcntl(file.descriptor(), F_OFD_GETLK, &byte) == 0 && byte.l_type != F_UNLCK;
}

template <std::size_t size>
void readNamedCounts(std::array<Count, size>& into, const std::array<std::string_view, size>& names,
                     const QString& json)
{
    const QJsonObject object = QJsonDocument::fromJson(json.toUtf8()).object();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString key = entry.key();
        const auto name = std::ranges::find_if(names, [&](std::string_view each) {
            return key == QLatin1String(each.data(), static_cast<qsizetype>(each.size()));
        });
        if (name != names.end())
            into[static_cast<std::size_t>(name - names.begin())] = entry->toInteger();
    }
}

// Runs repeat their tables, people and recipes, so `known` lets them share one copy of each.
Run runInRow(const QSqlQuery& query, QSet<QString>& known)
{
    int column = 0;
    const auto text = [&] { return query.value(column++).toString(); };
    const auto sharedText = [&] { return *known.insert(text()); };
    Run run{.runId = text(),
            .deliveryId = text(),
            .time = timeStored(text()),
            .fileName = text(),
            .fingerprint = text()};
    run.status = choiceNamed<RunStatus>(text(), runStatusNames).value_or(RunStatus::Failed);
    run.destination = sharedText();
    run.table = sharedText();
    run.approvedBy = sharedText();
    for (const auto count : runCountFields)
        run.*count = query.value(column++).toLongLong();
    readNamedCounts(run.findings, kindNames, text());
    readNamedCounts(run.lines, fateNames, text());
    run.recipe = sharedText();
    const QString error = text();
    run.setError(error, text());
    run.location = sharedText();
    run.withdrawnBy = sharedText();
    run.withdrawnAt = timeStored(text());
    run.sourcePath = query.value(column++).toByteArray().toStdString();
    run.waitReason = choiceNamed<WaitReason>(text(), waitReasonNames).value_or(WaitReason::None);
    run.seen = query.value(column++).toLongLong();
    if (const QVariant waiting = query.value(column++); !waiting.isNull())
        run.waitingRows = waiting.toLongLong();
    const QJsonObject damage = QJsonDocument::fromJson(text().toUtf8()).object();
    for (auto entry = damage.begin(); entry != damage.end(); ++entry)
        run.damagedColumns.push_back({*known.insert(entry.key()), entry->toInteger()});
    std::ranges::stable_sort(run.damagedColumns, std::greater(), &ColumnDamage::findings);
    return run;
}

std::vector<Run> loadRuns(const Workspace& workspace, const char* condition, const QVariantList& values,
                          const Control& control = {})
{
    Database database(workspace, Database::Access::Read);
    if (!database.exists())
        return {};
    const std::string from = " FROM runs WHERE " + std::string(condition);
    std::vector<Run> runs;
    if (QSqlQuery count = database.run("SELECT count(*)" + from, values); count.next())
        runs.reserve(count.value(0).toULongLong());
    QSqlQuery query =
        database.run("SELECT " + std::string(runColumns) + from + " ORDER BY run_time, rowid", values);
    constexpr auto pidColumn = static_cast<int>(std::ranges::count(runColumns, ','));
    QSet<QString> known;
    while (query.next()) {
        control.throwIfStopped();
        if (query.value(pidColumn).isNull() || !isAlive(workspace, query.value(0).toString()))
            runs.push_back(runInRow(query, known));
    }
    // A query that fails midway must not pass for a complete audit.
    database.requireSound(query);
    return runs;
}

} // namespace

QJsonObject damagedColumnsJson(const Run& run)
{
    QJsonObject object;
    for (const auto& [column, findings] : run.damagedColumns)
        object[column] = qint64{findings};
    return object;
}

File markAlive(const Workspace& workspace, const QString& runId)
{
    File file = workspace.openLock(aliveLockName);
    struct flock byte = aliveByteOf(runId);
    ::fcntl(file.descriptor(), F_OFD_SETLK, &byte);
    return file;
}

void saveRun(const Workspace& workspace, const Run& run, RunState state)
{
    QVariantList values{run.runId,       run.deliveryId,  storedTime(run.time),
                        run.fileName,    run.fingerprint, wordFor(run.status, runStatusNames),
                        run.destination, run.table,       run.approvedBy};
    for (const auto count : runCountFields)
        values += qlonglong{run.*count};
    values += {compactJson(findingsJson(run.findings)),
               compactJson(linesJson(run.lines)),
               run.recipe,
               run.error,
               run.sharedError(),
               run.location,
               run.withdrawnBy,
               storedTime(run.withdrawnAt),
               QByteArray::fromStdString(run.sourcePath),
               wordFor(run.waitReason, waitReasonNames),
               qlonglong{run.seen},
               run.waitingRows ? QVariant(qlonglong{*run.waitingRows}) : QVariant(),
               compactJson(damagedColumnsJson(run)),
               state == RunState::UnderWay ? QVariant(QCoreApplication::applicationPid()) : QVariant()};
    std::string sql = "INSERT OR REPLACE INTO runs (" + std::string(runColumns) + ") VALUES (?";
    for (qsizetype more = 1; more < values.size(); ++more)
        sql += ", ?";
    Database(workspace, Database::Access::Write).run(sql + ')', values);
}

std::vector<Run> loadAllRuns(const Workspace& workspace, const Control& control)
{
    return loadRuns(workspace, "TRUE", {}, control);
}

std::vector<Run> loadRunsOf(const Workspace& workspace, const QString& fingerprint)
{
    return loadRuns(workspace, "fingerprint = ?", {fingerprint});
}

std::vector<Run> loadRunsNamed(const Workspace& workspace, const QString& fileName)
{
    return loadRuns(workspace, "file_name = ?", {fileName});
}

std::optional<Run> loadRun(const Workspace& workspace, const QString& runId)
{
    std::vector<Run> runs = loadRuns(workspace, "run_id = ?", {runId});
    return runs.empty() ? std::nullopt : std::optional(std::move(runs.front()));
}

std::vector<Run> loadArrivals(const Workspace& workspace, const QString& recipe, int most)
{
    return loadRuns(
        workspace,
        "run_id IN (SELECT run_id FROM (SELECT run_id, min(run_time) AS first FROM runs "
        "WHERE recipe = ? AND fingerprint <> '' GROUP BY fingerprint ORDER BY first DESC LIMIT ?))",
        {recipe, most});
}

std::vector<Run> loadLatestFiles(const Workspace& workspace, int mostOfEachFeed)
{
    return loadRuns(workspace, R"(run_id IN (
        SELECT run_id FROM (
            SELECT run_id, row_number() OVER (PARTITION BY feed ORDER BY last DESC) AS age FROM (
                SELECT run_id, lower(coalesce(nullif(recipe, ''), table_name)) AS feed, max(run_time) AS last
                FROM runs WHERE fingerprint <> '' AND file_name NOT LIKE '%.rejects.________.csv'
                GROUP BY feed, fingerprint))
        WHERE age <= ?))",
                    {mostOfEachFeed});
}

// The two halves are the runs that did not deliver, and those that left records behind. A failure stands even
// if the file went elsewhere later, unless its destination has never worked, as with a mistyped name.
std::vector<Run> loadUnfinishedRuns(const Workspace& workspace)
{
    return loadRuns(workspace, R"((
        status IN ('waiting', 'too_broken', 'incomplete', 'failed')
        AND NOT EXISTS (
            SELECT 1 FROM runs AS later WHERE later.fingerprint = runs.fingerprint AND runs.fingerprint <> ''
                AND later.run_time > runs.run_time AND later.status <> 'cancelled'
                AND (later.destination = runs.destination OR runs.status <> 'failed'
                    OR runs.destination NOT IN (SELECT destination FROM runs WHERE delivery_id <> '')))
        AND (coalesce(fingerprint, '') <> '' OR NOT EXISTS (
            SELECT 1 FROM runs AS later WHERE later.run_time > runs.run_time AND later.status <> 'cancelled'
                AND length(runs.source_path) > 0 AND later.source_path = runs.source_path))
        AND NOT EXISTS (
            SELECT 1 FROM runs AS later WHERE later.file_name = runs.file_name
                AND later.run_time > runs.run_time AND later.status <> 'cancelled'
                AND (coalesce(runs.fingerprint, '') = ''
                    OR (later.destination = runs.destination AND later.table_name = runs.table_name COLLATE NOCASE
                        AND coalesce(later.source_path = runs.source_path, later.location IS runs.location))))
    ) OR (
        status IN ('loaded', 'partly_loaded', 'staged', 'queued', 'already_delivered') AND delivery_id <> ''
        AND coalesce(waiting_rows, to_review + quarantined + rejected) > coalesce(seen, 0)
        AND NOT EXISTS (
            SELECT 1 FROM runs AS later
            WHERE (later.fingerprint = runs.fingerprint
                    OR (later.file_name = runs.file_name AND later.already_delivered > 0))
                AND later.run_time > runs.run_time AND later.delivery_id <> ''
                AND later.status IN ('loaded', 'partly_loaded', 'staged', 'queued', 'already_delivered', 'withdrawn')
                AND later.destination = runs.destination AND later.table_name = runs.table_name COLLATE NOCASE)))",
                    {});
}

void storeWaitingRows(const Workspace& workspace, const QString& destination, const QString& table,
                      const std::map<std::string, Count>& byFingerprint, bool countsRejected)
{
    const std::vector<Run> runs =
        loadRuns(workspace,
                 "destination = ? AND table_name = ? COLLATE NOCASE AND delivery_id <> '' AND "
                 "to_review + quarantined + rejected > 0 AND (? OR rejected = 0)",
                 {destination, table, countsRejected});
    for (const Run& run : runs) {
        const auto found = byFingerprint.find(run.fingerprint.toStdString());
        if (const Count rows = found == byFingerprint.end() ? 0 : found->second; run.waitingRows != rows)
            Database(workspace, Database::Access::Write)
                .run("UPDATE runs SET waiting_rows = ? WHERE run_id = ?", {qlonglong{rows}, run.runId});
    }
}

std::optional<StagedDelivery> loadStagedDelivery(const Workspace& workspace, const Run& run)
{
    std::optional<StagedDelivery> staged;
    const char* const sql =
        "SELECT staged_at, records, parts FROM deliveries WHERE destination = ? AND delivery_id = ?";
    forEachRow(workspace, sql, {run.destination, run.deliveryId}, [&](const QSqlQuery& row) {
        staged = StagedDelivery{QDateTime::fromString(row.value(0).toString(), Qt::ISODate),
                                row.value(1).toLongLong()};
        for (const auto& name : QJsonDocument::fromJson(row.value(2).toByteArray()).array()) {
            const QFileInfo file(workspace.stageFolder() + u'/' + name.toString());
            staged->parts.push_back({name.toString(), file.exists() ? file.size() : -1});
        }
    });
    return staged;
}

std::set<std::string> contentsDeliveredAs(const Workspace& workspace, const Delivery& source,
                                          const QString& destination)
{
    std::set<std::string> fingerprints;
    for (const Run& run : loadRunsNamed(workspace, toQt(source.sourceName))) {
        if (run.delivered() && run.destination == destination &&
            run.table.compare(toQt(source.table), Qt::CaseInsensitive) == 0 &&
            haveOneName(sourceOf(run), source))
            fingerprints.insert(run.fingerprint.toStdString());
    }
    return fingerprints;
}

Delivery sourceOf(const Run& run)
{
    return {.sourceName = run.fileName.toStdString(), .sourceLocation = run.location.toStdString()};
}

std::vector<Run> loadUnloggedRuns(const Workspace& workspace, const QString& destination)
{
    return loadRuns(workspace, "destination = ? AND logged_status IS NOT status", {destination});
}

void markLogged(const Workspace& workspace, const std::vector<Run>& runs)
{
    Database database(workspace, Database::Access::Write);
    database.transact([&] {
        for (const Run& run : runs)
            database.run("UPDATE runs SET logged_status = ? WHERE run_id = ?",
                         {wordFor(run.status, runStatusNames), run.runId});
    });
}

void reconcileRuns(const Workspace& workspace, const std::vector<Delivery>& deliveries, bool stagesOnly)
{
    // A replacement's stagedAt equals the withdrawnAt of the deliveries that it replaced.
    std::map<std::string, qlonglong> removedAt;
    for (const Delivery& delivery : deliveries)
        removedAt[delivery.withdrawnAt] += delivery.rows();
    Database database(workspace, Database::Access::Write);
    database.transact([&] {
        for (const Delivery& delivery : deliveries) {
            if (!delivery.isLogged)
                continue;
            const qlonglong rejected = delivery.rejected;
            const MergeOutcome merge = delivery.merge.value_or(MergeOutcome());
            const qlonglong records = delivery.records - merge.skipped;
            database.run("UPDATE runs SET status = iif(?, 'staged', iif(rejected + ? > 0, 'partly_loaded', "
                         "'loaded')), "
                         "sent = rejected + ?, rejected = rejected + ?, loaded = ?, removed = ?, "
                         "updated = ?, unchanged = ?, duplicates = duplicates + ?, "
                         "error = NULL, shared_error = NULL, running_pid = NULL "
                         "WHERE run_id = ? AND status IN ('failed', 'cancelled')",
                         {stagesOnly, rejected, records, rejected, stagesOnly ? 0 : records - rejected,
                          merge.formerIds.empty() ? removedAt[delivery.stagedAt] : 0,
                          qlonglong{merge.updated}, qlonglong{merge.unchanged}, qlonglong{merge.skipped},
                          toQt(delivery.runId)});
            if (delivery.withdrawn)
                database.run("UPDATE runs SET status = 'withdrawn', withdrawn_at = ?, withdrawn_by = ? "
                             "WHERE run_id = ? AND status IN ('loaded', 'partly_loaded', 'queued')",
                             {toQt(delivery.withdrawnAt), toQt(delivery.withdrawnBy), toQt(delivery.runId)});
        }
    });
}

} // namespace rowmend
