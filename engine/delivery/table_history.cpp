#include "engine/delivery/table_history.h"

namespace rowmend {

void TableHistory::connect(const DeliveryLog& log, Warehouse& warehouse)
{
    if (!log.table().exists())
        return;
    m_log = &log;
    m_warehouse = &warehouse;
    std::ranges::move(log.deliveriesFoundInTable(), std::inserter(deliveries, deliveries.begin()));
}

Count TableHistory::countRows() const
{
    if (!m_rows)
        m_rows = m_warehouse->rowsIn(m_log->table());
    return *m_rows;
}

Count TableHistory::rowsOf(const Delivery& delivery) const
{
    if (!isConnected() || delivery.isUnderWay)
        return delivery.rows();
    if (lacksIdColumn() || !delivery.hasProvenance)
        return std::min(delivery.rows(), countRows());
    // The index is faster for a few deliveries, and one table scan is faster for many.
    constexpr std::size_t mostSingleCounts = 16;
    if (!m_hasCountedAll && !m_rowsByDelivery.contains(delivery.id)) {
        m_hasCountedAll = m_rowsByDelivery.size() == mostSingleCounts;
        if (m_hasCountedAll)
            m_rowsByDelivery = m_warehouse->rowsByDelivery(m_log->table());
        else
            m_rowsByDelivery[delivery.id] = m_warehouse->rowsIn(m_log->table(), delivery.id);
    }
    return m_rowsByDelivery[delivery.id];
}

bool TableHistory::lacksRowsOf(const Delivery& delivery) const
{
    if (delivery.rows() > 0)
        return rowsOf(delivery) == 0;
    // After a merge, a file's records can all be in rows of other deliveries.
    return delivery.records > delivery.rejected && isConnected() && countRows() == 0;
}

bool TableHistory::tableMatches(const Deliveries& live) const
{
    const auto isComplete = [this](const Delivery* each) { return rowsOf(*each) == each->rows(); };
    return !isConnected() || (countRows() == loggedRows(live) && std::ranges::all_of(live, isComplete));
}

std::vector<std::string> TableHistory::withRestages(const std::vector<std::string>& ids) const
{
    return isConnected() ? RejectTable(*m_log).withTheirRestages(ids) : ids;
}

Count loggedRows(const Deliveries& deliveries)
{
    Count rows = 0;
    for (const Delivery* const each : deliveries)
        rows += each->rows();
    return rows;
}

} // namespace rowmend
