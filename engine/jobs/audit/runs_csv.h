#pragma once

#include "engine/text/control.h"
#include "engine/workspace/run.h"

#include <span>

namespace rowmend {

// Gives `write` the runs as RFC 4180, in pieces. Text that a spreadsheet would run as a formula gets an
// apostrophe before it.
void writeRunsCsv(std::span<const Run* const> runs, const std::function<void(std::string_view)>& write,
                  const Control& control);

} // namespace rowmend
