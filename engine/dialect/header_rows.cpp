// A spreadsheet's header often takes several rows: groups above names, and names above units. The rows below
// the header belong to it as long as they have words where the records have numbers. If one row gives every
// column its own name, it is the header and the rest are dropped. Otherwise the fewest such rows are joined.
#include "engine/dialect/margins.h"

#include "engine/base/ascii.h"
#include "engine/dialect/priors.h"
#include "engine/dialect/value_shape.h"

#include <utility>

namespace rowmend {
namespace {

using Cells = std::vector<std::string>;

bool isUnitsRow(const Cells& cells, const BodyTypes& types)
{
    constexpr std::size_t longestUnit = 20;
    const BodyTypes::Votes votes = types.vote(cells);
    const bool allBracketed =
        std::ranges::all_of(cells, [](const std::string& cell) { return cell.empty() || isBracketed(cell); });
    // Words in the columns of numbers alone do not make units: a record's own name would stand beside them.
    std::size_t wordsElsewhere = 0;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const std::string& cell = cells[column];
        if (cell.size() > longestUnit || (isNullMarker(cell) && cell != "-"))
            return false;
        wordsElsewhere += !types.isTyped(column) && !cell.empty() ? 1 : 0;
    }
    return votes.data == 0 && types.recurring(cells) == 0 &&
           ((allBracketed && votes.names > 0) || (types.gapsIn(cells) >= 2 && wordsElsewhere == 0) ||
            (votes.names >= 2 && types.rows() >= 4 && wordsElsewhere == 0));
}

// Describes what a row holds in the columns of numbers, and how it relates to the header above it.
struct RowTraits {
    std::set<std::string_view> words;
    std::size_t bracketed = 0;
    bool namesUnnamedColumn = false;
};

RowTraits traitsOf(const Cells& cells, const Cells& header, const BodyTypes& types)
{
    RowTraits traits;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const std::string_view cell = trimmed(cells[column]);
        if (cell.empty() || isNullMarker(cell))
            continue;
        traits.namesUnnamedColumn |= column > 0 && column < header.size() && trimmed(header[column]).empty();
        if (types.isTyped(column)) {
            traits.words.insert(cell);
            traits.bracketed += isBracketed(cell) ? 1 : 0;
        }
    }
    return traits;
}

// Returns whether an empty row follows the row, in a file that does not have one after every row.
bool standsAboveGap(std::span<const MarginRow> rows, std::size_t index)
{
    const auto isBlank = [](const MarginRow& row) { return row.line.role == MarginRole::Blank; };
    const auto below = rows.subspan(index + 1);
    const auto areNeighbours = [&](const MarginRow& a, const MarginRow& b) {
        return !isBlank(a) && !isBlank(b);
    };
    return !below.empty() && isBlank(below.front()) &&
           std::ranges::adjacent_find(below, areNeighbours) != below.end();
}

// A statistical table numbers its columns (1), (2), (3) below their names.
bool numbersColumns(const Cells& cells)
{
    std::size_t number = 0;
    for (const std::string& cell : cells) {
        number += cell.empty() ? 0 : 1;
        if (!cell.empty() && cell != '(' + std::to_string(number) + ')')
            return false;
    }
    return number >= 3;
}

// Years or dates below a merged name, such as 2025 and 2026 below "Plan", name the columns of that group.
bool namesPeriodsOfGroups(const MarginRow& above, const Cells& cells, const BodyTypes& types)
{
    const auto areDistinctPeriods = [&](const MergedRange& range) {
        std::set<std::string_view> periods;
        for (std::size_t column = range.firstColumn; column <= range.lastColumn; ++column) {
            if (types.isTyped(column) && startsWithYear(cells[column]))
                periods.insert(cells[column]);
        }
        return periods.size() == range.lastColumn + 1 - range.firstColumn;
    };
    return !above.mergedAcross.empty() && trimmed(cells.front()).empty() &&
           above.mergedAcross.back().lastColumn < cells.size() &&
           std::ranges::all_of(above.mergedAcross, areDistinctPeriods);
}

