#include "engine/jobs/loads/loads_job.h"

#include "engine/base/fingerprint.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/delivery_plan.h"
#include "engine/delivery/redaction.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/open_destination.h"
#include "engine/stage/parts.h"
#include "engine/text/spelt_bytes.h"
#include "engine/text/utf8.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/push_lock.h"
#include "engine/workspace/run_store.h"

#include <QDir>

#include <deque>
#include <ranges>

namespace rowmend {
namespace {

// Iterates over a table's rejected rows and the records that this workspace's pushes held back. They can be
// millions, so each pass reads them again.
class WaitingRows {
public:
    // Rows with the same settings and source can share a file. The source is null for the warehouse's rows.
    using Visit = std::function<void(const Reject&, const std::string& settings, const Delivery* source)>;

    WaitingRows(const DestinationSession& session, const TableRef& ref)
        : m_workspace(session.workspace()), m_held(loadHeldSources(m_workspace, ref.destination, ref.table))
    {
        if (session.warehouse() == nullptr) {
            for (StoredDelivery& stored : storedDeliveries(m_workspace, ref.destination, ref.table)) {
                if (stored.staged)
                    deliveries.push_back(std::move(stored.delivery));
            }
            return;
        }
        deliveries =
            m_log.emplace(session.warehouse()->logOf(ref.table.toStdString())).deliveriesFoundInTable();
        const auto found = std::ssize(deliveries);
        for (Delivery& each : session.history(ref.table.toStdString(), *m_log)) {
            if (std::ranges::count(deliveries | std::views::take(found), each.id, &Delivery::id) == 0)
                deliveries.push_back(std::move(each));
        }
    }

    void forEach(const Visit& visit) const
    {
        if (m_log)
            RejectTable(*m_log).forEachOpen([&](Reject& reject) {
                if (reject.code == heldBySql || kindNamed(reject.code))
                    reject.record = unspelt(reject.record);
                visit(reject, reject.settings, nullptr);
            });
        for (const HeldSource& held : m_held) {
            const auto isUndelivered = undeliveredPredicate(held.source, deliveries);
            forEachHeldRecord(m_workspace, held, [&](Reject& record) {
                if (!isUndelivered(record.id))
                    return;
                const auto kind = kindNamed(record.code);
                //: %1 is a kind of damage, such as "Cut short".
                record.error = (kind ? Messages::tr("Held back by its push: %1").arg(kindTitle(*kind))
                                     : Messages::tr("Not sent, since it breaks a type, a rule or the key"))
                                   .toStdString();
                visit(record, held.settings, &held.source);
            });
        }
    }

    std::vector<Delivery> deliveries;

private:
    const Workspace& m_workspace;
    std::vector<HeldSource> m_held;
    std::optional<DeliveryLog> m_log;
};

using RejectCause = std::tuple<std::string, std::string, std::string>;

RejectCause causeOf(const Reject& reject)
{
    return {reject.code, withoutQuotedValues(reject.error), reject.column};
}

std::vector<RejectGroup> groupsOf(const WaitingRows& rows, const Control& control)
{
    constexpr std::size_t mostExamples = 20;
    std::map<RejectCause, RejectGroup> byCause;
    rows.forEach([&](const Reject& reject, const std::string&, const Delivery*) {
        control.throwIfStopped();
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
    TableLoads loads{.rejects = groupsOf(rows, control),
                     .isSnowflake = session->destination().isOnSnowflake(),
                     .stagesOnly = session->warehouse() == nullptr,
                     .method = session->destination().load};
    loads.deliveries = std::move(rows.deliveries);
    loads.canDropTable = !loads.stagesOnly && std::ranges::all_of(loads.deliveries, &Delivery::withdrawn) &&
                         session->warehouse()->canDrop(session->warehouse()->logOf(ref.table.toStdString()));
    if (!loads.deliveries.empty())
        reconcileRuns(workspace, loads.deliveries, loads.stagesOnly);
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
