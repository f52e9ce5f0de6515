#include "engine/jobs/watch/feeds_job.h"

#include "engine/jobs/watch/listing.h"
#include "engine/stage/s3_bucket.h"
#include "engine/warehouse/errors.h"
#include "engine/warehouse/names.h"
#include "engine/workspace/destinations.h"
#include "engine/workspace/run_store.h"

#include <ranges>

namespace rowmend {

Feeds readFeeds(const Workspace& workspace)
{
    constexpr std::size_t mostWaiting = 500;
    Feeds feeds{.watches = loadWatches(workspace),
                .alerts = loadAlerts(workspace, QDateTime::currentDateTimeUtc().addDays(-30))};
    std::ranges::reverse(feeds.alerts);
    const std::vector<WatchedFile> files = loadFilesNeedingAPerson(workspace);
    for (const WatchedFile& file : std::views::reverse(files)) {
        const bool isThere =
            feeds.waiting.size() < mostWaiting && (isS3Address(file.path) || stampOf(file.path));
        const bool hasTable = std::ranges::any_of(feeds.watches, [&](const Watch& watch) {
            return !watch.push.table.isEmpty() && file.path.native().starts_with(watch.place.toStdString());
        });
        const bool hasDrifted = std::ranges::any_of(feeds.alerts, [&](const Alert& alert) {
            return alert.kind == AlertKind::Drift && alert.runId == file.runId;
        });
        if (const auto run = isThere ? loadRun(workspace, file.runId) : std::nullopt)
            feeds.waiting.push_back({file.path, *run, file.state == WatchedFile::State::Retrying,
                                     run->status == RunStatus::Waiting && run->recipe.isEmpty() && !hasTable,
                                     hasDrifted});
    }
    return feeds;
}

void checkWatch(const Watch& watch, const Workspace& workspace, const Control& control)
{
    if (!watch.push.destination.isEmpty())
        loadDestination(workspace, watch.push.destination);
    if (const std::string table = watch.push.table.toStdString(); !table.empty() && !isLegalTableName(table))
        throw Error(WarehouseError::BadTableName, table);
    listPlace(watch.place, workspace, control);
}

} // namespace rowmend
