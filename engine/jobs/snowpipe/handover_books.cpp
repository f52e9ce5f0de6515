#include "engine/jobs/snowpipe/handover_books.h"

#include "engine/jobs/push/run_recording.h"
#include "engine/stage/parts.h"
#include "engine/warehouse/snowflake/channel.h"
#include "engine/warehouse/snowflake/pipe.h"
#include "engine/warehouse/snowflake/rejected_rows.h"
#include "engine/workspace/qt_text.h"

#include <QScopeGuard>

namespace rowmend {
namespace {

// Of the parts that it took.
std::vector<Reject> rejectedByPipe(const Handover& handover, const SnowflakeDialect& sql)
{
    if (handover.isStream() || handover.loaded == 0 || handover.loaded >= handover.load.delivery.records)
        return {};
    try {
        std::vector<Reject> rejects = rejectsOfPipe(sql, handover.pipe.sql());
        std::erase_if(rejects, [&](const Reject& reject) {
            const auto isItsFile = [&](const std::string& part) { return isFileNamed(reject.file, part); };
            return std::ranges::none_of(handover.load.parts, isItsFile) ||
                   std::ranges::any_of(handover.skippedParts, isItsFile);
        });
        return rejects;
    } catch (const OdbcError& error) {
        if (error.problem() != Problem::Warehouse)
            throw;
        return {}; // They are still counted.
    }
}

void enterHandover(Handover& handover, bool rescues, Link& link, const Workspace& workspace,
                   const Control& control)
{
    const SnowflakeDialect& sql = link.requireSnowflake();
    Warehouse& warehouse = *link.warehouse();
    Load load = handover.load;
    load.onlyBooks = !rescues;
    load.onReject = OnReject::Continue;
    const std::vector<Reject> rejects = rejectedByPipe(handover, sql);
    const auto insert = [&](const WarehouseTable& table) {
        Load skipped = load;
        skipped.parts = rescues ? handover.skippedParts : std::vector<std::string>();
        Loaded loaded = sql.insert(table, skipped, {}, control);
        loaded.rows += handover.loaded;
        if (loaded.rejects.size() + rejects.size() <= mostRejects)
            SnowflakeDialect::keepRejects(loaded, load, rejects);
        loaded.rejectedElsewhere = load.delivery.records - loaded.rows - std::ssize(loaded.rejects);
        handover.lacksRejects = !handover.isStream() && loaded.rejectedElsewhere > 0;
        return loaded;
    };
    untilNotOvertaken([&] {
        Books books = rescues ? link.booksOfExisting(toQt(load.delivery.table))
                              : warehouse.booksOf(load.delivery.table);
        load.history = books.deliveries();
        if (std::ranges::find(load.history, load.delivery.id, &Delivery::id) != load.history.end())
            return;
        if (books.table().exists()) {
            handover.loaded = warehouse.load(load, insert, control).rows;
            return;
        }
        // Its rows went with the table.
        books.create();
        sql.connection().begin();
        const auto undo = qScopeGuard([&] { sql.connection().rollBack(); });
        sql.connection().run(books.entry(load.delivery));
        for (const Statement& statement : books.withdrawal(load.delivery.id, storedTime().toStdString()))
            sql.connection().run(statement);
        sql.connection().commit();
    });
    handover.state = Handover::State::Booked;
    recordHandover(handover, workspace);
}

} // namespace

void bookHandover(Handover& handover, Link& link, const Workspace& workspace, const Control& control)
{
    enterHandover(handover, false, link, workspace, control);
}

bool bookHandovers(Link& link, const std::string& table, const Workspace& workspace, const Control& control)
{
    std::vector<Handover> handovers = handoversTo(link, table, workspace);
    const bool tableIsGone = !handovers.empty() && !link.requireSnowflake().find(table).exists();
    std::erase_if(handovers, [&](const Handover& each) {
        return each.state != Handover::State::Arrived && !(tableIsGone && each.stands());
    });
    for (Handover& handover : handovers)
        bookHandover(handover, link, workspace, control);
    return !handovers.empty();
}

bool bookBeforeLoading(const Load& load, bool needsWholeBooks, Link& link, const Workspace& workspace,
                       const Control& control)
{
    constexpr qint64 mostDaysUnbooked = 7;
    constexpr std::size_t mostUnbooked = 400;
    std::vector<Handover> handovers = handoversTo(link, load.delivery.table, workspace);
    bool hasBooked = false;
    for (Handover& handover : handovers) {
        if (handover.state == Handover::State::Skipped &&
            std::ranges::count(load.withdrawals, handover.load.delivery.id) > 0) {
            giveUpHandover(handover, link, workspace, control);
            hasBooked = true;
        }
    }
    // Snowflake forgets names and channels, and a colleague's push then has only the books to go by.
    std::erase_if(handovers, [](const Handover& each) { return each.state != Handover::State::Arrived; });
    const bool isOverdue = handovers.size() > mostUnbooked ||
                           (!handovers.empty() && handovers.front().handedAt.daysTo(
                                                      QDateTime::currentDateTimeUtc()) > mostDaysUnbooked);
    return ((needsWholeBooks || isOverdue) && bookHandovers(link, load.delivery.table, workspace, control)) ||
           hasBooked;
}

void rescueHandover(Handover& handover, Link& link, const Workspace& workspace, const Control& control)
{
    enterHandover(handover, true, link, workspace, control);
}

void giveUpHandover(Handover& handover, Link& link, const Workspace& workspace, const Control& control)
{
    const Delivery& delivery = handover.load.delivery;
    if (handover.isUnderWay() && handover.isStream()) {
        Channel(link.rest(), handover.pipe, handover.channel).drop();
        handover.channelIsDropped = true;
    } else if (handover.isUnderWay()) {
        if (pipeStatus(link.requireSnowflake(), handover.pipe).pendingFiles > 0)
            throw Error(Problem::StillOnItsWay, delivery.id, delivery.sourceName);
        for (const std::string& part : handover.load.parts)
            link.pipeStage().remove(stageFolderOf(delivery.table) + '/' + part);
    }
    handover.loaded =
        link.warehouse()->rowsIn(link.booksOfExisting(toQt(delivery.table)).table(), delivery.id);
    bookHandover(handover, link, workspace, control);
}

} // namespace rowmend
