#pragma once

#include "app/commands/automation_commands.h"

#include <variant>

namespace rowmend {

struct WindowCommand {
    QStringList paths;
};

struct CommandLine {
    // It holds an ExitCode if there is nothing to run, because help was printed or the usage is wrong.
    std::variant<ExitCode, WindowCommand, InspectCommand, ColumnsCommand, HealCommand, PushCommand,
                 AuditCommand, QueryCommand, StatusCommand, ReportCommand, RecipeCommand, RestageCommand,
                 RejectsCommand, DeliveriesCommand, DestinationCommand, WatchCommand, AlertsCommand,
                 PipeCommand, ChannelCommand, CostCommand, SetupCommand>
        command;
    QString workspace;
    ReadRequest reading;
};

CommandLine parseCommandLine(int argc, const char* const* argv);

} // namespace rowmend
