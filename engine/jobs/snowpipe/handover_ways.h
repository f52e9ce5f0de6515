#pragma once

#include "engine/jobs/snowpipe/handover.h"

// What differs between a pipe and a channel. Only handover.cpp calls these.
namespace rowmend {

// Where the same delivery has been staged before, goes by those parts.
void adoptStagedParts(Handover& handover, Link& link);
void sendToPipe(Handover& handover, Link& link, const Workspace& workspace);
// True where it had to use the warehouse.
bool followPipe(Handover& handover, Link& link);

// Creates a missing table, and throws where a row is too large for a request.
void prepareStream(const Handover& handover, Link& link, const Workspace& workspace, const Control& control);
void advanceStream(Handover& handover, Link& link, const Workspace& workspace, const Control& control);

} // namespace rowmend
