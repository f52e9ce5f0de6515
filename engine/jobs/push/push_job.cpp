#include "engine/jobs/push/push_job.h"

#include "engine/jobs/push/push_intent.h"
#include "engine/jobs/push/run_recording.h"
#include "engine/jobs/recipe_job.h"
#include "engine/jobs/wording/push_wording.h"
#include "engine/jobs/wording/wording.h"
#include "engine/stage/part_reader.h"
#include "engine/stage/parts.h"
#include "engine/text/ascii.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_decision_store.h"
#include "engine/workspace/run_store.h"

#include <QScopeGuard>

namespace rowmend {
namespace {

// One attempt to send what an Intent has planned.
struct Sending {
    Run& run;
    const Intent& intent;
    const OpenedFile& file;
    Link& link;
    const Workspace& workspace;
    const Control& control;
    Load load = intent.plan.load;

    void send()
    {
        beginDelivery(run, load.delivery, workspace);
        const bool isRemote = link.stage().folder().empty();
        const std::filesystem::path folder = isRemote ? link.outbox() : link.stage().folder();
        const auto emptyOutbox = qScopeGuard([&] {
            if (std::error_code ignored; isRemote)
                std::filesystem::remove_all(folder, ignored);
        });
        StagedParts parts(file.review, load, folder, control, mostPartBytes, originFinder());
        remember(parts.names());
        if (link.warehouse() == nullptr)
            stageOnly(parts, folder);
        else
            stageAndLoad(parts, folder);
    }

    FindOrigin originFinder() const
    {
        if (!file.setup.origins)
            return {};
        return [origins = file.setup.origins](LineNumber line) {
            const RejectOrigin* const origin = origins->at(line);
            return origin == nullptr
                       ? SourceLine()
                       : SourceLine(origin->file,
                                    origin->line == 0 ? 0 : origin->line + line - origin->first);
        };
    }

    void remember(const std::vector<std::string>& parts) const
    {
        const Review& review = file.review;
        RecordValues values(review.inspection());
        const IsRejected isRejected = [&](const Piece& piece) {
            return firstRejection(piece, intent.preview.columns, values).has_value();
        };
        // What a file of rejected rows holds back is kept where it came from.
        if (!file.setup.origins)
            storeHeldRecords(workspace, run.destination, load.delivery, review, recipeFrom(file),
                             run.rejected > 0 ? isRejected : nullptr, control);
        requireUnchanged(review.inspection().text(), review.summary().fingerprint, true, control);
        storeDelivery(workspace, run.destination, load.delivery, review.inspection(), parts);
    }

    void stageOnly(StagedParts& parts, const std::filesystem::path& folder)
    {
        // A colleague's push of the same file, under whatever name, has the same id.
        const std::vector<std::string> there = link.stage().list(stageFolderOf(load.delivery.table) + '/');
        const auto isStaged = [&](const std::string& name) {
            const std::string_view ending = std::string_view(name).substr(name.rfind(load.delivery.id));
            return std::ranges::any_of(there,
                                       [&](const std::string& other) { return other.ends_with(ending); });
        };
        for (const std::string& name : parts.names()) {
            if (!isStaged(name)) {
                parts.publish(name);
                link.stage().send(folder / name, name);
            }
        }
        markStaged(workspace, run.destination, {load.delivery});
        const bool hadAll = std::ranges::all_of(parts.names(), isStaged);
        run.status = hadAll ? RunStatus::AlreadyDelivered : RunStatus::Staged;
        (hadAll ? run.alreadyDelivered : run.sent) += load.delivery.records;
        run.sent += hadAll ? 0 : run.rejected;
        run.error.clear();
    }

    void stageAndLoad(StagedParts& parts, const std::filesystem::path& folder)
    {
        for (const std::string& name : parts.names()) {
            parts.publish(name);
            link.stage().send(folder / name, name);
            load.parts.push_back(std::filesystem::path(name).filename());
        }
        const RowSource rows = [&](const RowSink& sink) {
            readParts(folder, parts.names(), load.partColumns().size(), sink, control);
        };
        Warehouse& warehouse = *link.warehouse();
        const Loaded loaded = warehouse.load(
            load,
            [&](const WarehouseTable& table) { return warehouse.sql().insert(table, load, rows, control); },
            control);
        endDelivery(run, load, loaded, link, workspace);
    }
};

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
    untilNotOvertaken([&] {
        const Intent intent = thinkThrough(file, options, link, workspace, control);
        const DeliveryPlan& plan = intent.plan;
        reconcileRuns(workspace, plan.load.history, link.warehouse() == nullptr);
        if (link.warehouse() == nullptr)
            markStaged(workspace, run.destination, plan.load.history);
        run.conflicts = plan.conflicts;
        run.alreadyDelivered = plan.alreadyDelivered;
        run.rejected = plan.rejected;
        if (intent.preview.outcome == RunStatus::Loaded) {
            Sending{run, intent, file, link, workspace, control}.send();
            run.notes += loadNotes(file.review, intent.preview);
            run.error = QStringList{intent.preview.message, run.error}.join(u' ').trimmed();
            return;
        }
        run.status = intent.preview.outcome;
        run.error = intent.preview.message;
        run.deliveryId = run.delivered() ? toQt(plan.earlierId) : QString();
        if (run.delivered())
            run.error = plan.rejected > 0
                            ? rejectedText(plan.rejected, *plan.firstRejection, intent.preview.columns)
                            : QString();
    });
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
    const QString name =
        toQt((path.has_filename() ? path.filename() : path.parent_path().filename()).string());
    return recordRun(name, settledOptions(name, options, {}), workspace, [&](Run& run) {
        carryOut(run, inspectFile(path, reading, workspace, control), options, workspace, control);
    });
}

} // namespace rowmend
