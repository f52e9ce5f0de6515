#pragma once

#include "engine/jobs/push/link.h"

// Clears the parts that have loaded once their destination's keep_days are over. The record of their
// deliveries stays.
namespace rowmend {

// For whoever holds the lock on pushes.
void clearOldParts(Link& link, const Workspace& workspace, const Control& control);

// Of all destinations, as far as that needs no warehouse.
void clearOldPartsUnconnected(const Workspace& workspace, const Control& control);

} // namespace rowmend
