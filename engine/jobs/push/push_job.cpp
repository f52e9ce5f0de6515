#include "engine/jobs/push/push_job.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/loader.h"
#include "engine/jobs/open_destination.h"
#include "engine/jobs/push/push_steps.h"
#include "engine/jobs/waiting_rows.h"
#include "engine/warehouse/merge.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/run_store.h"
#include "engine/workspace/watch_store.h"

namespace rowmend {
namespace {

// A restage leaves fewer rows waiting. The load stands even if they cannot be counted now.
void countWaitingRowsAfter(Run& run, const DestinationSession& session)
{
    run.waitingRows = 0;
    try {
        saveRun(session.workspace(), run);
        const std::map<std::string, Count> rows = countWaitingRows(session, {run.destination, run.table});
        if (const auto own = rows.find(run.fingerprint.toStdString()); own != rows.end())
            run.waitingRows = own->second;
    } catch (const std::exception&) {
        run.notes += failureText();
    }
}

void executePush(Run& run, const OpenedFile& file, const PushOptions& asked, const Workspace& workspace,
                 const Control& control)
{
    const PushOptions options = optionsFor(file, asked, workspace);
    describeFile(run, file, options, workspace);
    const PushLock lock(options.destination, workspace, control);
    const auto session = openDestination(options.destination, workspace, DestinationSession::Write, control);
    deliver(run, file, options, *session, lock);
    if (file.settings.origins && run.delivered())
        countWaitingRowsAfter(run, *session);
    try {
        saveRun(workspace, run);
        clearOldParts(*session, lock);
    } catch (const std::exception&) {
        run.notes +=
            Messages::tr("Old parts were not cleared, and will be with the next push. %1").arg(failureText());
    }
}

Count countKeys(const Review& review, const ColumnPlan& columns, const QString& table,
                const DestinationSession& session)
{
    std::vector<std::size_t> sources;
    for (const LoadColumn& column : columns.columns) {
        if (column.isKey)
            sources.push_back(column.source);
    }
    const RowSource keys = [&](const RowSink& sink) {
        RecordChecker checker(review, columns);
        std::vector<SqlValue> key(sources.size());
        TextBuffer buffer;
        for (std::size_t block = 0; block < review.blockCount(); ++block) {
            review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
                const bool loads = checker.check(piece) == RecordChecker::Outcome::Loads;
                for (std::size_t record = 0; loads && record < checker.records().recordCount(); ++record) {
                    std::ranges::transform(sources, key.begin(), [&](std::size_t source) {
                        return checker.records().at(record, source).value;
                    });
                    sink(key);
                }
                return true;
            });
        }
    };
    const SqlDialect& sql = session.requireWarehouse().sql();
    return sql.traits().canMerge ? countKeysIn(sql, sql.find(table.toStdString()), columns.keyNames(), keys)
                                 : 0;
}

Run recordRunOf(const std::filesystem::path& path, const PushOptions& options, const Workspace& workspace,
                const Control& control, const std::function<void(Run&)>& work)
{
    const QString name =
        toQt((path.has_filename() ? path.filename() : path.parent_path().filename()).string());
    return recordRun(name, withDefaults(name, options, {}), workspace, control, [&](Run& run) {
        run.sourcePath = sourcePathOf(path);
        work(run);
    });
}

} // namespace

PushOptions optionsFor(const OpenedFile& file, PushOptions asked, const Workspace& workspace)
{
    // Rejected rows go back where they came from, and never replace it.
    if (file.settings.origins)
        asked = layered({.destination = file.settings.origins->settings.push.destination,
                         .table = file.settings.origins->settings.push.table,
                         .mode = asked.mode == LoadMode::Merge ||
                                         file.settings.origins->settings.push.mode == LoadMode::Merge
                                     ? LoadMode::Merge
                                     : LoadMode::Append,
                         .allowIncomplete = asked.allowIncomplete,
                         .acceptDrift = asked.acceptDrift},
                        asked);
    asked.isTableGuessed = file.settings.matchesOnlyByHeader && asked.table.isEmpty();
    asked.isTableFromName |= asked.table.isEmpty() && file.settings.recipe.push.table.isEmpty();
    const QString name = nameForTableOf(file.review);
    PushOptions options = withDefaults(name, asked, file.settings.recipe);
    if (options.isTableFromName && asked.table.isEmpty() && withMonthsAsNumbers(name) != name)
        options.table = defaultTableName(name, storedTables(workspace, options.destination));
    // A file has the same name whether its watch pushes it or a person does.
    if (options.watchRoot.isEmpty())
        options.watchRoot =
            watchedPlaceOf(workspace, wholePath(file.review.inspection().text().origin().file));
    return options;
}

