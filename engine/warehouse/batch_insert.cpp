#include "engine/warehouse/batch_insert.h"

#include "engine/text/size_limits.h"

namespace rowmend {
namespace {

// This caps a batch's rows, since one bad row makes the whole batch run again row by row.
constexpr std::size_t leastValuesPerRow = 10;
constexpr std::size_t mostBytesPerInsert = 256 * kibibyte;

std::string valuesClause(std::size_t rows, std::size_t width)
{
    std::string sql = " VALUES ";
    for (std::size_t value = 0; value < rows * width; ++value)
        sql.append(value % width == 0 ? "(?" : "?").append((value + 1) % width == 0 ? ")," : ",");
    sql.pop_back();
    return sql;
}

} // namespace

BatchInsert::BatchInsert(OdbcConnection& connection, std::string head, std::size_t width,
                         std::size_t valuesPerBatch)
    : m_connection(connection), m_head(std::move(head)), m_width(width),
      m_rowsPerBatch((valuesPerBatch + width - 1) / std::max(width, leastValuesPerRow))
{
}

void BatchInsert::add(std::span<const SqlValue> row)
{
    m_rows.add(row);
    if (m_rows.rows() == m_rowsPerBatch || m_rows.bytes() > mostBytesPerInsert)
        flush();
}

void BatchInsert::insertRows(std::size_t first, std::size_t count)
{
    const std::vector<SqlValue> values = m_rows.values(first, count, m_width);
    std::int64_t changed = 0;
    // A reused statement keeps its buffers, so very large values get a one-off statement.
    if (count < m_rowsPerBatch || m_rows.bytes() > mostBytesPerInsert) {
        changed =
            OdbcStatement(m_connection, m_head + valuesClause(count, m_width), values.size()).execute(values);
    } else {
        if (!m_fullBatch)
            m_fullBatch.emplace(m_connection, m_head + valuesClause(count, m_width), values.size());
        changed = m_fullBatch->execute(values);
    }
    m_rowsInserted += changed < 0 ? static_cast<std::int64_t>(count) : changed;
}

void BatchInsert::insertOrReport(std::size_t first, std::size_t count)
{
    try {
        insertRows(first, count);
    } catch (const OdbcError& error) {
        if (!m_onFailure || !m_onFailure(error, m_rows.values(first, count == 1 ? 1 : 0, m_rows.width())))
            throw;
        for (std::size_t row = first; count > 1 && row < first + count; ++row)
            insertOrReport(row, 1);
    }
}

void BatchInsert::flush()
{
    if (m_rows.rows() > 0)
        insertOrReport(0, m_rows.rows());
    m_rows.clear();
}

} // namespace rowmend
