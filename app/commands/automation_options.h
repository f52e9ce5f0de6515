#pragma once

#include "app/commands/automation_commands.h"

#include <CLI/CLI.hpp>

namespace rowmend {

void addWatchOptions(CLI::App& command, WatchCommand& watch);
void addAlertsOptions(CLI::App& command, AlertsCommand& alerts);
void addPipeCommands(CLI::App& parent, PipeCommand& pipe);
void addChannelCommands(CLI::App& parent, ChannelCommand& channel);
void addCostOptions(CLI::App& command, CostCommand& cost);
void addSqlCommands(CLI::App& parent, SetupCommand& setup);

} // namespace rowmend
