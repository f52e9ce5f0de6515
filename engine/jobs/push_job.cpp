#include "engine/jobs/push_job.h"

#include "engine/heal/write_healed.h"
#include "engine/jobs/decide_job.h"
#include "engine/jobs/delivery_plan.h"
#include "engine/jobs/push_wording.h"
#include "engine/jobs/wording.h"
#include "engine/stage/parts.h"
#include "engine/warehouse/sqlite_dialect.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_store.h"

#include <QFileInfo>
#include <QUuid>

#include <fcntl.h>
#include <sys/file.h>
#include <thread>

namespace rowmend {
namespace {

QString tableFor(const QString& fileName, const PushOptions& options)
{
    return options.table.isEmpty() ? defaultTableName(fileName) : options.table;
}

// Pushes into one workspace take turns. The system lets go of the lock when a process is killed.
File lockPushes(const Workspace& workspace, const Control& control)
{
    workspace.create();
    const std::filesystem::path path = toPath(workspace.folder()) / "push.lock";
    File lock(::open(path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666), path);
    if (lock.descriptor() < 0)
        throwWriteError(path);
    while (::flock(lock.descriptor(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        control.throwIfStopped();
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return lock;
}

void requireSameColumns(const std::vector<std::string>& ours, const std::vector<std::string>& theirs,
                        const std::string& table)
{
    std::string differences;
    const auto listMissing = [&](const std::vector<std::string>& names, const std::vector<std::string>& from,
                                 char sign) {
        std::set<std::string> present;
        std::ranges::transform(from, std::inserter(present, present.end()), lowered);
        for (const std::string& name : names) {
            if (!present.contains(lowered(name)) && differences.size() < 300)
                differences.append(differences.empty() ? "" : ", ").append(1, sign).append(name);
        }
    };
    listMissing(ours, theirs, '+');
    listMissing(theirs, ours, '-');
    if (!differences.empty())
        throw Error(Problem::ColumnDrift, table, differences);
}

// A push, thought through but not yet begun. The preview and the push itself both start from one.
struct Intent {
    PushPreview preview;
    DeliveryPlan plan;
    TableHistory history;
};

void consultWarehouse(Intent& intent, const Review& review, const PushOptions& options,
                      const Workspace& workspace, const Control& control)
{
    PushPreview& preview = intent.preview;
    const std::string table = preview.table.toStdString();
    std::vector<std::string> columns = sqlite::columnNames(review.dialect().columns);
    std::ranges::transform(columns, std::back_inserter(preview.columns), toQt);
    columns.insert(columns.end(), provenanceColumns.begin(), provenanceColumns.end());
    if (options.destination != u"local")
        throw Error(Problem::UnknownDestination, options.destination.toStdString());
    if (!sqlite::isLegalTableName(table))
        throw Error(Problem::BadTableName, table);
    if (columns.size() > sqlite::mostColumns)
        throw Error(Problem::TooWideForWarehouse, table,
                    std::to_string(sqlite::mostColumns - provenanceColumns.size()));

    Count rows = 0;
    preview.createsTable = true;
    if (QFileInfo::exists(preview.warehouse)) {
        Warehouse warehouse(toPath(preview.warehouse));
        if (const std::vector<std::string> existing = warehouse.columnsOf(table); !existing.empty()) {
            preview.createsTable = false;
            requireSameColumns(columns, existing, table);
            rows = options.mode == LoadMode::Replace ? warehouse.rowsIn(table) : 0;
        }
        intent.history.deliveries = warehouse.deliveriesTo(table);
        intent.history.contentsUnderName =
            contentsDeliveredAs(workspace, toQt(sourceNameOf(review)), options.destination, preview.table);
    } else {
        sqlite::connectionString(
            toPath(preview.warehouse)); // A missing driver is known before anything is staged.
    }
    intent.plan = planDelivery(review, table, intent.history, options, control);
    intent.plan.load.columns = std::move(columns);
    preview.rowsReplaced = intent.plan.load.emptiesTable ? rows : intent.plan.rowsWithdrawn;
}

Intent thinkThrough(const Review& review, const PushOptions& options, const Workspace& workspace,
                    const Control& control)
{
    requireBalanced(review);
    const Summary summary = review.summary();
    requireUnchanged(review.inspection().text(), summary.fingerprint, false, control);
    Intent intent;
    PushPreview& preview = intent.preview;
    preview.table = tableFor(toQt(sourceNameOf(review)), options);
    preview.stageFolder = workspace.stageFolder() + u'/' + toQt(stageFolderOf(preview.table.toStdString()));
    preview.warehouse = workspace.warehouseFile();
    consultWarehouse(intent, review, options, workspace, control);

    const DeliveryPlan& plan = intent.plan;
    preview.toSend = plan.skipped ? 0 : plan.load.delivery.records;
    preview.alreadyDelivered = plan.alreadyDelivered;
    preview.conflicts = plan.conflicts;
    preview.isResent = plan.isResent;
    const bool wouldSend = plan.hasWork || plan.waitsForChoice;
    if (wouldSend && isIncomplete(review) && !options.allowIncomplete) {
        preview.outcome = RunStatus::Incomplete;
        preview.message = incompleteRefusalText(review);
    } else if (plan.hasWork && options.onError.refuses(summary.ledger)) {
        preview.outcome = RunStatus::TooBroken;
        preview.message = tooBrokenText(summary.ledger);
    } else if (plan.waitsForChoice) {
        preview.outcome = RunStatus::Waiting;
        preview.message = plan.conflicts > 0 ? conflictText(plan.conflicts) : resentText(preview.table);
    } else if (!plan.hasWork) {
        preview.outcome = RunStatus::AlreadyDelivered;
        preview.message = alreadyDeliveredText(preview.table, plan.skipped);
    } else if (plan.conflicts > 0) {
        preview.message = conflictText(plan.conflicts);
    }
    return intent;
}

void deliver(Run& run, Load load, const Review& review, const Workspace& workspace, const Control& control)
{
    Delivery& delivery = load.delivery;
    delivery.runId = run.runId.toStdString();
    delivery.stagedAt = run.time.toString(Qt::ISODate).toStdString();
    recallDelivery(workspace, run.destination, delivery);
    run.deliveryId = toQt(delivery.id);
    run.error = interruptedText();
    saveRun(workspace, run, true);

    const std::filesystem::path stage = toPath(workspace.stageFolder());
    StagedParts parts(review, load, stage, control);
    storeHeldRecords(workspace, run.destination, delivery, review, control);
    requireUnchanged(review.inspection().text(), delivery.fingerprint, true, control);
    storeDelivery(workspace, run.destination, delivery, review.inspection(), parts.names());
    parts.publish();

    Warehouse warehouse(toPath(workspace.warehouseFile()));
    run.sent = delivery.records;
    run.loaded = warehouse.load(load, [&](const RowSink& sink) {
        readParts(stage, parts.names(), load.columns.size(), sink, control);
    });
}

void carryOut(Run& run, const Review& review, const PushOptions& options, const Workspace& workspace,
              const Control& control)
{
    const Summary summary = review.summary();
    run.fileName = toQt(sourceNameOf(review));
    run.table = tableFor(run.fileName, options);
    run.fingerprint = toQt(summary.fingerprint);
    run.rawLines = summary.ledger.rawLines;
    run.records = summary.ledger.records;
    run.healed = summary.ledger.healed;
    run.toReview = summary.ledger.toReview;
    run.quarantined = summary.ledger.quarantined;
    run.findings = summary.ledger.findings;

    const File lock = lockPushes(workspace, control);
    Intent intent = thinkThrough(review, options, workspace, control);
    reconcileRuns(workspace, intent.history.deliveries);
    run.conflicts = intent.plan.conflicts;
    if (intent.preview.outcome == RunStatus::Loaded) {
        deliver(run, intent.plan.load, review, workspace, control);
        run.notes = loadNotes(review, intent.preview.columns);
        std::erase_if(intent.history.deliveries, [&](const Delivery& each) {
            return std::ranges::count(intent.plan.load.withdrawals, each.id) == 0;
        });
        for (Delivery& replaced : intent.history.deliveries)
            replaced.withdrawn = true;
        reconcileRuns(workspace, intent.history.deliveries);
    } else if (intent.preview.outcome == RunStatus::AlreadyDelivered) {
        run.deliveryId = toQt(intent.plan.earlierId);
    }
    run.status = intent.preview.outcome;
    run.error = run.status == RunStatus::AlreadyDelivered ? QString() : intent.preview.message;
}

template <typename Work>
Run recordRun(const std::string& fileName, const PushOptions& options, const Workspace& workspace, Work work)
{
    Run run{.runId = QUuid::createUuid().toString(QUuid::WithoutBraces),
            .time = QDateTime::currentDateTimeUtc(),
            .fileName = toQt(fileName),
            .destination = options.destination,
            .table = tableFor(toQt(fileName), options),
            .approvedBy = currentUser()};
    try {
        work(run);
    } catch (const Cancelled&) {
        run.status = RunStatus::Cancelled;
        run.error = cancelledText();
    } catch (const std::exception&) {
        run.status = RunStatus::Failed;
        run.error = failureText();
    }
    saveRun(workspace, run, false);
    return run;
}

} // namespace

PushPreview previewPush(const Review& review, const PushOptions& options, const Workspace& workspace,
                        const Control& control)
{
    return thinkThrough(review, options, workspace, control).preview;
}

Run push(const Review& review, const PushOptions& options, const Workspace& workspace, const Control& control)
{
    return recordRun(sourceNameOf(review), options, workspace,
                     [&](Run& run) { carryOut(run, review, options, workspace, control); });
}

Run pushFile(const std::filesystem::path& path, const ReadOptions& reading, const PushOptions& options,
             const Workspace& workspace, const Control& control)
{
    const std::filesystem::path name = path.has_filename() ? path.filename() : path.parent_path().filename();
    return recordRun(name, options, workspace, [&](Run& run) {
        carryOut(run, inspectFile(path, reading, workspace, control), options, workspace, control);
    });
}

} // namespace rowmend
