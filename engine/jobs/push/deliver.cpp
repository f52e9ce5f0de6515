#include "engine/jobs/push/deliver.h"

#include "engine/jobs/push/run_recording.h"
#include "engine/jobs/push/sending.h"
#include "engine/jobs/snowpipe/handover.h"
#include "engine/jobs/wording/push_wording.h"
#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_store.h"

namespace rowmend {

void describeFile(Run& run, const OpenedFile& file, const PushOptions& options)
{
    const Summary summary = file.review.summary();
    run.fileName = toQt(sourceNameOf(file.review));
    run.location = toQt(sourceLocationOf(file.review, options));
    run.destination = options.destination;
    run.table = options.table;
    run.recipe = file.setup.recipe.name;
    run.fingerprint = toQt(summary.fingerprint);
    run.take(summary.ledger);
    if (const QString text = setupText(file.setup); !text.isEmpty() && file.setup.rivals.isEmpty())
        run.notes += text;
    if (const QString text = unreadMembersText(file.review); !text.isEmpty())
        run.notes += text;
    run.stopsLaterFiles = options.onError->stopsLaterFiles;
}

QStringList missingRowsNotes(const DeliveryPlan& plan, const QString& table)
{
    QStringList notes;
    if (plan.lacksSomeRows)
        notes += Words::tr("Some rows that this file sent earlier are no longer in table %1. Send it "
                           "again if they are to come back (--again).")
                     .arg(table);
    if (plan.mayLackRows)
        notes += Words::tr("Table %1 has fewer rows than were delivered, and without _delivery_id it "
                           "is not known whose "
                           "are missing. To be sure, push all its files together (--mode replace).")
                     .arg(table);
    return notes;
}

void deliver(Run& run, const OpenedFile& file, const PushOptions& options, Link& link, const Control& control)
{
    const Workspace& workspace = link.workspace();
    std::optional<Handover> cutOff = catchUp(run, options, link, control);
    untilNotOvertaken([&] {
        Intent intent = thinkThrough(file, options, link, workspace, control);
        const DeliveryPlan& plan = intent.plan;
        if (link.warehouse() == nullptr || !link.warehouse()->sql().connection().isInTransaction())
            reconcileRuns(workspace, plan.load.history, link.warehouse() == nullptr);
        if (link.warehouse() == nullptr)
            markStaged(workspace, run.destination, plan.load.history);
        run.conflicts = plan.conflicts;
        run.alreadyDelivered = plan.alreadyDelivered;
        run.rejected = plan.rejected;
        run.notes += missingRowsNotes(plan, run.table);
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
        if (intent.preview.stopsOnDrift && intent.preview.namesMayBeValues)
            run.setError(
                intent.preview.message,
                Words::tr("Column drift: most of the file's columns are unknown. It may have no header."));
        run.deliveryId = run.delivered() ? toQt(plan.earlierId) : QString();
        if (run.delivered())
            run.error = plan.rejected > 0
                            ? rejectedText(plan.rejected, *plan.firstRejection, intent.preview.columns)
                            : QString();
        if (file.setup.origins && run.status == RunStatus::AlreadyDelivered && run.error.isEmpty())
            run.error = Words::tr(
                "Nothing is added: these rows have been restaged, or their delivery has been withdrawn. "
                "Fetch any that still wait (rowmend rejects).");
        if (intent.stillRejected > 0) {
            run.rejected += intent.stillRejected;
            run.alreadyDelivered -= std::min(run.alreadyDelivered, intent.stillRejected);
            run.error =
                QStringList{run.error, Words::tr("Rows that the table rejected earlier are still missing: "
                                                 "%1. Restage them from the Loads page (rowmend rejects).")
                                           .arg(numberText(intent.stillRejected))}
                    .join(u' ')
                    .trimmed();
        }
    });
}

} // namespace rowmend
