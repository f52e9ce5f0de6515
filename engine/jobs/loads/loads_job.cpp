#include "engine/jobs/loads/loads_job.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/audit/shared_log_job.h"
#include "engine/jobs/open_destination.h"
#include "engine/jobs/query/query_job.h"
#include "engine/stage/s3_bucket.h"
#include "engine/warehouse/errors.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/push_lock.h"
#include "engine/workspace/run_store.h"

#include <QSet>

namespace rowmend {

DestinationTables tablesOf(const QString& destination, const Workspace& workspace, const Control& control)
{
    const auto session = openDestination(destination, workspace, DestinationSession::Read, control);
    const auto merged = [](QStringList names, const QStringList& more) {
        QSet<QString> known;
        for (const QString& name : std::as_const(names))
            known.insert(name.toCaseFolded());
        std::ranges::copy_if(more, std::back_inserter(names),
                             [&](const QString& name) { return !known.contains(name.toCaseFolded()); });
        names.sort(Qt::CaseInsensitive);
        return names;
    };
    const SqlDialect* const sql = session->warehouse() != nullptr ? &session->warehouse()->sql() : nullptr;
    // Tables in other schemas are known only to those who pushed to them.
    const QStringList loaded = merged(sql != nullptr ? toQt(DeliveryLog::tablesIn(*sql)) : QStringList(),
                                      storedTables(workspace, destination));
    QStringList others = sql != nullptr ? tablesIn(*sql) : QStringList();
    // Snowflake folds names to upper case, but a table's folder on the stage has the name as it is usually
    // typed.
    if (session->destination().isOnSnowflake())
        std::ranges::transform(others, others.begin(),
                               [](const QString& name) { return name.isUpper() ? name.toLower() : name; });
    return {merged(loaded, others), loaded};
}

RowOrigin originOfRow(const std::vector<Delivery>& deliveries, const std::string& deliveryId,
                      const std::string& fileName, const Workspace& workspace)
{
    // A restaged row keeps the name of its first file, but has the id of a later delivery.
    const Delivery* found = nullptr;
    for (const Delivery& each : deliveries) {
        if (each.sourceName == fileName && !each.withdrawn && (found == nullptr || found->id != deliveryId))
            found = &each;
    }
    RowOrigin origin{toQt(fileName), found != nullptr ? toQt(found->fingerprint) : QString()};
    for (const Run& run : found != nullptr ? loadRunsOf(workspace, origin.fingerprint) : std::vector<Run>()) {
        if (isS3Address(run.sourcePath) || stampOfSource(run.sourcePath))
            origin.path = run.sourcePath;
    }
    return origin;
}

Count withdrawDelivery(const TableRef& ref, const QString& deliveryId, const Workspace& workspace,
                       const Control& control)
{
    const PushLock lock(ref.destination, workspace, control);
    Count rows = 0;
    {
        const auto session = openDestination(ref.destination, workspace, DestinationSession::Write, control);
        session->logEnded(ref.table.toStdString(), lock);
        session->abandon(ref.table.toStdString(), deliveryId.toStdString(), lock);
        rows = session->requireWarehouse().withdraw(ref.table.toStdString(), deliveryId.toStdString(),
                                                    storedTime().toStdString(), currentUser().toStdString());
        reconcileRuns(workspace, session->logOfExisting(ref.table).deliveries());
    }
    updateSharedLog(ref.destination, workspace, control);
    return rows;
}

void dropEmptyTable(const TableRef& ref, const Workspace& workspace, const Control& control)
{
    const PushLock lock(ref.destination, workspace, control);
    const auto session = openDestination(ref.destination, workspace, DestinationSession::Write, control);
    if (std::ranges::any_of(session->unloggedDeliveries(ref.table.toStdString()), &Delivery::isUnderWay))
        throw Error(WarehouseError::NotAnEmptyOwnTable, ref.table.toStdString());
    session->requireWarehouse().dropEmptyTable(ref.table.toStdString());
}

HeaderRows headerRowsIn(const TableRef& ref, HeaderRowAction action, const Workspace& workspace,
                        const Control& control)
{
    const auto session = openDestination(ref.destination, workspace, DestinationSession::Read, control);
    const SqlDialect& sql = session->requireWarehouse().sql();
    HeaderRows found = findHeaderRows(sql, session->logOfExisting(ref.table).table());
    if (action == HeaderRowAction::Remove && found.count > 0)
        deleteHeaderRows(sql, found);
    return found;
}

} // namespace rowmend
