#pragma once

#include "engine/jobs/push/link.h"
#include "engine/jobs/push/push_job.h"

// The steps that a single push and a replacement by several files share.
namespace rowmend {

void describeFile(Run& run, const OpenedFile& file, const PushOptions& options);
// Plans and sends the file, and enters the outcome in the run. The caller holds the lock on pushes.
void deliver(Run& run, const OpenedFile& file, const PushOptions& options, Link& link,
             const Control& control);

} // namespace rowmend
