#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/snowflake/client/errors.h"
#include "engine/snowflake/client/pipe.h"
#include "engine/snowflake/load/snowflake_loaders.h"
#include "engine/stage/parts.h"
#include "engine/warehouse/errors.h"

namespace rowmend {
namespace {

// A recreated pipe may have tried a file twice. The attempt that loaded rows counts.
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

// Leaves out the loads by COPY, which may have been rolled back.
std::vector<FileLoad> pipeLoadsInto(const std::string& table, const SnowflakeDialect& sql)
{
    std::vector<FileLoad> loads = copyHistory(sql, sql.tableNamed(table));
    std::erase_if(loads, [](const FileLoad& load) { return !load.isByPipe; });
    return loads;
}

// If the same delivery has been staged before, the ingest takes over those parts.
void adoptStagedParts(PendingIngest& ingest, SnowflakeSession& session)
{
    const Delivery& delivery = ingest.load.delivery;
    const std::vector<std::string> staged = session.stage().list(stageFolderOf(delivery.table) + '/');
    bool allAreThere = true;
    for (std::string& part : ingest.load.parts) {
        const auto twin = twinOfPart(part, delivery.id, staged);
        allAreThere = allAreThere && twin;
        part = std::filesystem::path(twin.value_or(part)).filename();
    }
    if (!allAreThere)
        return;
    // Whoever staged them may have failed before anything loaded them.
    const SnowflakeDialect& sql = session.sql();
    const std::string& first = ingest.load.parts.front();
    const std::vector<FileLoad> loads = pipeLoadsInto(delivery.table, sql);
    ingest.cameEarlier = outcomeOfPart(loads, first) != nullptr ||
                         (delivery.hasProvenance && session.countRowsOf(delivery) > 0);
    // Without provenance columns, nothing shows whether a forgotten part was loaded. It stays queued, and
    // raises an alert.
    for (const StagedFile& file :
         delivery.hasProvenance ? std::vector<StagedFile>() : filesAt(sql, ingest.load.stageFolder + first))
        ingest.needsNotice = ingest.needsNotice && isStillRemembered(file.modified);
}

class PipeLoader : public IngestLoader {
public:
    using IngestLoader::IngestLoader;

protected:
    void plan(PendingIngest& ingest, const WarehouseTable& table) override
    {
        Load& load = ingest.load;
        const SnowflakeDialect& sql = session().sql();
        if (!table.exists())
            throw Error(SnowflakeError::PipeNeedsTable, load.delivery.table,
                        ingest.destination.toStdString());
        const PipeDefinition pipe = describePipe(sql, ingest.pipe);
        try {
            pipeStatus(sql, ingest.pipe);
        } catch (const OdbcError& error) {
            if (error.errorCode() != WarehouseError::StatementFailed)
                throw;
            throw Error(SnowflakeError::NeedsMonitor, ingest.pipe.dotted(), error.detail());
        }
        load.stageFolder = session().stageFolder(load.delivery.table);
        requirePipeFits(sql, pipe, table, load, load.stageFolder);
        ingest.pathInPipe = pipe.pathTo(load.stageFolder).value_or("");
        ingest.needsNotice = !pipe.autoIngests;
        if (ingest.needsNotice)
            session().rest();
    }

    QString script(const PendingIngest& ingest, const WarehouseTable& /*table*/,
                   const std::filesystem::path& part) override
    {
        std::vector<std::string> sql;
        if (session().destination().stage.starts_with('@'))
            sql.push_back(session().stage().sendSql(folderOf(ingest, session().workspace()) / part, part));
        const QString then = ingest.needsNotice
                                 ? Messages::tr("Pipe %1 is then told of the parts by insertFiles.")
                                 : Messages::tr("Pipe %1 then ingests the parts by itself.");
        return scriptText(sql) +
               QStringLiteral("-- %1\n").arg(then.arg(toQt(ingest.pipe.dotted())).simplified());
    }

    void prepare(PendingIngest& ingest, const PushLock& /*lock*/) override
    {
        adoptStagedParts(ingest, session());
    }
};

} // namespace

std::unique_ptr<Loader> pipeLoader(SnowflakeSession& session, const OnRowsMissing& onRowsMissing)
{
    return std::make_unique<PipeLoader>(session, onRowsMissing);
}

void sendToPipe(PendingIngest& ingest, SnowflakeSession& session)
{
    const std::string table = stageFolderOf(ingest.load.delivery.table) + '/';
    std::vector<std::string> paths;
    for (const std::string& part : ingest.load.parts) {
        if (const std::filesystem::path file = folderOf(ingest, session.workspace()) / (table + part);
            stampOf(file))
            session.stage().send(file, table + part);
        paths.push_back(ingest.pathInPipe + part);
    }
    if (ingest.needsNotice && !ingest.cameEarlier && isStillRemembered(ingest.startedAt))
        insertFiles(session.rest(), ingest.pipe, paths);
    ingest.state = PendingIngest::State::Queued;
}

bool followPipe(PendingIngest& ingest, SnowflakeSession& session)
{
    constexpr qint64 secondsReported = 540;
    constexpr qint64 oneDay = 86'400;
    const Load& load = ingest.load;
    const qint64 age = ingest.startedAt.secsTo(QDateTime::currentDateTimeUtc());
    const bool asksRest = ingest.needsNotice && session.destination().rest.isSet() && !ingest.cameEarlier &&
                          age < secondsReported;
    const std::vector<FileLoad> loads = asksRest ? insertReport(session.rest(), ingest.pipe)
                                                 : pipeLoadsInto(load.delivery.table, session.sql());
    if (std::ranges::any_of(load.parts,
                            [&](const std::string& part) { return outcomeOfPart(loads, part) == nullptr; })) {
        // The history ends after 14 days, and at a TRUNCATE.
        if (!asksRest && (age > oneDay || ingest.cameEarlier) && load.delivery.hasProvenance &&
            session.countRowsOf(load.delivery) == load.delivery.records) {
            ingest.loaded = load.delivery.records;
            ingest.state = PendingIngest::State::Arrived;
        }
        return !asksRest;
    }
    for (const std::string& part : load.parts) {
        const FileLoad& outcome = *outcomeOfPart(loads, part);
        ingest.loaded += outcome.loaded;
        if (outcome.status == FileLoad::Status::Skipped)
            ingest.skippedParts.push_back(part);
        if (ingest.firstError.empty())
            ingest.firstError = outcome.firstError;
    }
    ingest.state =
        ingest.skippedParts.empty() ? PendingIngest::State::Arrived : PendingIngest::State::Skipped;
    return !asksRest;
}

} // namespace rowmend
