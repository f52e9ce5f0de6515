// Positions that are empty in every record and in the header divide the page into strips. Each column is one
// strip or several: a date and its time are two, and so is a name of two words above short values. The
// header's words, or the strokes of its ruler, say which strips belong together. Where they do not, the user
// is asked.
#include "engine/dialect/fixed_width/boundaries.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace rowmend {
namespace {

enum class IsBoundary : std::uint8_t { No, Unlikely, Likely, Yes };

struct Strip {
    Positions all;
    std::optional<Positions> name;
    std::optional<Positions> values;
    std::size_t filled = 0; // This many records have text in it.
    IsBoundary before = IsBoundary::Yes;
};

class BoundaryFinder {
public:
    explicit BoundaryFinder(const ReportLayout& layout)
        : m_layout(layout), m_names(layout.ruler() != nullptr ? layout.ruler() : layout.header()),
          m_records(layout.records().size())
    {
        // A few records that have slipped out of line must not close the gaps of all the others.
        const auto slipped = std::ranges::count_if(
            layout.records(), [&](const auto& line) { return layout.breaksAlignment(line); });
        const bool leavesOut = static_cast<std::size_t>(slipped) * 5 <= m_records;
        std::size_t length = m_names != nullptr ? m_names->size() : 0;
        for (const PrintedLine& line : layout.records())
            length = std::max(length, line.size());
        m_filled = m_crossing = m_starts = m_ends = std::vector<std::size_t>(length + 1);
        for (const PrintedLine& line : layout.records()) {
            const bool counts = !leavesOut || !layout.breaksAlignment(line);
            for (std::size_t position = 0; position <= line.size(); ++position) {
                m_filled[position] += counts && line.isFilledAt(position) ? 1 : 0;
                m_crossing[position] += line.crosses(position) ? 1 : 0;
                m_starts[position] += line.startsWordAt(position) ? 1 : 0;
                m_ends[position] += line.endsWordAt(position) ? 1 : 0;
            }
        }
    }

    Boundaries find()
    {
        findStrips();
        for (std::size_t index = 1; index < m_strips.size(); ++index) {
            if (m_strips[index].all.begin > m_strips[index - 1].all.end)
                m_strips[index].before =
                    m_names != nullptr ? boundaryByNames(index) : boundaryByValues(index);
        }
        Boundaries found{widthsAt({IsBoundary::Likely, IsBoundary::Yes})};
        if (std::ranges::any_of(m_strips, [](const Strip& strip) {
                return strip.before == IsBoundary::Unlikely || strip.before == IsBoundary::Likely;
            })) {
            found.isCertain = false;
            found.otherWidths = widthsAt({IsBoundary::Unlikely, IsBoundary::Yes});
        }
        return found;
    }

private:
    bool isNamedAt(std::size_t position) const { return m_names != nullptr && m_names->isFilledAt(position); }

    void addStrip(Positions all, IsBoundary before)
    {
        Strip& strip = m_strips.emplace_back(Strip{.all = all, .before = before});
        for (std::size_t position = all.begin; position < all.end; ++position) {
            if (isNamedAt(position))
                strip.name = {strip.name ? strip.name->begin : position, position + 1};
            if (m_filled[position] > 0)
                strip.values = {strip.values ? strip.values->begin : position, position + 1};
            strip.filled = std::max(strip.filled, m_filled[position]);
        }
    }

    void findStrips()
    {
        for (std::size_t begin = 0; begin < m_filled.size(); ++begin) {
            std::size_t end = begin;
            while (m_filled[end] > 0 || isNamedAt(end))
                ++end;
            IsBoundary before = IsBoundary::Yes;
            for (const auto& [position, next] : end > begin ? placesInside({begin, end}) : Places()) {
                addStrip({std::exchange(begin, position), position}, std::exchange(before, next));
            }
            if (end > begin)
                addStrip({begin, end}, before);
            begin = end;
        }
    }

    using Places = std::vector<std::pair<std::size_t, IsBoundary>>;

