#pragma once

#include "engine/dialect/field_parser.h"
#include "engine/warehouse/column_type.h"
#include "engine/warehouse/delivery.h"
#include "engine/warehouse/odbc.h"

#include <functional>

namespace rowmend {

// How a row says where it came from.
enum class Provenance : std::uint8_t {
    Columns,  // provenanceColumns, which are in the parts too.
    Metadata, // metadataColumns, which Snowflake fills.
    None,
};

inline constexpr auto provenanceNames = std::to_array<std::string_view>({"columns", "metadata", "none"});
inline constexpr auto metadataColumns = std::to_array<std::string_view>({"_source_file", "_loaded_at"});

std::span<const std::string_view> columnsFor(Provenance provenance);

enum class OnReject : std::uint8_t { Continue, SkipFile, Abort };

struct WarehouseTable {
    std::string schema; // As SQL, with its closing dot. Empty for the connection's own.
    std::string name;
    std::vector<TableColumn> columns; // None where there is no such table.
    bool logsErrors = false;          // Snowflake keeps an error table for it.

    bool exists() const { return !columns.empty(); }
    // In any case.
    const TableColumn* column(std::string_view wanted) const;
};

// A row that a warehouse did not take.
struct Reject {
    std::string id;
    std::string deliveryId; // Empty where someone else loaded it.
    std::string file;
    LineNumber line = 0; // 0 where it is not known.
    std::string code;
    std::string error;
    std::string column;
    std::string record;     // Without a closing line break.
    std::string settings;   // How to read it and its column names, as a recipe's TOML.
    bool isRawLine = false; // Otherwise it is one whole record.
};

// A load has ended over a rejected row, whose error is the detail.
class RejectError : public Error {
public:
    RejectError(Problem problem, std::string subject, Reject reject)
        : Error(problem, std::move(subject), reject.error), m_reject(std::move(reject))
    {
    }

    const Reject& reject() const { return m_reject; }

private:
    Reject m_reject;
};

// The code of a line that the SQL healer left for the desktop. Its text is as spelt_bytes.h gives it.
inline constexpr const char* heldBySql = "to_review";

// One transaction's work.
struct Load {
    Delivery delivery;
    // Where its records are in the text at hand, if that is not its source but a copy of some of it.
    std::optional<ByteRanges> copyRanges;
    std::string copyReadings;
    std::vector<std::string> columns; // The file's, by their names in the table.
    std::vector<std::size_t> sources; // The file's column for each. Empty for all in order.
    std::vector<bool> emptyIsNull;    // For each, or empty for none. Only a text column has an empty string.
    Provenance provenance = Provenance::Columns; // Of the table.
    bool partsHaveProvenance = true;
    bool partsHaveHeader = true;
    bool partsUseSourceMode = false; // They lie outside the workspace, for whoever may read their source.
    OnReject onReject = OnReject::Continue;
    std::vector<std::string> withdrawals; // Deliveries whose rows it replaces.
    bool emptiesTable = false;
    std::string approvedBy; // Who withdraws them.
    bool onlyBooks = false; // Its rows arrived earlier, and others may have changed the table since.
    std::vector<std::string> resolves; // Rejects that it loads or dismisses.
    std::vector<Delivery> history;     // What the table had had when this was planned.
    std::string rejectSettings;

    std::string stageFolder;        // As Snowflake's SQL names it.
    std::vector<std::string> parts; // Their names in that folder.

    std::vector<std::string> partColumns() const;
    std::vector<std::string> tableColumns() const;
};

struct Loaded {
    Count rows = 0;
    std::vector<Reject> rejects;
    Count rejectedElsewhere = 0; // By a pipe or a channel, which did not hand them back.
    Count removed = 0;           // The number of rows that the load deleted.
};

// Beyond this something is wrong with the whole load, and it is undone.
inline constexpr std::size_t mostRejects = 50'000;

using RowSink = std::function<void(std::span<const SqlValue>)>;
// Gives the sink each row of the parts.
using RowSource = std::function<void(const RowSink&)>;

// Returns the column that the reject names, or else the one whose value does not fit.
std::string columnAtFault(const Reject& reject, const Load& load, const WarehouseTable& table);

// Adds one of the load's own rows, as it stands in a part. Throws where the load may not go on.
void addReject(Loaded& loaded, const Load& load, std::span<const SqlValue> row, Reject reject);

// The same for a row that came back as text, where a bare empty field is NULL.
void addReject(Loaded& loaded, const Load& load, std::span<const Field> fields, const FieldParser& parser,
               Reject reject);

} // namespace rowmend
