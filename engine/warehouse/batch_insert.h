#pragma once

#include "engine/warehouse/odbc.h"

namespace rowmend {

// Inserts many rows with each statement. The SQLite driver compiles a statement again for every row of a
// parameter array, and matching a long column list then costs more than storing the row.
class BatchInsert {
public:
    // `head` is the statement up to VALUES.
    BatchInsert(OdbcConnection& connection, std::string head, std::size_t width);

    void add(std::span<const SqlValue> row);
    void flush();

private:
    std::string statementFor(std::size_t rows) const;

    OdbcConnection& m_connection;
    std::string m_head;
    std::size_t m_width;
    std::size_t m_rowsPerBatch;
    std::optional<OdbcStatement> m_fullBatch;
    std::string m_bytes;
    std::vector<std::ptrdiff_t> m_sizes; // -1 for NULL.
    std::vector<SqlValue> m_values;
};

} // namespace rowmend
