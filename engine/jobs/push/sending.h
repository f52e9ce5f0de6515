#pragma once

#include "engine/jobs/push/push_intent.h"

namespace rowmend {

// Stages and loads, or hands over, what the intent has planned, and enters the outcome in the run.
void sendIntent(Run& run, Intent& intent, const OpenedFile& file, Link& link, const Control& control);

// Brings the table's handovers that bear on this file up to date. One that was cut off while it sent this
// very content is given back instead, since this run may be its retry.
std::optional<Handover> catchUp(const Run& run, const PushOptions& options, Link& link,
                                const Control& control);

// Finishes the handover as this run's own.
void takeOver(Run& run, Handover& handover, Link& link, const Control& control);

} // namespace rowmend
