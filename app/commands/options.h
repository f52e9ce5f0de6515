#pragma once

#include "app/commands/automation_commands.h"

#include <CLI/CLI.hpp>

// These functions declare the command line's options. shared_options.cpp defines the general ones.
namespace rowmend {

// `take` stores the value, and returns false if it is not what `expected` describes.
CLI::Option* addValue(CLI::App& command, const std::string& name, const std::string& expected,
                      const std::string& help, const std::function<bool(const std::string&)>& take);
CLI::Option* addText(CLI::App& command, const std::string& name, const std::string& expected,
                     const std::string& help, QString& into);
CLI::Option* addPath(CLI::App& command, const std::string& name, const std::string& expected,
                     const std::string& help, std::filesystem::path& into);
void addTime(CLI::App& command, const char* name, const char* help, QDateTime& into);

// Adds a nested subcommand that sets `into` to `action`.
template <typename Action>
CLI::App& addAction(CLI::App& parent, const char* name, const char* help, Action& into, Action action)
{
    parent.require_subcommand(1);
    CLI::App& added = *parent.add_subcommand(name, help)->fallthrough();
    added.parse_complete_callback([&into, action] { into = action; });
    return added;
}

void addReadOptions(CLI::App& command, ReadRequest& request);
void addLocaleOption(CLI::App& command, PushOptions& options);
// Adds the options for conversions and keys, which heal shares with push.
void addTypeOptions(CLI::App& command, PushOptions& options);
// Adds the push options that a recipe can store.
void addRecipePushOptions(CLI::App& command, PushOptions& options);
// Adds the flags that override a safety check, which a recipe cannot store.
void addPushPermissions(CLI::App& command, PushOptions& options);
void addPushOptions(CLI::App& command, PushCommand& push);

// warehouse_options.cpp defines these.
void addRestageOptions(CLI::App& command, RestageCommand& restage);
void addRejectsOptions(CLI::App& command, RejectsCommand& rejects);
void addDeliveriesOptions(CLI::App& command, DeliveriesCommand& deliveries);
void addQueryOptions(CLI::App& command, QueryCommand& query);
void addDestinationCommands(CLI::App& parent, DestinationCommand& destination);

// automation_options.cpp defines these.
void addWatchOptions(CLI::App& command, WatchCommand& watch);
void addAlertsOptions(CLI::App& command, AlertsCommand& alerts);
void addPipeCommands(CLI::App& parent, PipeCommand& pipe);
void addChannelCommands(CLI::App& parent, ChannelCommand& channel);
void addCostOptions(CLI::App& command, CostCommand& cost);
void addSqlCommands(CLI::App& parent, SetupCommand& setup);

// Returns rowmend(1) in roff, generated from the options that the program parses.
std::string manualPage(const CLI::App& program);

} // namespace rowmend