// In a sheet of text only, a full row above an empty one may be a title, and the next row the header.
bool mayBeHeaderBelowTitle(std::span<const MarginRow> rows, std::size_t index, const TableContext& table)
{
    const Cells& cells = rows[index].cells;
    return table.cells != nullptr && index >= 2 && rows[index - 1].line.role == MarginRole::Blank &&
           standsAboveGap(rows, index - 2) && table.types.vote(cells).data == 0 &&
           table.types.recurring(cells) == 0 && countBadNames(cells, table) == 0 &&
           std::ranges::all_of(cells, isNameLike);
}

enum class RowKind : std::uint8_t { Record, Names, Unclear };

// A data row must never be dropped, so words in a column of numbers are not enough by themselves.
RowKind kindOfRow(std::span<const MarginRow> rows, std::size_t index, const Cells& header,
                  const TableContext& table)
{
    const BodyTypes& types = table.types;
    const Cells& cells = rows[index].cells;
    const BodyTypes::Votes votes = types.vote(cells);
    if (cells.size() == table.width &&
        (numbersColumns(cells) || namesPeriodsOfGroups(rows[index - 1], cells, types)))
        return RowKind::Names;
    if (cells.size() != table.width || votes.data * 4 > votes.names)
        return RowKind::Record;
    const RowTraits traits = traitsOf(cells, header, types);
    const bool lacksKey = types.isAlwaysFilled(0) && trimmed(cells.front()).empty();
    // In a plain file, a first record may lack its key as well.
    const bool looksPlain = index == 1 && countBadNames(header, table) == 0 && traits.bracketed == 0;
    if (isUnitsRow(cells, types) && looksPlain && types.gapsIn(cells) == 1 &&
        (traits.words.size() == 1 || votes.years > 0))
        return RowKind::Unclear;
    if (isUnitsRow(cells, types) || (lacksKey && traits.namesUnnamedColumn))
        return RowKind::Names;
    if (votes.names == 0 && mayBeHeaderBelowTitle(rows, index, table))
        return RowKind::Unclear;
    if (votes.names == 0 || types.recurring(cells) * 2 > votes.names)
        return RowKind::Record;
    const bool headerIsThin = countBadNames(header, table) * 3 > countUsedColumns(table);
    const bool plain =
        (lacksKey && !looksPlain) || headerIsThin || traits.bracketed * 2 > votes.names ||
        standsAboveGap(rows, index) ||
        (types.rows() >= 4 && (traits.words.size() >= 4 || (types.isTyped(0) && votes.names >= 3)));
    if (plain)
        return RowKind::Names;
    return votes.names >= 2 ? RowKind::Unclear : RowKind::Record;
}

bool repeatsHeader(Cells cells, Cells header)
{
    for (Cells* const each : {&cells, &header}) {
        std::ranges::transform(*each, each->begin(), foldName);
        std::ranges::sort(*each);
    }
    return cells == header;
}

// Returns whether the group to the left of `column` already has all the names of the group before it, as in
// "Young, Old, Young, Old, Total".
bool repeatsEarlierGroup(const std::vector<Cells>& parts, std::size_t row, std::size_t column)
{
    const auto startBefore = [&](std::size_t end) {
        while (end > 1 && parts[row][end - 1].empty())
            --end;
        return end > 0 ? end - 1 : 0;
    };
    const std::size_t start = startBefore(column);
    const std::size_t earlier = startBefore(start);
    const std::span names(parts.back());
    return row + 1 < parts.size() && column - start >= 2 &&
           std::ranges::equal(names.subspan(earlier, start - earlier), names.subspan(start, column - start));
}

// Collapses each run of white space to one space, and restores a year that was saved as 2019.0.
std::string asPartOfName(std::string_view cell)
{
    cell = trimmed(cell);
    if (cell.size() == 6 && cell.ends_with(".0") && startsWithYear(cell))
        cell.remove_suffix(2);
    std::string part;
    for (const char c : cell) {
        if (!isSpace(c) || part.back() != ' ')
            part += isSpace(c) ? ' ' : c;
    }
    return part;
}

} // namespace

std::size_t countUsedColumns(const TableContext& table)
{
    std::size_t used = 0;
    for (std::size_t column = 0; column < table.width; ++column)
        used += table.types.isUsed(column) ? 1 : 0;
    return used;
}

