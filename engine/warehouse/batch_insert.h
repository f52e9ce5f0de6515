#pragma once

#include "engine/warehouse/odbc.h"

#include <functional>

namespace rowmend {

// Inserts many rows with each statement, since a driver may run a parameter array as one statement per row.
class BatchInsert {
public:
    // Returns whether to continue. It is called with an empty row when a batch fails, and then with each row
    // that fails on its own.
    using OnFailure = std::function<bool(const OdbcError&, std::span<const SqlValue> row)>;

    // `head` is the statement up to VALUES.
    BatchInsert(OdbcConnection& connection, std::string head, std::size_t width,
                std::size_t valuesPerBatch = 1000);

    void onFailure(OnFailure handler) { m_onFailure = std::move(handler); }
    // Values beyond `width` are not inserted. They are only passed to the failure handler.
    void add(std::span<const SqlValue> row);
    void flush();
    // Returns the number of rows that the database says it has inserted.
    std::int64_t inserted() const { return m_rowsInserted; }

private:
    void insertRows(std::size_t first, std::size_t count);
    void insertOrReport(std::size_t first, std::size_t count);

    OdbcConnection& m_connection;
    std::string m_head;
    std::size_t m_width;
    std::size_t m_rowsPerBatch;
    std::int64_t m_rowsInserted = 0;
    OnFailure m_onFailure;
    std::optional<OdbcStatement> m_fullBatch;
    RowBatch m_rows;
};

} // namespace rowmend
