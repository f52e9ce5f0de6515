#pragma once

#include "engine/jobs/snowpipe/handover.h"

// What differs between a pipe and a channel. Only handover.cpp and handover_books.cpp call these.
namespace rowmend {

// Where a colleague has staged the same delivery, goes by their parts.
void adoptStagedParts(Handover& handover, Link& link);
void sendToPipe(Handover& handover, Link& link, const Workspace& workspace);
// True where it had to use the warehouse.
bool followPipe(Handover& handover, Link& link, const Control& control);

// Creates a missing table, and throws where a row is too large for a request.
void prepareStream(const Handover& handover, Link& link, const Workspace& workspace, const Control& control);
void advanceStream(Handover& handover, Link& link, const Workspace& workspace, const Control& control);

} // namespace rowmend
