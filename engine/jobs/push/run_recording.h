#pragma once

#include "engine/jobs/push/link.h"
#include "engine/workspace/options.h"
#include "engine/workspace/run.h"

// What every kind of push does around its own work.
namespace rowmend {

// Pushes to one destination take turns, and so do all pushes to Snowflake.
File lockPushes(const QString& destination, const Workspace& workspace, const Control& control);

// Trying again cannot help until a person has changed something.
bool isLasting(Problem problem);

// Corrects the audit by the table's log. It never throws, since the load stands whatever happens now.
void reconcileAfterCommit(const std::string& table, const Link& link);

// Returns the login, or "automatic" for a watch.
QString approverOf(const PushOptions& options);

// Stores the run however `work` ends, and adds it to its destination's shared log where there is one.
// It throws only where the workspace itself cannot be written.
Run recordRun(const QString& fileName, const PushOptions& options, const Workspace& workspace,
              const Control& control, const std::function<void(Run&)>& work);

// Gives the delivery its run and time, and stores the run as it should read if the process dies.
void beginDelivery(Run& run, Delivery& delivery, const Workspace& workspace);

// Enters what the warehouse did in the run, and corrects the runs whose rows were replaced.
void endDelivery(Run& run, const Load& load, const Loaded& loaded, const Link& link,
                 const Workspace& workspace);

// Runs it again where another push got in between its plan and its load.
void untilNotOvertaken(const std::function<void()>& attempt);

} // namespace rowmend
