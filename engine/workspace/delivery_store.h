#pragma once

#include "engine/heal/review.h"
#include "engine/warehouse/delivery.h"
#include "engine/workspace/workspace.h"

namespace rowmend {

// Where an earlier run stored this delivery, gives it that run's time and name, so that a retry makes the
// same parts.
void recallDelivery(const Workspace& workspace, const QString& destination, Delivery& delivery);

void storeDelivery(const Workspace& workspace, const QString& destination, const Delivery& delivery,
                   const Inspection& inspection, const std::vector<std::string>& parts);

// Empty where the table takes every record.
using IsRejected = std::function<bool(const Piece&)>;

// Copies the held-back and the rejected records with header and dialect, in place of those kept for earlier
// forms of the source.
void storeHeldRecords(const Workspace& workspace, const QString& destination, const Delivery& delivery,
                      const Review& review, const IsRejected& isRejected, const Control& control);

} // namespace rowmend
