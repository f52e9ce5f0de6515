#include "engine/dialect/body_types.h"

#include "engine/dialect/value_shape.h"
#include "engine/text/ascii.h"

#include <charconv>

namespace rowmend {
namespace {

using Cells = std::vector<std::string>;

// Rows below the first, whole or joined from pieces, so that a file of split records has types too.
std::vector<Cells> bodyRows(const Survey& survey, std::size_t width)
{
    constexpr std::size_t enoughCells = 20'000;
    const std::size_t enough = std::clamp<std::size_t>(enoughCells / width, 8, 400);
    const bool mostlyWhole = survey.wholeShare(width) >= 0.3;
    std::vector<Cells> rows;
    std::string pending;
    for (const Row& row : survey.rows()) {
        if (row.fields == width || mostlyWhole)
            pending.clear();
        pending.append(pending.empty() ? "" : " ").append(row.text);
        Cells cells = survey.parser().values(pending);
        if (cells.size() >= width || pending.size() > enoughCells * 10)
            pending.clear();
        if (cells.size() == width)
            rows.push_back(std::move(cells));
        if (rows.size() > enough)
            break;
    }
    if (rows.empty())
        return rows;
    const Cells first = rows.front();
    std::erase_if(
        rows, [&](const Cells& cells) { return std::ranges::equal(cells, first, {}, foldName, foldName); });
    // Rows of words above the first number are more of the header block, unless the table is all words.
    const auto numbered = std::ranges::find_if(
        rows, [](const Cells& cells) { return std::ranges::count_if(cells, isNumberLike) > 0; });
    if (numbered != rows.end() && numbered - rows.begin() <= rows.end() - numbered)
        rows.erase(rows.begin(), numbered);
    return rows;
}

// "2019, 2020, 2021" side by side.
bool hasRunOfYears(std::span<const std::string> cells)
{
    int previous = 0;
    for (const std::string& cell : cells) {
        int year = 0;
        const bool whole =
            std::from_chars(cell.data(), cell.data() + cell.size(), year).ptr == cell.data() + cell.size();
        year = whole && year >= 1900 && year <= 2100 ? year : 0;
        if (year != 0 && std::abs(year - previous) == 1)
            return true;
        previous = year;
    }
    return false;
}

} // namespace

BodyTypes::BodyTypes(const Survey& survey, std::size_t width) : m_columns(width)
{
    for (const Cells& cells : bodyRows(survey, width)) {
        ++m_rows;
        for (std::size_t index = 0; index < width; ++index) {
            const std::string_view cell = trimmed(cells[index]);
            if (cell.empty() || isNullMarker(cell))
                continue;
            Column& column = m_columns[index];
            ++column.filled;
            ++column.values[std::string(cell)];
            column.numbers += isNumberLike(cell) ? 1 : 0;
            if (hasDigit(cell)) {
                ++column.withDigits;
                column.shapes.insert(coarseShape(cell));
            }
        }
    }
}

BodyTypes::Votes BodyTypes::vote(std::span<const std::string> cells) const
{
    Votes votes;
    std::size_t otherNumbers = 0;
    for (std::size_t index = 0; index < std::min(cells.size(), m_columns.size()); ++index) {
        const Column& column = m_columns[index];
        const std::string_view cell = trimmed(cells[index]);
        if (!column.typed() || cell.empty() || isNullMarker(cell))
            continue;
        if ((column.numeric() ? isNumberLike(cell) : hasDigit(cell)) &&
            column.shapes.contains(coarseShape(cell)))
            ++votes.data;
        else
            ++(isNumberLike(cell) ? otherNumbers : votes.names);
    }
    if (hasRunOfYears(cells) && isNameLike(cells.front()) && recurring(cells) == 0)
        return {.data = 0, .names = votes.data + votes.names + otherNumbers};
    // Dates above columns of amounts are names; one decimal among whole numbers is a value.
    (otherNumbers >= 3 && votes.data == 0 ? votes.names : votes.data) += otherNumbers;
    return votes;
}

bool BodyTypes::anyTyped() const
{
    return std::ranges::any_of(m_columns, &Column::typed);
}

std::size_t BodyTypes::recurring(std::span<const std::string> cells) const
{
    std::size_t count = 0;
    for (std::size_t index = 0; index < std::min(cells.size(), m_columns.size()); ++index) {
        const auto found = m_columns[index].values.find(trimmed(cells[index]));
        count += found != m_columns[index].values.end() && found->second >= 2 ? 1 : 0;
    }
    return count;
}

bool BodyTypes::isSparse(std::span<const std::string> cells) const
{
    const auto filled = static_cast<std::size_t>(
        std::ranges::count_if(cells, [](const std::string& cell) { return !trimmed(cell).empty(); }));
    const std::size_t width = m_columns.size();
    return width > 1 && (filled <= 1 || filled * 3 <= width || (filled == 2 && width >= 4));
}

} // namespace rowmend
