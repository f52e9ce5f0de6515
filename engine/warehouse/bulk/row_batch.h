#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace rowmend {

using SqlValue = std::optional<std::string_view>;

// Holds copies of some rows, all of one width.
class RowBatch {
public:
    void add(std::span<const SqlValue> row);
    void clear();

    std::size_t rows() const { return m_width == 0 ? 0 : m_ends.size() / m_width; }
    std::size_t width() const { return m_width; }
    // Each value counts one byte more, for its delimiter.
    std::size_t bytes() const { return m_bytes.size() + m_ends.size(); }

    SqlValue at(std::size_t row, std::size_t column) const
    {
        const std::size_t index = (row * m_width) + column;
        const std::size_t begin = index == 0 ? 0 : m_ends[index - 1].offset;
        return m_ends[index].isNull ? SqlValue()
                                    : std::string_view(m_bytes.data() + begin, m_ends[index].offset - begin);
    }
    // Returns the first `columns` values of each of `count` rows.
    std::vector<SqlValue> values(std::size_t first, std::size_t count, std::size_t columns) const;

private:
    struct End {
        std::uint32_t offset : 31;
        std::uint32_t isNull : 1;
    };

    std::size_t m_width = 0;
    std::string m_bytes;
    std::vector<End> m_ends;
};

} // namespace rowmend