    // Values that fill their column touch the next one, and leave no gap.
    Places placesInside(Positions strip) const
    {
        if (m_names == nullptr)
            return changesOfKind(strip);
        Places places;
        std::optional<Positions> last;
        for (const Positions name : m_names->words()) {
            if (name.begin < strip.begin || name.end > strip.end)
                continue;
            const auto isEdge = [&](std::size_t count) { return count * 2 > m_records; };
            if (last && (m_layout.ruler() != nullptr || name.begin - last->end > 1)) {
                const std::size_t position = bestPlace(last->end, name.begin);
                const bool isPlain =
                    m_layout.ruler() != nullptr || isEdge(m_starts[position]) || isEdge(m_ends[position]);
                places.emplace_back(position, isPlain ? IsBoundary::Yes : IsBoundary::Likely);
            }
            last = name;
        }
        return places;
    }

    // Without a header, only a change between digits and letters in every record hints at a boundary.
    Places changesOfKind(Positions strip) const
    {
        constexpr std::size_t shortestValue = 3;
        constexpr std::size_t longestNumber = 14;
        const auto isAlways = [&](std::size_t position, bool (*isKind)(char)) {
            return std::ranges::all_of(m_layout.records(),
                                       [&](const PrintedLine& line) { return isKind(line.at(position)); });
        };
        Places places;
        std::size_t digits = 0;
        for (std::size_t position = strip.begin; position < strip.end; ++position) {
            if (digits >= shortestValue && isAlways(position, isLetter))
                places.emplace_back(position, IsBoundary::Likely);
            else if (digits == longestNumber)
                places.emplace_back(position, IsBoundary::Unlikely);
            digits = isAlways(position, isDigit) ? digits + 1 : 0;
        }
        return places;
    }

    // Returns the place from `first` to `last` that cuts the fewest words. Among equals, it leaves the room
    // to the side whose values vary in length.
    std::size_t bestPlace(std::size_t first, std::size_t last) const
    {
        const auto crossings = std::span(m_crossing).subspan(first, last + 1 - first);
        const std::size_t fewest = std::ranges::min(crossings);
        std::vector<std::size_t> places;
        for (std::size_t position = first; position <= last; ++position) {
            if (m_crossing[position] == fewest)
                places.push_back(position);
        }
        const std::size_t starting =
            *std::ranges::max_element(places, {}, [&](std::size_t each) { return m_starts[each]; });
        if (m_starts[starting] * 2 > m_records)
            return starting;
        if (m_layout.ruler() != nullptr)
            return places.back();
        return m_ends[places.front()] * 2 > m_records && places.size() > 1 ? places[1]
                                                                           : places[places.size() / 2];
    }

    bool isLinedUpWithName(const Strip& strip) const
    {
        return m_starts[strip.name->begin] * 10 >= strip.filled * 9 ||
               m_ends[strip.name->end] * 10 >= strip.filled * 9;
    }

    std::size_t gapBefore(std::size_t index) const
    {
        return index == 0 || index >= m_strips.size()
                   ? std::numeric_limits<std::size_t>::max()
                   : m_strips[index].all.begin - m_strips[index - 1].all.end;
    }

    // Returns whether a strip that lacks a name or values leans on the one before it, rather than the one
    // after.
    bool leansLeft(std::size_t index) const { return gapBefore(index) <= gapBefore(index + 1); }

    bool isNextToName(std::size_t index) const
    {
        return index > 0 && index < m_strips.size() && m_strips[index - 1].name && m_strips[index].name &&
               m_strips[index].name->begin - m_strips[index - 1].name->end == 1;
    }

    // One space divides two words of the header, and one of them has no values below it.
    IsBoundary boundaryBesideWord(std::size_t index) const
    {
        const bool isLeftWord = !m_strips[index - 1].values;
        if (!isNextToName(isLeftWord ? index - 1 : index + 1))
            return IsBoundary::No;
        // The word may belong to either side. A name's later words seldom have a capital.
        return isUpper(m_names->at(m_strips[index].name->begin)) ? IsBoundary::Likely : IsBoundary::Unlikely;
    }

