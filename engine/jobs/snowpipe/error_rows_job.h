#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "engine/warehouse/snowflake/error_table.h"

// Repairing the rows in a Snowflake table's error table. Which of them have been dealt with is kept in the
// warehouse's books, so that each is reinserted once, whoever does it.
namespace rowmend {

struct ErrorRow {
    LoggedError error;
    std::optional<Payload> proposal; // The nearest valid row, where one can be read from it.

    bool canBeReinserted() const
    {
        return !error.isTruncated && error.content != LoggedError::Content::FileRecord;
    }
};

// Rows with one code, and one message but for the values that it quotes.
struct ErrorGroup {
    std::string code;
    std::string message;
    std::vector<ErrorRow> rows;
};

struct ErrorRows {
    bool isLogging = false;
    WarehouseTable table;
    std::vector<ErrorGroup> open; // The most frequent first.
    Count dealtWith = 0;

    Count openCount() const;
    bool mayBeTruncated() const { return open.empty() && dealtWith > 0; }
};

ErrorRows errorRowsOf(const TablePlace& place, const Workspace& workspace, const Control& control);

// Ask first, with errorLoggingWarning().
void startErrorLogging(const TablePlace& place, const Workspace& workspace, const Control& control);

struct RepairVerdict {
    bool mayBeReinserted = false;
    QString remark; // Empty where the table should take it.
};

// Snowflake takes more forms of a value than Rowmend knows, so a value that looks wrong is only remarked on.
RepairVerdict judgeRepair(const std::string& json, const WarehouseTable& table);

struct RowRepair {
    std::string id;
    std::string json;
};

struct Reinsertion {
    Count inserted = 0;
    Count rejectedAgain = 0; // They stay open.
    Count dealtWithEarlier = 0;
    QStringList refusals; // A sentence for each that was left as it is.
};

// In one transaction. A truncated payload is never reinserted.
Reinsertion reinsertRows(const TablePlace& place, const std::vector<RowRepair>& repairs,
                         const Workspace& workspace, const Control& control);
// Counts them as dealt with, and gives how many were open.
Count dismissRows(const TablePlace& place, const std::vector<std::string>& ids, const Workspace& workspace,
                  const Control& control);

// Throws unless every row has been dealt with. Gives the copy that it first wrote to the workspace.
std::filesystem::path truncateErrors(const TablePlace& place, const Workspace& workspace,
                                     const Control& control);

} // namespace rowmend
