#include "engine/workspace/watch_store.h"

#include "engine/base/qt/qt_text.h"
#include "engine/workspace/database.h"
#include "engine/workspace/recipe.h"

namespace rowmend {
namespace {

constexpr auto watchedStates =
    std::to_array<std::string_view>({"unfinished", "breaks_off", "done", "held_back", "waiting", "retrying"});

// One folder may be watched for several destinations or tables.
QString watchKey(const Watch& watch)
{
    return QStringList{watch.place, watch.push.destination, watch.push.table}.join(u'\n');
}

std::vector<WatchedFile> watchedFilesWhere(const Workspace& workspace, const std::string& condition,
                                           const QVariantList& values)
{
    std::vector<WatchedFile> files;
    forEachRow(
        workspace,
        "SELECT path, stamp, modified, seen_at, state, attempts, settings, run_id FROM watched_files WHERE " +
            condition + " ORDER BY seen_at",
        values, [&](const QSqlQuery& row) {
            const auto text = [&](int column) { return row.value(column).toString(); };
            files.push_back({row.value(0).toByteArray().toStdString(), text(1), timeStored(text(2)),
                             timeStored(text(3)),
                             choiceNamed<WatchedFile::State>(text(4), watchedStates)
                                 .value_or(WatchedFile::State::Waiting),
                             row.value(5).toInt(), text(6), text(7)});
        });
    return files;
}

} // namespace

std::vector<Watch> loadWatches(const Workspace& workspace)
{
    std::vector<Watch> watches;
    const char* const sql = "SELECT place, settings, schedule, paused, allow_incomplete, accept_drift FROM "
                            "watches ORDER BY place";
    forEachRow(workspace, sql, {}, [&](const QSqlQuery& row) {
        Watch& watch = watches.emplace_back(
            Watch{.place = row.value(0).toString(),
                  .push = parseRecipe(row.value(1).toString().toStdString(), "watches").push,
                  .schedule = Schedule::parse(row.value(2).toString()),
                  .isPaused = row.value(3).toBool()});
        watch.push.allowIncomplete = row.value(4).toBool();
        watch.push.acceptDrift = row.value(5).toBool();
    });
    for (Watch& watch : watches)
        recallLook(workspace, watch);
    return watches;
}

void saveWatch(const Workspace& workspace, const Watch& watch)
{
    Database(workspace, Database::Access::Write)
        .run("INSERT OR REPLACE INTO watches (place, settings, schedule, paused, allow_incomplete, "
             "accept_drift) VALUES (?, ?, ?, ?, ?, ?)",
             {watch.place, toQt(recipeToml({.push = watch.push})),
              watch.schedule ? watch.schedule->words() : QString(), watch.isPaused,
              watch.push.allowIncomplete, watch.push.acceptDrift});
}

bool forgetWatch(const Workspace& workspace, const QString& place)
{
    Database database(workspace, Database::Access::Write);
    return database.run("DELETE FROM watches WHERE place = ?", {place}).numRowsAffected() > 0;
}

void recallLook(const Workspace& workspace, Watch& watch)
{
    forEachRow(workspace, "SELECT looked_at, trouble FROM watch_looks WHERE watch = ?", {watchKey(watch)},
               [&](const QSqlQuery& row) {
                   watch.lookedAt = timeStored(row.value(0).toString());
                   watch.problem = row.value(1).toString();
               });
}

bool isUnreadablePlace(const Workspace& workspace, const QString& place)
{
    bool found = false;
    forEachRow(workspace, "SELECT 1 FROM watch_looks WHERE instr(watch, ?) = 1 AND trouble <> ''",
               {QString(place + u'\n')}, [&](const QSqlQuery&) { found = true; });
    return found;
}

void saveLook(const Workspace& workspace, const Watch& watch)
{
    Database(workspace, Database::Access::Write)
        .run("INSERT OR REPLACE INTO watch_looks (watch, looked_at, trouble) VALUES (?, ?, ?)",
             {watchKey(watch), storedTime(watch.lookedAt), watch.problem});
}

QString watchedPlaceOf(const Workspace& workspace, const std::filesystem::path& path)
{
    QString place;
    forEachRow(workspace, "SELECT watch FROM watched_files WHERE path = ? ORDER BY seen_at DESC LIMIT 1",
               {QByteArray::fromStdString(path)},
               [&](const QSqlQuery& row) { place = row.value(0).toString().section(u'\n', 0, 0); });
    return place;
}

std::map<std::filesystem::path, WatchedFile> loadWatchedFiles(const Workspace& workspace, const Watch& watch)
{
    std::map<std::filesystem::path, WatchedFile> files;
    for (const WatchedFile& file : watchedFilesWhere(workspace, "watch = ?", {watchKey(watch)}))
        files[file.path] = file;
    return files;
}

void saveWatchedFiles(const Workspace& workspace, const Watch& watch, std::span<const WatchedFile> files)
{
    if (files.empty())
        return;
    Database database(workspace, Database::Access::Write);
    database.transact([&] {
        for (const WatchedFile& file : files) {
            database.run("INSERT OR REPLACE INTO watched_files (watch, path, stamp, modified, seen_at, "
                         "state, attempts, settings, run_id) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                         {watchKey(watch), QByteArray::fromStdString(file.path), file.stamp,
                          storedTime(file.modified), storedTime(file.seenAt),
                          wordFor(file.state, watchedStates), file.attempts, file.settings, file.runId});
            if (!file.isUnfinished())
                database.run("INSERT OR IGNORE INTO watched_runs (run_id, modified) VALUES (?, ?)",
                             {file.runId, storedTime(file.modified)});
        }
    });
}

