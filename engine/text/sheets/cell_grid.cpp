#include "engine/text/sheets/cell_grid.h"

#include "engine/base/ascii.h"
#include "engine/text/errors.h"
#include "engine/text/size_limits.h"
#include "engine/text/utf8.h"

#include <cstring>
#include <set>
#include <unicode/uchar.h>

namespace rowmend {
namespace {

constexpr std::size_t gridBufferBytes = 256 * kibibyte;

std::string referenceOf(CellPlace place)
{
    constexpr std::size_t letters = 26;
    std::string name;
    for (std::size_t rest = place.column + 1; rest > 0; rest = (rest - 1) / letters)
        name.insert(name.begin(), static_cast<char>('A' + ((rest - 1) % letters)));
    return name + std::to_string(place.row);
}

// Repeats a label that is merged down over several records in each of them. An amount is not repeated, since
// sums would then count it several times. Neither is a name in a header of several rows.
class MergedLabels {
public:
    explicit MergedLabels(const std::vector<MergedRange>& merges)
    {
        for (const MergedRange& range : merges) {
            if (range.lastColumn > range.firstColumn)
                m_groups.emplace(range.firstRow, range.firstColumn);
            if (range.lastRow > range.firstRow)
                m_ranges.push_back(range);
        }
        std::ranges::sort(m_ranges, std::greater(), &MergedRange::firstRow);
    }

    bool mayTouch(LineNumber row) const
    {
        return !m_open.empty() || (!m_ranges.empty() && m_ranges.back().firstRow <= row);
    }

    // `line` has all the row's cells, separated by NUL.
    void fillIn(LineNumber row, std::string& line)
    {
        std::vector<std::string> cells(1);
        for (const char c : line)
            c == '\0' ? void(cells.emplace_back()) : cells.back().push_back(c);
        std::erase_if(m_open, [&](const auto& open) { return open.second.lastRow < row; });
        for (const auto& [column, label] : m_open)
            cells[column] = cells[column].empty() ? label.text : cells[column];
        const bool isHeader = isHeaderRow(row, cells);
        for (; !m_ranges.empty() && m_ranges.back().firstRow <= row; m_ranges.pop_back()) {
            const MergedRange& range = m_ranges.back();
            const std::string& text = cells[range.firstColumn];
            if (range.firstRow == row && !isHeader && (range.firstColumn == 0 || !isAmount(text)))
                m_open[range.firstColumn] = {text, range.lastRow};
        }
        line.clear();
        for (const std::string& cell : cells)
            line.append(cell) += '\0';
        line.pop_back();
    }

private:
    struct Label {
        std::string text;
        LineNumber lastRow = 0;
    };

    // A header has a group that the next row divides, and no amount outside its groups.
    bool isHeaderRow(LineNumber row, const std::vector<std::string>& cells) const
    {
        bool hasGroup = false;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (m_groups.contains({row, column}))
                hasGroup |= !m_groups.contains({row + 1, column});
            else if (isAmount(cells[column]))
                return false;
        }
        return hasGroup;
    }

    // A date has hyphens or slashes after its first digit.
    static bool isAmount(std::string_view text)
    {
        for (std::size_t at = 0; at < text.size();) {
            if (u_isalpha(readCodePoint(text, at)) != 0)
                return false;
        }
        const auto digits = std::ranges::find_if(text, isDigit);
        return digits != text.end() &&
               std::count_if(digits, text.end(), [](char c) { return contains("-/:", c); }) < 2;
    }

    std::set<std::pair<LineNumber, std::size_t>> m_groups; // A range that is merged across starts at each.
    std::vector<MergedRange> m_ranges;                     // The next one to begin is last.
    std::map<std::size_t, Label> m_open;
};

} // namespace

CellGrid::CellGrid(std::string source, std::uint64_t mostBytes, std::optional<std::uint64_t> previewBytes)
    : m_source(std::move(source)), m_mostBytes(mostBytes), m_previewBytes(previewBytes),
      m_spool(m_source, mostBytes + (maxSheetRows * sizeof(RowHeader)))
{
    m_spool.allowLongLines();
}

void CellGrid::addText(CellPlace place, std::string_view text)
{
    if (text.empty())
        return;
    if (place.row > maxSheetRows || place.column >= maxColumns)
        throw Error(TextError::SheetTooLarge, m_source);
    if (place.row > m_header.row) {
        endRow();
        m_header = {place.row, place.column, place.column};
    } else if (place.row < m_header.row || place.column <= m_header.lastColumn || place.row < 1) {
        throw Error(TextError::DamagedWorkbook, m_source, referenceOf(place) + " is out of order");
    }
    for (; m_header.lastColumn < place.column; ++m_header.lastColumn)
        m_cells += '\0';
    appendCell(m_cells, text);
    if (m_cells.size() > maxRecordBytes)
        throw Error(TextError::RecordTooLarge, m_source);
}

void CellGrid::addNumber(CellPlace place, std::string_view digits)
{
    addText(place, digits);
    if (!contains(digits, '.') || contains(digits, ':'))
        return;
    m_hasDecimalPoint.resize(std::max(m_hasDecimalPoint.size(), place.column + 1));
    m_hasDecimalPoint[place.column] = true;
}

void CellGrid::addFormulaWithoutResult(CellPlace place)
{
    if (m_formulasWithoutResult++ == 0)
        m_firstWithoutResult = place;
}

