#include "engine/jobs/push/push_steps.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/delivery_plan.h"
#include "engine/delivery/errors.h"
#include "engine/delivery/plan_values.h"
#include "engine/delivery/table_history.h"
#include "engine/heal/write_healed.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/messages/push_messages.h"
#include "engine/jobs/messages/question_messages.h"
#include "engine/jobs/messages/value_messages.h"
#include "engine/warehouse/errors.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/run_store.h"

namespace rowmend {
namespace {

void allowNewColumns(PushPreview& preview, const Target& target)
{
    Drift& tableDrift = preview.columns.tableDrift;
    preview.addedColumns = tableDrift.added;
    preview.emptyColumns = tableDrift.missing;
    acceptNewColumns(tableDrift, target);
    acceptNewColumns(preview.recipeDrift, target);
    std::erase_if(preview.emptyColumns,
                  [&](const std::string& name) { return std::ranges::count(tableDrift.missing, name) > 0; });
}

// Returns false, with the reason in `preview`, if the recipe, the dialect or the columns need a decision.
bool checkColumns(PushPreview& preview, const OpenedFile& file, const PushOptions& options)
{
    const FileSettings& settings = file.settings;
    const Drift& tableDrift = preview.columns.tableDrift;
    // Rejected rows had their columns accepted when they were first sent.
    preview.waitsForDrift =
        !options.acceptDrift &&
        (preview.recipeDrift.any() || (tableDrift.any() && tableDrift.added.empty() && !settings.origins));
    if (!settings.ambiguousRecipes.isEmpty()) {
        preview.outcome = RunStatus::Waiting;
        preview.message = settingsText(settings);
    } else if (const auto& questions = file.review.inspection().questions(); !questions.empty()) {
        preview.outcome = RunStatus::Waiting;
        preview.message = waitingForAnswerText(questions.front());
    } else if (options.isTableGuessed) {
        preview.outcome = RunStatus::Waiting;
        preview.message =
            translated(Sentence::tr("Recipe “%1” has this file's columns, but is meant for files of other "
                                    "names. Confirm the recipe{1}, or name a table{2}.")
                           .withHints("--recipe", "--table"))
                .arg(settings.recipe.name);
    } else if (preview.recipeDrift.any() && !options.acceptDrift) {
        preview.outcome = RunStatus::Waiting;
        preview.message =
            translated(
                Sentence::tr("Column drift: the file's columns differ from its recipe's (%1). New columns "
                             "can be added to the recipe and the table{1}. Otherwise load it by column name "
                             "all the same{2}, or save the recipe again from this file.")
                    .withHints("--add-columns", "--accept-drift"))
                .arg(driftText(preview.recipeDrift));
        preview.stopsOnDrift = true;
    } else if (!tableDrift.added.empty() || preview.waitsForDrift) {
        preview.outcome = RunStatus::Failed;
        preview.stopsOnDrift = true;
        preview.message = failureText(Error(DeliveryError::ColumnDrift, options.table.toStdString(),
                                            driftText(tableDrift).toStdString()));
    }
    preview.canAddColumns = !preview.recipeDrift.added.empty() || !tableDrift.added.empty();
    preview.namesMayBeValues = 2 * std::max(preview.recipeDrift.added.size(), tableDrift.added.size()) >
                               file.review.dialect().columns.size();
    return preview.outcome == RunStatus::Loaded;
}

// Returns false, with the reason in `preview`, if only the warehouse knows that the feed has one table per
// month. The file may be in one of them already.
bool checkTableName(PushPreview& preview, const OpenedFile& file, const PushOptions& options,
                    const Warehouse& warehouse)
{
    const QString name = nameForTableOf(file.review);
    if (!options.isTableFromName || options.table != defaultTableName(name) ||
        withMonthsAsNumbers(name) == name)
        return true;
    const QString monthly = defaultTableName(name, toQt(DeliveryLog::tablesIn(warehouse.sql())));
    if (monthly == options.table)
        return true;
    preview.outcome = RunStatus::Waiting;
    preview.message = translated(Sentence::tr("Earlier files of this feed went to a table for each month. "
                                              "Say whether this one goes to %1 or to %2{1}.")
                                     .withHints("--table"))
                          .arg(monthly, options.table);
    return false;
}

struct StageHistory {
    std::vector<Delivery> whole;
    std::vector<std::string> cutOff; // Only some parts of these deliveries are on the stage.
};

// Without a warehouse to ask, a delivery counts as done once all its parts have been on the stage.
StageHistory stageHistory(DestinationSession& session, const PushOptions& options)
{
    StageHistory history;
    for (StoredDelivery& stored : storedDeliveries(session.workspace(), options.destination, options.table)) {
        const auto isThere = [&](const std::string& part) { return !session.stage().list(part).empty(); };
        const auto there =
            stored.staged ? std::ssize(stored.parts) : std::ranges::count_if(stored.parts, isThere);
        if (there == std::ssize(stored.parts))
            history.whole.push_back(std::move(stored.delivery));
        else if (there > 0)
            history.cutOff.push_back(stored.delivery.id);
    }
    return history;
}

// Returns null if the options bring no indexes, or if a load is not logged and committed at once.
LogIndex* logIndexFor(const DeliveryLog& log, const PushOptions& options, const DestinationSession& session)
{
    const bool isUsable = options.logIndexes && log.table().exists() &&
                          session.destination().load == LoadMethod::Copy && !session.warehouse()->isInGroup();
    return isUsable ? &options.logIndexes->byLog[{options.destination, log.deliveriesSql()}] : nullptr;
}

// Returns whether the push deals only with the earlier deliveries of its own file.
bool onlyAdds(const OpenedFile& file, const PushOptions& options)
{
    return options.mode != LoadMode::Replace && options.replaces.isEmpty() && !options.again &&
           (options.resent != Resent::Replace || options.isAutomatic) && !file.settings.origins;
}

DeliveryPlan planFor(const OpenedFile& file, const ColumnPlan& columns, const DeliveryLog* log,
                     LogIndex* index, const PushOptions& options, DestinationSession& session)
{
    const Review& review = file.review;
    const Control& control = session.control();
    const StageHistory staged = log == nullptr ? stageHistory(session, options) : StageHistory();
    Delivery source;
    describeSource(source, review, options);
    TableHistory history;
    history.contentsUnderName = contentsDeliveredAs(session.workspace(), source, options.destination);
    const auto isStillNew = [&review, &control, source, index](const DeliveryLog& now) {
        return index->isNew(review, source, now, control);
    };
    // No earlier delivery can change the plan for a new file, so it needs none of them.
    const bool isNew = index != nullptr && onlyAdds(file, options) && history.contentsUnderName.empty() &&
                       session.unloggedDeliveries(source.table).empty() && isStillNew(*log);
    if (!isNew) {
        history.deliveries = log == nullptr ? staged.whole : session.history(source.table, *log);
        if (index != nullptr)
            index->noteHistoryRead(*log);
    }
    // Counting rows would resume a warehouse that a pipe or a channel leaves suspended.
    if (log != nullptr && !isNew &&
        (session.destination().load == LoadMethod::Copy || options.mode == LoadMode::Replace ||
         columns.hasKey()))
        history.connect(*log, *session.warehouse());
    const RejectOrigins* const origins = file.settings.origins.get();
    DeliveryPlan plan;
    if (origins == nullptr)
        plan = planDelivery(review, columns, history, options, control);
    else if (origins->source)
        plan = planHeldBack(review, columns, *origins, history.deliveries, options, control);
    else
        plan = planRestage(review, columns, *origins, RejectTable(*log).ids(RejectTable::Which::Open),
                           options, control);
    if (options.isAutomatic && plan.hasWork && log != nullptr && log->table().exists())
        guardUnattended(plan, history.deliveries, review, options, session);
    Load& load = plan.load;
    load.history = std::move(history.deliveries);
    if (isNew)
        load.isStillNew = isStillNew;
    const WarehouseTable table = log == nullptr ? WarehouseTable() : log->table();
    configureLoad(load, columns, table, options, session);
    load.delivery.id = deliveryIdOf(load, columnKeys(review.dialect()));
    // An empty table has no rows to identify.
    if (!options.again || !history.isConnected() || history.countRows() > 0)
        requireWithdrawable(load, table, session);
    if (table.exists() && plan.hasWork)
        session.warehouse()->sql().requireRollback(table);
    for (const std::string& id : staged.cutOff) {
        if (id != load.delivery.id)
            throw Error(DeliveryError::HalfStaged, id, session.stageText(load.delivery.table).toStdString());
    }
    return plan;
}

QString warehouseText(const DestinationSession& session)
{
    if (session.destination().isBuiltIn())
        return session.workspace().warehouseFile();
    return session.warehouse() != nullptr ? toQt(session.warehouse()->description()) : QString();
}

QString conflictText(Count conflicts, const OpenedFile& file)
{
    if (file.settings.origins)
        return Messages::tr("Records that share a rejected row with one that is held back, or with none at "
                            "all, are not sent: %1. Decide on the rest of their lines first.")
            .arg(numberText(conflicts));
    return translated(
               Sentence::tr("Records that were already delivered now read differently (at least %1), and are "
                            "not sent a second time. To put the table right, replace this file's rows{1}.")
                   .withHints("--resent replace"))
        .arg(numberText(conflicts));
}

void decideOutcome(PushPreview& preview, const DeliveryPlan& plan, const OpenedFile& file,
                   const PushOptions& options)
{
    preview.toSend = plan.skipped ? 0 : plan.load.delivery.records;
    preview.alreadyDelivered = plan.alreadyDelivered;
    preview.conflicts = plan.conflicts;
    preview.rejected = plan.rejected;
    preview.firstRejection = plan.firstRejection;
    preview.duplicates = plan.duplicates;
    preview.canAddColumns =
        plan.rejected > 0 && std::ranges::any_of(preview.columns.columns, [](const LoadColumn& column) {
            return column.widerType.has_value();
        });
    preview.isResent = plan.isResent;
    preview.earlierFiles = plan.earlierFiles;
    preview.rowsAreGone = plan.rowsAreGone;
    preview.leavesTableEmpty =
        plan.hasWork && preview.toSend + plan.alreadyDelivered == 0 && preview.rowsReplaced > 0;
    const Review& review = file.review;
    const Ledger ledger = review.summary().ledger;
    const bool nothingIsReady =
        file.settings.origins && !plan.hasWork && plan.alreadyDelivered == 0 && ledger.allRecords() > 0;
    QStringList sentences;
    if ((plan.hasWork || plan.waitsForChoice) && isIncomplete(review) && !options.allowIncomplete) {
        preview.outcome = RunStatus::Incomplete;
        sentences += incompleteText(review);
        sentences += translated(Sentence::tr("To push what there is, allow incomplete files{1}.")
                                    .withHints("--allow-incomplete"));
    } else if (plan.hasWork && options.onError->refuses(ledger, plan.rejected)) {
        preview.outcome = RunStatus::TooBroken;
        sentences += tooBrokenText(ledger, plan.rejected);
    } else if (preview.leavesTableEmpty && !options.allowIncomplete) {
        preview.outcome = RunStatus::Waiting;
        sentences += emptyReplacementText(preview.table, preview.rowsReplaced);
    } else if (plan.isOutdated || plan.rowsAreGone || plan.bringsBackRows) {
        preview.outcome = RunStatus::Waiting;
        sentences += plan.isOutdated ? newerSnapshotText(preview.table)
                                     : (plan.bringsBackRows ? withdrawnContentText(preview.table)
                                                            : rowsAreGoneText(preview.table));
    } else if (plan.waitsForChoice || nothingIsReady) {
        preview.outcome = RunStatus::Waiting;
        if (plan.conflicts > 0)
            sentences += conflictText(plan.conflicts, file);
        else if (nothingIsReady)
            sentences +=
                Messages::tr("None of these rejected rows is ready to be restaged. Review them first.");
        else
            sentences += resentText(preview.table, plan.earlierFiles);
    } else if (!plan.hasWork) {
        preview.outcome = RunStatus::AlreadyDelivered;
        sentences += alreadyDeliveredText(preview.table, plan.skipped);
    } else if (plan.conflicts > 0) {
        sentences += conflictText(plan.conflicts, file);
    }
    if (plan.rejected > 0)
        sentences += rejectedText(plan.rejected, *plan.firstRejection, preview.columns);
    preview.message = sentences.join(u' ');
}

// Returns false, with the reason in `preview`, if a format needs an answer.
bool checkFormats(PushPreview& preview, const OpenedFile& file, const PushOptions& options,
                  const Target& target, const DestinationSession& session)
{
    planValues(preview.columns, file, options, target, session.control());
    if ((options.mode == LoadMode::Merge || (preview.columns.hasKey() && session.warehouse() != nullptr)) &&
        !session.requireWarehouse().sql().traits().canMerge)
        throw Error(WarehouseError::CannotMerge, options.table.toStdString());
    if (!preview.columns.question)
        return true;
    preview.outcome = RunStatus::Waiting;
    preview.message = waitingForFormatText(*preview.columns.question, file.review.dialect());
    return false;
}

} // namespace

PushPlan planPush(const OpenedFile& file, const PushOptions& options, DestinationSession& session)
{
    const Review& review = file.review;
    requireBalanced(review);
    requireUnchanged(review.inspection().text(), review.summary().fingerprint, Compare::Stamp,
                     session.control());

    const std::string name = options.table.toStdString();
    std::optional<DeliveryLog> log;
    if (session.warehouse() != nullptr || (file.settings.origins && !file.settings.origins->source))
        log.emplace(session.requireWarehouse().logOf(name));
    LogIndex* const index = log ? logIndexFor(*log, options, session) : nullptr;
    const Target target = targetOf(session, log ? &*log : nullptr, index);
    PushPlan planned{{.destination = options.destination,
                      .table = options.table,
                      .replacesTable = options.mode == LoadMode::Replace,
                      .createsTable = log && !log->table().exists(),
                      .columns = planColumns(review.dialect(), file.settings.recipe, target),
                      .recipeDrift = recipeDrift(review.dialect(), file.settings.recipe),
                      .stageFolder = session.stageText(name),
                      .warehouse = warehouseText(session)}};
    PushPreview& preview = planned.preview;
    requireLoadable(preview.columns, name, target.names);
    if (options.addsColumns)
        allowNewColumns(preview, target);
    if (!checkColumns(preview, file, options)) {
        if (preview.outcome == RunStatus::Failed && session.warehouse()->canDrop(*log))
            preview.message += u' ' + dropOfferText(options.table);
        return planned;
    }
    if (log && !checkTableName(preview, file, options, *session.warehouse()))
        return planned;
    if (!checkFormats(preview, file, options, target, session))
        return planned;
    planned.plan = planFor(file, preview.columns, log ? &*log : nullptr, index, options, session);
    planned.index = index;
    preview.canBeWithdrawn = planned.plan.load.delivery.hasProvenance && log;
    const bool emptiesRows = planned.plan.load.emptiesTable && !preview.createsTable;
    preview.rowsReplaced =
        emptiesRows ? session.warehouse()->rowsIn(log->table()) : planned.plan.rowsWithdrawn;
    decideOutcome(preview, planned.plan, file, options);
    const auto hadRejects = [&](const Delivery& each) {
        return each.rejected > 0 && std::ranges::count(planned.plan.relatedIds, each.id) > 0;
    };
    if (log && preview.outcome == RunStatus::AlreadyDelivered &&
        std::ranges::any_of(planned.plan.load.history, hadRejects))
        planned.stillRejected = RejectTable(*log).countOpen(planned.plan.relatedIds);
    return planned;
}

} // namespace rowmend
