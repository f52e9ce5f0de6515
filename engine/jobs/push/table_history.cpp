#include "engine/jobs/push/table_history.h"

namespace rowmend {
namespace {

// Counts each thing once. The index serves a few deliveries, and one pass over the table serves many.
class RowCounter {
public:
    RowCounter(const WarehouseTable& table, Warehouse& warehouse) : m_table(table), m_warehouse(warehouse) {}

    Count all()
    {
        if (!m_all)
            m_all = m_warehouse.rowsIn(m_table);
        return *m_all;
    }

    Count of(const std::string& deliveryId)
    {
        constexpr std::size_t mostSingleCounts = 16;
        if (!m_isComplete && !m_byDelivery.contains(deliveryId)) {
            m_isComplete = m_byDelivery.size() == mostSingleCounts;
            if (m_isComplete)
                m_byDelivery = m_warehouse.rowsByDelivery(m_table);
            else
                m_byDelivery[deliveryId] = m_warehouse.rowsIn(m_table, deliveryId);
        }
        return m_byDelivery[deliveryId];
    }

private:
    const WarehouseTable& m_table;
    Warehouse& m_warehouse;
    std::optional<Count> m_all;
    std::map<std::string, Count> m_byDelivery;
    bool m_isComplete = false;
};

} // namespace

Count loggedRows(const Deliveries& deliveries)
{
    Count rows = 0;
    for (const Delivery* const each : deliveries)
        rows += each->rows();
    return rows;
}

bool tableMatches(const Deliveries& live, const TableHistory& history)
{
    return !history.countRows ||
           (history.countRows() == loggedRows(live) && std::ranges::all_of(live, [&](const Delivery* each) {
                return history.rowsOf(*each) == each->rows();
            }));
}

void connectToTable(TableHistory& history, const Books& books, Warehouse& warehouse)
{
    const WarehouseTable& table = books.table();
    if (!table.exists())
        return;
    const bool hasIds = history.hasIds = table.column("_delivery_id") != nullptr;
    const auto counter = std::make_shared<RowCounter>(table, warehouse);
    history.withRestages = [&books](std::vector<std::string> ids) {
        return books.withTheirRestages(std::move(ids));
    };
    history.countRows = [counter] { return counter->all(); };
    history.countRowsOf = [counter, hasIds](const Delivery& delivery) {
        if (delivery.isUnderWay)
            return delivery.rows();
        return hasIds && delivery.hasProvenance ? counter->of(delivery.id)
                                                : std::min(delivery.rows(), counter->all());
    };
    std::ranges::move(books.deliveriesFoundInTable(),
                      std::inserter(history.deliveries, history.deliveries.begin()));
}

} // namespace rowmend
