#pragma once

#include "engine/base/control.h"
#include "engine/workspace/run.h"

#include <span>

namespace rowmend {

// Passes the runs to `write` as RFC 4180 CSV, in chunks. Text that a spreadsheet would run as a formula gets
// a leading apostrophe.
void writeRunsCsv(std::span<const Run* const> runs, const std::function<void(std::string_view)>& write,
                  const Control& control);

} // namespace rowmend
