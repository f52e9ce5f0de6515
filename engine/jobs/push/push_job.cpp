#include "engine/jobs/push/push_job.h"

#include "engine/jobs/open_source.h"
#include "engine/jobs/push/deliver.h"
#include "engine/jobs/push/old_parts.h"
#include "engine/jobs/push/push_intent.h"
#include "engine/jobs/push/run_recording.h"
#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/text/decoder.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_decision_store.h"
#include "engine/workspace/run_store.h"
#include "engine/workspace/watch_store.h"

namespace rowmend {
namespace {

void carryOut(Run& run, const OpenedFile& file, const PushOptions& asked, const Workspace& workspace,
              const Control& control)
{
    const PushOptions options = optionsFor(file, asked, workspace);
    describeFile(run, file, options);
    storeRunDecisions(workspace, run, file.review);
    const File lock = lockPushes(options.destination, workspace, control);
    Link link(options.destination, workspace, Link::Purpose::Write, control);
    deliver(run, file, options, link, control);
    try {
        saveRun(workspace, run, false);
        clearOldParts(link, workspace, {});
    } catch (const std::exception&) {
        run.notes +=
            Words::tr("Old parts were not cleared, and will be with the next push. %1").arg(failureText());
    }
}

Run recordRunOf(const std::filesystem::path& path, const PushOptions& options, const Workspace& workspace,
                const Control& control, const std::function<void(Run&)>& work)
{
    const QString name =
        toQt((path.has_filename() ? path.filename() : path.parent_path().filename()).string());
    return recordRun(name, settledOptions(name, options, {}), workspace, control, work);
}

} // namespace

PushOptions settledOptions(const QString& fileName, const PushOptions& asked, const Recipe& recipe)
{
    return layered(layered(asked, recipe.push), {.destination = builtInDestination.toString(),
                                                 .table = defaultTableName(fileName),
                                                 .onError = ErrorPolicy(),
                                                 .mode = LoadMode::Append});
}

PushOptions optionsFor(const OpenedFile& file, PushOptions asked, const Workspace& workspace)
{
    // Rejected rows go back where they came from, and only ever add to it.
    if (file.setup.origins)
        asked = layered({.destination = file.setup.origins->settings.push.destination,
                         .table = file.setup.origins->settings.push.table,
                         .mode = LoadMode::Append,
                         .allowIncomplete = asked.allowIncomplete,
                         .acceptDrift = asked.acceptDrift},
                        asked);
    asked.isTableGuessed = file.setup.matchesOnlyByHeader && asked.table.isEmpty();
    asked.isTableFromName |= asked.table.isEmpty() && file.setup.recipe.push.table.isEmpty();
    const QString name = toQt(sourceNameOf(file.review));
    PushOptions options = settledOptions(name, asked, file.setup.recipe);
    if (options.isTableFromName && asked.table.isEmpty() && withMonthsAsNumbers(name) != name)
        options.table = defaultTableName(name, storedTables(workspace, options.destination));
    // A file has the same name whether its watch pushes it or a person does.
    if (options.watchRoot.isEmpty())
        options.watchRoot =
            watchedPlaceOf(workspace, wholePath(file.review.inspection().text().origin().path));
    return options;
}

PushOptions optionsToShow(const OpenedFile& file, const Workspace& workspace)
{
    try {
        return optionsFor(file, {}, workspace);
    } catch (const Error&) {
        return settledOptions(toQt(sourceNameOf(file.review)), {},
                              file.setup.recipe); // The preview says why.
    }
}

Target targetOf(const Link& link, const Books* books)
{
    if (books == nullptr)
        return {.names = {.mostColumns = maxColumns + provenanceColumns.size()},
                .provenance = link.destination().provenance};
    const SqlDialect& sql = link.warehouse()->sql();
    Target target{.columns = books->table().columns,
                  .names = sql.nameRules(),
                  .provenance = link.destination().provenance,
                  .judgesItself = sql.brand() != Brand::Sqlite};
    // A name is cut between two characters, so it can end some bytes short of the limit.
    constexpr std::size_t longestCharacter = 4;
    if (std::ranges::any_of(target.columns, [&](const TableColumn& column) {
            return column.name.size() + longestCharacter > target.names.longestBytes;
        }))
        target.shortenedColumns = books->shortenedColumns();
    if (const std::string encoding = sql.characterSet(); !encoding.empty() && Decoder::knows(encoding))
        target.characters = std::make_shared<const CharacterSet>(encoding);
    return target;
}

Target targetOf(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
                const Control& control)
{
    const PushOptions settled = optionsFor(file, options, workspace);
    const Link link(settled.destination, workspace, Link::Purpose::Read, control);
    if (link.warehouse() == nullptr)
        return targetOf(link, nullptr);
    const Books books = link.warehouse()->booksOf(settled.table.toStdString());
    return targetOf(link, &books);
}

PushPreview previewPush(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
                        const Control& control)
{
    const PushOptions settled = optionsFor(file, options, workspace);
    Link link(settled.destination, workspace, Link::Purpose::Read, control);
    Intent intent = thinkThrough(file, settled, link, workspace, control);
    intent.preview.sql = pushSql(intent, link);
    intent.preview.message =
        (QStringList(intent.preview.message) + missingRowsNotes(intent.plan, settled.table))
            .join(u' ')
            .trimmed();
    intent.preview.rowsAreGone |= intent.plan.lacksSomeRows;
    return intent.preview;
}

Run push(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
         const Control& control)
{
    return recordRun(toQt(sourceNameOf(file.review)), optionsFor(file, options, workspace), workspace,
                     control, [&](Run& run) { carryOut(run, file, options, workspace, control); });
}

Run pushFile(const std::filesystem::path& path, const ReadRequest& reading, const PushOptions& options,
             const Workspace& workspace, const Control& control)
{
    return recordRunOf(path, options, workspace, control, [&](Run& run) {
        carryOut(run, inspectFile(path, reading, workspace, control), options, workspace, control);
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
    const PushOptions settled = optionsFor(file, options, workspace);
    return recordRun({}, settled, workspace, control, [&](Run& run) {
        describeFile(run, file, settled);
        storeRunDecisions(workspace, run, file.review);
        run.status = RunStatus::Waiting;
        run.error = why;
    });
}

} // namespace rowmend
