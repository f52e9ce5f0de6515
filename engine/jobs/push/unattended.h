#pragma once

#include "engine/jobs/push/delivery_plan.h"

namespace rowmend {

// Makes a watch's plan wait where it would undo what a person did, go back to older rows, or delete those of
// a rotated file. It goes by the warehouse's log, which outlives the workspace.
void guardUnattended(DeliveryPlan& plan, const std::vector<Delivery>& history, const Review& review,
                     const PushOptions& options, const Workspace& workspace, const Control& control);

} // namespace rowmend
