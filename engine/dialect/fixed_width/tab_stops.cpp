#include "engine/dialect/fixed_width/tab_stops.h"

#include "engine/dialect/decoration.h"
#include "engine/dialect/fixed_width/printed_line.h"
#include "engine/text/lines.h"
#include "engine/text/utf8.h"

namespace rowmend {

bool padsWithTabs(std::string_view head)
{
    std::vector<Positions> strokes;
    std::size_t tabbed = 0;
    std::size_t fitting = 0;
    forEachLine(contains(head, '\t') ? head : "", [&](std::string_view raw) {
        const std::string_view line = withoutLineEnd(raw);
        if (!contains(line, '\t')) {
            if (strokes.size() < 2 && isRuler(line))
                strokes = PrintedLine(line, Measure::Characters).words();
        } else if (strokes.size() >= 2) {
            const std::string expanded = withTabsExpanded(line);
            const PrintedLine printed(expanded, Measure::Characters);
            const auto endsInGap = [&](Positions stroke) { return !printed.isFilledAt(stroke.end); };
            ++tabbed;
            fitting +=
                printed.size() <= strokes.back().end && std::ranges::all_of(strokes, endsInGap) ? 1 : 0;
        }
    });
    return tabbed > 0 && fitting * 5 >= tabbed * 4;
}

std::string withTabsExpanded(std::string_view lines)
{
    constexpr std::size_t tabWidth = 8;
    std::string expanded;
    std::size_t position = 0;
    for (std::size_t at = 0; at < lines.size();) {
        const std::size_t begin = at;
        const int character = readCodePoint(lines, at);
        const std::size_t places = character == '\t' ? tabWidth - (position % tabWidth) : 1;
        character == '\t' ? expanded.append(places, ' ') : expanded.append(lines, begin, at - begin);
        position = isLineEnd(lines[begin]) || character == '\f' ? 0 : position + places;
    }
    return expanded;
}

} // namespace rowmend
