#include "engine/jobs/push_intent.h"

#include "engine/heal/write_healed.h"
#include "engine/jobs/push_wording.h"
#include "engine/jobs/wording.h"
#include "engine/stage/parts.h"
#include "engine/text/error.h"
#include "engine/warehouse/sqlite_dialect.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_store.h"

#include <QFileInfo>

namespace rowmend {
namespace {

void requireLoadable(const ColumnPlan& plan, const PushOptions& options)
{
    const std::string table = options.table.toStdString();
    if (options.destination != u"local")
        throw Error(Problem::UnknownDestination, options.destination.toStdString());
    if (!sqlite::isLegalTableName(table))
        throw Error(Problem::BadTableName, table);
    if (plan.columns.empty())
        throw Error(Problem::NoColumnsLeft);
    if (!plan.nameTakenTwice.empty())
        throw Error(Problem::NameTakenTwice, plan.nameTakenTwice);
    if (const std::size_t most = sqlite::mostColumns - provenanceColumns.size(); plan.columns.size() > most)
        throw Error(Problem::TooWideForWarehouse, table, std::to_string(most));
}

// Gives false, with the reason in `preview`, where the columns are not settled.
bool checkColumns(PushPreview& preview, const Setup& setup, const PushOptions& options)
{
    const Drift& tableDrift = preview.columns.tableDrift;
    preview.waitsForDrift =
        !options.acceptDrift && (preview.recipeDrift.any() || (tableDrift.any() && tableDrift.added.empty()));
    if (!setup.rivals.isEmpty()) {
        preview.outcome = RunStatus::Waiting;
        preview.message = setupText(setup);
    } else if (preview.recipeDrift.any() && !options.acceptDrift) {
        preview.outcome = RunStatus::Waiting;
        preview.message = driftRefusalText(preview.recipeDrift);
    } else if (!tableDrift.added.empty() || preview.waitsForDrift) {
        preview.outcome = RunStatus::Failed;
        preview.message = failureText(
            Error(Problem::ColumnDrift, options.table.toStdString(), driftText(tableDrift).toStdString()));
    }
    return preview.outcome == RunStatus::Loaded;
}

void planLoad(Intent& intent, const Review& review, const PushOptions& options, const Workspace& workspace,
              const Control& control)
{
    PushPreview& preview = intent.preview;
    const std::string table = options.table.toStdString();
    Count rows = 0;
    if (QFileInfo::exists(preview.warehouse)) {
        Warehouse warehouse(toPath(preview.warehouse));
        rows = options.mode == LoadMode::Replace && !preview.createsTable ? warehouse.rowsIn(table) : 0;
        intent.history.deliveries = warehouse.deliveriesTo(table);
        intent.history.contentsUnderName =
            contentsDeliveredAs(workspace, toQt(sourceNameOf(review)), options.destination, options.table);
    } else {
        // A missing driver is known before anything is staged.
        sqlite::connectionString(toPath(preview.warehouse));
    }
    const DeliveryPlan& plan = intent.plan =
        planDelivery(review, preview.columns, intent.history, options, control);
    if (!plan.load.withdrawals.empty() && !plan.load.emptiesTable && !preview.columns.hasProvenance)
        throw Error(Problem::CannotWithdraw, table);
    preview.rowsReplaced = plan.load.emptiesTable ? rows : plan.rowsWithdrawn;
    preview.toSend = plan.skipped ? 0 : plan.load.delivery.records;
    preview.alreadyDelivered = plan.alreadyDelivered;
    preview.conflicts = plan.conflicts;
    preview.rejected = plan.rejected;
    preview.isResent = plan.isResent;
}

void judge(PushPreview& preview, const DeliveryPlan& plan, const Review& review, const PushOptions& options)
{
    const Ledger ledger = review.summary().ledger;
    QStringList sentences;
    if ((plan.hasWork || plan.waitsForChoice) && isIncomplete(review) && !options.allowIncomplete) {
        preview.outcome = RunStatus::Incomplete;
        sentences += incompleteRefusalText(review);
    } else if (plan.hasWork && options.onError->refuses(ledger, plan.rejected)) {
        preview.outcome = RunStatus::TooBroken;
        sentences += tooBrokenText(ledger, plan.rejected);
    } else if (plan.waitsForChoice) {
        preview.outcome = RunStatus::Waiting;
        sentences += plan.conflicts > 0 ? conflictText(plan.conflicts) : resentText(preview.table);
    } else if (!plan.hasWork) {
        preview.outcome = RunStatus::AlreadyDelivered;
        sentences += alreadyDeliveredText(preview.table, plan.skipped);
    } else if (plan.conflicts > 0) {
        sentences += conflictText(plan.conflicts);
    }
    if (plan.rejected > 0)
        sentences += rejectedText(plan.rejected, *plan.firstRejection, preview.columns);
    preview.message = sentences.join(u' ');
}

} // namespace

Intent thinkThrough(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
                    const Control& control)
{
    const Review& review = file.review;
    requireBalanced(review);
    requireUnchanged(review.inspection().text(), review.summary().fingerprint, false, control);

    const std::vector<TableColumn> table = targetColumns(file, options, workspace);
    Intent intent{
        {.table = options.table,
         .createsTable = table.empty(),
         .columns = planColumns(review.dialect(), file.setup.recipe, table),
         .recipeDrift = recipeDrift(review.dialect(), file.setup.recipe),
         .stageFolder = workspace.stageFolder() + u'/' + toQt(stageFolderOf(options.table.toStdString())),
         .warehouse = workspace.warehouseFile()}};
    requireLoadable(intent.preview.columns, options);
    if (checkColumns(intent.preview, file.setup, options)) {
        planLoad(intent, review, options, workspace, control);
        judge(intent.preview, intent.plan, review, options);
    }
    return intent;
}

} // namespace rowmend
