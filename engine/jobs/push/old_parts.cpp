#include "engine/jobs/push/push_steps.h"

#include "engine/jobs/open_destination.h"
#include "engine/stage/s3_bucket.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/push_lock.h"

namespace rowmend {
namespace {

std::vector<StoredDelivery> overdueIn(const Destination& destination, const Workspace& workspace)
{
    if (!destination.keepDays)
        return {};
    return deliveriesToClear(workspace, destination.name,
                             QDateTime::currentDateTimeUtc().addDays(-*destination.keepDays));
}

// Two destinations that share a stage use the same names for a file's parts.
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

void clearOldParts(DestinationSession& session, const PushLock& lock)
{
    const Destination& destination = session.destination();
    for (StoredDelivery& old : overdueIn(destination, session.workspace())) {
        if (isKeptByAnother(old.delivery, destination, session.workspace()))
            old.parts.clear();
        if (session.removeParts(old, lock))
            markCleared(session.workspace(), destination.name, old.delivery);
    }
}

void clearOldPartsOffline(const Workspace& workspace, const Control& control)
{
    for (const Destination& destination : loadDestinations(workspace)) {
        if (destination.stage.starts_with('@') || overdueIn(destination, workspace).empty())
            continue;
        const PushLock lock(destination.name, workspace, control);
        clearOldParts(*openDestination(destination, workspace, DestinationSession::StageOnly, control), lock);
    }
}

} // namespace rowmend
