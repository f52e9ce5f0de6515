#include "engine/warehouse/bulk/bulk_text.h"

#include "engine/base/byte_set.h"

namespace rowmend {
namespace {

void appendEscaped(std::string& text, std::string_view value)
{
    constexpr std::string_view bytes = "\\\t\n\r";
    constexpr std::array<std::string_view, bytes.size()> escapes{"\\\\", "\\t", "\\n", "\\r"};
    static const ByteSet<bytes.size()> special({'\\', '\t', '\n', '\r'});
    for (std::size_t at = special.findIn(value); at < value.size(); at = special.findIn(value)) {
        text.append(value.substr(0, at)).append(escapes[bytes.find(value[at])]);
        value.remove_prefix(at + 1);
    }
    text += value;
}

} // namespace

std::string_view BulkText::next(std::size_t mostBytes)
{
    if (m_taken == m_text.size()) {
        m_text.clear();
        m_taken = 0;
        for (; m_nextRow < m_rows.rows() && m_text.size() < mostBytes; ++m_nextRow) {
            for (std::size_t column = 0; column < m_columns; ++column) {
                if (const SqlValue value = m_rows.at(m_nextRow, column))
                    appendEscaped(m_text, *value);
                else
                    m_text += "\\N";
                m_text += '\t';
            }
            m_text.back() = '\n';
        }
    }
    const std::string_view piece = std::string_view(m_text).substr(m_taken, mostBytes);
    m_taken += piece.size();
    return piece;
}

} // namespace rowmend
