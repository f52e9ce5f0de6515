// The body starts at the first row whose cells look like the values of their columns. The header is the row
// above it with the most distinct names, and the upper one of two that are about as good. A table without
// numbers gives no such sign, so its first full row is the header unless it looks like the rows below it.
#include "engine/dialect/margins.h"

#include "engine/base/ascii.h"
#include "engine/dialect/decoration.h"
#include "engine/dialect/priors.h"
#include "engine/dialect/value_shape.h"

namespace rowmend {
namespace {

using Rows = std::span<const MarginRow>;

std::size_t countNames(const MarginRow& row)
{
    return static_cast<std::size_t>(std::ranges::count_if(row.cells, isNameLike));
}

// A merged title is repeated in every cell, and so counts once.
std::size_t countDistinct(const MarginRow& row)
{
    std::set<std::string_view> cells;
    for (const std::string& cell : row.cells) {
        if (!trimmed(cell).empty() && !isNullMarker(cell))
            cells.insert(trimmed(cell));
    }
    return cells.size();
}

bool isFullRow(const MarginRow& row, const TableContext& table)
{
    return !row.decoration && row.cells.size() == table.width && !table.types.isSparse(row.cells);
}

bool isRecord(const MarginRow& row, const TableContext& table)
{
    if (row.decoration)
        return false;
    const BodyTypes& types = table.types;
    const BodyTypes::Votes votes = types.vote(row.cells);
    if (isFullRow(row, table))
        return votes.data >= votes.names;
    // A damaged or thinly filled record still starts as records do.
    return votes.names == 0 &&
           (votes.data >= 2 || (votes.data == 1 && types.isTyped(0) && row.cells.size() > 1 &&
                                types.vote(std::span(row.cells).first(1)).data == 1));
}

// "Country,2023" is a header where no other row is, although one or two years could be amounts.
bool namesYears(const MarginRow& row, const TableContext& table)
{
    const BodyTypes::Votes votes = table.types.vote(row.cells);
    return isFullRow(row, table) && votes.years > 0 && votes.years == votes.data &&
           isNameLike(row.cells.front()) && table.types.recurring(row.cells) == 0;
}

// Sizes, weeks and periods rise in even steps, and dates have a shape that no amount has.
bool namesSeries(const MarginRow& row, const TableContext& table)
{
    const auto names = std::span(row.cells).subspan(1);
    if (!isFullRow(row, table) || names.size() < 2 || !isNameLike(row.cells.front()) ||
        !std::ranges::all_of(names, isNumberLike))
        return false;
    const bool areIntegers = std::ranges::all_of(
        names, [](const std::string& name) { return name.size() < 12 && coarseShape(name) == "9"; });
    std::set<long long> steps;
    for (std::size_t index = 1; areIntegers && index < names.size(); ++index)
        steps.insert(std::strtoll(names[index].c_str(), nullptr, 10) -
                     std::strtoll(names[index - 1].c_str(), nullptr, 10));
    if (areIntegers)
        return names.size() >= 3 && steps.size() == 1 && *steps.begin() > 0;
    for (std::size_t column = 1; column < table.width; ++column) {
        if (table.types.hasShapeOf(column, row.cells[column]) ||
            fineShape(row.cells[column]) != fineShape(names.front()))
            return false;
    }
    return true;
}

// A date alone on its row, with an empty row and a row of names below it, is part of the title.
bool isDateOfTitle(Rows rows, std::size_t index, const TableContext& table)
{
    if (!rows[index].isLabel())
        return false;
    const Rows below = rows.subspan(index + 1);
    const auto next =
        std::ranges::find_if(below, [](const MarginRow& row) { return !row.decoration && !row.isLabel(); });
    return next != below.end() && isFullRow(*next, table) && !isRecord(*next, table);
}

std::optional<HeaderPlace> findDamagedHeader(Rows above, Rows rows, const TableContext& table)
{
    const auto isWords = [](const MarginRow& row) {
        return !row.decoration && std::ranges::none_of(row.cells, isNumberLike);
    };
    for (std::size_t index = 0; index < above.size(); ++index) {
        if (!isWords(above[index]) || countNames(above[index]) == 0 || above[index].cells.size() < 2 ||
            above[index].cells.size() == table.width)
            continue;
        if (const HeaderPlace place = headerFrom(rows, index, table); place.last > index)
            return place;
    }
    for (std::size_t index = above.size(); index-- > 0;) {
        const MarginRow& row = above[index];
        if (!isWords(row) || row.cells.size() == table.width)
            continue;
        const bool otherDelimiter =
            row.cells.size() == 1 && table.width >= 3 &&
            readHeaderNames(row.line.text, table.parser.syntax(), table.width).damage == HeaderDamage::Mended;
        if (otherDelimiter || (countNames(row) >= 2 && countNames(row) * 2 >= table.width))
            return HeaderPlace{index, index};
    }
    return std::nullopt;
}

std::optional<std::size_t> findBestFullRow(Rows above, const TableContext& table)
{
    std::optional<std::size_t> best;
    bool gap = false;
    for (std::size_t index = 0; index < above.size(); ++index) {
        const MarginRow& row = above[index];
        gap |= row.line.role == MarginRole::Blank;
        if (!isFullRow(row, table))
            continue;
        // Names stand above their units, but below a gap or a thinner row of group headings.
        if (!best || isComment(above[*best].line.text) ||
            (gap && row.cells != above[*best].cells && countDistinct(row) >= countDistinct(above[*best])) ||
            countDistinct(row) * 3 > countDistinct(above[*best]) * 4)
            best = index;
        gap = false;
    }
    return best;
}

std::optional<std::size_t> findBestThinRow(Rows above, const TableContext& table)
{
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < above.size(); ++index) {
        const MarginRow& row = above[index];
        if (!row.decoration && row.cells.size() == table.width && table.types.vote(row.cells).data == 0 &&
            (!best || countDistinct(row) >= countDistinct(above[*best])))
            best = index;
    }
    return best;
}

// pandas names the columns 0, 1, 2 and so on where it is given no names.
bool numbersItsColumns(const MarginRow& row, const TableContext& table)
{
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (row.cells[column] != std::to_string(column))
            return false;
    }
    return row.cells.size() == table.width && table.width >= 3;
}

