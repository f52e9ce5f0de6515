#include "engine/text/cell_table.h"

#include "engine/base/ascii.h"
#include "engine/base/byte_set.h"

namespace rowmend {

void appendCell(std::string& line, std::string_view value)
{
    constexpr std::string_view escaped{"\n\r\f\x1A\0\\", 6};
    constexpr std::string_view letters = "nrfZ0\\";
    static const ByteSet<8> special({',', '"', '\n', '\r', '\f', '\x1A', '\0', '\\'});
    if (special.findIn(value) == value.size()) {
        line += value;
        return;
    }
    const std::string_view quote = contains(value, ',') || contains(value, '"') ? "\"" : "";
    line += quote;
    for (const char c : value) {
        if (const std::size_t index = escaped.find(c); index != std::string_view::npos)
            line.append(1, '\\') += letters[index];
        else
            line.append(c == '"' ? 2 : 1, c);
    }
    line += quote;
}

} // namespace rowmend
