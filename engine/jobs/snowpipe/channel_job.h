#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "engine/warehouse/snowflake/channel.h"
#include "engine/workspace/run.h"

// Looking after a table's streaming channels.
namespace rowmend {

struct ChannelReport {
    ChannelStatus status;             // Without a code where Snowflake has no such channel.
    std::optional<Delivery> delivery; // Where it is this workspace's.
    bool isUnfinished = false;

    bool needsRecovery() const { return isUnfinished || (!delivery && status.recovery() != Recovery::None); }
};

// This workspace's latest, and any other that is named. Those that need recovery come first.
std::vector<ChannelReport> channelReports(const TablePlace& place, const QString& otherChannel,
                                          const Workspace& workspace, const Control& control);

// Reopens it, and gives its status after that. It discards what its writer has not got committed, so ask
// first.
ChannelStatus reopenChannel(const TablePlace& place, const QString& channel, const Workspace& workspace,
                            const Control& control);

} // namespace rowmend
