#pragma once

#include "engine/base/control.h"
#include "engine/warehouse/load.h"

#include <filesystem>

namespace rowmend {

// Reads parts back as rows. An empty field is NULL, and a quoted empty field the empty string.
// `sink` is called on another thread, one row at a time, while the next rows are unpacked.
void readParts(const std::filesystem::path& stage, const std::vector<std::string>& names, std::size_t width,
               const RowSink& sink, const Control& control);

} // namespace rowmend
