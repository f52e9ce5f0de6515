#pragma once

#include "engine/warehouse/delivery.h"

#include <functional>

namespace rowmend {

// Throws if withdrawing these deliveries would lose rows that a merge updated, or that a later merge found
// unchanged. `hasRows` says whether a delivery still has rows in the table.
void requireNoMergeAffected(const std::vector<Delivery>& history, const std::vector<std::string>& deliveryIds,
                            const std::function<bool(const Delivery&)>& hasRows);

} // namespace rowmend
