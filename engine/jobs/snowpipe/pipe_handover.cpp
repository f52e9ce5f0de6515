#include "engine/jobs/snowpipe/handover_ways.h"

#include "engine/stage/parts.h"
#include "engine/warehouse/snowflake/pipe.h"

namespace rowmend {
namespace {

// A pipe that was recreated may have had a file twice. The attempt that put rows into the table counts.
const FileLoad* outcomeOfPart(const std::vector<FileLoad>& loads, const std::string& part)
{
    const FileLoad* best = nullptr;
    for (const FileLoad& load : loads) {
        if (isFileNamed(load.file, part) && (best == nullptr || load.status >= best->status))
            best = &load;
    }
    return best != nullptr && best->status != FileLoad::Status::Loading ? best : nullptr;
}

// A pipe forgets a name after 14 days, and would then load the file again.
bool isStillRemembered(const QDateTime& staged)
{
    constexpr qint64 safeDays = 13;
    return staged.daysTo(QDateTime::currentDateTimeUtc()) < safeDays;
}

// Without those of a COPY, which may have been undone.
std::vector<FileLoad> pipeLoadsInto(const std::string& table, const SnowflakeDialect& sql)
{
    std::vector<FileLoad> loads = copyHistory(sql, sql.tableNamed(table));
    std::erase_if(loads, [](const FileLoad& load) { return !load.isByPipe; });
    return loads;
}

} // namespace

void adoptStagedParts(Handover& handover, Link& link)
{
    const Delivery& delivery = handover.load.delivery;
    const std::vector<std::string> there = link.pipeStage().list(stageFolderOf(delivery.table) + '/');
    bool allAreThere = true;
    for (std::string& part : handover.load.parts) {
        const auto twin = twinOfPart(part, delivery.id, there);
        allAreThere = allAreThere && twin;
        part = std::filesystem::path(twin.value_or(part)).filename();
    }
    if (!allAreThere)
        return;
    // Whoever staged them may have failed before anything loaded them.
    const SnowflakeDialect& sql = link.requireSnowflake();
    const std::string& first = handover.load.parts.front();
    const std::vector<FileLoad> loads = pipeLoadsInto(delivery.table, sql);
    handover.cameEarlier =
        outcomeOfPart(loads, first) != nullptr ||
        (delivery.hasProvenance && link.warehouse()->rowsIn(sql.find(delivery.table), delivery.id) > 0);
    // Without our columns nothing tells whether so old a part has loaded. It stays queued, and raises an
    // alert.
    for (const StagedFile& file :
         delivery.hasProvenance ? std::vector<StagedFile>() : filesAt(sql, handover.load.stageFolder + first))
        handover.needsNotice = handover.needsNotice && isStillRemembered(file.modified);
}

void sendToPipe(Handover& handover, Link& link, const Workspace& workspace)
{
    const std::string table = stageFolderOf(handover.load.delivery.table) + '/';
    std::vector<std::string> paths;
    for (const std::string& part : handover.load.parts) {
        if (const std::filesystem::path file = folderOf(handover, workspace) / (table + part); stampOf(file))
            link.pipeStage().send(file, table + part);
        paths.push_back(handover.pathInPipe + part);
    }
    if (handover.needsNotice && !handover.cameEarlier && isStillRemembered(handover.handedAt))
        insertFiles(link.rest(), handover.pipe, paths);
    handover.state = Handover::State::Queued;
}

bool followPipe(Handover& handover, Link& link)
{
    constexpr qint64 secondsReported = 540;
    constexpr qint64 oneDay = 86'400;
    const SnowflakeDialect& sql = link.requireSnowflake();
    const Load& load = handover.load;
    const qint64 age = handover.handedAt.secsTo(QDateTime::currentDateTimeUtc());
    const bool asksRest = handover.needsNotice && link.destination().rest.isSet() && !handover.cameEarlier &&
                          age < secondsReported;
    const std::vector<FileLoad> loads =
        asksRest ? insertReport(link.rest(), handover.pipe) : pipeLoadsInto(load.delivery.table, sql);
    if (std::ranges::any_of(load.parts,
                            [&](const std::string& part) { return outcomeOfPart(loads, part) == nullptr; })) {
        // The history ends after 14 days, and at a TRUNCATE.
        if (!asksRest && (age > oneDay || handover.cameEarlier) && load.delivery.hasProvenance &&
            link.warehouse()->rowsIn(sql.find(load.delivery.table), load.delivery.id) ==
                load.delivery.records) {
            handover.loaded = load.delivery.records;
            handover.state = Handover::State::Arrived;
        }
        return !asksRest;
    }
    for (const std::string& part : load.parts) {
        const FileLoad& outcome = *outcomeOfPart(loads, part);
        handover.loaded += outcome.loaded;
        if (outcome.status == FileLoad::Status::Skipped)
            handover.skippedParts.push_back(part);
        if (handover.firstError.empty())
            handover.firstError = outcome.firstError;
    }
    handover.state = handover.skippedParts.empty() ? Handover::State::Arrived : Handover::State::Skipped;
    return !asksRest;
}

} // namespace rowmend
