#include "engine/jobs/push/old_parts.h"

#include "engine/jobs/push/run_recording.h"
#include "engine/jobs/snowpipe/handover_books.h"
#include "engine/stage/s3_bucket.h"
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

// Two destinations with one stage give a file's parts the same names.
bool isKeptByAnother(const Delivery& delivery, const Destination& own, const Workspace& workspace)
{
    const auto placeOf = [&](const Destination& destination) {
        const bool isFolder = !destination.stage.starts_with('@') && !S3Url::parse(destination.stage);
        const std::filesystem::path stage =
            isFolder ? std::filesystem::weakly_canonical(workspace.resolve(destination.stage))
                     : std::filesystem::path(destination.stage);
        return (stage / "").string();
    };
    return std::ranges::any_of(destinationsKeeping(workspace, delivery), [&](const QString& name) {
        const std::vector<Destination> all = loadDestinations(workspace);
        const auto other = std::ranges::find(all, name, &Destination::name);
        return name != own.name && other != all.end() && placeOf(*other) == placeOf(own);
    });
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
        const bool isShared = isKeptByAnother(old.delivery, destination, workspace);
        for (const std::string& part : isShared ? std::vector<std::string>() : old.parts) {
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
        const File lock = lockPushes(destination.name, workspace, control);
        Link link(destination, workspace, Link::Purpose::StageOnly, control);
        clearOldParts(link, workspace, control);
    }
}

} // namespace rowmend
