#include "engine/jobs/push/table_history.h"

namespace rowmend {

void connectToTable(TableHistory& history, const Books& books, Warehouse& warehouse)
{
    const WarehouseTable& table = books.table();
    if (!table.exists())
        return;
    const bool hasIds = history.hasIds = table.column("_delivery_id") != nullptr;
    history.countRows = [&] { return warehouse.rowsIn(table); };
    history.lacksRowsOf = [&, hasIds](const Delivery& delivery) {
        return !delivery.isUnderWay && delivery.records > delivery.rejected &&
               warehouse.rowsIn(table, hasIds && delivery.hasProvenance ? delivery.id : "") == 0;
    };
    std::ranges::move(books.deliveriesUnderOtherNames(),
                      std::inserter(history.deliveries, history.deliveries.begin()));
}

} // namespace rowmend
