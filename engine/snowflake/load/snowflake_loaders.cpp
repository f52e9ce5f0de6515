#include "engine/snowflake/load/snowflake_loaders.h"

#include "engine/base/qt/qt_text.h"
#include "engine/delivery/run_progress.h"
#include "engine/snowflake/client/errors.h"
#include "engine/snowflake/client/snowflake_stage.h"
#include "engine/warehouse/errors.h"
#include "engine/workspace/run_store.h"

#include <QScopeGuard>

namespace rowmend {

std::string CopyLoader::copyFolder(const std::string& table) const
{
    return m_snowflake.copiesFromOwnStage() ? m_snowflake.stageFolder(table) : userStageFolder(table);
}

std::optional<InterruptedDelivery> CopyLoader::resumePending(const Run& run, const PushOptions& options,
                                                             const PushLock& lock)
{
    const bool emptiesTable = options.mode == LoadMode::Replace;
    std::optional<InterruptedDelivery> interrupted;
    for (PendingIngest& ingest : m_snowflake.ingestsInto(options.table.toStdString())) {
        const Delivery& delivery = ingest.load.delivery;
        const bool isSame = toQt(delivery.fingerprint) == run.fingerprint;
        const bool isSending = ingest.state == PendingIngest::State::Sending;
        if (!(isSame || emptiesTable || haveOneName(delivery, sourceOf(run))))
            continue;
        if (!canAdvance(ingest, m_snowflake)) {
            // The ingest would count as delivered, though nothing can send its remaining rows.
            if (isSending)
                throw Error(SnowflakeError::CutOffElsewhere, delivery.sourceName,
                            ingest.destination.toStdString());
        } else if (isSame && isSending && !interrupted && !emptiesTable &&
                   options.resent != Resent::Replace) {
            const auto finish = [this, ingest, &lock](Run* owner) mutable {
                if (owner != nullptr)
                    adopt(*owner, ingest, lock);
                else
                    advanceIngest(ingest, m_snowflake, lock, m_onRowsMissing);
            };
            interrupted = {delivery.records, finish};
        } else {
            advanceIngest(ingest, m_snowflake, lock, m_onRowsMissing);
        }
    }
    return interrupted;
}

void CopyLoader::adopt(Run& run, PendingIngest& ingest, const PushLock& lock)
{
    ingest.unsent = run.rejected;
    beginDelivery(run, ingest.load.delivery, lock.workspace());
    run.mayHaveSent = true;
    advanceIngest(ingest, m_snowflake, lock, m_onRowsMissing);
    describeIngest(run, ingest);
}

LoadPreview CopyLoader::preview(Load load)
{
    load.stageFolder = copyFolder(load.delivery.table);
    LoadPreview shown = TransactionLoader::preview(load);
    if (!m_snowflake.copiesFromOwnStage())
        shown.stage = toQt(load.stageFolder);
    if (const std::filesystem::path part = fillInPlaceholders(load); shown.stage.startsWith(u'@'))
        shown.sql.prepend(scriptText({stage().sendSql(outboxOf(m_snowflake) / part, part)}));
    return shown;
}

void CopyLoader::load(Run& run, LoadRequest& request, const PushLock& lock)
{
    // A transaction checks only the delivery log, so pending ingests are logged first.
    if (logIngestsBefore(request.load, LogNeed::Complete, m_snowflake, lock))
        throw ConcurrentModification(request.load.delivery.table);
    request.load.stageFolder = copyFolder(request.load.delivery.table);
    TransactionLoader::load(run, request, lock);
}

std::optional<PendingIngest> IngestLoader::newIngest(const Load& load)
{
    const std::string& table = load.delivery.table;
    // A pipe would ignore the parts of a delivery that it has skipped, since it has seen their names.
    const auto wasSkipped = [&](const PendingIngest& each) {
        return each.load.delivery.id == load.delivery.id;
    };
    if (session().warehouse()->isInGroup() || load.emptiesTable || !load.withdrawals.empty() ||
        !load.resolves.empty() || !load.key.empty() || !load.addedColumns.empty() ||
        load.delivery.records == 0 || !canTake(load) ||
        std::ranges::any_of(session().ingestsInto(table), wasSkipped))
        return std::nullopt;
    return PendingIngest{.destination = session().destination().name,
                         .target = session().targetNamed(table),
                         .load = load,
                         .pipe = session().pipeInto(table)};
}

LoadPreview IngestLoader::preview(Load load)
{
    std::optional<PendingIngest> ingest = newIngest(load);
    if (!ingest)
        return CopyLoader::preview(load);
    const WarehouseTable table = session().sql().find(load.delivery.table);
    plan(*ingest, table);
    const std::filesystem::path part = fillInPlaceholders(ingest->load);
    return {session().stageText(load.delivery.table), script(*ingest, table, part)};
}

void IngestLoader::load(Run& run, LoadRequest& request, const PushLock& lock)
{
    std::optional<PendingIngest> ingest = newIngest(request.load);
    if (!ingest) {
        CopyLoader::load(run, request, lock);
        return;
    }
    plan(*ingest, session().sql().find(request.load.delivery.table));
    // Creating a table withdraws only the logged deliveries, so the log must be complete.
    if (logIngestsBefore(request.load, request.createsTable ? LogNeed::Complete : LogNeed::Recent, session(),
                         lock))
        throw ConcurrentModification(request.load.delivery.table);
    beginDelivery(run, request.load.delivery, lock.workspace());
    ingest->load.delivery = request.load.delivery;
    const std::filesystem::path folder = folderOf(*ingest, lock.workspace());
    auto discard = qScopeGuard([&] {
        std::error_code ignored;
        std::filesystem::remove_all(folder, ignored);
    });
    StagedParts parts = writeParts(run, request, folder, session());
    for (const std::string& name : parts.names()) {
        parts.publish(name);
        ingest->load.parts.push_back(std::filesystem::path(name).filename());
    }
    ingest->startedAt = ingest->followedAt = QDateTime::currentDateTimeUtc();
    prepare(*ingest, lock);
    saveIngest(lock, *ingest);
    discard.dismiss();
    adopt(run, *ingest, lock);
}

} // namespace rowmend
