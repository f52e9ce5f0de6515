#pragma once

#include "engine/warehouse/warehouse.h"

#include <set>

namespace rowmend {

using Deliveries = std::vector<const Delivery*>;

// Holds a table's deliveries and, once connected, checks them against the table. Row counts are cached.
class TableHistory {
public:
    // Also adds the deliveries that were made under another name of the table. Does nothing if the table does
    // not exist. The log and the warehouse must outlive the history.
    void connect(const DeliveryLog& log, Warehouse& warehouse);
    bool isConnected() const { return m_log != nullptr; }
    bool lacksIdColumn() const { return isConnected() && m_log->table().column("_delivery_id") == nullptr; }

    // The history must be connected.
    Count countRows() const;
    // Returns how many of the delivery's rows are still in the table, as far as that can be told.
    Count rowsOf(const Delivery& delivery) const;
    bool lacksRowsOf(const Delivery& delivery) const;
    // Returns false if the row counts show that someone has deleted or added rows since these deliveries.
    bool tableMatches(const Deliveries& live) const;
    // Adds the ids of the deliveries that restaged these deliveries' rejected rows.
    std::vector<std::string> withRestages(const std::vector<std::string>& ids) const;

    std::vector<Delivery> deliveries;
    std::set<std::string> contentsUnderName; // These fingerprints were delivered under the file's name.

private:
    const DeliveryLog* m_log = nullptr;
    Warehouse* m_warehouse = nullptr;
    mutable std::optional<Count> m_rows;
    mutable std::map<std::string, Count> m_rowsByDelivery;
    mutable bool m_hasCountedAll = false;
};

Count loggedRows(const Deliveries& deliveries);

} // namespace rowmend