PushOptions optionsToShow(const OpenedFile& file, const Workspace& workspace)
{
    try {
        return optionsFor(file, {}, workspace);
    } catch (const Error&) {
        // The preview reports the error.
        return withDefaults(nameForTableOf(file.review), {}, file.settings.recipe);
    }
}

Target targetOf(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
                const Control& control)
{
    const PushOptions complete = optionsFor(file, options, workspace);
    const auto session = openDestination(complete.destination, workspace, DestinationSession::Read, control);
    if (session->warehouse() == nullptr)
        return targetOf(*session, nullptr);
    const DeliveryLog log = session->warehouse()->logOf(complete.table.toStdString());
    return targetOf(*session, &log);
}

Count keysInTable(const OpenedFile& file, const ColumnPlan& columns, const Workspace& workspace,
                  const Control& control)
{
    const PushOptions options = optionsFor(file, {}, workspace);
    return countKeys(file.review, columns, options.table,
                     *openDestination(options.destination, workspace, DestinationSession::Read, control));
}

PushPreview previewPush(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
                        const Control& control)
{
    const PushOptions complete = optionsFor(file, options, workspace);
    const auto session = openDestination(complete.destination, workspace, DestinationSession::Read, control);
    PushPlan planned = planPush(file, complete, *session);
    PushPreview& preview = planned.preview;
    if (preview.outcome == RunStatus::Loaded) {
        const LoadPreview shown = session->makeLoader({})->preview(planned.plan.load);
        preview.stageFolder = shown.stage;
        preview.sql = shown.sql;
        if (const Load& load = planned.plan.load; session->warehouse() != nullptr && !load.key.empty() &&
                                                  !preview.createsTable && !load.emptiesTable)
            preview.keysInTable = countKeys(file.review, preview.columns, complete.table, *session);
    }
    const QStringList sentences =
        QStringList(preview.message) + missingRowsNotes(planned.plan, complete.table);
    preview.message = sentences.join(u' ').trimmed();
    preview.rowsAreGone |= planned.plan.lacksSomeRows;
    return preview;
}

Run push(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
         const Control& control)
{
    return recordRun(toQt(sourceNameOf(file.review)), optionsFor(file, options, workspace), workspace,
                     control, [&](Run& run) { executePush(run, file, options, workspace, control); });
}

Run pushFile(const std::filesystem::path& path, const ReadRequest& reading, const PushOptions& options,
             const Workspace& workspace, const Control& control)
{
    return recordRunOf(path, options, workspace, control, [&](Run& run) {
        executePush(run, inspectFile(path, reading, workspace, control), options, workspace, control);
    });
}

Run recordFailedPush(const std::filesystem::path& path, const PushOptions& options,
                     const Workspace& workspace, const Control& control)
{
    return recordRunOf(path, options, workspace, control,
                       [failure = std::current_exception()](Run&) { std::rethrow_exception(failure); });
}

Run recordWaitingPush(const OpenedFile& file, const PushOptions& options, const QString& why,
                      const Workspace& workspace, const Control& control)
{
    const PushOptions complete = optionsFor(file, options, workspace);
    return recordRun({}, complete, workspace, control, [&](Run& run) {
        describeFile(run, file, complete, workspace);
        run.status = RunStatus::Waiting;
        run.error = why;
    });
}

} // namespace rowmend
