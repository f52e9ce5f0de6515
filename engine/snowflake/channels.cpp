#include "engine/snowflake/channels.h"

#include "engine/snowflake/load/snowflake_session.h"

#include <ranges>

namespace rowmend {

std::vector<ChannelReport> channelReports(const TableRef& ref, const QString& otherChannel,
                                          const Workspace& workspace, const Control& control)
{
    constexpr std::size_t mostFinished = 50;
    SnowflakeSession session(ref.destination, workspace, SnowflakeSession::Read, control);
    const std::string table = ref.table.toStdString();
    const QualifiedName pipe = session.streamingPipeInto(table);
    const std::vector<PendingIngest> ingests = session.ingestsInto(table, Ingests::All);
    std::vector<ChannelReport> reports;
    std::vector<std::string> names;
    for (const PendingIngest& ingest : std::views::reverse(ingests)) {
        if (ingest.isStream() && ingest.pipe == pipe && !ingest.channelIsDropped &&
            (ingest.isUnderWay() || reports.size() < mostFinished))
            reports.push_back(
                {{.name = names.emplace_back(ingest.channel)}, ingest.load.delivery, ingest.isUnderWay()});
    }
    if (const std::string other = upperCased(otherChannel.toStdString());
        !other.empty() && std::ranges::count(names, other) == 0)
        reports.insert(reports.begin(), {{.name = names.emplace_back(other)}});
    for (const ChannelStatus& status :
         names.empty() ? std::vector<ChannelStatus>() : channelStatuses(session.rest(), pipe, names))
        std::ranges::find(reports, status.name, [](const ChannelReport& each) {
            return each.status.name;
        })->status = status;
    std::ranges::stable_partition(reports, &ChannelReport::needsRecovery);
    return reports;
}

ChannelStatus reopenChannel(const TableRef& ref, const QString& channel, const Workspace& workspace,
                            const Control& control)
{
    SnowflakeSession session(ref.destination, workspace, SnowflakeSession::Write, control);
    const QualifiedName pipe = session.streamingPipeInto(ref.table.toStdString());
    return Channel(session.rest(), pipe, channel.toStdString()).open();
}

} // namespace rowmend