    // One space divides two words of the header, and both have values below them.
    IsBoundary boundaryAtOneSpace(const Strip& left, const Strip& right) const
    {
        const bool areLinedUp = isLinedUpWithName(left) && isLinedUpWithName(right);
        if (right.values->begin - left.values->end > 1)
            return areLinedUp || right.filled * 2 > m_records ? IsBoundary::Yes : IsBoundary::Likely;
        if (!areLinedUp)
            return IsBoundary::Unlikely;
        // They could be one name, as "Post code" is above "SW1A 2AA", if the values always start with one
        // width.
        const bool isEven =
            m_filled[left.values->begin] == left.filled && m_filled[left.values->end - 1] == left.filled;
        const bool alignsAsOne =
            left.name->begin == left.values->begin || right.name->end == right.values->end;
        if (isEven && isUpper(m_names->at(left.name->begin)) && isLower(m_names->at(right.name->begin)))
            return IsBoundary::Unlikely;
        return (isEven && alignsAsOne) || m_records < 5 ? IsBoundary::Likely : IsBoundary::Yes;
    }

    IsBoundary boundaryByNames(std::size_t index) const
    {
        const Strip& left = m_strips[index - 1];
        const Strip& right = m_strips[index];
        const bool isNarrow = gapBefore(index) == 1;
        if (left.name && right.name) {
            if (m_layout.ruler() != nullptr || right.name->begin - left.name->end > 1)
                return IsBoundary::Yes;
            return left.values && right.values ? boundaryAtOneSpace(left, right) : boundaryBesideWord(index);
        }
        const bool leansOnNextName = !right.name && !leansLeft(index) && m_strips[index + 1].name;
        if (right.name ? leansLeft(index - 1) : leansOnNextName)
            return IsBoundary::Yes;
        const Strip& unnamed = right.name ? left : right;
        const bool lacksValues = right.name ? !right.values : !left.values;
        if (isNarrow || lacksValues || (!right.name && unnamed.filled * 10 < m_records))
            return IsBoundary::No;
        return IsBoundary::Likely;
    }

    IsBoundary boundaryByValues(std::size_t index) const
    {
        const Strip& left = m_strips[index - 1];
        const Strip& right = m_strips[index];
        const bool isSparse = right.filled * 2 < m_records;
        if (gapBefore(index) > 1)
            return isSparse && m_ends[left.all.end] * 2 < m_records ? IsBoundary::Likely : IsBoundary::Yes;
        // One space is enough between columns that are padded elsewhere.
        const bool isPadded =
            m_filled[left.all.end - 1] * 2 < left.filled || m_filled[right.all.begin] * 2 < right.filled;
        const bool isTime = contains(m_layout.records().front().text(right.all), ':');
        return isSparse || isTime ? IsBoundary::Unlikely : (isPadded ? IsBoundary::Yes : IsBoundary::Likely);
    }

    ColumnWidths widthsAt(std::initializer_list<IsBoundary> dividing) const
    {
        ColumnWidths widths;
        std::size_t start = 0;
        for (std::size_t index = 1; index < m_strips.size(); ++index) {
            if (std::ranges::count(dividing, m_strips[index].before) == 0)
                continue;
            const std::size_t position = bestPlace(m_strips[index - 1].all.end, m_strips[index].all.begin);
            widths.push_back(position - std::exchange(start, position));
        }
        if (!m_strips.empty())
            widths.push_back(m_strips.back().all.end - start);
        return widths;
    }

    const ReportLayout& m_layout;
    const PrintedLine* m_names;
    std::size_t m_records;
    // Each counts the records by position.
    std::vector<std::size_t> m_filled;
    std::vector<std::size_t> m_crossing;
    std::vector<std::size_t> m_starts;
    std::vector<std::size_t> m_ends;
    std::vector<Strip> m_strips;
};

} // namespace

Boundaries findBoundaries(const ReportLayout& layout)
{
    return BoundaryFinder(layout).find();
}

} // namespace rowmend
