#pragma once

#include "engine/jobs/delivery_plan.h"

namespace rowmend {

// A push, thought through but not yet begun. The preview and the push itself both start from one.
struct Intent {
    PushPreview preview;
    DeliveryPlan plan;
    TableHistory history;
};

// Changes nothing. `options` are settled.
Intent thinkThrough(const OpenedFile& file, const PushOptions& options, const Workspace& workspace,
                    const Control& control);

} // namespace rowmend
