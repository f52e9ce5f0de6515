#pragma once

#include "engine/jobs/push/delivery_plan.h"
#include "engine/jobs/push/link.h"
#include "engine/jobs/push/push_job.h"

// The steps that a single push and a replacement by several files share.
namespace rowmend {

void describeFile(Run& run, const OpenedFile& file, const PushOptions& options);
// Plans and sends the file, and enters the outcome in the run. The caller holds the lock on pushes.
void deliver(Run& run, const OpenedFile& file, const PushOptions& options, Link& link,
             const Control& control);

// Says that the table lacks some of the rows that were delivered to it, if it does.
QStringList missingRowsNotes(const DeliveryPlan& plan, const QString& table);

} // namespace rowmend
