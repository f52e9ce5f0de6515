#pragma once

#include "engine/delivery/destination_session.h"
#include "engine/delivery/load_columns.h"
#include "engine/delivery/log_index.h"

namespace rowmend {

// Fills each unset option from the recipe, or else from the defaults.
PushOptions withDefaults(const QString& fileName, const PushOptions& asked, const Recipe& recipe);

// `log` is null if the destination only stages.
Target targetOf(const DestinationSession& session, const DeliveryLog* log, LogIndex* index = nullptr);

// Throws if the table name is illegal, or if there are no columns, too many, or two with one name.
void requireLoadable(const ColumnPlan& plan, const std::string& table, const NameRules& rules);

// Fills in the load's columns, in the table's order, and the settings that follow from the options.
void mapColumns(Load& load, const ColumnPlan& columns, const WarehouseTable& table,
                const PushOptions& options, Provenance wanted);

// Calls mapColumns(), and decides from the destination whether the parts carry provenance columns.
void configureLoad(Load& load, const ColumnPlan& columns, const WarehouseTable& table,
                   const PushOptions& options, const DestinationSession& session);

// Throws if the rows that the load replaces cannot be identified or safely deleted.
void requireWithdrawable(const Load& load, const WarehouseTable& table, const DestinationSession& session);

} // namespace rowmend
