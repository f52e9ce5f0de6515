#include "engine/warehouse/warehouse.h"

#include "engine/text/error.h"
#include "engine/warehouse/batch_insert.h"
#include "engine/warehouse/sqlite_dialect.h"

#include <QScopeGuard>

namespace rowmend {
namespace {

constexpr const char* createDeliveries = R"(CREATE TABLE IF NOT EXISTS _rowmend_deliveries (
    delivery_id TEXT PRIMARY KEY, format INTEGER NOT NULL, table_name TEXT NOT NULL, source_file TEXT NOT NULL,
    fingerprint TEXT NOT NULL, text_bytes INTEGER NOT NULL, grew_from TEXT NOT NULL, byte_ranges TEXT NOT NULL,
    readings TEXT NOT NULL, records INTEGER NOT NULL, staged_at TEXT NOT NULL, run_id TEXT NOT NULL,
    withdrawn_at TEXT))";

constexpr const char* withdrawAll = "UPDATE _rowmend_deliveries SET withdrawn_at = ? WHERE lower(table_name) "
                                    "= lower(?) AND withdrawn_at IS NULL";

template <typename Each>
std::string listOf(const std::vector<std::string>& columns, Each each)
{
    std::string list;
    for (const std::string& column : columns)
        list.append(list.empty() ? "(" : ", ").append(each(column));
    return list + ')';
}

} // namespace

Warehouse::Warehouse(const std::filesystem::path& database)
    : m_connection(sqlite::connectionString(database), database)
{
}

std::vector<TableColumn> Warehouse::columnsOf(const std::string& table)
{
    std::vector<TableColumn> columns;
    for (auto& row : m_connection.query(
             R"(SELECT name, type, "notnull" FROM pragma_table_info(?) ORDER BY cid)", {table})) {
        ColumnType type = ColumnType::parse(row[1]).value_or(ColumnType());
        type.required = row[2] != "0";
        columns.push_back({std::move(row[0]), type});
    }
    return columns;
}

std::vector<Delivery> Warehouse::deliveriesTo(const std::string& table)
{
    if (columnsOf("_rowmend_deliveries").empty())
        return {};
    const bool dropped = columnsOf(table).empty();
    std::vector<Delivery> deliveries;
    for (const auto& row : m_connection.query("SELECT delivery_id, source_file, fingerprint, text_bytes, "
                                              "grew_from, byte_ranges, readings, records, staged_at, "
                                              "run_id, withdrawn_at FROM _rowmend_deliveries WHERE "
                                              "lower(table_name) = lower(?) ORDER BY rowid",
                                              {table})) {
        deliveries.push_back({.id = row[0],
                              .table = table,
                              .sourceName = row[1],
                              .fingerprint = row[2],
                              .textBytes = std::stoull(row[3]),
                              .grewFrom = row[4],
                              .ranges = parseRanges(row[5]),
                              .readings = row[6],
                              .records = std::stoll(row[7]),
                              .stagedAt = row[8],
                              .runId = row[9],
                              .withdrawn = dropped || !row[10].empty()});
    }
    return deliveries;
}

Count Warehouse::rowsIn(const std::string& table)
{
    return std::stoll(m_connection.query("SELECT count(*) FROM " + sqlite::quoted(table)).at(0).at(0));
}

void Warehouse::prepareTable(const Load& load)
{
    m_connection.query(createDeliveries);
    const std::string& table = load.delivery.table;
    if (!columnsOf(table).empty())
        return;
    const auto typed = [](const std::string& column) {
        return sqlite::quoted(column) + (column == "_source_line" ? " INTEGER" : " TEXT");
    };
    m_connection.query("CREATE TABLE " + sqlite::quoted(table) + ' ' + listOf(load.columns, typed));
    m_connection.query(withdrawAll, {load.delivery.stagedAt, table});
}

void Warehouse::withdraw(const Load& load)
{
    const Delivery& delivery = load.delivery;
    const std::string deleteRows = "DELETE FROM " + sqlite::quoted(delivery.table);
    if (load.emptiesTable) {
        m_connection.query(deleteRows);
        m_connection.query(withdrawAll, {delivery.stagedAt, delivery.table});
        return;
    }
    for (const std::string& id : load.withdrawals) {
        m_connection.query(deleteRows + " WHERE _delivery_id = ?", {id});
        m_connection.query("UPDATE _rowmend_deliveries SET withdrawn_at = ? WHERE delivery_id = ?",
                           {delivery.stagedAt, id});
    }
}

void Warehouse::record(const Delivery& delivery)
{
    m_connection.query("INSERT INTO _rowmend_deliveries (delivery_id, format, table_name, source_file, "
                       "fingerprint, text_bytes, "
                       "grew_from, byte_ranges, readings, records, staged_at, run_id) VALUES (?, 1, ?, ?, ?, "
                       "?, ?, ?, ?, ?, ?, ?)",
                       {delivery.id, delivery.table, delivery.sourceName, delivery.fingerprint,
                        std::to_string(delivery.textBytes), delivery.grewFrom, rangesText(delivery.ranges),
                        delivery.readings, std::to_string(delivery.records), delivery.stagedAt,
                        delivery.runId});
}

Count Warehouse::load(const Load& load, const std::function<void(const RowSink&)>& rows)
{
    const std::string& table = load.delivery.table;
    m_connection.begin();
    const auto undo = qScopeGuard([this] { m_connection.rollBack(); });
    prepareTable(load);
    withdraw(load);
    record(load.delivery);
    const Count before = rowsIn(table);
    std::vector<std::string> columns = load.columns;
    columns.resize(columns.size() - (load.insertsProvenance ? 0 : provenanceColumns.size()));
    // SQLite matches a list of columns anew for each statement, name against name.
    const bool inOrder = std::ranges::equal(columns, columnsOf(table), {}, {}, &TableColumn::name);
    BatchInsert insert(m_connection,
                       "INSERT INTO " + sqlite::quoted(table) +
                           (inOrder ? "" : ' ' + listOf(columns, sqlite::quoted)),
                       columns.size());
    rows([&](std::span<const SqlValue> values) { insert.add(values.first(columns.size())); });
    insert.flush();
    const Count gained = rowsIn(table) - before;
    if (gained != load.delivery.records)
        throw Error(Problem::RowCountDiffers, table,
                    std::to_string(gained) + " / " + std::to_string(load.delivery.records));
    m_connection.commit();
    return gained;
}

} // namespace rowmend
