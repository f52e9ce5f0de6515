#pragma once

#include "app/commands/command.h"

#include <variant>

namespace rowmend {

struct WindowCommand {
    QStringList paths;
};

struct CommandLine {
    // An exit code where there is nothing to run: help was printed, or the usage is wrong.
    std::variant<ExitCode, WindowCommand, InspectCommand, HealCommand, PushCommand, AuditCommand,
                 ReportCommand, RecipeCommand, RestageCommand, RejectsCommand, DeliveriesCommand,
                 DestinationCommand>
        command;
    QString workspace;
    ReadRequest reading;
};

CommandLine parseCommandLine(int argc, const char* const* argv);

} // namespace rowmend
