#include "engine/warehouse/bulk/row_batch.h"

namespace rowmend {

void RowBatch::add(std::span<const SqlValue> row)
{
    m_width = row.size();
    std::size_t offset = m_bytes.size();
    std::size_t added = 0;
    for (const SqlValue& value : row)
        added += value ? value->size() : 0;
    m_bytes.resize(offset + added);
    for (const SqlValue& value : row) {
        offset += value ? value->copy(m_bytes.data() + offset, value->size()) : 0;
        m_ends.push_back({static_cast<std::uint32_t>(offset), !value});
    }
}

void RowBatch::clear()
{
    m_bytes.clear();
    m_ends.clear();
}

std::vector<SqlValue> RowBatch::values(std::size_t first, std::size_t count, std::size_t columns) const
{
    std::vector<SqlValue> values;
    values.reserve(count * columns);
    for (std::size_t row = first; row < first + count; ++row) {
        for (std::size_t column = 0; column < columns; ++column)
            values.push_back(at(row, column));
    }
    return values;
}

} // namespace rowmend
