#include "engine/jobs/loads/loads_job.h"

#include "engine/jobs/audit/team_log.h"
#include "engine/jobs/push/run_recording.h"
#include "engine/jobs/snowpipe/handover_books.h"
#include "engine/jobs/wording/words.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_store.h"

namespace rowmend {

QString testDestination(const Destination& destination, const Workspace& workspace, const Control& control,
                        const std::optional<std::string>& secret)
{
    Link link(destination, workspace, Link::Purpose::Read, control, secret);
    QStringList found;
    if (link.warehouse() != nullptr)
        found += Words::tr("Connected to %1.").arg(toQt(link.warehouse()->description()));
    if (destination.load != LoadWay::Stream) {
        link.pipeStage().test();
        found += Words::tr("The stage %1 can be reached.").arg(link.stageText({}));
    }
    if (destination.rest.isSet()) {
        link.rest().test();
        found += Words::tr("Snowflake accepts the key pair.");
    }
    return found.join(u' ');
}

QStringList loadedTables(const QString& destination, const Workspace& workspace, const Control& control)
{
    const Link link(destination, workspace, Link::Purpose::Read, control);
    QStringList tables;
    if (link.warehouse() != nullptr)
        tables = toQt(Books::tablesIn(link.warehouse()->sql()));
    // Tables in other schemas are known only to those who pushed to them.
    for (const QString& table : storedTables(workspace, destination)) {
        if (!tables.contains(table, Qt::CaseInsensitive))
            tables += table;
    }
    tables.sort(Qt::CaseInsensitive);
    return tables;
}

Count withdrawDelivery(const TablePlace& place, const QString& deliveryId, const Workspace& workspace,
                       const Control& control)
{
    const File lock = lockPushes(place.destination, workspace, control);
    Count rows = 0;
    {
        Link link(place.destination, workspace, Link::Purpose::Write, control);
        bookHandovers(link, place.table.toStdString(), workspace, control);
        for (Handover& handover : handoversTo(link, place.table.toStdString(), workspace)) {
            if (toQt(handover.load.delivery.id) != deliveryId || !handover.stands())
                continue;
            if (!handover.load.delivery.hasProvenance)
                throw Error(Problem::CannotWithdraw, place.table.toStdString());
            giveUpHandover(handover, link, workspace, control);
        }
        rows = link.requireWarehouse().withdraw(place.table.toStdString(), deliveryId.toStdString(),
                                                storedTime().toStdString(), currentUser().toStdString());
        reconcileRuns(workspace, link.booksOfExisting(place.table).deliveries());
    }
    updateTeamLog(place.destination, workspace, control);
    return rows;
}

void dropEmptyTable(const TablePlace& place, const Workspace& workspace, const Control& control)
{
    const File lock = lockPushes(place.destination, workspace, control);
    const Link link(place.destination, workspace, Link::Purpose::Write, control);
    if (std::ranges::any_of(handoversTo(link, place.table.toStdString(), workspace), &Handover::isUnderWay))
        throw Error(Problem::NotAnEmptyOwnTable, place.table.toStdString());
    link.requireWarehouse().dropEmptyTable(place.table.toStdString());
}

HeaderRows headerRowsIn(const TablePlace& place, bool remove, const Workspace& workspace,
                        const Control& control)
{
    const Link link(place.destination, workspace, Link::Purpose::Read, control);
    const SqlDialect& sql = link.requireWarehouse().sql();
    HeaderRows found = findHeaderRows(sql, link.booksOfExisting(place.table).table());
    if (remove && found.count > 0)
        sql.connection().run({found.deletion});
    return found;
}

} // namespace rowmend
