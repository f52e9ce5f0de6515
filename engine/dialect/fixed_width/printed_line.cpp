#include "engine/dialect/fixed_width/printed_line.h"

#include "engine/dialect/value_shape.h"
#include "engine/text/utf8.h"

#include <algorithm>
#include <unicode/uchar.h>

namespace rowmend {
namespace {

std::size_t placesOnScreen(int character)
{
    if (character < 0)
        return 1;
    const int width = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
    return u_charType(character) == U_NON_SPACING_MARK
               ? 0
               : (width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1);
}

} // namespace

PrintedLine::PrintedLine(std::string_view text, Measure measure)
    : m_text(text.substr(0, text.find_last_not_of(' ') + 1))
{
    if (isAllAscii(m_text)) {
        m_places = m_text;
        return;
    }
    for (std::size_t at = 0; at < m_text.size();) {
        const std::size_t begin = at;
        const int character = readCodePoint(m_text, at);
        const std::size_t places = measure == Measure::Characters
                                       ? 1
                                       : (measure == Measure::Bytes ? at - begin : placesOnScreen(character));
        for (std::size_t place = 0; place < places; ++place) {
            m_places += character >= 0 && character < 0x80 ? static_cast<char>(character) : 'x';
            m_offsets.push_back(static_cast<std::uint32_t>(place == 0 ? begin : at));
        }
    }
    m_offsets.push_back(static_cast<std::uint32_t>(m_text.size()));
    m_offsets.front() = 0;
}

std::vector<Positions> PrintedLine::runs(std::size_t gap) const
{
    std::vector<Positions> found;
    for (std::size_t at = m_places.find_first_not_of(' '); at != std::string::npos;) {
        const std::size_t end = std::min(m_places.find(' ', at), size());
        if (!found.empty() && at - found.back().end < gap)
            found.back().end = end;
        else
            found.push_back({at, end});
        at = m_places.find_first_not_of(' ', end);
    }
    return found;
}

Positions PrintedLine::withoutPadding(Positions positions) const
{
    std::size_t end = std::min(positions.end, size());
    std::size_t begin = std::min(positions.begin, end);
    while (begin < end && m_places[begin] == ' ')
        ++begin;
    while (begin < end && m_places[end - 1] == ' ')
        --end;
    return {begin, end};
}

std::string_view PrintedLine::text(Positions positions) const
{
    const auto offsetOf = [&](std::size_t position) -> std::size_t {
        position = std::min(position, size());
        return m_offsets.empty() ? position : m_offsets[position];
    };
    return m_text.substr(offsetOf(positions.begin), offsetOf(positions.end) - offsetOf(positions.begin));
}

bool PrintedLine::hasNumber() const
{
    return std::ranges::any_of(words(), [&](Positions word) { return isNumberLike(text(word)); });
}

} // namespace rowmend
