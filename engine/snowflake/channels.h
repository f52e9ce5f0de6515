#pragma once

#include "engine/snowflake/client/channel.h"
#include "engine/workspace/destinations.h"
#include "engine/workspace/run.h"

// Inspects and reopens a table's streaming channels.
namespace rowmend {

struct ChannelReport {
    ChannelStatus status;             // Its code is empty if Snowflake has no such channel.
    std::optional<Delivery> delivery; // It is set if this workspace created the channel.
    bool isUnfinished = false;

    bool needsRecovery() const { return isUnfinished || (!delivery && status.recovery() != Recovery::None); }
};

// Reports on this workspace's latest channels and on `otherChannel`. Those that need recovery come first.
std::vector<ChannelReport> channelReports(const TableRef& ref, const QString& otherChannel,
                                          const Workspace& workspace, const Control& control);

// Returns the status after reopening. This discards the writer's uncommitted rows, so ask the user first.
ChannelStatus reopenChannel(const TableRef& ref, const QString& channel, const Workspace& workspace,
                            const Control& control);

} // namespace rowmend
