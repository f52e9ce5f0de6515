#include "app/commands/command.h"
#include "app/commands/terminal.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

ExitCode dealWithHeaderRows(const RejectsCommand& command, const Context& context)
{
    const HeaderRows found =
        headerRowsIn(command.place, HeaderRowAction::Find, context.workspace, context.control);
    const QString count =
        Messages::tr("Header rows in table %1: %2").arg(command.place.table, numberText(found.count));
    std::string text = harmless(count).toStdString() + '\n';
    for (const auto& example : found.examples)
        text += "  " + harmless(toQt(commaList(example, std::identity()))).toStdString() + '\n';
    print(command.json
              ? QJsonDocument(QJsonObject{{u"header_rows"_s, qint64{found.count}}}).toJson().toStdString()
              : text);
    if (found.count == 0)
        return Success;
    if (!command.removes ||
        !isConfirmed(Messages::tr("This deletes them from the table."), command.confirmed))
        return HeldBack;
    tell(Messages::tr("Rows deleted: %1.")
             .arg(numberText(
                 headerRowsIn(command.place, HeaderRowAction::Remove, context.workspace, context.control)
                     .count)));
    return Success;
}

QJsonObject groupJson(const RejectGroup& group)
{
    QJsonArray examples;
    for (const Reject& reject : group.examples)
        examples += QJsonObject{{u"file"_s, toQt(reject.file)},
                                {u"line"_s, reject.line > 0 ? qint64{reject.line} : QJsonValue()},
                                {u"error"_s, toQt(reject.error)},
                                {u"text"_s, toQt(reject.record)}};
    return {{u"count"_s, qint64{group.count}},
            {u"code"_s, toQt(group.code)},
            {u"error"_s, toQt(group.error)},
            {u"column"_s, group.column.empty() ? QJsonValue() : toQt(group.column)},
            {u"examples"_s, examples}};
}

QString groupText(const RejectGroup& group)
{
    const Reject& first = group.examples.front();
    const QString cause = group.column.empty()
                              ? toQt(group.error)
                              : Messages::tr("%1: %2").arg(toQt(group.column), toQt(group.error));
    return harmless(numberText(group.count).rightJustified(7) + u"  "_s + cause) + u"\n         "_s +
           harmless(toQt(first.file + ':' + std::to_string(first.line) + "  " + first.record).left(160)) +
           u'\n';
}

} // namespace

ExitCode run(const RejectsCommand& command, const Context& context)
{
    if (command.headerRows)
        return dealWithHeaderRows(command, context);
    if (command.foreign) {
        ForeignLoad load = *command.foreign;
        load.delimiter = command.delimiter;
        tell(Messages::tr("New rejected rows fetched: %1.")
                 .arg(numberText(
                     fetchForeignRejects(command.place, load, context.workspace, context.control))));
    }
    QJsonArray array;
    std::string text;
    for (const RejectGroup& group : loadsOf(command.place, context.workspace, context.control).rejects) {
        array += groupJson(group);
        text += groupText(group).toStdString();
    }
    command.json ? printJson(array) : print(text);
    if (array.isEmpty()) {
        tell(Messages::tr("Table %1 in destination %2 has no rejected rows waiting.")
                 .arg(command.place.table, command.place.destination));
        return Success;
    }
    if (command.folder.empty())
        return HeldBack;
    for (const std::filesystem::path& path :
         saveRejects(command.place, std::nullopt, command.folder, context.workspace, context.control))
        tell(Messages::tr(
                 "Wrote %1. Mend its lines in place, or in the window, and then run rowmend restage on it.")
                 .arg(toQt(path.string())));
    return HeldBack;
}

} // namespace rowmend
