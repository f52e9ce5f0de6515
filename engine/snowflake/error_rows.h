#pragma once

#include "engine/snowflake/client/rejected_rows.h"
#include "engine/workspace/destinations.h"

#include <QStringList>

// Repairs the rows in a Snowflake table's error table. The reject table records which of them are resolved,
// so that each is reinserted only once, by any user.
namespace rowmend {

struct ErrorRow {
    LoggedError error;
    std::optional<Payload> proposal; // This is the nearest valid row, if one can be parsed.

    bool canBeReinserted() const
    {
        return !error.isTruncated && error.content != LoggedError::Content::FileRecord;
    }
};

// Groups the rows with the same code and message, ignoring the values that the message quotes.
struct ErrorGroup {
    std::string code;
    std::string message;
    std::vector<ErrorRow> rows;
};

struct ErrorRows {
    bool isLogging = false;
    WarehouseTable table;
    std::vector<ErrorGroup> open; // The most frequent comes first.
    Count dealtWith = 0;

    Count openCount() const;
    bool mayBeTruncated() const { return open.empty() && dealtWith > 0; }
};

ErrorRows errorRowsOf(const TableRef& ref, const Workspace& workspace, const Control& control);

// Ask the user first, with errorLoggingWarning().
void startErrorLogging(const TableRef& ref, const Workspace& workspace, const Control& control);

struct RepairVerdict {
    bool mayBeReinserted = false;
    QString remark; // It is empty if the table should accept the row.
};

// Snowflake accepts more formats than Rowmend knows, so a value that looks wrong only gets a remark.
RepairVerdict judgeRepair(const std::string& json, const WarehouseTable& table);

struct RowRepair {
    std::string id;
    std::string json;
};

struct Reinsertion {
    Count inserted = 0;
    Count rejectedAgain = 0; // These rows stay open.
    Count dealtWithEarlier = 0;
    QStringList refusals; // There is a sentence for each row that was not reinserted.
};

// Runs in one transaction. A truncated payload is never reinserted.
Reinsertion reinsertRows(const TableRef& ref, const std::vector<RowRepair>& repairs,
                         const Workspace& workspace, const Control& control);
// Marks the rows as resolved, and returns how many were open.
Count dismissRows(const TableRef& ref, const std::vector<std::string>& ids, const Workspace& workspace,
                  const Control& control);

// Copies the error table into the workspace, empties it, and returns the copy. Throws if any row is open.
std::filesystem::path truncateErrors(const TableRef& ref, const Workspace& workspace, const Control& control);

} // namespace rowmend