std::size_t countBadNames(std::span<const std::string> names, const TableContext& table)
{
    std::set<std::string_view> seen;
    std::size_t bad = 0;
    for (std::size_t column = 0; column < std::min(names.size(), table.width); ++column) {
        const std::string_view name = trimmed(names[column]);
        const bool isMissing = name.empty() || name == madeUpName(column);
        bad += table.types.isUsed(column) && (isMissing ? column > 0 : !seen.insert(name).second) ? 1 : 0;
    }
    return bad;
}

RowsBelow findRowsBelow(std::span<const MarginRow> rows, std::size_t header, const TableContext& table)
{
    RowsBelow below{.last = header};
    const std::size_t end = table.width < 2 ? 0 : std::min(rows.size(), header + threshold::tallestHeader);
    for (std::size_t index = header + 1; index < end; ++index) {
        const MarginRow& row = rows[index];
        if (row.line.role == MarginRole::Ruler && below.last + 1 == index)
            below.last = index;
        if (row.decoration || (row.isLabel() && row.cells.size() == table.width && table.width > 2 &&
                               !table.types.isMostlyLabels() && table.types.vote(row.cells).data == 0))
            continue;
        if (repeatsHeader(row.cells, rows[header].cells))
            break;
        const RowKind kind = kindOfRow(rows, index, rows[header].cells, table);
        if (kind != RowKind::Names) {
            below.unclear = kind == RowKind::Unclear ? std::optional(index) : std::nullopt;
            break;
        }
        below.last = index;
    }
    return below;
}

std::vector<std::string> joinHeaderRows(std::span<const MarginRow> rows, std::size_t width)
{
    std::vector<Cells> parts;
    for (const MarginRow& row : rows) {
        if (row.decoration)
            continue;
        Cells& cells = parts.emplace_back(row.cells);
        cells.resize(width);
        std::ranges::transform(cells, cells.begin(), asPartOfName);
        for (const MergedRange& range : row.mergedAcross) {
            for (std::size_t column = range.firstColumn + 1; column < std::min(range.lastColumn + 1, width);
                 ++column)
                cells[column] = cells[range.firstColumn];
        }
    }
    const bool hasMerges =
        std::ranges::any_of(rows, [](const MarginRow& row) { return !row.mergedAcross.empty(); });
    Cells names(width);
    Cells groups(parts.size()); // Each row has one group name that reaches into the current column.
    for (std::size_t column = 0; column < width; ++column) {
        const auto isFilled = [&](const Cells& cells) { return !cells[column].empty(); };
        const auto first = static_cast<std::size_t>(std::ranges::find_if(parts, isFilled) - parts.begin());
        if (first == parts.size()) {
            names[column] = madeUpName(column);
            continue;
        }
        std::string_view above;
        for (std::size_t row = 0; row < parts.size(); ++row) {
            if (repeatsEarlierGroup(parts, row, column))
                groups[row].clear();
            // A group ends where a name starts in its row or above it.
            if (row >= first || column == 1 || hasMerges)
                groups[row] = parts[row][column];
            if (!groups[row].empty() && groups[row] != std::exchange(above, groups[row]))
                names[column].append(names[column].empty() ? "" : " ").append(groups[row]);
        }
        // A name in the first column is a group only if another name stands below it.
        if (column == 0 && !hasMerges && width > 1 && first + 1 < parts.size() && isFilled(parts.back()) &&
            parts[first][1].empty() && countFilled(parts[first]) > 1 && parts.back()[0] != parts[first][0])
            parts[first][1] = parts[first][0];
    }
    return names;
}

std::optional<std::size_t> findStackStart(std::span<const MarginRow> rows, std::size_t header,
                                          std::size_t last, const TableContext& table)
{
    std::size_t fewest = countBadNames(rows[header].cells, table);
    std::optional<std::size_t> start;
    for (std::size_t above = 0; above <= header && above < threshold::tallestHeader && fewest > 0; ++above) {
        const std::size_t first = header - above;
        const MarginRow& row = rows[first];
        if (row.decoration || row.isLabel())
            continue;
        if (row.cells.size() != table.width)
            break;
        const std::size_t bad =
            countBadNames(joinHeaderRows(rows.subspan(first, last + 1 - first), table.width), table);
        if (first < last && bad < fewest) {
            start = first;
            fewest = bad;
        }
    }
    return start;
}

} // namespace rowmend
