#pragma once

#include <CLI/CLI.hpp>

namespace rowmend {

// rowmend(1) in roff, from the same options that the program parses.
std::string manualPage(const CLI::App& program);

} // namespace rowmend
