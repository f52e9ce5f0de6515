#include "engine/jobs/watch/feeds_job.h"

#include "engine/jobs/watch/listing.h"
#include "engine/stage/s3_bucket.h"
#include "engine/warehouse/errors.h"
#include "engine/warehouse/names.h"
#include "engine/workspace/destinations.h"
#include "engine/workspace/feed_timing.h"
#include "engine/workspace/run_store.h"

#include <ranges>

namespace rowmend {
namespace {

// Files that were pushed in one go, or at no steady pace, say nothing about the next.
QDateTime likelyNextFile(const std::vector<Run>& files)
{
    constexpr qint64 shortestGap = 3600;
    std::vector<qint64> gaps;
    for (std::size_t index = 1; index < files.size(); ++index)
        gaps.push_back(files[index].time.secsTo(files[index - 1].time));
    if (gaps.size() < 2)
        return {};
    std::ranges::sort(gaps);
    const qint64 usual = gaps[gaps.size() / 2];
    return usual >= shortestGap && 2 * gaps.front() >= usual ? files.front().time.addSecs(usual)
                                                             : QDateTime();
}

std::vector<Feed> feedsIn(const Workspace& workspace)
{
    constexpr int filesListed = 8;
    std::map<QString, Feed> byName;
    for (const QString& name : recipeNames(workspace)) {
        Feed& feed = byName[name.toLower()] = {name, tryLoadRecipe(name, workspace)};
        feed.due = feed.recipe ? timingOf(*feed.recipe, workspace).due : QDateTime();
    }
    std::vector<Run> runs = loadLatestFiles(workspace, filesListed);
    for (Run& run : std::views::reverse(runs))
        byName.try_emplace(feedOf(run).toLower(), feedOf(run)).first->second.files.push_back(std::move(run));
    std::vector<Feed> feeds;
    for (auto& [name, feed] : byName) {
        feed.likelyNext = likelyNextFile(feed.files);
        feeds.push_back(std::move(feed));
    }
    return feeds;
}

} // namespace

Feeds readFeeds(const Workspace& workspace)
{
    constexpr std::size_t mostWaiting = 500;
    Feeds feeds{.feeds = feedsIn(workspace),
                .watches = loadWatches(workspace),
                .alerts = loadAlerts(workspace, QDateTime::currentDateTimeUtc().addDays(-30))};
    std::ranges::reverse(feeds.alerts);
    const std::vector<WatchedFile> files = loadFilesNeedingAPerson(workspace);
    for (const WatchedFile& file : std::views::reverse(files)) {
        const bool isThere =
            feeds.waiting.size() < mostWaiting && (isS3Address(file.path) || stampOfSource(file.path));
        const bool hasTable = std::ranges::any_of(feeds.watches, [&](const Watch& watch) {
            return !watch.push.table.isEmpty() && file.path.native().starts_with(watch.place.toStdString());
        });
        if (const auto run = isThere ? loadRun(workspace, file.runId) : std::nullopt)
            feeds.waiting.push_back(
                {file.path, *run, file.state == WatchedFile::State::Retrying,
                 run->status == RunStatus::Waiting && run->recipe.isEmpty() && !hasTable});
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
