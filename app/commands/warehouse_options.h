#pragma once

#include "app/commands/shared_options.h"

// The options of the subcommands that work on a destination.
namespace rowmend {

void addRestageOptions(CLI::App& command, RestageCommand& restage);
void addRejectsOptions(CLI::App& command, RejectsCommand& rejects);
void addDeliveriesOptions(CLI::App& command, DeliveriesCommand& deliveries);
void addDestinationCommands(CLI::App& parent, DestinationCommand& destination);

} // namespace rowmend
