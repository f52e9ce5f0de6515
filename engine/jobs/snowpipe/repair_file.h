#pragma once

#include "engine/jobs/snowpipe/error_rows_job.h"

// An error table's open rows as a file to edit: one JSON object on each line, whose "row" is what is
// reinserted.
namespace rowmend {

std::string errorRowJson(const ErrorRow& row);
void writeRepairFile(const ErrorRows& rows, const std::filesystem::path& path);
// Without the lines whose "row" is null.
std::vector<RowRepair> readRepairFile(const std::filesystem::path& path);

} // namespace rowmend
