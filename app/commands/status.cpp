#include "app/commands/terminal.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/errors.h"
#include "engine/jobs/report.h"
#include "engine/jobs/status/status_job.h"

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

QJsonObject todoJson(const TodoItem& item)
{
    return {{u"id"_s, item.id},
            {u"kind"_s, wordFor(item.kind, todoKindNames)},
            {u"title"_s, item.title},
            {u"subject"_s, item.subject},
            {u"reason"_s, item.reason},
            {u"time"_s, timeOrNull(item.time)},
            {u"path"_s, textOrNull(toQt(item.path.string()))},
            {u"destination"_s, textOrNull(item.place.destination)},
            {u"table"_s, textOrNull(item.place.table)}};
}

} // namespace

ExitCode run(const StatusCommand& command, const Context& context)
{
    std::vector<TodoItem> items = readStatus(readFeeds(context.workspace), context.workspace).items;
    if (!command.dismissed.isEmpty()) {
        const auto found = std::ranges::find(items, command.dismissed, &TodoItem::id);
        if (found == items.end())
            throw Error(JobError::UnknownItem, command.dismissed.toStdString());
        dismiss(*found, context.workspace);
        items.erase(found);
    }
    Listing listing;
    for (const TodoItem& item : items) {
        listing.add(todoJson(item), {item.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm"), item.title,
                                     item.subject, item.id});
        listing.addLine({QString(), item.reason});
    }
    listing.print(command.json, Messages::tr("Nothing needs you."));
    return items.empty() ? Success : HeldBack;
}

} // namespace rowmend
