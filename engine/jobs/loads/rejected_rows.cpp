#include "engine/jobs/loads/loads_job.h"

#include "engine/base/fingerprint.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/delivery_plan.h"
#include "engine/delivery/redaction.h"
#include "engine/jobs/waiting_rows.h"
#include "engine/stage/parts.h"
#include "engine/text/utf8.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/push_lock.h"
#include "engine/workspace/run_store.h"

#include <QDir>

#include <deque>

namespace rowmend {
namespace {

using RejectCause = std::tuple<std::string, std::string, std::string>;

RejectCause causeOf(const Reject& reject)
{
    return {reject.code, withoutQuotedValues(reject.error), reject.column};
}

std::vector<RejectGroup> groupsOf(const WaitingRows& rows, std::map<std::string, Count>& byFingerprint,
                                  const Control& control)
{
    constexpr std::size_t mostExamples = 20;
    std::map<RejectCause, RejectGroup> byCause;
    rows.forEach([&](const Reject& reject, const std::string&, const Delivery* source) {
        control.throwIfStopped();
        ++byFingerprint[rows.fingerprintOf(reject, source)];
        const RejectCause cause = causeOf(reject);
        RejectGroup& group = byCause[cause];
        std::tie(group.code, group.error, group.column) = cause;
        if (++group.count <= Count{mostExamples})
            group.examples.push_back(reject);
    });
    std::vector<RejectGroup> groups;
    groups.reserve(byCause.size());
    for (auto& [cause, group] : byCause)
        groups.push_back(std::move(group));
    std::ranges::stable_sort(groups, std::greater(), &RejectGroup::count);
    return groups;
}

struct RejectFile {
    std::string toml;
    std::optional<Delivery> source;
    Fingerprint ids; // It names the file, so the same rows always get the same file.
    bool isAllText = true;
    std::unique_ptr<RejectFileWriter> writer;
};

Recipe settingsOf(const RejectFile& file, const TableRef& ref)
{
    Recipe settings = parseRecipe(file.toml, "_rowmend_rejects");
    const PushOptions sent = std::move(settings.push);
    settings.push = {.destination = ref.destination,
                     .table = ref.table,
                     .onError = ErrorPolicy::tolerant(),
                     .mode = sent.mode == LoadMode::Merge ? sent.mode : std::nullopt,
                     .isTyped = sent.isTyped,
                     .locale = sent.locale,
                     .key = sent.key,
                     .onDuplicate = sent.onDuplicate};
    settings.reading.open = {.encoding = file.isAllText ? "UTF-8" : "",
                             .terminator = settings.reading.open.terminator};
    settings.reading.heal.dialect.headerLine = 1;
    settings.reading.heal.dialect.headerLastLine.reset();
    settings.reading.heal.dialect.unnamedColumn.reset();
    settings.reading.heal.dialect.columns = settings.columns.size();
    return settings;
}

} // namespace

TableLoads loadsOf(const TableRef& ref, const Workspace& workspace, const Control& control)
{
    const auto session = openDestination(ref.destination, workspace, DestinationSession::Read, control);
    // This query wakes the warehouse anyway, so the ended deliveries are logged now.
    if (session->hasEndedUnlogged(ref.table.toStdString()))
        session->logEnded(ref.table.toStdString(), PushLock(ref.destination, workspace, control));
    WaitingRows rows(*session, ref);
    std::map<std::string, Count> counts;
    TableLoads loads{.rejects = groupsOf(rows, counts, control),
                     .isSnowflake = session->destination().isOnSnowflake(),
                     .stagesOnly = session->warehouse() == nullptr,
                     .method = session->destination().load};
    if (const DeliveryLog* const log = rows.log(); log != nullptr && log->table().exists())
        loads.sqlName = toQt(session->warehouse()->sql().sqlName(log->table()));
    loads.deliveries = std::move(rows.deliveries);
    loads.canDropTable = !loads.stagesOnly && std::ranges::all_of(loads.deliveries, &Delivery::withdrawn) &&
                         session->warehouse()->canDrop(session->warehouse()->logOf(ref.table.toStdString()));
    if (!loads.deliveries.empty())
        reconcileRuns(workspace, loads.deliveries, loads.stagesOnly);
    storeWaitingCounts(counts, *session, ref);
    return loads;
}

std::vector<std::filesystem::path> saveRejects(const TableRef& ref, const std::optional<RejectGroup>& only,
                                               const std::filesystem::path& folder,
                                               const Workspace& workspace, const Control& control)
{
    const auto session = openDestination(ref.destination, workspace, DestinationSession::Read, control);
    const std::filesystem::path into = folder.empty() ? toPath(workspace.folder()) / "rejects" : folder;
    const WaitingRows rows(*session, ref);
    const auto isWanted = [&](const Reject& reject) {
        control.throwIfStopped();
        return !only || causeOf(reject) == RejectCause(only->code, only->error, only->column);
    };
    std::deque<RejectFile> files;
    std::map<std::pair<std::string, const Delivery*>, RejectFile*> fileFor;
    rows.forEach([&](const Reject& reject, const std::string& settings, const Delivery* source) {
        if (!isWanted(reject))
            return;
        RejectFile*& file = fileFor[{settings, source}];
        if (file == nullptr) {
            file = &files.emplace_back(settings, source != nullptr ? std::optional(*source) : std::nullopt);
            file->ids.add(ref.destination.toStdString() + '\n' +
                          (source != nullptr ? source->fingerprint : "") + '\n');
        }
        file->ids.add(reject.id + '\n');
        file->isAllText = file->isAllText && isValidUtf8(reject.record);
    });
    if (files.empty())
        return {};
    if (folder.empty())
        prepareForWriting(workspace);
    QDir().mkpath(toQt(into.string()));

    const auto pathFor = [&](const RejectFile& file) {
        return into /
               (stageFolderOf(ref.table.toStdString()) + ".rejects." + file.ids.hex().substr(0, 8) + ".csv");
    };
    std::vector<std::filesystem::path> paths;
    std::ranges::transform(files, std::back_inserter(paths), pathFor);
    // An existing file of the same rows may hold a user's edits, so it is kept.
    std::erase_if(fileFor, [&](const auto& entry) {
        const std::filesystem::path path = pathFor(*entry.second);
        return stampOf(path) && hasRejectOrigins(path);
    });
    const auto commitAll = [&] {
        for (RejectFile& file : files) {
            if (const auto writer = std::move(file.writer))
                writer->commit();
        }
    };
    rows.forEach([&](const Reject& reject, const std::string& settings, const Delivery* source) {
        const auto found = fileFor.find({settings, source});
        if (found == fileFor.end() || !isWanted(reject))
            return;
        RejectFile& file = *found->second;
        // A source's rows come together, after the warehouse's, so few files are open at once.
        if (!file.writer && source != nullptr)
            commitAll();
        if (!file.writer)
            file.writer =
                std::make_unique<RejectFileWriter>(pathFor(file), settingsOf(file, ref), file.source);
        file.writer->add(reject);
    });
    commitAll();
    return paths;
}

} // namespace rowmend
