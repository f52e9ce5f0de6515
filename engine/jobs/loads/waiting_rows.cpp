#include "engine/jobs/loads/loads_job.h"

#include "engine/jobs/push/delivery_plan.h"
#include "engine/jobs/push/link.h"
#include "engine/jobs/push/run_recording.h"
#include "engine/jobs/snowpipe/handover_books.h"
#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/stage/parts.h"
#include "engine/text/fingerprint.h"
#include "engine/text/spelt_bytes.h"
#include "engine/text/utf8.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_store.h"

#include <QDir>
#include <QRegularExpression>

namespace rowmend {
namespace {

struct TableRecord {
    std::vector<Delivery> deliveries;
    std::vector<Reject> openRejects;
};

TableRecord recordOf(const Link& link, const TablePlace& place, const Workspace& workspace)
{
    if (link.warehouse() != nullptr) {
        const Books books = link.warehouse()->booksOf(place.table.toStdString());
        TableRecord record{books.deliveriesUnderOtherNames(), books.openRejects()};
        std::ranges::move(historyOf(books, handoversTo(link, place.table.toStdString(), workspace)),
                          std::back_inserter(record.deliveries));
        return record;
    }
    TableRecord record;
    for (StoredDelivery& stored : storedDeliveries(workspace, place.destination, place.table)) {
        if (stored.staged)
            record.deliveries.push_back(std::move(stored.delivery));
    }
    return record;
}

// Rows that can share a file.
struct WaitingRows {
    std::string settings;
    std::optional<Delivery> source;
    std::vector<Reject> rejects;
};

// What the warehouse rejected, and then what this workspace's pushes held back.
std::vector<WaitingRows> waitingRows(TableRecord record, const TablePlace& place, const Workspace& workspace)
{
    std::vector<WaitingRows> all;
    for (Reject& reject : record.openRejects) {
        auto rows = std::ranges::find(all, reject.settings, &WaitingRows::settings);
        if (rows == all.end())
            rows = all.insert(rows, {reject.settings});
        if (reject.code == heldBySql)
            reject.record = unspelt(reject.record);
        rows->rejects.push_back(std::move(reject));
    }
    for (HeldSource& held : loadHeldRecords(workspace, place.destination, place.table)) {
        std::vector<std::string> ranges;
        std::ranges::transform(held.records, std::back_inserter(ranges), &Reject::id);
        const std::set<std::string> open = undeliveredOf(ranges, held.source, record.deliveries);
        std::erase_if(held.records, [&](const Reject& each) { return !open.contains(each.id); });
        for (Reject& each : held.records) {
            const auto kind = kindNamed(each.code);
            //: %1 is a kind of damage, such as "Cut short".
            each.error = (kind ? Words::tr("Held back by its push: %1").arg(kindTitle(*kind))
                               : Words::tr("Not sent, since a value does not fit its type"))
                             .toStdString();
        }
        all.push_back({std::move(held.settings), std::move(held.source), std::move(held.records)});
    }
    return all;
}

using RejectCause = std::tuple<std::string, std::string, std::string>;

RejectCause causeOf(const Reject& reject)
{
    return {reject.code, withoutQuotedValues(reject.error), reject.column};
}

std::vector<RejectGroup> groupsOf(const std::vector<Reject>& rejects)
{
    constexpr std::size_t mostExamples = 20;
    std::map<RejectCause, RejectGroup> byCause;
    for (const Reject& reject : rejects) {
        const RejectCause cause = causeOf(reject);
        RejectGroup& group = byCause[cause];
        std::tie(group.code, group.error, group.column) = cause;
        if (++group.count <= Count{mostExamples})
            group.examples.push_back(reject);
    }
    std::vector<RejectGroup> groups;
    groups.reserve(byCause.size());
    for (auto& [cause, group] : byCause)
        groups.push_back(std::move(group));
    std::ranges::stable_sort(groups, std::greater(), &RejectGroup::count);
    return groups;
}

} // namespace

std::string withoutQuotedValues(const std::string& error)
{
    static const QRegularExpression value(
        QStringLiteral(
            R"re((?<=: |value )".*"|(?<=value |value: |string |Date |Time |Timestamp |character )'.*?'(?= |$))re"),
        QRegularExpression::DotMatchesEverythingOption);
    return toQt(error).replace(value, QStringLiteral("…")).toStdString();
}

TableLoads loadsOf(const TablePlace& place, const Workspace& workspace, const Control& control)
{
    Link link(place.destination, workspace, Link::Purpose::Read, control);
    // The warehouse runs for this anyway.
    if (std::ranges::count(handoversTo(link, place.table.toStdString(), workspace), Handover::State::Arrived,
                           &Handover::state) > 0) {
        const File lock = lockPushes(workspace, control);
        bookHandovers(link, place.table.toStdString(), workspace, control);
    }
    TableRecord record = recordOf(link, place, workspace);
    TableLoads loads{.deliveries = record.deliveries,
                     .isSnowflake = link.snowflake() != nullptr,
                     .stagesOnly = link.warehouse() == nullptr,
                     .way = link.destination().load};
    std::vector<Reject> rejects;
    for (WaitingRows& rows : waitingRows(std::move(record), place, workspace))
        std::ranges::move(rows.rejects, std::back_inserter(rejects));
    loads.rejects = groupsOf(rejects);
    if (!loads.deliveries.empty())
        reconcileRuns(workspace, loads.deliveries, loads.stagesOnly);
    return loads;
}

std::vector<std::filesystem::path> saveRejects(const TablePlace& place,
                                               const std::optional<RejectGroup>& only,
                                               const std::filesystem::path& folder,
                                               const Workspace& workspace, const Control& control)
{
    const Link link(place.destination, workspace, Link::Purpose::Read, control);
    const std::filesystem::path into = folder.empty() ? toPath(workspace.folder()) / "rejects" : folder;
    std::vector<std::filesystem::path> paths;
    for (auto& [toml, source, rejects] : waitingRows(recordOf(link, place, workspace), place, workspace)) {
        std::erase_if(rejects, [&](const Reject& reject) {
            return only && causeOf(reject) != RejectCause(only->code, only->error, only->column);
        });
        if (rejects.empty())
            continue;
        Recipe settings = parseRecipe(toml, "_rowmend_rejects");
        settings.push = {
            .destination = place.destination, .table = place.table, .onError = ErrorPolicy::tolerant()};
        const bool allText = std::ranges::all_of(rejects, isValidUtf8, &Reject::record);
        settings.reading.open = {.encoding = allText ? "UTF-8" : "",
                                 .terminator = settings.reading.open.terminator};
        settings.reading.heal.dialect.headerLine = 1;
        settings.reading.heal.dialect.headerLastLine.reset();
        settings.reading.heal.dialect.unnamedColumn.reset();
        settings.reading.heal.dialect.columns = settings.columns.size();
        std::vector<std::string> ids{place.destination.toStdString(), source ? source->fingerprint : ""};
        std::ranges::transform(rejects, std::back_inserter(ids), &Reject::id);
        const std::filesystem::path& path = paths.emplace_back(
            into / (stageFolderOf(place.table.toStdString()) + ".rejects." + digestOfAll(ids, 8) + ".csv"));
        if (folder.empty())
            prepareForWriting(workspace);
        QDir().mkpath(toQt(into.string()));
        // The same rows as before: the file may hold a person's edits.
        if (!stampOf(path) || !loadRejectOrigins(path))
            writeRejectFile(path, settings, rejects, source);
    }
    return paths;
}

} // namespace rowmend
