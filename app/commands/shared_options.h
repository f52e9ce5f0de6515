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

void addReadOptions(CLI::App& command, ReadRequest& request);
// Those that a recipe can hold.
void addRecipePushOptions(CLI::App& command, PushOptions& options);
void addPushOptions(CLI::App& command, PushCommand& push);

} // namespace rowmend
