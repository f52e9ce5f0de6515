#include "engine/snowflake/load/pending_ingest.h"

#include "engine/base/qt/qt_text.h"
#include "engine/delivery/errors.h"
#include "engine/delivery/run_progress.h"
#include "engine/snowflake/client/channel.h"
#include "engine/snowflake/client/pipe.h"
#include "engine/snowflake/client/rejected_rows.h"
#include "engine/stage/parts.h"
#include "engine/warehouse/errors.h"

#include <QScopeGuard>

namespace rowmend {
namespace {

// Returns the rejected rows of the parts that the pipe did not skip.
std::vector<Reject> rejectedByPipe(const PendingIngest& ingest, const SnowflakeDialect& sql)
{
    if (ingest.isStream() || ingest.loaded == 0 || ingest.loaded >= ingest.load.delivery.records)
        return {};
    try {
        std::vector<Reject> rejects = rejectsOfPipe(sql, ingest.pipe.sql());
        std::erase_if(rejects, [&](const Reject& reject) {
            const auto isItsFile = [&](const std::string& part) { return isFileNamed(reject.file, part); };
            return std::ranges::none_of(ingest.load.parts, isItsFile) ||
                   std::ranges::any_of(ingest.skippedParts, isItsFile);
        });
        return rejects;
    } catch (const OdbcError& error) {
        if (error.errorCode() != WarehouseError::StatementFailed)
            throw;
        return {}; // The rows are still counted as rejected.
    }
}

} // namespace

void logIngest(PendingIngest& ingest, SkippedParts skippedParts, SnowflakeSession& session,
               const PushLock& lock)
{
    const SnowflakeDialect& sql = session.sql();
    Warehouse& warehouse = *session.warehouse();
    const bool loadsSkipped = skippedParts == SkippedParts::Load;
    Load load = ingest.load;
    load.onlyLogs = !loadsSkipped;
    load.onReject = OnReject::Continue;
    const std::vector<Reject> rejects = rejectedByPipe(ingest, sql);
    const auto insert = [&](const WarehouseTable& table) {
        Load skipped = load;
        skipped.parts = loadsSkipped ? ingest.skippedParts : std::vector<std::string>();
        Loaded loaded = sql.insert(table, skipped, {}, session.control());
        loaded.rows += ingest.loaded;
        if (loaded.rejects.size() + rejects.size() <= mostRejects)
            SnowflakeDialect::keepRejects(loaded, load, rejects);
        loaded.rejectedElsewhere = load.delivery.records - loaded.rows - std::ssize(loaded.rejects);
        ingest.lacksRejects = !ingest.isStream() && loaded.rejectedElsewhere > 0;
        return loaded;
    };
    retryOnConcurrentModification([&] {
        DeliveryLog log = loadsSkipped ? session.logOfExisting(toQt(load.delivery.table))
                                       : warehouse.logOf(load.delivery.table);
        load.history = log.deliveries();
        if (std::ranges::find(load.history, load.delivery.id, &Delivery::id) != load.history.end())
            return;
        if (log.table().exists()) {
            ingest.loaded = warehouse.load(load, insert, session.control()).rows;
            return;
        }
        // The table was dropped with the rows, so the delivery is logged as withdrawn.
        log.create();
        sql.connection().begin();
        const auto undo = qScopeGuard([&] { sql.connection().rollBack(); });
        sql.connection().run(log.entry(load.delivery));
        for (const Statement& statement : log.withdrawal(load.delivery.id, storedTime().toStdString()))
            sql.connection().run(statement);
        sql.connection().commit();
    });
    ingest.state = PendingIngest::State::Logged;
    storeIngest(ingest, lock);
}

bool logIngestsBefore(const Load& load, LogNeed need, SnowflakeSession& session, const PushLock& lock)
{
    constexpr qint64 mostDaysUnlogged = 7;
    constexpr std::size_t mostUnlogged = 400;
    std::vector<PendingIngest> ingests = session.ingestsInto(load.delivery.table);
    bool hasLogged = false;
    for (PendingIngest& ingest : ingests) {
        if (ingest.state == PendingIngest::State::Skipped &&
            std::ranges::count(load.withdrawals, ingest.load.delivery.id) > 0) {
            abandonIngest(ingest, session, lock);
            hasLogged = true;
        }
    }
    // Snowflake forgets file names and channels, and a colleague's push can then rely only on the log.
    std::erase_if(ingests,
                  [](const PendingIngest& each) { return each.state != PendingIngest::State::Arrived; });
    const bool isOverdue = ingests.size() > mostUnlogged ||
                           (!ingests.empty() && ingests.front().startedAt.daysTo(
                                                    QDateTime::currentDateTimeUtc()) > mostDaysUnlogged);
    return ((need == LogNeed::Complete || isOverdue) && session.logEnded(load.delivery.table, lock)) ||
           hasLogged;
}

void abandonIngest(PendingIngest& ingest, SnowflakeSession& session, const PushLock& lock)
{
    const Delivery& delivery = ingest.load.delivery;
    if (ingest.isUnderWay() && ingest.isStream()) {
        Channel(session.rest(), ingest.pipe, ingest.channel).drop();
        ingest.channelIsDropped = true;
    } else if (ingest.isUnderWay()) {
        if (pipeStatus(session.sql(), ingest.pipe).pendingFiles > 0)
            throw Error(DeliveryError::StillPending, delivery.id, delivery.sourceName);
        for (const std::string& part : ingest.load.parts)
            session.stage().remove(stageFolderOf(delivery.table) + '/' + part);
    }
    ingest.loaded =
        session.warehouse()->rowsIn(session.logOfExisting(toQt(delivery.table)).table(), delivery.id);
    logIngest(ingest, SkippedParts::Leave, session, lock);
}

} // namespace rowmend
