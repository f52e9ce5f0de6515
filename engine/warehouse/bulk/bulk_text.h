#pragma once

#include "engine/warehouse/bulk/row_batch.h"

namespace rowmend {

// Writes the first `columns` values of each row as COPY and LOAD DATA read them by default: with tabs between
// them, backslash escapes, and \N for NULL. It works a piece at a time, so the server need not wait for all.
class BulkText {
public:
    BulkText(const RowBatch& rows, std::size_t columns) : m_rows(rows), m_columns(columns) {}

    // Returns an empty piece at the end. Each is valid until the next call.
    std::string_view next(std::size_t mostBytes);

private:
    const RowBatch& m_rows;
    std::size_t m_columns;
    std::size_t m_nextRow = 0;
    std::string m_text;
    std::size_t m_taken = 0;
};

} // namespace rowmend