HeaderSearch searchAmongTyped(Rows rows, const TableContext& table)
{
    const std::size_t firstRecord = findFirstRecord(rows, table);
    const Rows above = rows.first(firstRecord);
    // A damaged header above a row of units, or above its own repeat, is still the header.
    if (const auto best = findBestFullRow(above, table))
        return {headerFrom(rows, *best, table)};
    if (const auto damaged = findDamagedHeader(above, rows, table))
        return {damaged};
    if (firstRecord < rows.size() && namesYears(rows[firstRecord], table)) {
        const std::vector<std::string>& cells = rows[firstRecord].cells;
        const auto year = static_cast<std::size_t>(
            std::find_if(cells.begin() + 1, cells.end(), startsWithYear) - cells.begin());
        const bool mayBeAmount = table.types.vote(cells).years == 1 && table.types.hasShapeOf(year, "0");
        return {HeaderPlace{firstRecord, firstRecord},
                mayBeAmount ? std::optional(firstRecord) : std::nullopt};
    }
    if (firstRecord + 1 < rows.size() && namesSeries(rows[firstRecord], table) &&
        !namesSeries(rows[firstRecord + 1], table))
        return {HeaderPlace{firstRecord, firstRecord}, firstRecord};
    const auto thin = findBestThinRow(above, table);
    return {thin ? std::optional(HeaderPlace{*thin, *thin}) : std::nullopt};
}

HeaderSearch searchAmongWords(Rows rows, const TableContext& table)
{
    const BodyTypes& types = table.types;
    const std::size_t width = table.width;
    std::optional<std::size_t> thin;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const MarginRow& row = rows[index];
        if (row.decoration)
            continue;
        if (row.cells.size() != width) {
            const HeaderPlace place = headerFrom(rows, index, table);
            const bool prose =
                std::ranges::any_of(row.cells, [](const std::string& cell) { return cell.starts_with(' '); });
            if ((place.last > index && row.cells.size() > 1) ||
                (!prose && countNames(row) >= 2 && countNames(row) * 3 >= width * 2))
                return {place};
        } else if (types.isSparse(row.cells)) {
            thin = thin.value_or(index);
        } else {
            // Without numbers to go by, a padded row is a title only above a full row of distinct names.
            const bool full = countNames(row) == countFilled(row.cells) &&
                              countDistinct(row) == countNames(row) && types.gapsIn(row.cells) == 0 &&
                              types.recurring(row.cells) == 0;
            const std::size_t chosen = thin && !full ? *thin : index;
            const std::vector<std::string>& cells = rows[chosen].cells;
            if (types.recurring(cells) >= std::max<std::size_t>(1, width / 3) ||
                std::ranges::all_of(cells, isNumberLike))
                return {};
            if (types.followsPatterns(cells))
                return {.doubtful = chosen};
            return {HeaderPlace{chosen, chosen}};
        }
    }
    return {thin ? std::optional(HeaderPlace{*thin, *thin}) : std::nullopt};
}

} // namespace

std::size_t findFirstRecord(Rows rows, const TableContext& table)
{
    std::size_t index = 0;
    while (index < rows.size() && (!isRecord(rows[index], table) || isDateOfTitle(rows, index, table)))
        ++index;
    return index;
}

HeaderPlace headerFrom(Rows rows, std::size_t first, const TableContext& table)
{
    std::string text = rows[first].line.text;
    const auto count = [&] { return table.parser.values(text).size(); };
    std::size_t last = first;
    for (std::size_t next = first + 1;
         next < std::min(rows.size(), first + threshold::tallestHeader) && count() < table.width; ++next) {
        if (std::ranges::any_of(rows[next].cells, isNumberLike))
            break;
        text += '\n' + rows[next].line.text;
        last = count() == table.width ? next : first;
    }
    // A break in the last name leaves a few words that no record could start with.
    if (table.width > 1 && last + 2 < rows.size() && table.types.isTyped(0) && count() == table.width) {
        const MarginRow& orphan = rows[last + 1];
        if (!orphan.decoration && orphan.cells.size() == 1 && orphan.line.text.size() <= 30 &&
            !hasDigit(orphan.line.text) && rows[last + 2].cells.size() == table.width &&
            isRecord(rows[last + 2], table))
            ++last;
    }
    return {first, last};
}

HeaderSearch findHeader(Rows rows, const TableContext& table)
{
    for (std::size_t index = 0; index < rows.size() && isComment(rows[index].line.text); ++index) {
        if (commentedNames(rows[index].line.text, table.parser.syntax()).size() == table.width)
            return {HeaderPlace{index, index}};
    }
    if (!rows.empty() && numbersItsColumns(rows.front(), table)) {
        const bool mayBeRecord = table.types.vote(rows.front().cells).data == table.width;
        return {HeaderPlace{0, 0}, mayBeRecord ? std::optional<std::size_t>(0) : std::nullopt};
    }
    return table.types.anyTyped() ? searchAmongTyped(rows, table) : searchAmongWords(rows, table);
}

} // namespace rowmend
