#pragma once

#include "engine/snowflake/error_rows.h"

// A repair file has one JSON line for each open error row. Its "row" can be edited and reinserted.
namespace rowmend {

std::string errorRowJson(const ErrorRow& row);
void writeRepairFile(const ErrorRows& rows, const std::filesystem::path& path);
// Skips the lines whose "row" is null.
std::vector<RowRepair> readRepairFile(const std::filesystem::path& path);

} // namespace rowmend
