#pragma once

#include "engine/jobs/push/link.h"
#include "engine/workspace/handover_store.h"
#include "engine/workspace/run.h"

// Delivering through a pipe or a channel. The parts wait in the workspace until Snowflake has them, so a
// delivery that was cut off is finished as it began. A part's name, or an offset token, keeps a row from
// arriving twice. Whoever changes a handover holds the lock on pushes.
namespace rowmend {

// Oldest first: all to this table of this account, through whichever destination.
std::vector<Handover> handoversTo(const Link& link, const std::string& table, const Workspace& workspace,
                                  bool withBooked = false);

// What is in the books, and the handovers that are not there yet.
std::vector<Delivery> historyOf(const Books& books, const std::vector<Handover>& handovers);

// Nothing where the load needs a transaction, and so goes by COPY. Throws where the pipe would load it
// wrongly.
std::optional<Handover> planHandover(const Load& load, const Books& books,
                                     const std::vector<Handover>& earlier, Link& link);

// Where its parts wait.
std::filesystem::path folderOf(const Handover& handover, const Workspace& workspace);

// Stores it, once its parts are in that folder under these names.
void beginHandover(Handover& handover, const std::vector<std::string>& parts, Link& link,
                   const Workspace& workspace, const Control& control);

// Whether this destination has the key or the stage for it.
bool canAdvance(const Handover& handover, const Link& link);
// Sends what is still to be sent, or else asks how it has ended. It corrects its run, and alerts of missing
// rows.
void advanceHandover(Handover& handover, Link& link, const Workspace& workspace, const Control& control);

// Stores its state, and gives that to its run.
void recordHandover(const Handover& handover, const Workspace& workspace);
void describeHandover(Run& run, const Handover& handover);

} // namespace rowmend
