#pragma once

#include "engine/warehouse/warehouse.h"

#include <set>

namespace rowmend {

using Deliveries = std::vector<const Delivery*>;

// What a table has had so far.
struct TableHistory {
    std::vector<Delivery> deliveries;
    std::set<std::string> contentsUnderName; // Fingerprints that came under this file's name.
    // These look at the table itself, and are unset where that cannot be done.
    std::function<Count()> countRows;
    std::function<Count(const Delivery&)> countRowsOf;
    // Adds the deliveries that restaged the rejected rows of these.
    std::function<std::vector<std::string>(std::vector<std::string>)> withRestages =
        [](std::vector<std::string> ids) { return ids; };
    bool hasIds = false; // The table has _delivery_id.

    // Returns how many of the delivery's rows are still there, as far as that can be told.
    Count rowsOf(const Delivery& delivery) const
    {
        return countRowsOf ? countRowsOf(delivery) : delivery.rows();
    }
    bool lacksRowsOf(const Delivery& delivery) const { return delivery.rows() > 0 && rowsOf(delivery) == 0; }
};

Count loggedRows(const Deliveries& deliveries);
// Whether the table is what its deliveries say. Anyone may have deleted or added rows since.
bool tableMatches(const Deliveries& live, const TableHistory& history);

// Lets the history look at the table, and adds the deliveries that came under another name of it. The books
// and the warehouse must outlive the history.
void connectToTable(TableHistory& history, const Books& books, Warehouse& warehouse);

} // namespace rowmend
