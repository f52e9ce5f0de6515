#pragma once

#include "engine/jobs/push/delivery_plan.h"
#include "engine/jobs/push/link.h"
#include "engine/workspace/handover_store.h"

namespace rowmend {

// A push, thought through but not yet begun. The preview and the push itself both start from one.
struct Intent {
    PushPreview preview;
    DeliveryPlan plan;
    std::optional<Handover> handover; // Where a pipe or a channel is to load it.
    ErrorPolicy onError;
    Count stillRejected = 0; // The warehouse rejected these rows earlier, and nobody has restaged them.
};

// Changes nothing. `options` are settled.
Intent thinkThrough(const OpenedFile& file, const PushOptions& options, Link& link,
                    const Workspace& workspace, const Control& control);

// Throws unless the columns can go to that table at all.
void requireLoadable(const ColumnPlan& plan, const std::string& table, const NameRules& rules);

// Fills in the columns, in the table's order, and what follows from the options.
void aimColumns(Load& load, const ColumnPlan& columns, const WarehouseTable& table,
                const PushOptions& options, Provenance wanted);
// And all that follows from the destination.
void aimLoad(Load& load, const ColumnPlan& columns, const WarehouseTable& table, const PushOptions& options,
             const Link& link);

// Throws where the rows of a delivery that it withdraws cannot be found.
void requireWithdrawable(const Load& load, const WarehouseTable& table, const Link& link);

// What the push would run, for a person to read.
QString pushSql(const Intent& intent, Link& link);

} // namespace rowmend
