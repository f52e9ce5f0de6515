#pragma once

#include "engine/jobs/snowpipe/handover.h"

// Entering handovers in the warehouse's books, after which they are deliveries like any other. That takes a
// running warehouse, so it waits until something else needs one.
namespace rowmend {

// With the rows that its pipe rejected.
void bookHandover(Handover& handover, Link& link, const Workspace& workspace, const Control& control);

// All that have ended. True where there were any.
bool bookHandovers(Link& link, const std::string& table, const Workspace& workspace, const Control& control);

// Those that the load withdraws, and the rest if it needs them or they have waited long. True where there
// were any.
bool bookBeforeLoading(const Load& load, bool needsWholeBooks, Link& link, const Workspace& workspace,
                       const Control& control);

// Loads the parts that the pipe skipped by a COPY that goes on past bad rows, and keeps those to be reviewed.
void rescueHandover(Handover& handover, Link& link, const Workspace& workspace, const Control& control);

// Makes sure that no more of it arrives, and books it, so that it can be withdrawn.
void giveUpHandover(Handover& handover, Link& link, const Workspace& workspace, const Control& control);

} // namespace rowmend
