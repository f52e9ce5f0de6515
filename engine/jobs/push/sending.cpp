#include "engine/jobs/push/sending.h"

#include "engine/jobs/push/run_recording.h"
#include "engine/jobs/recipe_job.h"
#include "engine/jobs/snowpipe/handover_books.h"
#include "engine/stage/part_reader.h"
#include "engine/stage/parts.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_store.h"

#include <QScopeGuard>

namespace rowmend {
namespace {

// One attempt to send what an Intent has planned.
struct Sending {
    Run& run;
    Intent& intent;
    const OpenedFile& file;
    Link& link;
    const Workspace& workspace;
    const Control& control;
    Load& load = intent.plan.load;

    void send()
    {
        beginDelivery(run, load.delivery, workspace);
        const bool isRemote = link.stage().folder().empty();
        const std::filesystem::path folder = isRemote ? link.outbox() : link.stage().folder();
        load.partsUseSourceMode =
            !folder.lexically_normal().native().starts_with(toPath(workspace.folder() + u'/').native());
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

    void handOver(Handover handover)
    {
        beginDelivery(run, load.delivery, workspace);
        handover.load.delivery = load.delivery;
        const std::filesystem::path folder = folderOf(handover, workspace);
        auto discard = qScopeGuard([&] {
            std::error_code ignored;
            std::filesystem::remove_all(folder, ignored);
        });
        StagedParts parts(file.review, load, folder, control, mostPartBytes, originFinder());
        remember(parts.names());
        for (const std::string& name : parts.names())
            parts.publish(name);
        beginHandover(handover, parts.names(), link, workspace, control);
        discard.dismiss();
        takeOver(run, handover, link, control);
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
        const std::vector<std::string> there = link.stage().list(stageFolderOf(load.delivery.table) + '/');
        const auto isStaged = [&](const std::string& name) {
            return twinOfPart(name, load.delivery.id, there).has_value();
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
        Warehouse& warehouse = *link.warehouse();
        const auto insert = [&](const WarehouseTable& table) {
            const RowSource rows = [&](const RowSink& sink) {
                readParts(folder, parts.names(), load.partColumns().size(), sink, control);
            };
            Loaded loaded = warehouse.sql().insert(table, load, rows, control);
            const Count rejected = run.rejected + std::ssize(loaded.rejects);
            if (!loaded.rejects.empty() && intent.onError.refuses(file.review.summary().ledger, rejected)) {
                Reject first = loaded.rejects.front();
                first.column = columnAtFault(first, load, table);
                throw RejectError(Problem::OverErrorLimit, load.delivery.table, first);
            }
            return loaded;
        };
        const Loaded loaded = warehouse.load(load, insert, control);
        endDelivery(run, load, loaded, link, workspace);
    }
};

} // namespace

void sendIntent(Run& run, Intent& intent, const OpenedFile& file, Link& link, const Control& control)
{
    const Workspace& workspace = link.workspace();
    // A transaction goes by the books alone, and so does a table that is made anew.
    if (bookBeforeLoading(intent.plan.load, !intent.handover || intent.preview.createsTable, link, workspace,
                          control))
        throw Overtaken(intent.plan.load.delivery.table);
    Sending sending{run, intent, file, link, workspace, control};
    if (intent.handover)
        sending.handOver(*intent.handover);
    else
        sending.send();
}

std::optional<Handover> catchUp(const Run& run, const PushOptions& options, Link& link,
                                const Control& control)
{
    const bool emptiesTable = options.mode == LoadMode::Replace;
    std::optional<Handover> cutOff;
    for (Handover& handover : handoversTo(link, options.table.toStdString(), link.workspace())) {
        const Delivery& delivery = handover.load.delivery;
        const bool isSame = toQt(delivery.fingerprint) == run.fingerprint;
        if (!(isSame || emptiesTable || haveOneName(delivery, sourceOf(run))))
            continue;
        if (!canAdvance(handover, link)) {
            // It would count as delivered, with nobody to send the rest.
            if (handover.state == Handover::State::Sending)
                throw Error(Problem::CutOffElsewhere, delivery.sourceName,
                            handover.destination.toStdString());
            continue;
        }
        if (isSame && handover.state == Handover::State::Sending && !cutOff && !emptiesTable &&
            options.resent != Resent::Replace)
            cutOff = std::move(handover);
        else
            advanceHandover(handover, link, link.workspace(), control);
    }
    return cutOff;
}

void takeOver(Run& run, Handover& handover, Link& link, const Control& control)
{
    handover.unsent = run.rejected;
    beginDelivery(run, handover.load.delivery, link.workspace());
    run.mayHaveSent = true;
    advanceHandover(handover, link, link.workspace(), control);
    describeHandover(run, handover);
}

} // namespace rowmend
