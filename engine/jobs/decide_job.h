#pragma once

#include "engine/heal/review.h"
#include "engine/workspace/workspace.h"

// A person's decisions. Each is saved in the workspace before `review` changes, so what a window shows is
// what a restart finds. The inspection must be finished.
namespace rowmend {

// Chooses one of the decision's readings. That is also how a dropped line is put back.
void acceptReading(Review& review, Decision decision, std::size_t reading, const Workspace& workspace);
void quarantine(Review& review, Decision decision, const Workspace& workspace);
// For a record that has no finding.
void setAside(Review& review, ByteRange record, LineNumber firstLine, LineNumber lastLine,
              const Workspace& workspace);
// Takes back what a person decided on these lines.
void forgetDecision(Review& review, const Decision& decision, const Workspace& workspace);

// The login name, which is recorded with decisions and runs.
QString currentUser();

} // namespace rowmend
