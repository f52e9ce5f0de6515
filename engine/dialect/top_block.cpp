// Each row above the first record gets a role. The header is found or given, the rows of names below it are
// joined to it or dropped as units, and the text above it is a title. An ambiguous layout raises a question.
#include "engine/dialect/margins.h"

#include "engine/dialect/decoration.h"
#include "engine/dialect/errors.h"

#include <algorithm>

namespace rowmend {
namespace {

std::vector<MarginRow> readTopRows(std::string_view head, const TableContext& table,
                                   const DialectChoices& choices)
{
    constexpr LineNumber rowsOfText = 60;
    constexpr std::size_t mostRows = 10'000;
    std::vector<MarginRow> rows;
    LineNumber left = rowsOfText + choices.headerLastLine.value_or(choices.headerLine.value_or(0));
    for (LineStart at; at.offset < head.size() && left > 0;) {
        const MarginRow& row = rows.emplace_back(readMarginRow(head.substr(at.offset), at, table));
        at = {row.line.range.end, at.line + row.line.lines};
        left -= row.decoration && rows.size() < mostRows ? 0 : 1;
    }
    return rows;
}

LineNumber lastLineOf(const MarginRow& row)
{
    return row.line.firstLine + row.line.lines - 1;
}

class TopBlockReader {
public:
    TopBlockReader(std::string_view head, const TableContext& table, const DialectChoices& choices)
        : m_table(table), m_choices(choices), m_rows(readTopRows(head, table, choices))
    {
    }

    TopBlock read();

private:
    void readGiven();
    void readFound(const HeaderPlace& place);
    void takeTitlesOnly();
    void take(const HeaderPlace& header, bool stacked, std::size_t lastBelow);
    void askAboutTitles(const HeaderPlace& header, bool stacked);
    Answer answerFor(const HeaderPlace& header, bool stacked = false) const;
    std::size_t rowAt(LineNumber line) const;

