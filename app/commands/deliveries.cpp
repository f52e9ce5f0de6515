#include "app/commands/command.h"
#include "app/commands/terminal.h"
#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/workspace/qt_text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rowmend {
namespace {

ExitCode withdraw(const DeliveriesCommand& command, const Context& context)
{
    const std::vector<Delivery> all = loadsOf(command.place, context.workspace, context.control).deliveries;
    const auto delivery = std::ranges::find(all, command.withdrawn.toStdString(), &Delivery::id);
    if (delivery == all.end() || delivery->withdrawn)
        throw Error(Problem::UnknownDelivery, command.withdrawn.toStdString(),
                    command.place.table.toStdString());
    const QString question =
        Words::tr("This deletes the rows that table %1 had from %2 (%3), and any restaged from them.")
            .arg(command.place.table, toQt(delivery->sourceName),
                 numberText(delivery->records - delivery->rejected));
    if (!isConfirmed(question, command.confirmed))
        return HeldBack;
    tell(Words::tr("Withdrawn. Rows deleted: %1.")
             .arg(numberText(
                 withdrawDelivery(command.place, command.withdrawn, context.workspace, context.control))));
    return Success;
}

} // namespace

ExitCode run(const DeliveriesCommand& command, const Context& context)
{
    using namespace Qt::StringLiterals;
    if (!command.withdrawn.isEmpty())
        return withdraw(command, context);
    Listing listing;
    for (const Delivery& delivery : loadsOf(command.place, context.workspace, context.control).deliveries) {
        const QString state = delivery.isUnderWay ? statusTitle(RunStatus::Queued) : QString();
        listing.add({{u"delivery_id"_s, toQt(delivery.id)},
                     {u"staged_at"_s, toQt(delivery.stagedAt)},
                     {u"file_name"_s, toQt(delivery.sourceName)},
                     {u"sent"_s, qint64{delivery.records}},
                     {u"rejected"_s, qint64{delivery.rejected}},
                     {u"withdrawn"_s, delivery.withdrawn},
                     {u"under_way"_s, delivery.isUnderWay}},
                    {toQt(delivery.id), toQt(delivery.stagedAt), toQt(delivery.sourceName),
                     numberText(delivery.records - delivery.rejected),
                     delivery.withdrawn ? statusTitle(RunStatus::Withdrawn) : state});
    }
    listing.print(command.json, Words::tr("Table %1 has had no deliveries.").arg(command.place.table));
    return Success;
}

} // namespace rowmend
