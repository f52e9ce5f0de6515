#include "engine/jobs/snowpipe/handover.h"

#include "engine/jobs/alerts/alert_rules.h"
#include "engine/jobs/push/run_recording.h"
#include "engine/jobs/snowpipe/handover_books.h"
#include "engine/jobs/snowpipe/handover_ways.h"
#include "engine/jobs/wording/redaction.h"
#include "engine/jobs/wording/snowpipe_wording.h"
#include "engine/stage/parts.h"
#include "engine/text/ascii.h"
#include "engine/text/fingerprint.h"
#include "engine/warehouse/snowflake/pipe.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_store.h"

namespace rowmend {
namespace {

std::string targetNamed(const SnowflakeDialect& sql, const std::string& table)
{
    const std::vector<std::string> account =
        sql.connection().query("SELECT CURRENT_ACCOUNT(), CURRENT_REGION()").at(0);
    return account.at(0) + '.' + account.at(1) + '/' + sql.objectNamed(table).dotted();
}

// True where it had to use the warehouse.
bool takeStep(Handover& handover, Link& link, const Workspace& workspace, const Control& control)
{
    if (handover.isStream())
        advanceStream(handover, link, workspace, control);
    else if (handover.state == Handover::State::Sending)
        sendToPipe(handover, link, workspace);
    else
        return followPipe(handover, link);
    return false;
}

bool needsTransaction(const Load& load, const std::vector<Handover>& earlier, LoadWay way)
{
    // A pipe would ignore the parts of a delivery that it has skipped, since it has seen their names.
    const auto wasSkipped = [&](const Handover& each) { return each.load.delivery.id == load.delivery.id; };
    return load.emptiesTable || !load.withdrawals.empty() || !load.resolves.empty() ||
           load.delivery.records == 0 || (way == LoadWay::Stream && load.onReject != OnReject::Continue) ||
           std::ranges::any_of(earlier, wasSkipped);
}

} // namespace

std::vector<Handover> handoversTo(const Link& link, const std::string& table, const Workspace& workspace,
                                  bool withBooked)
{
    const SnowflakeDialect* const sql = link.snowflake();
    if (sql == nullptr)
        return {};
    std::vector<Handover> handovers = loadHandovers(workspace, toQt(table), withBooked);
    const std::string target = handovers.empty() ? "" : targetNamed(*sql, table);
    std::erase_if(handovers, [&](const Handover& each) { return each.target != target; });
    return handovers;
}

std::vector<Delivery> historyOf(const Books& books, const std::vector<Handover>& handovers)
{
    std::vector<Delivery> history = books.deliveries();
    for (const Handover& handover : handovers) {
        Delivery delivery = handover.load.delivery;
        if (!handover.stands() || std::ranges::find(history, delivery.id, &Delivery::id) != history.end())
            continue;
        delivery.inBooks = false;
        delivery.withdrawn = !books.table().exists();
        delivery.isUnderWay = handover.isUnderWay();
        delivery.rejected = handover.isUnderWay() ? 0 : delivery.records - handover.loaded;
        history.push_back(std::move(delivery));
    }
    std::ranges::stable_sort(history, {}, &Delivery::stagedAt);
    return history;
}

std::optional<Handover> planHandover(const Load& load, const Books& books,
                                     const std::vector<Handover>& earlier, Link& link)
{
    const Destination& destination = link.destination();
    if (destination.load == LoadWay::Copy || needsTransaction(load, earlier, destination.load))
        return std::nullopt;
    const SnowflakeDialect& sql = link.requireSnowflake();
    const std::string& table = load.delivery.table;
    Handover handover{.destination = destination.name,
                      .target = targetNamed(sql, table),
                      .load = load,
                      .pipe = link.pipeInto(table)};
    if (destination.load == LoadWay::Stream) {
        if (!destination.pipe.empty())
            requirePipeInto(sql, describePipe(sql, handover.pipe), table);
        // A channel for each delivery: nothing overwrites its offset token, and a colleague's push finds it.
        handover.channel = upperCased((destination.channel.empty() ? "ROWMEND" : destination.channel) + '_' +
                                      load.delivery.id);
        link.rest();
        return handover;
    }
    if (!books.table().exists())
        throw Error(Problem::PipeNeedsTable, table, destination.name.toStdString());
    const PipeDefinition pipe = describePipe(sql, handover.pipe);
    try {
        pipeStatus(sql, handover.pipe);
    } catch (const OdbcError& error) {
        if (error.problem() != Problem::Warehouse)
            throw;
        throw Error(Problem::NeedsMonitor, handover.pipe.dotted(), error.detail());
    }
    handover.load.stageFolder = link.pipeFolder(table);
    requirePipeFits(sql, pipe, books.table(), load, handover.load.stageFolder);
    handover.pathInPipe = pipe.pathTo(handover.load.stageFolder).value_or("");
    handover.needsNotice = !pipe.autoIngests;
    if (handover.needsNotice)
        link.rest();
    return handover;
}

std::filesystem::path folderOf(const Handover& handover, const Workspace& workspace)
{
    return toPath(workspace.folder()) / "handovers" /
           digestOfAll({handover.destination.toStdString(), handover.load.delivery.id}, 20);
}

void beginHandover(Handover& handover, const std::vector<std::string>& parts, Link& link,
                   const Workspace& workspace, const Control& control)
{
    for (const std::string& part : parts)
        handover.load.parts.push_back(std::filesystem::path(part).filename());
    handover.handedAt = handover.followedAt = QDateTime::currentDateTimeUtc();
    if (handover.isStream())
        prepareStream(handover, link, workspace, control);
    else
        adoptStagedParts(handover, link);
    saveHandover(workspace, handover);
}

bool canAdvance(const Handover& handover, const Link& link)
{
    const Destination& destination = link.destination();
    if (handover.isStream())
        return destination.rest.isSet();
    return handover.state != Handover::State::Sending ||
           (destination.load == LoadWay::Pipe &&
            link.pipeFolder(handover.load.delivery.table) == handover.load.stageFolder);
}

void advanceHandover(Handover& handover, Link& link, const Workspace& workspace, const Control& control)
{
    if (!handover.isUnderWay())
        return;
    bool warehouseRuns = false;
    const auto note = [&](bool halts) {
        handover.isHalted = halts && handover.state == Handover::State::Sending;
        handover.followedAt = QDateTime::currentDateTimeUtc();
    };
    try {
        warehouseRuns = takeStep(handover, link, workspace, control);
    } catch (const std::exception& failure) {
        const auto* const error = dynamic_cast<const Error*>(&failure);
        note(error == nullptr || isLasting(error->problem()));
        saveHandover(workspace, handover);
        throw;
    }
    note(false);
    // Before its end is stored, since nothing looks at it after that.
    if (auto run = loadRun(workspace, toQt(handover.load.delivery.runId));
        run && !handover.isUnderWay() && handover.loaded != handover.load.delivery.records) {
        describeHandover(*run, handover);
        alertOfRun(*run, workspace);
    }
    recordHandover(handover, workspace);
    // A pipe's rejected rows can be fetched only while its files are there. The rest can wait for a running
    // warehouse.
    const bool hasRejects = !handover.isStream() && handover.loaded < handover.load.delivery.records;
    if (handover.state == Handover::State::Arrived && (hasRejects || warehouseRuns))
        bookHandover(handover, link, workspace, control);
}

void recordHandover(const Handover& handover, const Workspace& workspace)
{
    if (std::optional<Run> run = loadRun(workspace, toQt(handover.load.delivery.runId));
        run && run->status != RunStatus::Withdrawn) {
        describeHandover(*run, handover);
        saveRun(workspace, *run, false);
    }
    saveHandover(workspace, handover);
    // A channel may yet drop rows that it has not committed.
    if (std::error_code ignored;
        handover.isStream() ? !handover.isUnderWay() : handover.state != Handover::State::Sending)
        std::filesystem::remove_all(folderOf(handover, workspace), ignored);
}

void describeHandover(Run& run, const Handover& handover)
{
    if (handover.state == Handover::State::Sending)
        return;
    const Count records = handover.load.delivery.records;
    const bool isQueued = handover.state == Handover::State::Queued;
    const bool isEcho = handover.cameEarlier && handover.stands();
    const bool sentNothing = isEcho || !handover.stands();
    run.alreadyDelivered += records * (Count{isEcho} - Count{run.status == RunStatus::AlreadyDelivered});
    run.sent = sentNothing ? 0 : records + handover.unsent;
    run.loaded = sentNothing ? 0 : handover.loaded;
    run.rejected = handover.unsent + (isQueued || sentNothing ? 0 : records - handover.loaded);
    run.error.clear();
    if (!isEcho || handover.state == Handover::State::Skipped)
        run.setError(handoverText(handover, toQt(handover.firstError)),
                     handoverText(handover, withheldErrorText()));
    if (sentNothing)
        run.status = isEcho ? RunStatus::AlreadyDelivered : RunStatus::Failed;
    else if (isQueued)
        run.status = RunStatus::Queued;
    else
        run.status = run.rejected > 0 ? RunStatus::PartlyLoaded : RunStatus::Loaded;
}

} // namespace rowmend