    const TableContext& m_table;
    const DialectChoices& m_choices;
    std::vector<MarginRow> m_rows;
    TopBlock m_block;
};

const Answer noHeader{.choices = {.headerLine = 0}};

Answer TopBlockReader::answerFor(const HeaderPlace& header, bool stacked) const
{
    return {.choices = {.headerLine = m_rows[header.first].line.firstLine,
                        .headerLastLine =
                            stacked ? std::optional(lastLineOf(m_rows[header.last])) : std::nullopt}};
}

std::size_t TopBlockReader::rowAt(LineNumber line) const
{
    const auto row =
        std::ranges::find_if(m_rows, [&](const MarginRow& each) { return lastLineOf(each) >= line; });
    if (row == m_rows.end())
        throw Error(DialectError::NoSuchHeaderLine, std::to_string(line));
    return static_cast<std::size_t>(row - m_rows.begin());
}

void TopBlockReader::take(const HeaderPlace& header, bool stacked, std::size_t lastBelow)
{
    for (std::size_t index = 0; index < header.first; ++index)
        m_block.lines.push_back(m_rows[index].line);

    const auto own = std::span(m_rows).subspan(header.first, header.last + 1 - header.first);
    MarginLine& line = m_block.lines.emplace_back(own.front().line);
    line.role = MarginRole::Header;
    for (const MarginRow& row : own.subspan(1)) {
        line.text += '\n' + row.line.text;
        line.lines += row.line.lines;
        line.range.end = row.line.range.end;
    }
    const Syntax& syntax = m_table.parser.syntax();
    m_block.header = stacked ? HeaderNames{joinHeaderRows(own, m_table.width), HeaderDamage::Stacked}
                             : HeaderNames{commentedNames(line.text, syntax)};
    if (m_block.header.names.size() != m_table.width)
        m_block.header = readHeaderNames(line.text, syntax, m_table.width, m_choices.unnamedColumn);

    for (std::size_t index = header.last + 1; index <= lastBelow; ++index) {
        MarginLine& below = m_block.lines.emplace_back(m_rows[index].line);
        if (!m_rows[index].decoration && !m_rows[index].isLabel())
            below.role = MarginRole::Units;
    }
}

void TopBlockReader::readGiven()
{
    const std::size_t first = rowAt(*m_choices.headerLine);
    if (m_rows[first].line.firstLine != *m_choices.headerLine || isBlankLine(m_rows[first].line.text))
        throw Error(DialectError::NoSuchHeaderLine, std::to_string(*m_choices.headerLine));
    const std::size_t last = m_choices.headerLastLine ? rowAt(*m_choices.headerLastLine) : first;
    const bool stacked = last > first;
    const HeaderPlace header = stacked ? HeaderPlace{first, last} : headerFrom(m_rows, first, m_table);
    take(header, stacked,
         m_choices.detectsMargins ? findRowsBelow(m_rows, header.last, m_table).last : header.last);
}

// A title that is padded with delimiters has the form of a record, and would be delivered as one.
void TopBlockReader::takeTitlesOnly()
{
    const auto above = std::span(m_rows).first(findFirstRecord(m_rows, m_table));
    const auto isTitle = [&](const MarginRow& row) {
        return row.decoration || (row.cells.size() == m_table.width && countFilled(row.cells) == 1 &&
                                  m_table.types.gapsIn(row.cells) >= 2);
    };
    if (above.size() < m_rows.size() && std::ranges::all_of(above, isTitle))
        std::ranges::transform(above, std::back_inserter(m_block.lines), &MarginRow::line);
}

void TopBlockReader::askAboutTitles(const HeaderPlace& header, bool stacked)
{
    const std::vector<std::string>& names = m_block.header.names;
    // A full row of one repeated name is a poor header, but no title.
    const bool hasGaps = stacked || countFilled(names) < names.size();
    const bool namesFew = hasGaps && countBadNames(names, m_table) * 2 > countUsedColumns(m_table);
    const bool isTitle =
        !stacked && m_table.width > 1 && m_rows[header.first].isLabel() && countBadNames(names, m_table) > 0;
    // A page of titles above a few records is more likely a file whose delimiter or width is misread.
    constexpr std::ptrdiff_t manyTitles = 20;
    const auto titles = std::ranges::count(m_block.lines, MarginRole::Title, &MarginLine::role);
    const bool dropsMost = titles >= manyTitles && titles > static_cast<std::ptrdiff_t>(m_table.types.rows());
    if (!namesFew && !dropsMost && !(isTitle && countUsedColumns(m_table) > 1))
        return;
    m_block.question = {dropsMost ? QuestionReason::HeaderEndIsUnclear : QuestionReason::NoNamesBelowTitles,
                        {answerFor(header, stacked), noHeader}};
    if (isTitle && m_table.width > 2)
        std::ranges::reverse(m_block.question->answers);
    // Names that are numbers or dates pass for the first record.
    if (const std::size_t next = findFirstRecord(m_rows, m_table); next > header.last && next < m_rows.size())
        m_block.question->answers.push_back(answerFor({next, next}));
}

void TopBlockReader::readFound(const HeaderPlace& place)
{
    const RowsBelow below = findRowsBelow(m_rows, place.last, m_table);
    HeaderPlace header = place;
    bool stacked = false;
    if (place.first == place.last && m_rows[place.first].cells.size() == m_table.width) {
        const auto isComplete = [&](const MarginRow& row) {
            return !row.decoration && countBadNames(row.cells, m_table) == 0;
        };
        const auto rows = std::span(m_rows).subspan(place.first, below.last + 1 - place.first);
        if (const auto complete = std::ranges::find_if(rows, isComplete); complete != rows.end()) {
            header.first = header.last = place.first + static_cast<std::size_t>(complete - rows.begin());
        } else if (const auto start = findStackStart(m_rows, place.first, below.last, m_table)) {
            header = {*start, below.last};
            stacked = true;
        }
    }
    take(header, stacked, below.last);
    if (below.unclear)
        m_block.question = {QuestionReason::HeaderEndIsUnclear,
                            {answerFor(header, stacked), answerFor({header.first, *below.unclear}, true),
                             answerFor({*below.unclear, *below.unclear})}};
    else
        askAboutTitles(header, stacked);
}

TopBlock TopBlockReader::read()
{
    if (m_choices.headerLine == 0) {
        if (m_choices.detectsMargins)
            takeTitlesOnly();
    } else if (m_choices.headerLine) {
        readGiven();
    } else {
        const HeaderSearch search = findHeader(m_rows, m_table);
        if (search.header)
            readFound(*search.header);
        if (search.doubtful) {
            m_block.question = {QuestionReason::FirstRowIsLikeRecords,
                                {answerFor({*search.doubtful, *search.doubtful}), noHeader}};
            if (!search.header)
                std::ranges::reverse(m_block.question->answers);
        }
    }
    for (std::vector<std::string>& names = m_block.header.names; names.size() < m_table.width;)
        names.push_back(madeUpName(names.size()));
    return std::move(m_block);
}

} // namespace

TopBlock readTopBlock(std::string_view head, const TableContext& table, const DialectChoices& choices)
{
    return TopBlockReader(head, table, choices).read();
}

} // namespace rowmend
