#include "engine/jobs/push/push_intent.h"

#include "engine/heal/write_healed.h"
#include "engine/jobs/push/run_recording.h"
#include "engine/jobs/push/table_history.h"
#include "engine/jobs/push/unattended.h"
#include "engine/jobs/snowpipe/handover.h"
#include "engine/jobs/wording/push_wording.h"
#include "engine/jobs/wording/question_wording.h"
#include "engine/jobs/wording/snowpipe_wording.h"
#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/stage/parts.h"
#include "engine/text/ascii.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_store.h"

namespace rowmend {
namespace {

// Gives false, with the reason in `preview`, where the columns are not settled.
bool checkColumns(PushPreview& preview, const OpenedFile& file, const PushOptions& options)
{
    const Setup& setup = file.setup;
    const Drift& tableDrift = preview.columns.tableDrift;
    // Rejected rows had their columns accepted when they were first sent.
    preview.waitsForDrift =
        !options.acceptDrift &&
        (preview.recipeDrift.any() || (tableDrift.any() && tableDrift.added.empty() && !setup.origins));
    if (!setup.rivals.isEmpty()) {
        preview.outcome = RunStatus::Waiting;
        preview.message = setupText(setup);
    } else if (const auto& questions = file.review.inspection().questions(); !questions.empty()) {
        preview.outcome = RunStatus::Waiting;
        preview.message = waitingForAnswerText(questions.front());
    } else if (options.isTableGuessed) {
        preview.outcome = RunStatus::Waiting;
        preview.message = Words::tr("Recipe “%1” has this file's columns, but is meant for files of other "
                                    "names. Confirm the recipe (--recipe), or name a table (--table).")
                              .arg(setup.recipe.name);
    } else if (preview.recipeDrift.any() && !options.acceptDrift) {
        preview.outcome = RunStatus::Waiting;
        preview.message = driftRefusalText(preview.recipeDrift);
        preview.stopsOnDrift = true;
    } else if (!tableDrift.added.empty() || preview.waitsForDrift) {
        preview.outcome = RunStatus::Failed;
        preview.stopsOnDrift = true;
        preview.message = failureText(
            Error(Problem::ColumnDrift, options.table.toStdString(), driftText(tableDrift).toStdString()));
    }
    preview.namesMayBeValues = 2 * std::max(preview.recipeDrift.added.size(), tableDrift.added.size()) >
                               file.review.dialect().columns.size();
    return preview.outcome == RunStatus::Loaded;
}

// Returns false, with the reason in `preview`, where only the warehouse knows that the feed has a table for
// each month. The file may be in one of them already.
bool checkTableName(PushPreview& preview, const OpenedFile& file, const PushOptions& options,
                    const Warehouse& warehouse)
{
    const QString name = toQt(sourceNameOf(file.review));
    if (!options.isTableFromName || options.table != defaultTableName(name) ||
        withMonthsAsNumbers(name) == name)
        return true;
    const QString monthly = defaultTableName(name, toQt(Books::tablesIn(warehouse.sql())));
    if (monthly == options.table)
        return true;
    preview.outcome = RunStatus::Waiting;
    preview.message = Words::tr("Earlier files of this feed went to a table for each month. Say whether this "
                                "one goes to %1 or to %2 (--table).")
                          .arg(monthly, options.table);
    return false;
}

struct StageHistory {
    std::vector<Delivery> whole;
    std::vector<std::string> cutOff; // Some of their parts are there, and some are not.
};

// With no warehouse to ask, a delivery has happened once all its parts have been on the stage.
StageHistory stageHistory(Link& link, const PushOptions& options, const Workspace& workspace)
{
    StageHistory history;
    for (StoredDelivery& stored : storedDeliveries(workspace, options.destination, options.table)) {
        const auto isThere = [&](const std::string& part) { return !link.stage().list(part).empty(); };
        const auto there =
            stored.staged ? std::ssize(stored.parts) : std::ranges::count_if(stored.parts, isThere);
        if (there == std::ssize(stored.parts))
            history.whole.push_back(std::move(stored.delivery));
        else if (there > 0)
            history.cutOff.push_back(stored.delivery.id);
    }
    return history;
}

DeliveryPlan planFor(const OpenedFile& file, const ColumnPlan& columns, const Books* books,
                     const std::vector<Handover>& handovers, const PushOptions& options, Link& link,
                     const Workspace& workspace, const Control& control)
{
    const Review& review = file.review;
    const StageHistory staged = books == nullptr ? stageHistory(link, options, workspace) : StageHistory();
    Delivery source;
    describeSource(source, review, options);
    TableHistory history{books == nullptr ? staged.whole : historyOf(*books, handovers),
                         contentsDeliveredAs(workspace, source, options.destination)};
    // A look would wake a warehouse that a pipe or a channel lets sleep.
    if (books != nullptr && (link.destination().load == LoadWay::Copy || options.mode == LoadMode::Replace))
        connectToTable(history, *books, *link.warehouse());
    const RejectOrigins* const origins = file.setup.origins.get();
    DeliveryPlan plan;
    if (origins == nullptr)
        plan = planDelivery(review, columns, history, options, control);
    else if (origins->source)
        plan = planHeldBack(review, columns, *origins, history.deliveries, options, control);
    else
        plan = planRestage(review, columns, *origins, books->rejectIds(true), options, control);
    if (options.isAutomatic && plan.hasWork && books != nullptr && books->table().exists())
        guardUnattended(plan, history.deliveries, review, options, workspace, control);
    Load& load = plan.load;
    load.history = std::move(history.deliveries);
    const WarehouseTable table = books == nullptr ? WarehouseTable() : books->table();
    aimLoad(load, columns, table, options, link);
    load.delivery.id = deliveryIdOf(load, columnKeys(review.dialect()));
    // Rows that are gone need not be found.
    if (!options.again || !history.countRows || history.countRows() > 0)
        requireWithdrawable(load, table, link);
    if (table.exists() && plan.hasWork)
        link.warehouse()->sql().requireRollback(table);
    for (const std::string& id : staged.cutOff) {
        if (id != load.delivery.id)
            throw Error(Problem::HalfStaged, id, link.stageText(load.delivery.table).toStdString());
    }
    return plan;
}

void judge(PushPreview& preview, const DeliveryPlan& plan, const OpenedFile& file, const PushOptions& options)
{
    preview.toSend = plan.skipped ? 0 : plan.load.delivery.records;
    preview.alreadyDelivered = plan.alreadyDelivered;
    preview.conflicts = plan.conflicts;
    preview.rejected = plan.rejected;
    preview.isResent = plan.isResent;
    preview.earlierFiles = plan.earlierFiles;
    preview.rowsAreGone = plan.rowsAreGone;
    preview.leavesTableEmpty = plan.hasWork && preview.toSend == 0 && preview.rowsReplaced > 0;
    const Review& review = file.review;
    const Ledger ledger = review.summary().ledger;
    const QString conflicts =
        file.setup.origins ? entangledText(plan.conflicts) : conflictText(plan.conflicts);
    const bool nothingIsReady =
        file.setup.origins && !plan.hasWork && plan.alreadyDelivered == 0 && ledger.allRecords() > 0;
    QStringList sentences;
    if ((plan.hasWork || plan.waitsForChoice) && isIncomplete(review) && !options.allowIncomplete) {
        preview.outcome = RunStatus::Incomplete;
        sentences += incompleteRefusalText(review);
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
        sentences += plan.conflicts > 0 ? conflicts
                                        : (nothingIsReady ? nothingReadyText()
                                                          : resentText(preview.table, plan.earlierFiles));
    } else if (!plan.hasWork) {
        preview.outcome = RunStatus::AlreadyDelivered;
        sentences += alreadyDeliveredText(preview.table, plan.skipped);
    } else if (plan.conflicts > 0) {
        sentences += conflicts;
    }
    if (plan.rejected > 0)
        sentences += rejectedText(plan.rejected, *plan.firstRejection, preview.columns);
    preview.message = sentences.join(u' ');
}

} // namespace

void requireLoadable(const ColumnPlan& plan, const std::string& table, const NameRules& rules)
{
    if (!isLegalTableName(table))
        throw Error(Problem::BadTableName, table);
    if (plan.columns.empty())
        throw Error(Problem::NoColumnsLeft);
    if (!plan.nameTakenTwice.empty())
        throw Error(Problem::NameTakenTwice, plan.nameTakenTwice);
    if (const std::size_t most = rules.mostColumns - provenanceColumns.size(); plan.columns.size() > most)
        throw Error(Problem::TooWideForWarehouse, table, std::to_string(most));
}

void aimColumns(Load& load, const ColumnPlan& columns, const WarehouseTable& table,
                const PushOptions& options, Provenance wanted)
{
    std::vector<std::pair<const TableColumn*, const LoadColumn*>> ordered;
    ordered.reserve(columns.columns.size());
    for (const LoadColumn& column : columns.columns)
        ordered.emplace_back(table.column(column.name), &column);
    std::ranges::sort(ordered);
    for (const auto& [inTable, column] : ordered) {
        load.columns.push_back(column->name);
        load.sources.push_back(column->source);
        load.emptyIsNull.push_back(column->takesEmptyAsNull());
        if (!column->wholeName.empty())
            load.delivery.shortenedColumns[column->name] = column->wholeName;
    }
    load.approvedBy = approverOf(options).toStdString();
    load.provenance = columns.hasProvenance ? wanted : Provenance::None;
    load.delivery.hasProvenance = load.provenance == Provenance::Columns;
    if (options.onError->limit == ErrorPolicy::Limit::Records && options.onError->amount == 1)
        load.onReject = options.onError->stopsLaterFiles ? OnReject::Abort : OnReject::SkipFile;
    load.rejectSettings =
        recipeToml({.columns = load.columns,
                    .reading = {.heal = {.dialect = {.delimiter = ",", .quote = '"', .escape = '\0'}}}});
}

void aimLoad(Load& load, const ColumnPlan& columns, const WarehouseTable& table, const PushOptions& options,
             const Link& link)
{
    const Provenance wanted = link.destination().provenance;
    aimColumns(load, columns, table, options, wanted);
    // COPY takes a part as it is. Other loads can leave columns out, and use them to say where a reject is
    // from.
    load.partsHaveProvenance =
        (link.snowflake() != nullptr ? load.provenance : wanted) == Provenance::Columns;
    load.stageFolder = link.copyFolder(load.delivery.table);
}

void requireWithdrawable(const Load& load, const WarehouseTable& table, const Link& link)
{
    if (load.emptiesTable || !load.withdrawals.empty())
        link.requireWarehouse().requireNoCascade(table, load.emptiesTable);
    for (const Delivery& earlier : load.history) {
        if (earlier.isUnderWay && std::ranges::count(load.withdrawals, earlier.id) > 0)
            throw Error(Problem::StillOnItsWay, earlier.id, earlier.sourceName);
        const bool traceable = earlier.hasProvenance && table.column("_delivery_id") != nullptr;
        if (!load.emptiesTable && !traceable && std::ranges::count(load.withdrawals, earlier.id) > 0)
            throw Error(Problem::CannotWithdraw, load.delivery.table);
    }
}

Intent thinkThrough(const OpenedFile& file, const PushOptions& options, Link& link,
                    const Workspace& workspace, const Control& control)
{
    const Review& review = file.review;
    requireBalanced(review);
    requireUnchanged(review.inspection().text(), review.summary().fingerprint, false, control);

    const std::string name = options.table.toStdString();
    std::optional<Books> books;
    if (link.warehouse() != nullptr || (file.setup.origins && !file.setup.origins->source))
        books.emplace(link.requireWarehouse().booksOf(name));
    const Target target = targetOf(link, books ? &*books : nullptr);
    Intent intent{{.table = options.table,
                   .createsTable = books && !books->table().exists(),
                   .columns = planColumns(review.dialect(), file.setup.recipe, target),
                   .recipeDrift = recipeDrift(review.dialect(), file.setup.recipe),
                   .stageFolder = link.stageText(name),
                   .warehouse = link.warehouseText()}};
    PushPreview& preview = intent.preview;
    requireLoadable(preview.columns, name, target.names);
    if (!checkColumns(preview, file, options)) {
        if (preview.outcome == RunStatus::Failed && link.warehouse()->canDrop(*books))
            preview.message += u' ' + dropOfferText(options.table);
        return intent;
    }
    if (books && !checkTableName(preview, file, options, *link.warehouse()))
        return intent;
    const std::vector<Handover> handovers = handoversTo(link, name, workspace);
    intent.plan = planFor(file, preview.columns, books ? &*books : nullptr, handovers, options, link,
                          workspace, control);
    preview.canBeWithdrawn = intent.plan.load.delivery.hasProvenance && books;
    const bool emptiesRows = intent.plan.load.emptiesTable && !preview.createsTable;
    preview.rowsReplaced = emptiesRows ? link.warehouse()->rowsIn(books->table()) : intent.plan.rowsWithdrawn;
    judge(preview, intent.plan, file, options);
    intent.onError = *options.onError;
    const auto hadRejects = [&](const Delivery& each) {
        return each.rejected > 0 && std::ranges::count(intent.plan.relatedIds, each.id) > 0;
    };
    if (books && preview.outcome == RunStatus::AlreadyDelivered &&
        std::ranges::any_of(intent.plan.load.history, hadRejects))
        intent.stillRejected = books->countOpenRejects(intent.plan.relatedIds);
    if (books && preview.outcome == RunStatus::Loaded && !link.warehouse()->isInGroup())
        intent.handover = planHandover(intent.plan.load, *books, handovers, link);
    if (!intent.handover && !link.copiesFromOwnStage())
        preview.stageFolder = toQt(link.copyFolder(name));
    return intent;
}

QString pushSql(const Intent& intent, Link& link)
{
    if (link.warehouse() == nullptr || intent.preview.outcome != RunStatus::Loaded)
        return {};
    Load load = intent.plan.load;
    load.delivery.stagedAt = load.delivery.runId = "…";
    const std::filesystem::path part = partName(load.delivery, 1);
    load.parts = {part.filename()};
    const Books books = link.warehouse()->booksOf(load.delivery.table);
    if (const auto& handover = intent.handover) {
        std::vector<std::string> sql;
        if (!books.table().exists())
            sql.push_back(link.warehouse()->sql().tableCreation(books.table(), load));
        if (!handover->isStream() && link.destination().stage.starts_with('@'))
            sql.push_back(link.pipeStage().sendSql(folderOf(*handover, link.workspace()) / part, part));
        return scriptText(sql) + handoverComment(*handover);
    }
    std::vector<std::string> sql =
        link.warehouse()->loadSql(books, load, link.warehouse()->sql().insertSql(books.table(), load));
    if (link.destination().stage.starts_with('@') || !link.copiesFromOwnStage())
        sql.insert(sql.begin(), link.stage().sendSql(link.outbox() / part, part));
    return scriptText(sql);
}

} // namespace rowmend
