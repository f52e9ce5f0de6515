#include "engine/jobs/snowpipe/channel_job.h"

#include "engine/jobs/snowpipe/handover.h"

#include <ranges>

namespace rowmend {

std::vector<ChannelReport> channelReports(const TablePlace& place, const QString& otherChannel,
                                          const Workspace& workspace, const Control& control)
{
    constexpr std::size_t mostFinished = 50;
    Link link(place.destination, workspace, Link::Purpose::Read, control);
    const std::string table = place.table.toStdString();
    const ObjectName pipe = link.streamingPipeInto(table);
    const std::vector<Handover> handovers = handoversTo(link, table, workspace, true);
    std::vector<ChannelReport> reports;
    std::vector<std::string> names;
    for (const Handover& handover : std::views::reverse(handovers)) {
        if (handover.isStream() && handover.pipe == pipe && !handover.channelIsDropped &&
            (handover.isUnderWay() || reports.size() < mostFinished))
            reports.push_back({{.name = names.emplace_back(handover.channel)},
                               handover.load.delivery,
                               handover.isUnderWay()});
    }
    if (const std::string other = upperCased(otherChannel.toStdString());
        !other.empty() && std::ranges::count(names, other) == 0)
        reports.insert(reports.begin(), {{.name = names.emplace_back(other)}});
    for (const ChannelStatus& status :
         names.empty() ? std::vector<ChannelStatus>() : channelStatuses(link.rest(), pipe, names))
        std::ranges::find(reports, status.name, [](const ChannelReport& each) {
            return each.status.name;
        })->status = status;
    std::ranges::stable_partition(reports, &ChannelReport::needsRecovery);
    return reports;
}

ChannelStatus reopenChannel(const TablePlace& place, const QString& channel, const Workspace& workspace,
                            const Control& control)
{
    Link link(place.destination, workspace, Link::Purpose::Write, control);
    const ObjectName pipe = link.streamingPipeInto(place.table.toStdString());
    return Channel(link.rest(), pipe, channel.toStdString()).open();
}

} // namespace rowmend
