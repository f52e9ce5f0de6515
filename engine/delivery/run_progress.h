#pragma once

#include "engine/delivery/destination_session.h"
#include "engine/workspace/options.h"
#include "engine/workspace/run.h"

namespace rowmend {

// Returns the login, or "automatic" for a watch.
QString approverOf(const PushOptions& options);

// Sets the delivery's run and time, and stores the run as interrupted, in case the process dies.
void beginDelivery(Run& run, Delivery& delivery, const Workspace& workspace);

// Records the warehouse's result in the run, and updates the runs whose rows were replaced.
void endDelivery(Run& run, const Load& load, const Loaded& loaded, const DestinationSession& session);

// Updates the stored runs from the delivery log. It never throws, since the load is already committed.
void reconcileAfterCommit(const std::string& table, const DestinationSession& session);

// Repeats the attempt if another push changed the table between its plan and its load.
void retryOnConcurrentModification(const std::function<void()>& attempt);

QString interruptedText();

} // namespace rowmend
