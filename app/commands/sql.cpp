#include "app/commands/automation_commands.h"
#include "app/commands/terminal.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"

namespace rowmend {

ExitCode run(const SetupCommand& command, const Context& context)
{
    using namespace Qt::StringLiterals;
    const SetupScripts written = setupScripts(command.request, context.workspace);
    if (!command.folder.empty())
        saveScripts(written, command.folder);
    for (const SetupScript& script : written.scripts) {
        // The JSON policies are commented out, so that the whole output is valid SQL.
        const QString text = script.name.endsWith(u".sql")
                                 ? script.text
                                 : u"-- "_s + script.text.trimmed().replace(u'\n', u"\n-- "_s) + u'\n';
        if (command.folder.empty())
            print((u"-- ===== "_s + script.name + u" =====\n"_s + text + u'\n').toStdString());
        else
            tell(Messages::tr("Wrote %1.").arg(toQt((command.folder / toPath(script.name)).string())));
    }
    std::ranges::for_each(written.notes, tell);
    return Success;
}

} // namespace rowmend
