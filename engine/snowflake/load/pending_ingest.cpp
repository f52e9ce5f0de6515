#include "engine/snowflake/load/pending_ingest.h"

#include "engine/base/fingerprint.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/redaction.h"
#include "engine/workspace/run_store.h"

namespace rowmend {
namespace {

QString ingestText(const PendingIngest& ingest, const QString& error)
{
    const Count missing = ingest.load.delivery.records - ingest.loaded;
    if (ingest.isUnderWay() || missing == 0)
        return {};
    if (missing < 0)
        return Messages::tr(
            "The table has more rows of this delivery than were sent. Withdraw it, and push the file again.");
    if (ingest.state == PendingIngest::State::Skipped)
        return translated(Sentence::tr("The pipe skipped its file. Records not loaded: %1. The first error: "
                                       "%2. Review it among the pipe's files{1}.")
                              .withHints("rowmend pipe restage"))
            .arg(numberText(missing), error);
    if (ingest.lacksRejects)
        return Messages::tr("Rows that the pipe rejected: %1. The first error: %2. Snowflake did not hand "
                            "them all back. Mend the cause, withdraw the delivery and push it again.")
            .arg(numberText(missing), error);
    if (!ingest.isStream())
        return translated(Sentence::tr("Rows that the pipe rejected: %1. The first error: %2. They are among "
                                       "the table's rejected rows{1}.")
                              .withHints("rowmend rejects"))
            .arg(numberText(missing), error);
    const Sentence sentence =
        ingest.load.delivery.hasProvenance
            ? Sentence::tr(
                  "Rows that the channel rejected: %1. The last error: %2. With error logging on they "
                  "are in the error table{1}; otherwise withdraw the delivery and push it again.")
            : Sentence::tr(
                  "Rows that the channel rejected: %1. The last error: %2. With error logging on they "
                  "are in the error table{1}; otherwise find them in the file, and push them alone.");
    return translated(sentence.withHints("rowmend channel errors")).arg(numberText(missing), error);
}

} // namespace

std::filesystem::path folderOf(const PendingIngest& ingest, const Workspace& workspace)
{
    return toPath(workspace.folder()) / "handovers" /
           digestOfAll({ingest.destination.toStdString(), ingest.load.delivery.id}, 20);
}

bool canAdvance(const PendingIngest& ingest, const SnowflakeSession& session)
{
    const Destination& destination = session.destination();
    if (ingest.isStream())
        return destination.rest.isSet();
    return ingest.state != PendingIngest::State::Sending ||
           (destination.load == LoadMethod::Pipe &&
            session.stageFolder(ingest.load.delivery.table) == ingest.load.stageFolder);
}

void advanceIngest(PendingIngest& ingest, SnowflakeSession& session, const PushLock& lock,
                   const OnRowsMissing& onRowsMissing)
{
    if (!ingest.isUnderWay())
        return;
    bool warehouseRuns = false;
    try {
        if (ingest.isStream())
            advanceStream(ingest, session, lock);
        else if (ingest.state == PendingIngest::State::Sending)
            sendToPipe(ingest, session);
        else
            warehouseRuns = followPipe(ingest, session);
    } catch (const std::exception& failure) {
        const auto* const error = dynamic_cast<const Error*>(&failure);
        ingest.isHalted = ingest.state == PendingIngest::State::Sending &&
                          (error == nullptr || error->errorCode().isPermanent());
        ingest.followedAt = QDateTime::currentDateTimeUtc();
        saveIngest(lock, ingest);
        throw;
    }
    ingest.isHalted = false;
    ingest.followedAt = QDateTime::currentDateTimeUtc();
    if (auto run = loadRun(lock.workspace(), toQt(ingest.load.delivery.runId));
        run && !ingest.isUnderWay() && ingest.loaded != ingest.load.delivery.records) {
        describeIngest(*run, ingest);
        onRowsMissing(*run);
    }
    storeIngest(ingest, lock);
    // A pipe's rejected rows can be fetched only while its files are staged. Other ingests are logged once
    // the warehouse runs anyway.
    const bool hasRejects = !ingest.isStream() && ingest.loaded < ingest.load.delivery.records;
    if (ingest.state == PendingIngest::State::Arrived && (hasRejects || warehouseRuns))
        logIngest(ingest, SkippedParts::Leave, session, lock);
}

void storeIngest(const PendingIngest& ingest, const PushLock& lock)
{
    const Workspace& workspace = lock.workspace();
    if (std::optional<Run> run = loadRun(workspace, toQt(ingest.load.delivery.runId));
        run && run->status != RunStatus::Withdrawn) {
        describeIngest(*run, ingest);
        saveRun(workspace, *run);
    }
    saveIngest(lock, ingest);
    // A channel may yet drop rows that it has not committed.
    if (std::error_code ignored;
        ingest.isStream() ? !ingest.isUnderWay() : ingest.state != PendingIngest::State::Sending)
        std::filesystem::remove_all(folderOf(ingest, workspace), ignored);
}

void describeIngest(Run& run, const PendingIngest& ingest)
{
    if (ingest.state == PendingIngest::State::Sending)
        return;
    const Count records = ingest.load.delivery.records;
    const bool isQueued = ingest.state == PendingIngest::State::Queued;
    const bool isDuplicate = ingest.cameEarlier && ingest.isInEffect();
    const bool sentNothing = isDuplicate || !ingest.isInEffect();
    run.alreadyDelivered += records * (Count{isDuplicate} - Count{run.status == RunStatus::AlreadyDelivered});
    run.sent = sentNothing ? 0 : records + ingest.unsent;
    run.loaded = sentNothing ? 0 : ingest.loaded;
    run.rejected = ingest.unsent + (isQueued || sentNothing ? 0 : records - ingest.loaded);
    run.error.clear();
    if (!isDuplicate || ingest.state == PendingIngest::State::Skipped)
        run.setError(ingestText(ingest, toQt(ingest.firstError)), ingestText(ingest, withheldErrorText()));
    if (sentNothing)
        run.status = isDuplicate ? RunStatus::AlreadyDelivered : RunStatus::Failed;
    else if (isQueued)
        run.status = RunStatus::Queued;
    else
        run.status = run.rejected > 0 ? RunStatus::PartlyLoaded : RunStatus::Loaded;
}

} // namespace rowmend
