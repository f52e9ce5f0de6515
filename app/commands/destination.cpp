#include "app/commands/command.h"
#include "app/commands/terminal.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/destinations_job.h"
#include "engine/warehouse/connection_string.h"
#include "engine/workspace/secrets.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rowmend {
namespace {

QString listText(const std::vector<std::string>& names)
{
    return names.empty() ? Messages::tr("none") : toQt(commaList(names, std::identity()));
}

void listDestinations(const Workspace& workspace, bool json)
{
    using namespace Qt::StringLiterals;
    QJsonArray array;
    std::string text;
    for (const Destination& destination : loadDestinations(workspace)) {
        const QString odbc = toQt(maskedConnectionString(destination.odbc));
        array += QJsonObject{{u"name"_s, destination.name},
                             {u"stage"_s, toQt(destination.stage)},
                             {u"odbc"_s, odbc.isEmpty() ? QJsonValue() : odbc}};
        text += QStringList{harmless(destination.name), harmless(toQt(destination.stage)), harmless(odbc)}
                    .join(u'\t')
                    .toStdString() +
                '\n';
    }
    if (json) {
        printJson(array);
        return;
    }
    print(text);
    tell(Messages::tr("ODBC drivers: %1").arg(listText(installedOdbcDrivers())));
    tell(Messages::tr("ODBC data sources: %1").arg(listText(odbcDataSources())));
}

} // namespace

ExitCode run(const DestinationCommand& command, const Context& context)
{
    if (command.action == DestinationCommand::Action::List) {
        listDestinations(context.workspace, command.json);
        return Success;
    }
    if (command.action == DestinationCommand::Action::Test) {
        tell(testDestination(loadDestination(context.workspace, command.name), context.workspace,
                             context.control));
        return Success;
    }
    // An empty secret removes the stored one, even if its destination no longer exists.
    const std::string secret = readSecret();
    const bool isUsed = secret.empty() || loadDestination(context.workspace, command.name).usesKeychain;
    storeSecret(command.name, secret, context.workspace, context.control);
    if (!isUsed)
        tell(Messages::tr("To use it, add keychain = true to the destination."));
    return Success;
}

} // namespace rowmend
