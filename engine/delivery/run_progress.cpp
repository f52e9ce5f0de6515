#include "engine/delivery/run_progress.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/redaction.h"
#include "engine/warehouse/errors.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/run_store.h"

namespace rowmend {
namespace {

QString refusedText(Count refused, const QString& firstError)
{
    return translated(Sentence::tr("Rows that the warehouse rejected: %1. The first error: %2. They are kept "
                                   "there, to be mended and restaged{1}.")
                          .withHints("rowmend rejects"))
        .arg(numberText(refused), firstError);
}

} // namespace

QString approverOf(const PushOptions& options)
{
    return options.isAutomatic ? QStringLiteral("automatic") : currentUser();
}

void beginDelivery(Run& run, Delivery& delivery, const Workspace& workspace)
{
    delivery.runId = run.runId.toStdString();
    delivery.stagedAt = storedTime(run.time).toStdString(); // The history is sorted by this time.
    recallDelivery(workspace, run.destination, delivery);
    run.deliveryId = toQt(delivery.id);
    run.error = interruptedText();
    saveRun(workspace, run, RunState::UnderWay);
}

void endDelivery(Run& run, const Load& load, const Loaded& loaded, const DestinationSession& session)
{
    const auto first = std::ranges::find(loaded.rejects, false, &Reject::isRawLine);
    const Count refused = std::ranges::count(loaded.rejects, false, &Reject::isRawLine);
    const MergeOutcome merge = loaded.merge.value_or(MergeOutcome());
    run.sent = load.delivery.records + run.rejected - merge.skipped;
    run.isByKey = !load.key.empty();
    run.updated = merge.updated;
    run.unchanged = merge.unchanged;
    run.duplicates += merge.skipped;
    run.loaded = loaded.rows;
    run.removed = loaded.removed;
    run.rejected += refused;
    run.status = run.rejected > 0 ? RunStatus::PartlyLoaded : RunStatus::Loaded;
    run.error.clear();
    if (refused > 0)
        run.setError(refusedText(refused, toQt(first->error)),
                     refusedText(refused, rejectWithoutValues(*first)));
    if (session.warehouse()->isInGroup()) // Nothing is committed yet.
        return;
    saveRun(session.workspace(), run);
    if (!load.withdrawals.empty())
        reconcileAfterCommit(load.delivery.table, session);
}

void reconcileAfterCommit(const std::string& table, const DestinationSession& session)
{
    try {
        reconcileRuns(session.workspace(), session.warehouse()->logOf(table).deliveries());
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the next push corrects the audit.
    }
}

void retryOnConcurrentModification(const std::function<void()>& attempt)
{
    constexpr int mostAttempts = 8;
    for (int attempts = 1;; ++attempts) {
        try {
            attempt();
            return;
        } catch (const ConcurrentModification&) {
            if (attempts == mostAttempts)
                throw;
        }
    }
}

QString interruptedText()
{
    return Messages::tr(
        "The push was cut off before it finished. Push the file again: no record will arrive twice.");
}

} // namespace rowmend
