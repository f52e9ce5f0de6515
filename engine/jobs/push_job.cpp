#include "engine/jobs/push_job.h"

#include "engine/jobs/decide_job.h"
#include "engine/jobs/push_intent.h"
#include "engine/jobs/push_wording.h"
#include "engine/jobs/wording.h"
#include "engine/stage/part_reader.h"
#include "engine/stage/parts.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_decision_store.h"
#include "engine/workspace/run_store.h"

#include <QFileInfo>
#include <QUuid>

#include <fcntl.h>
#include <sys/file.h>
#include <thread>

namespace rowmend {
namespace {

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

void deliver(Run& run, const Intent& intent, const Review& review, const Workspace& workspace,
             const Control& control)
{
    Load load = intent.plan.load;
    Delivery& delivery = load.delivery;
    delivery.runId = run.runId.toStdString();
    delivery.stagedAt = run.time.toString(Qt::ISODate).toStdString();
    recallDelivery(workspace, run.destination, delivery);
    run.deliveryId = toQt(delivery.id);
    run.error = interruptedText();
    saveRun(workspace, run, true);

    const std::filesystem::path stage = toPath(workspace.stageFolder());
    StagedParts parts(review, load, stage, control);
    RecordValues values(review.inspection());
    const IsRejected isRejected = [&](const Piece& piece) {
        return firstRejection(piece, intent.preview.columns, values).has_value();
    };
    storeHeldRecords(workspace, run.destination, delivery, review, run.rejected > 0 ? isRejected : nullptr,
                     control);
    requireUnchanged(review.inspection().text(), delivery.fingerprint, true, control);
    storeDelivery(workspace, run.destination, delivery, review.inspection(), parts.names());
    parts.publish();

    Warehouse warehouse(toPath(workspace.warehouseFile()));
    run.sent = delivery.records + run.rejected;
    run.loaded = warehouse.load(load, [&](const RowSink& sink) {
        readParts(stage, parts.names(), load.columns.size(), sink, control);
    });
}

void describeFile(Run& run, const OpenedFile& file, const PushOptions& options)
{
    const Summary summary = file.review.summary();
    run.fileName = toQt(sourceNameOf(file.review));
    run.destination = options.destination;
    run.table = options.table;
    run.recipe = file.setup.recipe.name;
    run.fingerprint = toQt(summary.fingerprint);
    run.rawLines = summary.ledger.rawLines;
    run.records = summary.ledger.records;
    run.healed = summary.ledger.healed;
    run.toReview = summary.ledger.toReview;
    run.quarantined = summary.ledger.quarantined;
    run.findings = summary.ledger.findings;
    run.lines = summary.ledger.lines;
    if (const QString text = setupText(file.setup); !text.isEmpty() && file.setup.rivals.isEmpty())
        run.notes += text;
    run.stopsLaterFiles = options.onError->stopsLaterFiles;
}

void carryOut(Run& run, const OpenedFile& file, const PushOptions& asked, const Workspace& workspace,
              const Control& control)
{
    const PushOptions options = settledOptions(toQt(sourceNameOf(file.review)), asked, file.setup.recipe);
    describeFile(run, file, options);
    storeRunDecisions(workspace, run, file.review);

    const File lock = lockPushes(workspace, control);
    Intent intent = thinkThrough(file, options, workspace, control);
    const DeliveryPlan& plan = intent.plan;
    reconcileRuns(workspace, intent.history.deliveries);
    run.conflicts = plan.conflicts;
    run.alreadyDelivered = plan.alreadyDelivered;
    run.rejected = plan.rejected;
    if (intent.preview.outcome == RunStatus::Loaded) {
        deliver(run, intent, file.review, workspace, control);
        run.notes += loadNotes(file.review, intent.preview);
        std::erase_if(intent.history.deliveries, [&](const Delivery& each) {
            return std::ranges::count(plan.load.withdrawals, each.id) == 0;
        });
        for (Delivery& replaced : intent.history.deliveries)
            replaced.withdrawn = true;
        reconcileRuns(workspace, intent.history.deliveries);
    }
    run.status = intent.preview.outcome == RunStatus::Loaded && plan.rejected > 0 ? RunStatus::PartlyLoaded
                                                                                  : intent.preview.outcome;
    run.error = intent.preview.message;
    if (run.status == RunStatus::AlreadyDelivered) {
        run.deliveryId = toQt(plan.earlierId);
        run.error = plan.rejected > 0
                        ? rejectedText(plan.rejected, *plan.firstRejection, intent.preview.columns)
                        : QString();
    }
}

template <typename Work>
Run recordRun(const std::string& fileName, const PushOptions& asked, const Workspace& workspace, Work work)
{
    const PushOptions options = settledOptions(toQt(fileName), asked, {});
    Run run{.runId = QUuid::createUuid().toString(QUuid::WithoutBraces),
            .time = QDateTime::currentDateTimeUtc(),
            .fileName = toQt(fileName),
            .destination = options.destination,
            .table = options.table,
            .approvedBy = currentUser(),
            .stopsLaterFiles = options.onError->stopsLaterFiles};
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

PushOptions settledOptions(const QString& fileName, const PushOptions& asked, const Recipe& recipe)
{
    return layered(layered(asked, recipe.push), {.destination = QStringLiteral("local"),
                                                 .table = defaultTableName(fileName),
                                                 .onError = ErrorPolicy(),
                                                 .mode = LoadMode::Append});
}

std::vector<TableColumn> targetColumns(const OpenedFile& file, const PushOptions& options,
                                       const Workspace& workspace)
{
    if (!QFileInfo::exists(workspace.warehouseFile()))
        return {};
    const QString table = settledOptions(toQt(sourceNameOf(file.review)), options, file.setup.recipe).table;
    return Warehouse(toPath(workspace.warehouseFile())).columnsOf(table.toStdString());
}

PushPreview previewPush(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
                        const Control& control)
{
    return thinkThrough(file, settledOptions(toQt(sourceNameOf(file.review)), options, file.setup.recipe),
                        workspace, control)
        .preview;
}

Run push(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
         const Control& control)
{
    return recordRun(sourceNameOf(file.review), options, workspace,
                     [&](Run& run) { carryOut(run, file, options, workspace, control); });
}

Run pushFile(const std::filesystem::path& path, const ReadRequest& reading, const PushOptions& options,
             const Workspace& workspace, const Control& control)
{
    const std::filesystem::path name = path.has_filename() ? path.filename() : path.parent_path().filename();
    return recordRun(name, options, workspace, [&](Run& run) {
        carryOut(run, inspectFile(path, reading, workspace, control), options, workspace, control);
    });
}

} // namespace rowmend
