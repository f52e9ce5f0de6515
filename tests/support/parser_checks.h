#pragma once

#include <filesystem>
#include <string>

namespace rowmend::test {

// Gives any bytes to each small parser that we wrote: broken JSON, cron, a pipe's definition and a file of
// origins. Returns what went wrong, or nothing. It writes into the folder.
std::string parserFault(std::string_view bytes, const std::filesystem::path& folder);

} // namespace rowmend::test
