#include "engine/jobs/snowflake/pipe_job.h"

#include "engine/base/ascii.h"
#include "engine/base/fingerprint.h"
#include "engine/base/output_file.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/inspect_job.h"
#include "engine/jobs/open_source.h"
#include "engine/jobs/snowflake/follow_job.h"
#include "engine/snowflake/client/errors.h"
#include "engine/snowflake/client/snowflake_stage.h"
#include "engine/snowflake/load/pending_ingest.h"
#include "engine/stage/parts.h"

#include <QDir>

namespace rowmend {
namespace {

QualifiedName pipeAt(const PipeRef& ref, const SnowflakeSession& session)
{
    return ref.pipe.isEmpty() ? session.pipeInto(ref.place.table.toStdString())
                              : session.sql().objectNamed(ref.pipe.toStdString());
}

// Returns the name of the pipe's table, in the caller's spelling if there is one.
QString tableOfPipe(const PipeRef& ref, const PipeDefinition& pipe, const SnowflakeDialect& sql)
{
    if (!ref.place.table.isEmpty()) {
        requirePipeInto(sql, pipe, ref.place.table.toStdString());
        return ref.place.table;
    }
    return toQt(sql.objectNamed(pipe.table.name) == pipe.table ? lowered(pipe.table.name)
                                                               : pipe.table.dotted());
}

void downloadStaged(const StagedFile& file, const std::string& location, const std::filesystem::path& path,
                    const SnowflakeSession& session)
{
    const auto url = S3Url::parse(file.name);
    if (!url) {
        getStagedFile(session.sql(), location, path.parent_path());
        return;
    }
    const File object = bucketAt(*url, session.workspace(), session.control()).download(url->key);
    OutputFile copy(path);
    for (ByteOffset at = 0; at < object.stamp().size; at += mebibyte)
        copy.write(object.readAt(at, mebibyte));
    copy.commit();
}

// Copies a staged file into the workspace, with settings that push it to the table. `location` is the file's
// name in Snowflake's SQL.
std::filesystem::path fetchStagedFile(const StagedFile& file, const std::string& location,
                                      const TableRef& table, const SnowflakeSession& session)
{
    const Workspace& workspace = session.workspace();
    const std::filesystem::path folder =
        toPath(workspace.folder()) / "fetched" /
        digestOfAll({file.name, storedTime(file.modified).toStdString()}, 12);
    std::filesystem::path path = folder / std::filesystem::path(file.name).filename();
    prepareForWriting(workspace);
    QDir().mkpath(toQt(folder.string()));
    downloadStaged(file, location, path, session);

    const OpenedFile opened = inspectFile(path, {}, workspace, session.control());
    Recipe settings = opened.settings.recipe;
    settings.push.destination = table.destination;
    settings.push.table = table.table;
    settings.push.mode = LoadMode::Append;
    // The pipe would have loaded a file without a header by column position.
    const WarehouseTable target = session.sql().find(table.table.toStdString());
    const std::vector<std::string> keys = columnKeys(opened.review.dialect());
    const bool loadsByPlace = opened.review.dialect().headerLine == 0 && settings.choices.empty() &&
                              keys.size() <= target.columns.size();
    for (std::size_t column = 0; loadsByPlace && column < keys.size(); ++column)
        settings.choose(keys[column], {.loadAs = target.columns[column].name});
    saveFileChoices(workspace, path, FileChoices{settings.name, settings});
    return path;
}

} // namespace

PipeOverview pipeOverview(const PipeRef& ref, const Workspace& workspace, const Control& control)
{
    TableRef table = ref.place;
    if (table.table.isEmpty()) {
        const SnowflakeSession session(table.destination, workspace, SnowflakeSession::Read, control);
        table.table = tableOfPipe(ref, describePipe(session.sql(), pipeAt(ref, session)), session.sql());
    }
    followTable(table, Following::Queued, workspace, control);
    const SnowflakeSession session(table.destination, workspace, SnowflakeSession::Read, control);
    const PipeDefinition pipe = describePipe(session.sql(), pipeAt({table, ref.pipe}, session));
    const PipeSurvey survey(pipe, tableOfPipe({table}, pipe, session.sql()).toStdString(), session);
    return {pipe, pipeStatus(session.sql(), pipe.pipe), survey.files()};
}

std::vector<PipeDay> usageOfPipe(const PipeRef& ref, const Workspace& workspace, const Control& control)
{
    const SnowflakeSession session(ref.place.destination, workspace, SnowflakeSession::Read, control);
    return pipeUsage(session.sql(), pipeAt(ref, session));
}

void pausePipe(const PipeRef& ref, bool paused, const Workspace& workspace, const Control& control)
{
    const SnowflakeSession session(ref.place.destination, workspace, SnowflakeSession::Write, control);
    setPipePaused(session.sql(), pipeAt(ref, session), paused);
}

QString refreshPipe(const PipeRef& ref, const Workspace& workspace, const Control& control)
{
    const SnowflakeSession session(ref.place.destination, workspace, SnowflakeSession::Write, control);
    const SnowflakeDialect& sql = session.sql();
    const PipeDefinition pipe = describePipe(sql, pipeAt(ref, session));
    const std::vector<StagedFile> staged = filesAt(sql, pipe.location);
    // COPY and pipes keep separate load histories, so the pipe would load a copied file again.
    QDateTime since;
    for (const FileLoad& load : copyHistory(sql, pipe.table)) {
        const auto file = load.isByPipe || load.loaded == 0
                              ? staged.end()
                              : std::ranges::find_if(staged, [&](const StagedFile& each) {
                                    return isFileNamed(each.name, load.file);
                                });
        if (file != staged.end() && file->modified.daysTo(QDateTime::currentDateTimeUtc()) <= 7)
            since = std::max(since, file->modified.addSecs(1));
    }
    const QString queued = numberText(refreshPipe(sql, pipe.pipe, since));
    if (since.isValid())
        return Messages::tr("Files queued: %1. Those staged before %2 were left out, since a COPY has loaded "
                            "some of them.")
            .arg(queued, since.toUTC().toString(Qt::ISODate));
    return Messages::tr("Files queued: %1. A refresh reaches back 7 days only, and passes over names that "
                        "the pipe has seen.")
        .arg(queued);
}

std::vector<std::filesystem::path> reviewPipeFile(const PipeRef& ref, const std::string& file,
                                                  const Workspace& workspace, const Control& control)
{
    TableRef table = ref.place;
    {
        const PushLock lock(table.destination, workspace, control);
        SnowflakeSession session(table.destination, workspace, SnowflakeSession::Write, control);
        const PipeDefinition pipe = describePipe(session.sql(), pipeAt(ref, session));
        table.table = tableOfPipe(ref, pipe, session.sql());
        PipeSurvey survey(pipe, table.table.toStdString(), session);
        const std::vector<PipeFile> files = survey.files();
        const auto found = std::ranges::find_if(files, [&](const PipeFile& each) {
            return each.needsAttention() && isFileNamed(each.load.file, file);
        });
        const StagedFile* const staged = found == files.end() ? nullptr : survey.stagedAs(found->load.file);
        const auto owner = std::ranges::find_if(survey.ingests(), [&](const PendingIngest& each) {
            return staged != nullptr && each.load.delivery.id == found->deliveryId &&
                   each.state == PendingIngest::State::Skipped;
        });
        // A colleague's part is refused: pushed as a file, it would not count as their delivery.
        if (staged == nullptr || (owner == survey.ingests().end() && isPartName(staged->name)))
            throw Error(SnowflakeError::NoSuchPipeFile, file, pipe.pipe.dotted());
        if (owner == survey.ingests().end())
            return {fetchStagedFile(*staged, pipe.location + found->load.file, table, session)};
        logIngest(*owner, SkippedParts::Load, session, lock);
    }
    return saveRejects(table, std::nullopt, {}, workspace, control);
}

} // namespace rowmend
