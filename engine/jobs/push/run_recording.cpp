#include "engine/jobs/push/push_steps.h"

#include "engine/base/qt/messages.h"
#include "engine/delivery/errors.h"
#include "engine/delivery/redaction.h"
#include "engine/delivery/run_progress.h"
#include "engine/jobs/audit/shared_log_job.h"
#include "engine/warehouse/errors.h"
#include "engine/workspace/run_store.h"

#include <QUuid>

namespace rowmend {

Run recordRun(const QString& fileName, const PushOptions& options, const Workspace& workspace,
              const Control& control, const std::function<void(Run&)>& work)
{
    Run run{.runId = QUuid::createUuid().toString(QUuid::WithoutBraces),
            .time = QDateTime::currentDateTimeUtc(),
            .fileName = fileName,
            .destination = options.destination,
            .table = options.table,
            .approvedBy = approverOf(options),
            .stopsLaterFiles = options.onError->stopsLaterFiles};
    bool reachable = true;
    const File alive = markAlive(workspace, run.runId);
    try {
        work(run);
    } catch (const Cancelled&) {
        run.status = RunStatus::Cancelled;
        run.error = run.mayHaveSent ? interruptedText()
                                    : Messages::tr("The push was cancelled, and the table is as it was.");
        reachable = false;
    } catch (const std::exception& failure) {
        run.status = RunStatus::Failed;
        run.error = failureText();
        if (const auto* const error = dynamic_cast<const Error*>(&failure)) {
            run.errorCode = error->errorCode();
            run.setError(failureText(), failureWithoutValues(*error));
        }
        if (run.errorCode == DeliveryError::OverErrorLimit)
            run.status = RunStatus::TooBroken;
        if (run.errorCode == WarehouseError::CommitUnconfirmed)
            run.status = RunStatus::Cancelled;
        // Connecting again for the shared log could lock the account, or time out again.
        reachable = run.status != RunStatus::Cancelled && run.errorCode != WarehouseError::CannotConnect &&
                    run.errorCode != WarehouseError::TimedOut &&
                    run.errorCode != WarehouseError::LoginTimedOut;
    }
    // An interrupted run may yet turn out to have loaded.
    const bool wasCutOff =
        !run.deliveryId.isEmpty() &&
        (run.mayHaveSent || run.status == RunStatus::Cancelled ||
         run.errorCode == WarehouseError::ConnectionLost || run.errorCode == WarehouseError::TimedOut);
    if (!run.delivered() && !wasCutOff)
        run.approvedBy.clear();
    saveRun(workspace, run);
    const QString note = reachable ? updateSharedLog(run.destination, workspace, control) : QString();
    if (!note.isEmpty())
        run.notes += note;
    return run;
}

} // namespace rowmend
