#include "engine/jobs/push/run_recording.h"

#include "engine/jobs/audit/team_log.h"

#include "engine/jobs/wording/push_wording.h"
#include "engine/jobs/wording/redaction.h"
#include "engine/jobs/wording/wording.h"
#include "engine/text/fingerprint.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_store.h"

#include <QUuid>

namespace rowmend {

File lockPushes(const QString& destination, const Workspace& workspace, const Control& control)
{
    std::string key = destination.toStdString();
    try {
        // The destinations of one account share their handovers, and only a login tells the account.
        if (loadDestination(workspace, destination).isOnSnowflake())
            key.clear();
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): connecting to it says what is wrong.
    }
    return workspace.lock("push-" + digestOfAll({key}, 12), control);
}

bool isLasting(Problem problem)
{
    using enum Problem;
    constexpr std::array lasting{Empty,
                                 Binary,
                                 Workbook,
                                 UnsupportedCompression,
                                 DamagedArchive,
                                 SeveralMembers,
                                 NoSuchMember,
                                 UnknownEncoding,
                                 RecordTooLarge,
                                 TooManyColumns,
                                 TextTooLarge,
                                 NoSuchHeaderLine,
                                 LedgerBroken,
                                 TooWideForWarehouse,
                                 BadTableName,
                                 UnknownDestination,
                                 NameTakenTwice,
                                 NoColumnsLeft,
                                 CannotWithdraw,
                                 UnknownRecipe,
                                 SettingsTooNew,
                                 BadToml,
                                 SettingsTooLarge,
                                 NoTls,
                                 PlainHttp,
                                 UnknownSetting,
                                 BadSettingValue,
                                 BadDestination,
                                 RowRejected,
                                 OverErrorLimit,
                                 CannotRollBack,
                                 TransactionEnded,
                                 WouldCascade,
                                 RowsNotDeleted,
                                 TooManyRejects,
                                 NulInValue,
                                 RowTooLargeToStream,
                                 ChannelLost,
                                 ChannelNeedsMending,
                                 RestDenied,
                                 ColumnDrift};
    return std::ranges::find(lasting, problem) != lasting.end();
}

QString approverOf(const PushOptions& options)
{
    return options.isAutomatic ? QStringLiteral("automatic") : currentUser();
}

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
        run.error = run.mayHaveSent ? interruptedText() : cancelledText();
        reachable = false;
    } catch (const std::exception& failure) {
        run.status = RunStatus::Failed;
        run.error = failureText();
        const auto* const error = dynamic_cast<const Error*>(&failure);
        if (error != nullptr) {
            run.problem = error->problem();
            run.setError(failureText(), failureWithoutValues(*error));
        }
        if (run.problem == Problem::OverErrorLimit)
            run.status = RunStatus::TooBroken;
        if (run.problem == Problem::CommitUnconfirmed)
            run.status = RunStatus::Cancelled;
        // A second try may lock the account, or wait as long.
        reachable = run.status != RunStatus::Cancelled && run.problem != Problem::CannotConnect &&
                    run.problem != Problem::TimedOut && run.problem != Problem::LoginTimedOut;
    }
    // A run that was cut off may yet turn out to have loaded.
    const bool wasCutOff = !run.deliveryId.isEmpty() &&
                           (run.mayHaveSent || run.status == RunStatus::Cancelled ||
                            run.problem == Problem::ConnectionLost || run.problem == Problem::TimedOut);
    if (!run.delivered() && !wasCutOff)
        run.approvedBy.clear();
    saveRun(workspace, run, false);
    if (const QString trouble = reachable ? updateTeamLog(run.destination, workspace, control) : QString();
        !trouble.isEmpty())
        run.notes += trouble;
    return run;
}

void beginDelivery(Run& run, Delivery& delivery, const Workspace& workspace)
{
    delivery.runId = run.runId.toStdString();
    delivery.stagedAt = storedTime(run.time).toStdString(); // It orders the deliveries.
    recallDelivery(workspace, run.destination, delivery);
    run.deliveryId = toQt(delivery.id);
    run.error = interruptedText();
    saveRun(workspace, run, true);
}

void endDelivery(Run& run, const Load& load, const Loaded& loaded, const Link& link,
                 const Workspace& workspace)
{
    const auto first = std::ranges::find(loaded.rejects, false, &Reject::isRawLine);
    const Count refused = std::ranges::count(loaded.rejects, false, &Reject::isRawLine);
    run.sent = load.delivery.records + run.rejected;
    run.loaded = loaded.rows;
    run.removed = loaded.removed;
    run.rejected += refused;
    run.status = run.rejected > 0 ? RunStatus::PartlyLoaded : RunStatus::Loaded;
    run.error.clear();
    if (refused > 0)
        run.setError(refusedText(refused, toQt(first->error)),
                     refusedText(refused, rejectWithoutValues(*first)));
    if (link.warehouse()->isInGroup()) // Nothing is committed yet.
        return;
    saveRun(workspace, run, false);
    if (!load.withdrawals.empty())
        reconcileAfterCommit(load.delivery.table, link);
}

void reconcileAfterCommit(const std::string& table, const Link& link)
{
    try {
        reconcileRuns(link.workspace(), link.warehouse()->booksOf(table).deliveries());
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the next push to the table corrects the
                                      // audit.
    }
}

void untilNotOvertaken(const std::function<void()>& attempt)
{
    constexpr int mostAttempts = 8;
    for (int attempts = 1;; ++attempts) {
        try {
            attempt();
            return;
        } catch (const Overtaken&) {
            if (attempts == mostAttempts)
                throw;
        }
    }
}

} // namespace rowmend
