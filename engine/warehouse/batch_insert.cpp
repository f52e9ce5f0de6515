#include "engine/warehouse/batch_insert.h"

#include "engine/text/size_limits.h"

namespace rowmend {
namespace {

constexpr std::size_t valuesPerBatch = 3000;
constexpr std::size_t mostRows = 100;
constexpr std::size_t mostBytes = 256 * kibibyte;

} // namespace

BatchInsert::BatchInsert(OdbcConnection& connection, std::string head, std::size_t width)
    : m_connection(connection), m_head(std::move(head)), m_width(width),
      m_rowsPerBatch(std::min(mostRows, (valuesPerBatch + width - 1) / width))
{
}

std::string BatchInsert::statementFor(std::size_t rows) const
{
    std::string sql = m_head + " VALUES ";
    for (std::size_t value = 0; value < rows * m_width; ++value)
        sql.append(value % m_width == 0 ? "(?" : "?").append((value + 1) % m_width == 0 ? ")," : ",");
    sql.pop_back();
    return sql;
}

void BatchInsert::add(std::span<const SqlValue> row)
{
    for (const SqlValue& value : row) {
        m_bytes += value.value_or("");
        m_sizes.push_back(value ? std::ssize(*value) : -1);
    }
    if (m_sizes.size() == m_rowsPerBatch * m_width || m_bytes.size() > mostBytes)
        flush();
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
    // A statement that is kept also keeps its buffers, so giant values go through one of their own.
    const std::size_t rows = m_sizes.size() / m_width;
    if (rows < m_rowsPerBatch || m_bytes.size() > mostBytes) {
        OdbcStatement(m_connection, statementFor(rows), m_values.size()).execute(m_values);
    } else {
        if (!m_fullBatch)
            m_fullBatch.emplace(m_connection, statementFor(rows), m_values.size());
        m_fullBatch->execute(m_values);
    }
    m_bytes.clear();
    m_sizes.clear();
}

} // namespace rowmend