std::vector<WatchedFile> loadFilesNeedingAPerson(const Workspace& workspace)
{
    // A file that waited without a recipe is done once it reaches any table. Others must reach their own.
    return watchedFilesWhere(workspace, R"(state IN ('held_back', 'waiting', 'retrying') AND NOT EXISTS (
        SELECT 1 FROM runs AS own JOIN runs AS later ON later.fingerprint = own.fingerprint
        WHERE own.run_id = watched_files.run_id AND own.fingerprint <> ''
            AND (later.run_time > own.run_time OR (later.run_id = own.run_id AND state <> 'held_back'))
            AND later.status IN ('loaded', 'partly_loaded', 'staged', 'queued', 'already_delivered', 'withdrawn')
            AND ((own.status = 'waiting' AND coalesce(own.recipe, '') = '')
                OR (later.destination = own.destination AND later.table_name = own.table_name COLLATE NOCASE))))",
                             {});
}

std::set<QString> loadSettledWatchRuns(const Workspace& workspace)
{
    std::set<QString> ids;
    forEachRow(workspace,
               "SELECT run_id FROM watched_files JOIN runs USING (run_id) WHERE state = 'done' AND "
               "status IN ('waiting', 'too_broken', 'incomplete', 'failed')",
               {}, [&](const QSqlQuery& row) { ids.insert(row.value(0).toString()); });
    return ids;
}

bool hasFilesToRetry(const Workspace& workspace, const Watch& watch)
{
    return !watchedFilesWhere(workspace, "watch = ? AND state IN ('unfinished', 'breaks_off', 'retrying')",
                              {watchKey(watch)})
                .empty();
}

void dismissWatchedFile(const Workspace& workspace, const std::filesystem::path& path)
{
    Database(workspace, Database::Access::Write)
        .run("UPDATE watched_files SET state = 'done' WHERE path = ? "
             "AND state IN ('held_back', 'waiting', 'retrying')",
             {QByteArray::fromStdString(path)});
}

bool hasHadNewerFile(const Workspace& workspace, const PushOptions& push, const QString& fingerprint,
                     const QDateTime& modified)
{
    bool found = false;
    forEachRow(workspace, R"(SELECT 1 FROM runs LEFT JOIN watched_runs USING (run_id)
        WHERE destination = ? AND table_name = ? COLLATE NOCASE AND fingerprint <> ? AND coalesce(modified, run_time) > ?
            AND status IN ('loaded', 'partly_loaded', 'staged', 'queued') LIMIT 1)",
               {push.destination, push.table, fingerprint, storedTime(modified)},
               [&](const QSqlQuery&) { found = true; });
    return found;
}

} // namespace rowmend
