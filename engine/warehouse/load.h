#pragma once

#include "engine/dialect/field_parser.h"
#include "engine/table/conversion.h"
#include "engine/warehouse/delivery.h"
#include "engine/warehouse/odbc.h"

#include <functional>

namespace rowmend {

class DeliveryLog;

// Selects the columns that record where a row came from.
enum class Provenance : std::uint8_t {
    Columns,  // The table and the parts have provenanceColumns.
    Metadata, // The table has metadataColumns, which Snowflake fills.
    None,
};

inline constexpr auto provenanceNames = std::to_array<std::string_view>({"columns", "metadata", "none"});
inline constexpr auto metadataColumns = std::to_array<std::string_view>({"_source_file", "_loaded_at"});

std::span<const std::string_view> columnsFor(Provenance provenance);

enum class OnReject : std::uint8_t { Continue, SkipFile, Abort };

// Says what becomes of a record whose key the table has already, with other values.
enum class OnMatch : std::uint8_t { Update, Skip, Reject };

struct WarehouseTable {
    std::string schema; // It is quoted SQL with a trailing dot, or empty for the default schema.
    std::string name;
    std::vector<TableColumn> columns; // It is empty if the table does not exist.
    bool logsErrors = false;          // Snowflake keeps an error table for it.

    bool exists() const { return !columns.empty(); }
    // Prefers an exact match, and then ignores case. Returns null if there is no such column.
    const TableColumn* column(std::string_view wanted) const;
};

// Describes a row that a warehouse rejected.
struct Reject {
    std::string id;
    std::string deliveryId; // It is empty if another tool loaded the row.
    std::string file;
    LineNumber line = 0; // It is 0 if unknown.
    std::string code;
    std::string error;
    std::string column;
    std::string record;     // It has no trailing line break.
    std::string settings;   // This recipe TOML gives the record's dialect and column names.
    bool isRawLine = false; // If false, `record` is one whole record.
};

// Reports that a rejected row aborted a load. The detail is the row's error.
class RejectError : public Error {
public:
    RejectError(ErrorCode errorCode, std::string subject, Reject reject)
        : Error(errorCode, std::move(subject), reject.error), m_reject(std::move(reject))
    {
    }

    const Reject& reject() const { return m_reject; }

private:
    Reject m_reject;
};

// This Reject::code marks a line that the SQL healer held for review. spelt_bytes.h escapes its text.
inline constexpr const char* heldBySql = "to_review";

// Describes the work of one transaction.
struct Load {
    Delivery delivery;
    // These are set if the open text is a partial copy of the source. They locate the records in that copy.
    std::optional<ByteRanges> copyRanges;
    std::string copyReadDigest;
    std::vector<std::string> columns; // These are the table's names for the loaded columns.
    std::vector<std::size_t> sources; // It gives each column's index in the file. Empty means all, in order.
    std::vector<bool> emptyIsNull;    // It flags each column that loads "" as NULL. Empty means none.
    std::shared_ptr<const Conversions> conversions; // It is null if no value is converted.
    // It has the type of each column that the load creates or widens. Any other new column is text.
    std::map<std::string, ColumnType> newTypes;
    std::vector<std::string> addedColumns; // The existing table lacks these columns.
    std::vector<std::string> widenedColumns;
    Provenance provenance = Provenance::Columns;
    std::vector<std::string> key; // If it is set, the table ends up with one row for each of the file's keys.
    OnMatch onMatch = OnMatch::Update;
    bool partsHaveProvenance = true;
    bool partsHaveHeader = true;
    bool partsUseSourceMode = false; // Parts outside the workspace get the source file's permissions.
    OnReject onReject = OnReject::Continue;
    std::vector<std::string> withdrawals; // The load replaces the rows of these deliveries.
    bool emptiesTable = false;
    bool adoptsRows = false; // The withdrawn deliveries' rows stay, and become this one's.
    std::string approvedBy;  // The log records this user for the withdrawals.
    bool onlyLogs = false;   // The rows arrived earlier, and others may have changed the table since.
    std::vector<std::string> resolves; // The load restages or dismisses the rejects with these ids.
    std::vector<Delivery> history;     // The table had these deliveries when the load was planned.
    // If it is set, `history` is empty, and the load calls it under the lock to check that the file is still
    // new.
    std::function<bool(const DeliveryLog&)> isStillNew;
    std::string rejectSettings;

    std::string stageFolder;        // It is written as in Snowflake SQL.
    std::vector<std::string> parts; // The names are relative to `stageFolder`.

    // Returns whether the rows must be compared with those of the table, as it was before the load.
    bool mergesInto(const WarehouseTable& table) const
    {
        return !key.empty() && table.exists() && !emptiesTable;
    }
    std::vector<std::string> partColumns() const;
    std::vector<std::string> tableColumns() const;
};

struct Loaded {
    Count rows = 0;
    std::vector<Reject> rejects;
    Count rejectedElsewhere = 0;       // A pipe or a channel rejected these rows without returning them.
    Count removed = 0;                 // This counts the rows that the load deleted.
    std::optional<MergeOutcome> merge; // `rows` then includes the updated and the unchanged rows.
};

// A load with more rejects than this is rolled back.
inline constexpr std::size_t mostRejects = 50'000;

using RowSink = std::function<void(std::span<const SqlValue>)>;
// Passes each row of the parts to the sink.
using RowSource = std::function<void(const RowSink&)>;

// Returns the column that the reject names, or else the one whose value does not fit.
std::string columnAtFault(const Reject& reject, const Load& load, const WarehouseTable& table);

// Records a rejected row, given with the columns of a part. Throws RejectError if the load must abort.
void addReject(Loaded& loaded, const Load& load, std::span<const SqlValue> row, Reject reject);

// Records a rejected row that came back as text, in which an unquoted empty field is NULL.
void addReject(Loaded& loaded, const Load& load, std::span<const Field> fields, const FieldParser& parser,
               Reject reject);

} // namespace rowmend
