#include "engine/delivery/loader.h"

#include "engine/base/errors.h"
#include "engine/base/fingerprint.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/errors.h"
#include "engine/delivery/record_checker.h"
#include "engine/delivery/run_progress.h"
#include "engine/stage/part_reader.h"
#include "engine/workspace/delivery_store.h"

#include <QScopeGuard>

namespace rowmend {
namespace {

FindOrigin originFinder(const OpenedFile& file)
{
    if (!file.settings.origins)
        return {};
    return [origins = file.settings.origins](LineNumber line) {
        const RejectOrigin* const origin = origins->at(line);
        return origin == nullptr
                   ? SourceLine()
                   : SourceLine(origin->file, origin->line == 0 ? 0 : origin->line + line - origin->first);
    };
}

// Begins the delivery, and calls `send` with the folder for its parts. For a remote stage that is the outbox,
// which is deleted afterwards.
void withPartsFolder(Run& run, LoadRequest& request, const Stage& stage, const DestinationSession& session,
                     const std::function<void(const std::filesystem::path&)>& send)
{
    beginDelivery(run, request.load.delivery, session.workspace());
    const bool isRemote = stage.folder().empty();
    const std::filesystem::path folder = isRemote ? outboxOf(session) : stage.folder();
    request.load.partsUseSourceMode =
        !folder.lexically_normal().native().starts_with(toPath(session.workspace().folder() + u'/').native());
    const auto emptyOutbox = qScopeGuard([&] {
        if (std::error_code ignored; isRemote)
            std::filesystem::remove_all(folder, ignored);
    });
    send(folder);
}

} // namespace

StagedParts writeParts(const Run& run, const LoadRequest& request, const std::filesystem::path& folder,
                       const DestinationSession& session, const TextSink& onText)
{
    const Review& review = request.file.review;
    const Delivery& delivery = request.load.delivery;
    const Control& control = session.control();
    StagedParts parts(review, request.load, folder, control, mostPartBytes, originFinder(request.file),
                      onText);
    RecordChecker checker(review, request.columns);
    const RejectionTest isRejected = [&](const Piece& piece) {
        return checker.check(piece) == RecordChecker::Outcome::IsRejected;
    };
    // The records that a file of rejected rows holds back are already stored with their source.
    if (!request.file.settings.origins)
        storeHeldRecords(session.workspace(), run.destination, delivery, review, request.heldRecordSettings,
                         run.rejected > 0 ? isRejected : nullptr, control);
    requireUnchanged(review.inspection().text(), review.summary().fingerprint, Compare::Content, control);
    storeDelivery(session.workspace(), run.destination, delivery, review.inspection(), parts.names());
    return parts;
}

std::filesystem::path outboxOf(const DestinationSession& session)
{
    // Pushes to different destinations run concurrently, so each destination has its own outbox.
    return toPath(session.workspace().folder()) /
           ("outbox-" + digestOfAll({session.destination().name.toStdString()}, 8));
}

std::filesystem::path fillInPlaceholders(Load& load)
{
    load.delivery.stagedAt = load.delivery.runId = "…";
    std::filesystem::path part = partName(load.delivery, 1);
    load.parts = {part.filename()};
    return part;
}

QString scriptText(const std::vector<std::string>& statements)
{
    QString script;
    for (const std::string& statement : statements)
        script += toQt(statement) + QStringLiteral(";\n");
    return script;
}

void requireWithinLimit(const Loaded& loaded, const Load& load, const WarehouseTable& table,
                        const ErrorPolicy& policy, const Ledger& ledger, Count unsent)
{
    if (loaded.rejects.empty() || !policy.refuses(ledger, unsent + std::ssize(loaded.rejects)))
        return;
    Reject first = loaded.rejects.front();
    first.column = columnAtFault(first, load, table);
    throw RejectError(DeliveryError::OverErrorLimit, load.delivery.table, first);
}

void StageOnlyLoader::load(Run& run, LoadRequest& request, const PushLock& /*lock*/)
{
    const Delivery& delivery = request.load.delivery;
    Stage& stage = m_session.stage();
    withPartsFolder(run, request, stage, m_session, [&](const std::filesystem::path& folder) {
        StagedParts parts = writeParts(run, request, folder, m_session);
        const std::vector<std::string> staged = stage.list(stageFolderOf(delivery.table) + '/');
        const auto isStaged = [&](const std::string& name) {
            return twinOfPart(name, delivery.id, staged).has_value();
        };
        for (const std::string& name : parts.names()) {
            if (!isStaged(name)) {
                parts.publish(name);
                stage.send(folder / name, name);
            }
        }
        markStaged(m_session.workspace(), run.destination, {delivery});
        const bool hadAll = std::ranges::all_of(parts.names(), isStaged);
        run.status = hadAll ? RunStatus::AlreadyDelivered : RunStatus::Staged;
        (hadAll ? run.alreadyDelivered : run.sent) += delivery.records;
        run.sent += hadAll ? 0 : run.rejected;
        run.error.clear();
    });
}

LoadPreview TransactionLoader::preview(Load load)
{
    fillInPlaceholders(load);
    const Warehouse& warehouse = m_session.requireWarehouse();
    const DeliveryLog log = warehouse.logOf(load.delivery.table);
    return {m_session.stageText(load.delivery.table),
            scriptText(warehouse.loadSql(log, load, [&](const WarehouseTable& table) {
                return warehouse.sql().insertSql(table, load);
            }))};
}

void TransactionLoader::load(Run& run, LoadRequest& request, const PushLock& /*lock*/)
{
    Load& load = request.load;
    Warehouse& warehouse = m_session.requireWarehouse();
    const Control& control = m_session.control();
    withPartsFolder(run, request, stage(), m_session, [&](const std::filesystem::path& folder) {
        std::vector<std::string> names;
        const auto stageParts = [&](const TextSink& onText) {
            StagedParts parts = writeParts(run, request, folder, m_session, onText);
            names = parts.names();
            for (const std::string& name : names) {
                parts.publish(name);
                stage().send(folder / name, name);
                load.parts.push_back(std::filesystem::path(name).filename());
            }
        };
        // An upload would keep the transaction open too long, so only a folder is filled during the load.
        const bool stagesFirst = stage().folder().empty() || warehouse.sql().traits().loadsFromStage;
        if (stagesFirst)
            stageParts({});
        const RowSource rows = [&](const RowSink& sink) {
            if (stagesFirst)
                readParts(folder, names, load.partColumns().size(), sink, control);
            else if (!readRows(stageParts, load.partColumns().size(), sink))
                throw Error(SystemError::Internal, "readRows");
        };
        const auto insert = [&](const WarehouseTable& table) {
            return warehouse.sql().insert(table, load, rows, control);
        };
        const auto check = [&](const Loaded& loaded, const WarehouseTable& table) {
            requireWithinLimit(loaded, load, table, request.onError, request.file.review.summary().ledger,
                               run.rejected);
        };
        endDelivery(run, load, warehouse.load(load, insert, control, check), m_session);
    });
}

} // namespace rowmend
