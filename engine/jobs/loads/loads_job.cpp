#include "engine/jobs/loads/loads_job.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/audit/shared_log_job.h"
#include "engine/jobs/open_destination.h"
#include "engine/warehouse/errors.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/push_lock.h"
#include "engine/workspace/run_store.h"

namespace rowmend {

QStringList loadedTables(const QString& destination, const Workspace& workspace, const Control& control)
{
    const auto session = openDestination(destination, workspace, DestinationSession::Read, control);
    QStringList tables;
    if (session->warehouse() != nullptr)
        tables = toQt(DeliveryLog::tablesIn(session->warehouse()->sql()));
    // Tables in other schemas are known only to those who pushed to them.
    for (const QString& table : storedTables(workspace, destination)) {
        if (!tables.contains(table, Qt::CaseInsensitive))
            tables += table;
    }
    tables.sort(Qt::CaseInsensitive);
    return tables;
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
