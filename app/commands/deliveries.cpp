#include "app/commands/command.h"
#include "app/commands/terminal.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/messages/push_messages.h"
#include "engine/jobs/report.h"
#include "engine/warehouse/errors.h"

namespace rowmend {
namespace {

ExitCode dropTable(const DeliveriesCommand& command, const Context& context)
{
    if (!isConfirmed(Messages::tr("This drops table %1 if it is empty.").arg(command.place.table),
                     command.confirmed))
        return HeldBack;
    dropEmptyTable(command.place, context.workspace, context.control);
    tell(Messages::tr("Table %1 has been dropped.").arg(command.place.table));
    return Success;
}

ExitCode withdraw(const DeliveriesCommand& command, const Context& context)
{
    const std::vector<Delivery> all = loadsOf(command.place, context.workspace, context.control).deliveries;
    const auto delivery = std::ranges::find(all, command.withdrawn.toStdString(), &Delivery::id);
    if (delivery == all.end() || delivery->withdrawn)
        throw Error(WarehouseError::UnknownDelivery, command.withdrawn.toStdString(),
                    command.place.table.toStdString());
    const QString question =
        Messages::tr("This deletes the rows that table %1 had from %2 (%3), and any restaged from them.")
            .arg(command.place.table, toQt(delivery->sourceName), numberText(delivery->rows()));
    if (!isConfirmed(question, command.confirmed))
        return HeldBack;
    tell(Messages::tr("Withdrawn. Rows deleted: %1.")
             .arg(numberText(
                 withdrawDelivery(command.place, command.withdrawn, context.workspace, context.control))));
    if (command.dropsTable)
        return dropTable(command, context);
    if (loadsOf(command.place, context.workspace, context.control).canDropTable)
        tell(dropOfferText(command.place.table));
    return Success;
}

} // namespace

ExitCode run(const DeliveriesCommand& command, const Context& context)
{
    using namespace Qt::StringLiterals;
    if (!command.withdrawn.isEmpty())
        return withdraw(command, context);
    if (command.dropsTable)
        return dropTable(command, context);
    Listing listing;
    for (const Delivery& delivery : loadsOf(command.place, context.workspace, context.control).deliveries) {
        const QString state = delivery.isUnderWay ? statusTitle(RunStatus::Queued) : QString();
        const QString path = toQt(sourcePath(delivery.sourceLocation, delivery.sourceName));
        listing.add({{u"delivery_id"_s, toQt(delivery.id)},
                     {u"staged_at"_s, toQt(delivery.stagedAt)},
                     {u"file_name"_s, toQt(delivery.sourceName)},
                     {u"sent"_s, qint64{delivery.records}},
                     {u"rejected"_s, qint64{delivery.rejected}},
                     {u"withdrawn"_s, delivery.withdrawn},
                     {u"withdrawn_at"_s, textOrNull(toQt(delivery.withdrawnAt))},
                     {u"withdrawn_by"_s, textOrNull(toQt(delivery.withdrawnBy))},
                     {u"path"_s, path},
                     {u"under_way"_s, delivery.isUnderWay}},
                    {toQt(delivery.id), toQt(delivery.stagedAt), path, numberText(delivery.rows()),
                     delivery.withdrawn ? statusTitle(RunStatus::Withdrawn) : state});
    }
    listing.print(command.json, Messages::tr("Table %1 in destination %2 has had no deliveries.")
                                    .arg(command.place.table, command.place.destination));
    return Success;
}

} // namespace rowmend