void CellGrid::merge(const MergedRange& range)
{
    if (m_merges.size() == maxMergedRanges)
        throw Error(TextError::SheetTooLarge, m_source);
    m_merges.push_back(range);
}

void CellGrid::endRow()
{
    if (m_cells.empty())
        return;
    m_header.bytes = m_cells.size();
    m_pending.append(reinterpret_cast<const char*>(&m_header), sizeof m_header).append(m_cells);
    m_cells.clear();
    m_firstColumn = std::min(m_firstColumn, m_header.firstColumn);
    m_lastColumn = std::max(m_lastColumn, m_header.lastColumn);
    RowStarts& starts = m_starts[m_header.firstColumn];
    starts = {starts.rows + 1, std::max(starts.lastColumn, m_header.lastColumn)};
    // One stray cell far to the right makes every line long.
    if (++m_filledRows * (m_lastColumn - m_firstColumn) > m_mostBytes)
        throw Error(TextError::TextTooLarge, m_source);
    if (m_pending.size() >= gridBufferBytes) {
        m_spool.append(m_pending);
        m_pending.clear();
    }
}

// A few titles or notes may lie wholly to the left of the table.
std::size_t CellGrid::firstColumnOfTable() const
{
    constexpr std::uint64_t mostTitles = 20;
    std::size_t first = m_firstColumn;
    std::size_t reached = m_firstColumn;
    std::uint64_t rowsToLeft = 0;
    for (const auto& [column, starts] : m_starts) {
        if (column > reached && starts.lastColumn > column + (reached - m_firstColumn) &&
            rowsToLeft <= mostTitles && rowsToLeft * 2 < m_filledRows)
            first = column;
        reached = std::max(reached, starts.lastColumn);
        rowsToLeft += static_cast<std::uint64_t>(starts.rows);
    }
    return first;
}

template <typename Visit>
void CellGrid::forEachRow(const Control& control, Visit visit) const
{
    std::size_t wanted = gridBufferBytes;
    for (ByteOffset at = 0; at < m_spool.size();) {
        control.throwIfStopped();
        const std::string bytes = m_spool.file().readAt(at, wanted);
        wanted = gridBufferBytes;
        for (std::string_view rest = bytes; rest.size() >= sizeof(RowHeader);) {
            RowHeader header;
            std::memcpy(&header, rest.data(), sizeof header);
            const std::size_t size = sizeof header + header.bytes;
            if (size > rest.size()) {
                wanted = std::max(wanted, size);
                break;
            }
            visit(header, rest.substr(sizeof header, header.bytes));
            rest.remove_prefix(size);
            at += size;
        }
    }
}

File CellGrid::finish(CellTable& table, const Control& control)
{
    constexpr std::size_t mostKeptMerges = 4096;
    endRow();
    m_spool.append(m_pending);
    if (m_filledRows == 0)
        throw Error(TextError::Empty, m_source);
    m_firstColumn = firstColumnOfTable();
    std::erase_if(m_merges, [&](const MergedRange& range) {
        return range.firstColumn < m_firstColumn || range.firstColumn > m_lastColumn;
    });
    std::ranges::sort(m_merges, {}, &MergedRange::firstRow);
    std::set<LineNumber> headings;
    for (MergedRange& range : m_merges) {
        if (range.firstColumn == m_firstColumn && range.lastColumn >= m_lastColumn &&
            m_lastColumn > m_firstColumn + 1)
            headings.insert(range.firstRow);
        range.lastColumn = std::clamp(range.lastColumn, range.firstColumn, m_lastColumn) - m_firstColumn;
        range.firstColumn -= m_firstColumn;
        if (range.lastColumn > range.firstColumn && table.mergedAcross.size() < mostKeptMerges)
            table.mergedAcross.push_back(range);
    }
    table.width = m_lastColumn + 1 - m_firstColumn;
    m_hasDecimalPoint.resize(m_lastColumn + 1);
    table.hasDecimalPoint.assign(m_hasDecimalPoint.end() - static_cast<std::ptrdiff_t>(table.width),
                                 m_hasDecimalPoint.end());
    table.formulasWithoutResult = m_formulasWithoutResult;
    table.firstFormulaWithoutResult = referenceOf(m_firstWithoutResult);

    MergedLabels labels(m_merges);
    Spool text(m_source, m_mostBytes);
    std::string lines;
    std::string line;
    LineNumber next = 1;
    forEachRow(control, [&](const RowHeader& header, std::string_view cells) {
        line.assign(header.firstColumn - std::min(header.firstColumn, m_firstColumn), '\0').append(cells);
        // A row to the left of the table, or merged from side to side, must not pass for a record.
        if (header.lastColumn > m_firstColumn ||
            (header.lastColumn == m_firstColumn && !headings.contains(header.row))) {
            line.append(m_lastColumn - header.lastColumn, '\0');
            if (labels.mayTouch(header.row))
                labels.fillIn(header.row, line);
        }
        std::ranges::replace(line, '\0', ',');
        lines.append(static_cast<std::size_t>(header.row - next), '\n').append(line) += '\n';
        next = header.row + 1;
        if (lines.size() >= gridBufferBytes) {
            text.append(lines);
            lines.clear();
        }
    });
    text.append(lines);
    return text.finish();
}

} // namespace rowmend
