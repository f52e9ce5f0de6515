#include "engine/jobs/push/push_job.h"

#include "engine/jobs/push/deliver.h"
#include "engine/jobs/push/old_parts.h"
#include "engine/jobs/push/push_intent.h"
#include "engine/jobs/push/run_recording.h"
#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_decision_store.h"
#include "engine/workspace/run_store.h"

namespace rowmend {
namespace {

void carryOut(Run& run, const OpenedFile& file, const PushOptions& asked, const Workspace& workspace,
              const Control& control)
{
    const PushOptions options = optionsFor(file, asked);
    describeFile(run, file, options);
    storeRunDecisions(workspace, run, file.review);
    const File lock = lockPushes(workspace, control);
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
                const std::function<void(Run&)>& work)
{
    const QString name =
        toQt((path.has_filename() ? path.filename() : path.parent_path().filename()).string());
    return recordRun(name, settledOptions(name, options, {}), workspace, work);
}

} // namespace

PushOptions settledOptions(const QString& fileName, const PushOptions& asked, const Recipe& recipe)
{
    return layered(layered(asked, recipe.push), {.destination = builtInDestination.toString(),
                                                 .table = defaultTableName(fileName),
                                                 .onError = ErrorPolicy(),
                                                 .mode = LoadMode::Append});
}

Target targetOf(const Link& link, const WarehouseTable& table)
{
    const Warehouse* const warehouse = link.warehouse();
    return {.columns = table.columns,
            .names = warehouse != nullptr ? warehouse->sql().nameRules()
                                          : NameRules{.mostColumns = maxColumns + provenanceColumns.size()},
            .provenance = link.destination().provenance,
            .judgesItself = warehouse != nullptr && warehouse->sql().brand() != Brand::Sqlite};
}

Target targetOf(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
                const Control& control)
{
    const PushOptions settled = optionsFor(file, options);
    const Link link(settled.destination, workspace, Link::Purpose::Read, control);
    return targetOf(link, link.warehouse() != nullptr
                              ? link.warehouse()->sql().find(settled.table.toStdString())
                              : WarehouseTable());
}

PushPreview previewPush(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
                        const Control& control)
{
    const PushOptions settled = optionsFor(file, options);
    Link link(settled.destination, workspace, Link::Purpose::Read, control);
    Intent intent = thinkThrough(file, settled, link, workspace, control);
    intent.preview.sql = pushSql(intent, link);
    return intent.preview;
}

Run push(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
         const Control& control)
{
    return recordRun(toQt(sourceNameOf(file.review)), optionsFor(file, options), workspace,
                     [&](Run& run) { carryOut(run, file, options, workspace, control); });
}

Run pushFile(const std::filesystem::path& path, const ReadRequest& reading, const PushOptions& options,
             const Workspace& workspace, const Control& control)
{
    return recordRunOf(path, options, workspace, [&](Run& run) {
        carryOut(run, inspectFile(path, reading, workspace, control), options, workspace, control);
    });
}

Run recordFailedPush(const std::filesystem::path& path, const PushOptions& options,
                     const Workspace& workspace)
{
    return recordRunOf(path, options, workspace,
                       [failure = std::current_exception()](Run&) { std::rethrow_exception(failure); });
}

Run recordWaitingPush(const OpenedFile& file, const PushOptions& options, const QString& why,
                      const Workspace& workspace)
{
    const PushOptions settled = optionsFor(file, options);
    return recordRun({}, settled, workspace, [&](Run& run) {
        describeFile(run, file, settled);
        storeRunDecisions(workspace, run, file.review);
        run.status = RunStatus::Waiting;
        run.error = why;
    });
}

} // namespace rowmend
