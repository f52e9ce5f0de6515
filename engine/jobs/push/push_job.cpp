#include "engine/jobs/push/push_job.h"

#include "engine/jobs/push/old_parts.h"
#include "engine/jobs/push/run_recording.h"
#include "engine/jobs/push/sending.h"
#include "engine/jobs/snowpipe/handover.h"
#include "engine/jobs/wording/push_wording.h"
#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_decision_store.h"
#include "engine/workspace/run_store.h"

namespace rowmend {
namespace {

void describeFile(Run& run, const OpenedFile& file, const PushOptions& options)
{
    const Summary summary = file.review.summary();
    run.fileName = toQt(sourceNameOf(file.review));
    run.destination = options.destination;
    run.table = options.table;
    run.recipe = file.setup.recipe.name;
    run.fingerprint = toQt(summary.fingerprint);
    run.take(summary.ledger);
    if (const QString text = setupText(file.setup); !text.isEmpty() && file.setup.rivals.isEmpty())
        run.notes += text;
    run.stopsLaterFiles = options.onError->stopsLaterFiles;
}

PushOptions optionsFor(const OpenedFile& file, PushOptions asked)
{
    // Rejected rows go back where they came from, and only ever add to it.
    if (file.setup.origins)
        asked = layered({.destination = file.setup.origins->settings.push.destination,
                         .table = file.setup.origins->settings.push.table,
                         .mode = LoadMode::Append,
                         .allowIncomplete = asked.allowIncomplete,
                         .acceptDrift = asked.acceptDrift},
                        asked);
    return settledOptions(toQt(sourceNameOf(file.review)), asked, file.setup.recipe);
}

void carryOut(Run& run, const OpenedFile& file, const PushOptions& asked, const Workspace& workspace,
              const Control& control)
{
    const PushOptions options = optionsFor(file, asked);
    describeFile(run, file, options);
    storeRunDecisions(workspace, run, file.review);

    const File lock = lockPushes(workspace, control);
    Link link(options.destination, workspace, Link::Purpose::Write, control);
    std::optional<Handover> cutOff = catchUp(run, options, link, control);
    untilNotOvertaken([&] {
        const Intent intent = thinkThrough(file, options, link, workspace, control);
        const DeliveryPlan& plan = intent.plan;
        reconcileRuns(workspace, plan.load.history, link.warehouse() == nullptr);
        if (link.warehouse() == nullptr)
            markStaged(workspace, run.destination, plan.load.history);
        run.conflicts = plan.conflicts;
        run.alreadyDelivered = plan.alreadyDelivered;
        run.rejected = plan.rejected;
        if (auto earlier = std::exchange(cutOff, std::nullopt); earlier && !intent.preview.createsTable) {
            if (intent.preview.outcome == RunStatus::AlreadyDelivered) {
                run.alreadyDelivered -= earlier->load.delivery.records;
                takeOver(run, *earlier, link, control);
                return;
            }
            advanceHandover(*earlier, link, workspace, control);
            throw Overtaken(earlier->load.delivery.table);
        }
        if (intent.preview.outcome == RunStatus::Loaded) {
            sendIntent(run, intent, file, link, control);
            run.notes += loadNotes(file.review, intent.preview);
            run.error = QStringList{intent.preview.message, run.error}.join(u' ').trimmed();
            return;
        }
        run.status = intent.preview.outcome;
        if (intent.preview.stopsOnDrift)
            run.problem = Problem::ColumnDrift;
        run.error = intent.preview.message;
        run.deliveryId = run.delivered() ? toQt(plan.earlierId) : QString();
        if (run.delivered())
            run.error = plan.rejected > 0
                            ? rejectedText(plan.rejected, *plan.firstRejection, intent.preview.columns)
                            : QString();
    });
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
