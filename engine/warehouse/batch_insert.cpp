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
    m_givenWidth = row.size();
    for (const SqlValue& value : row) {
        m_bytes += value.value_or("");
        m_sizes.push_back(value ? std::ssize(*value) : -1);
    }
    if (m_sizes.size() == m_rowsPerBatch * m_givenWidth || m_bytes.size() > mostBytesPerInsert)
        flush();
}

void BatchInsert::insertRows(std::size_t first, std::size_t count)
{
    std::span<const SqlValue> values =
        std::span(m_values).subspan(first * m_givenWidth, count * m_givenWidth);
    if (m_givenWidth != m_width) {
        m_inserted.clear();
        for (std::size_t row = 0; row < count; ++row)
            std::ranges::copy(values.subspan(row * m_givenWidth, m_width), std::back_inserter(m_inserted));
        values = m_inserted;
    }
    std::int64_t changed = 0;
    // A reused statement keeps its buffers, so very large values get a one-off statement.
    if (count < m_rowsPerBatch || m_bytes.size() > mostBytesPerInsert) {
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
        if (!m_onFailure || !m_onFailure(error, std::span(m_values).subspan(first * m_givenWidth,
                                                                            count == 1 ? m_givenWidth : 0)))
            throw;
        for (std::size_t row = first; count > 1 && row < first + count; ++row)
            insertOrReport(row, 1);
    }
}

void BatchInsert::flush()
{
    if (m_sizes.empty())
        return;
    m_values.assign(m_sizes.size(), std::nullopt);
    const char* next = m_bytes.data();
    for (std::size_t index = 0; index < m_sizes.size(); ++index) {
        if (m_sizes[index] >= 0) {
            m_values[index].emplace(next, next + m_sizes[index]);
            next += m_sizes[index];
        }
    }
    insertOrReport(0, m_sizes.size() / m_givenWidth);
    m_bytes.clear();
    m_sizes.clear();
}

} // namespace rowmend
