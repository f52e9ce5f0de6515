#pragma once

#include "engine/warehouse/column_type.h"
#include "engine/warehouse/delivery.h"
#include "engine/warehouse/odbc.h"

#include <filesystem>
#include <functional>

namespace rowmend {

using RowSink = std::function<void(std::span<const SqlValue>)>;

struct Load {
    Delivery delivery;
    std::vector<std::string> columns; // Provenance included.
    std::vector<std::size_t> sources; // The file's column for each, provenance aside. Empty for all in order.
    bool insertsProvenance = true;
    std::vector<std::string> withdrawals; // Deliveries whose rows it replaces.
    bool emptiesTable = false;
};

// A SQLite warehouse, reached through ODBC. Its table _rowmend_deliveries is the truth on what it has had.
class Warehouse {
public:
    explicit Warehouse(const std::filesystem::path& database);

    // Empty where there is no such table.
    std::vector<TableColumn> columnsOf(const std::string& table);
    // If the table has been dropped, they all count as withdrawn.
    std::vector<Delivery> deliveriesTo(const std::string& table);
    Count rowsIn(const std::string& table);

    // One transaction: creates the table if need be, withdraws, inserts what `rows` gives, counts the table
    // against the delivery, and records the delivery. Gives the rows that the table gained.
    Count load(const Load& load, const std::function<void(const RowSink&)>& rows);

private:
    void prepareTable(const Load& load);
    void withdraw(const Load& load);
    void record(const Delivery& delivery);

    OdbcConnection m_connection;
};

} // namespace rowmend
