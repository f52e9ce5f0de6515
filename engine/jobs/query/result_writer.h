#pragma once

#include "engine/jobs/query/query_job.h"

namespace rowmend {

// SpreadsheetCsv puts an apostrophe before what a spreadsheet would run as a formula. The others are exact.
enum class ResultFormat : std::uint8_t { Csv, SpreadsheetCsv, Json };

struct WrittenResult {
    Count rows = 0;
    Count guardedValues = 0; // These got an apostrophe.
};

// Runs the query, and passes its result to `write` in pieces of whole rows.
WrittenResult writeResult(const Query& query, ResultFormat format,
                          const std::function<void(std::string_view)>& write, const Workspace& workspace,
                          const Control& control);

// Writes the result to a CSV file for a spreadsheet, which appears only once it is complete.
WrittenResult exportResult(const Query& query, const std::filesystem::path& path, const Workspace& workspace,
                           const Control& control);

} // namespace rowmend
