#pragma once

#include "engine/jobs/push/delivery_plan.h"
#include "engine/warehouse/warehouse.h"

namespace rowmend {

// The delivery log is only an index of the table. This lets the history look at the table itself, and adds
// the deliveries whose rows came with the table from another name. `books` must outlive the history.
void connectToTable(TableHistory& history, const Books& books, Warehouse& warehouse);

} // namespace rowmend
