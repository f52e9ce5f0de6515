#pragma once

#include "app/commands/command.h"

#include <CLI/CLI.hpp>

// The options that several subcommands have.
namespace rowmend {

// `take` stores the value, and gives false where it is not what `expected` describes.
CLI::Option* addValue(CLI::App& command, const std::string& name, const std::string& expected,
                      const std::string& help, const std::function<bool(const std::string&)>& take);
CLI::Option* addText(CLI::App& command, const std::string& name, const std::string& expected,
                     const std::string& help, QString& into);

void addTime(CLI::App& command, const char* name, const char* help, QDateTime& into);

// One of a subcommand's own subcommands, which sets `into` to `action`.
template <typename Action>
CLI::App& addAction(CLI::App& parent, const char* name, const char* help, Action& into, Action action)
{
    parent.require_subcommand(1);
    CLI::App& added = *parent.add_subcommand(name, help)->fallthrough();
    added.parse_complete_callback([&into, action] { into = action; });
    return added;
}

void addReadOptions(CLI::App& command, ReadRequest& request);
// Those that a recipe can hold.
void addRecipePushOptions(CLI::App& command, PushOptions& options);
// Those that only a person can give.
void addPushPermissions(CLI::App& command, PushOptions& options);
void addPushOptions(CLI::App& command, PushCommand& push);

} // namespace rowmend
