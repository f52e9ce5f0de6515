#pragma once

#include "engine/stage/parts.h"

#include <filesystem>

namespace rowmend {

// Parses the text of one part, which `write` passes to the function that it is given. An empty field is NULL,
// and a quoted empty field the empty string. `sink` is called on another thread, one row at a time, while the
// next rows are made. Returns false if the text ends inside a record.
bool readRows(const std::function<void(const TextSink&)>& write, std::size_t width, const RowSink& sink);
// Does the same for parts that are on disk.
void readParts(const std::filesystem::path& stage, const std::vector<std::string>& names, std::size_t width,
               const RowSink& sink, const Control& control);

} // namespace rowmend
