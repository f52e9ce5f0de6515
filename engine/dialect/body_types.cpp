// The first few hundred records show how often each column is filled, and whether it holds numbers or codes.
// A row is a record if its cells in those columns look like their values, and a row of names if words or
// years stand there instead.
#include "engine/dialect/body_types.h"

#include "engine/base/ascii.h"
#include "engine/dialect/value_shape.h"

#include <charconv>

namespace rowmend {
namespace {

using Cells = std::vector<std::string>;

// Returns the rows below the first. Pieces are joined, so that a file of split records has types too.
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
    // Rows of words above the first number belong to the header block, unless the table is all words.
    const auto numbered = std::ranges::find_if(
        rows, [](const Cells& cells) { return std::ranges::count_if(cells, isNumberLike) > 0; });
    if (numbered != rows.end() && numbered - rows.begin() <= rows.end() - numbered)
        rows.erase(rows.begin(), numbered);
    return rows;
}

// Returns whether two neighbouring cells are consecutive years.
bool hasRunOfYears(std::span<const std::string> cells)
{
    int previous = 0;
    for (const std::string& cell : cells) {
        int year = 0;
        if (startsWithYear(cell) && (cell.size() == 4 || cell.ends_with(".0")))
            std::from_chars(cell.data(), cell.data() + cell.size(), year);
        if (year != 0 && std::abs(year - previous) == 1)
            return true;
        previous = year;
    }
    return false;
}

// Addresses and links differ in length, so each kind has one pattern.
std::string patternOf(std::string_view value)
{
    if (contains(value, ' '))
        return fineShape(value);
    if (contains(value, "://"))
        return "://";
    return contains(value, '@') && contains(value, '.') ? "@" : fineShape(value);
}

} // namespace

std::size_t countFilled(std::span<const std::string> cells)
{
    return static_cast<std::size_t>(
        std::ranges::count_if(cells, [](const std::string& cell) { return !trimmed(cell).empty(); }));
}

BodyTypes::BodyTypes(const Survey& survey, std::size_t width) : m_columns(width)
{
    std::vector<Cells> rows = bodyRows(survey, width);
    // Group headings and notes are not records, unless most rows have only one filled cell.
    const auto isLabel = [](const Cells& cells) { return countFilled(cells) == 1; };
    m_isMostlyLabels = static_cast<std::size_t>(std::ranges::count_if(rows, isLabel)) * 3 > rows.size() * 2;
    if (width >= 3 && !m_isMostlyLabels)
        std::erase_if(rows, isLabel);
    m_rows = rows.size();
    for (const Cells& cells : rows) {
        for (std::size_t index = 0; index < width; ++index)
            m_columns[index].add(trimmed(cells[index]));
    }
    m_usedColumns = static_cast<std::size_t>(
        std::ranges::count_if(m_columns, [](const Column& column) { return column.present > 0; }));
}

void BodyTypes::Column::add(std::string_view cell)
{
    present += cell.empty() ? 0 : 1;
    if (cell.empty() || isNullMarker(cell))
        return;
    ++filled;
    ++values[std::string(cell)];
    numbers += isNumberLike(cell) ? 1 : 0;
    years += startsWithYear(cell) ? 1 : 0;
    withSpaces += contains(cell, ' ') ? 1 : 0;
    if (patterns.size() < 2)
        patterns.insert(patternOf(cell));
    if (hasDigit(cell)) {
        ++withDigits;
        shapes.insert(coarseShape(cell));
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
        const bool isValue = !isScale(cell) && (column.numeric() ? isNumberLike(cell) : hasDigit(cell));
        if (startsWithYear(cell) && !column.holdsYears() && index > 0)
            ++votes.years;
        else if (isValue && column.shapes.contains(coarseShape(cell)))
            ++votes.data;
        else
            ++(isNumberLike(cell) && !isScale(cell) ? otherNumbers : votes.names);
    }
    if (hasRunOfYears(cells) && !std::ranges::all_of(std::span(m_columns).subspan(1), &Column::holdsYears) &&
        isNameLike(cells.front()) && recurring(cells) == 0)
        return {.data = 0, .names = votes.data + votes.names + votes.years + otherNumbers};
    // Dates above columns of amounts are names; one decimal among whole numbers is a value.
    (otherNumbers + votes.years >= 3 && votes.data == 0 ? votes.names : votes.data) += otherNumbers;
    if (votes.years > 0) {
        const bool namePeriods = votes.data * 3 <= votes.years &&
                                 (votes.years >= 3 || votes.names > 0 || trimmed(cells.front()).empty());
        (namePeriods ? votes.names : votes.data) += votes.years;
    }
    return votes;
}

bool BodyTypes::isFreeText(std::size_t column) const
{
    const Column& values = m_columns[column];
    return !values.typed() && values.withSpaces > 0 && values.withSpaces * 20 >= values.filled;
}

bool BodyTypes::hasShapeOf(std::size_t column, std::string_view value) const
{
    const std::string shape = coarseShape(value);
    std::size_t alike = 0;
    for (const auto& [known, count] : m_columns[column].values)
        alike += coarseShape(known) == shape ? count : 0;
    return alike > 1;
}

bool BodyTypes::isKey(std::size_t column) const
{
    return isAlwaysFilled(column) && m_columns[column].values.size() == m_rows;
}

std::size_t BodyTypes::gapsIn(std::span<const std::string> cells) const
{
    std::size_t gaps = 0;
    for (std::size_t column = 0; column < m_columns.size(); ++column)
        gaps += isAlwaysFilled(column) && (column >= cells.size() || trimmed(cells[column]).empty()) ? 1 : 0;
    return gaps;
}

bool BodyTypes::followsPatterns(std::span<const std::string> cells) const
{
    constexpr std::size_t convincing = 8;
    bool follows = false;
    for (std::size_t index = 0; index < std::min(cells.size(), m_columns.size()); ++index) {
        const Column& column = m_columns[index];
        if (column.patterns.size() != 1 || column.values.size() < convincing)
            continue;
        if (!column.patterns.contains(patternOf(trimmed(cells[index]))))
            return false;
        follows = true;
    }
    return follows;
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
    const std::size_t filled = countFilled(cells);
    const std::size_t width = m_usedColumns > 0 ? m_usedColumns : m_columns.size();
    return m_columns.size() > 1 && (filled <= 1 || filled * 3 <= width || (filled == 2 && width >= 4));
}

} // namespace rowmend
