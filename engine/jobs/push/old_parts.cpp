#include "engine/jobs/push/old_parts.h"

#include "engine/jobs/push/run_recording.h"
#include "engine/jobs/snowpipe/handover_books.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/qt_text.h"

namespace rowmend {
namespace {

std::vector<StoredDelivery> overdueIn(const Destination& destination, const Workspace& workspace)
{
    if (!destination.keepDays)
        return {};
    return deliveriesToClear(workspace, destination.name,
                             QDateTime::currentDateTimeUtc().addDays(-*destination.keepDays));
}

} // namespace

void clearOldParts(Link& link, const Workspace& workspace, const Control& control)
{
    const Destination& destination = link.destination();
    for (const StoredDelivery& old : overdueIn(destination, workspace)) {
        std::optional<Handover> handover = loadHandover(workspace, destination.name, old.delivery.id);
        // Until it is in the books, its parts are how a colleague's push knows of it.
        if (handover && handover->state == Handover::State::Arrived && link.warehouse() != nullptr &&
            bookHandovers(link, old.delivery.table, workspace, control))
            handover->state = Handover::State::Booked;
        const bool onOwnStage = handover ? !handover->isStream() : link.copiesFromOwnStage();
        const bool isInReach =
            link.warehouse() != nullptr || (onOwnStage && !destination.stage.starts_with('@'));
        if (!isInReach || (handover && (handover->lacksRejects ||
                                        (handover->state != Handover::State::Booked && handover->stands()))))
            continue;
        for (const std::string& part : old.parts) {
            if (handover && !handover->isStream() && !destination.stage.empty())
                link.pipeStage().remove(part);
            if (!handover || !handover->stands())
                link.stage().remove(part);
        }
        markCleared(workspace, destination.name, old.delivery);
    }
}

void clearOldPartsUnconnected(const Workspace& workspace, const Control& control)
{
    for (const Destination& destination : loadDestinations(workspace)) {
        if (destination.stage.starts_with('@') || overdueIn(destination, workspace).empty())
            continue;
        const File lock = lockPushes(workspace, control);
        Link link(destination, workspace, Link::Purpose::StageOnly, control);
        clearOldParts(link, workspace, control);
    }
}

} // namespace rowmend
