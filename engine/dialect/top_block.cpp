#include "engine/dialect/top_block.h"

#include "engine/dialect/decoration.h"
#include "engine/dialect/header_names.h"
#include "engine/dialect/value_shape.h"
#include "engine/text/ascii.h"
#include "engine/text/decoder.h"
#include "engine/text/error.h"
#include "engine/text/lines.h"
#include "engine/text/utf8.h"

namespace rowmend {
namespace {

struct TopRow {
    MarginLine line;
    std::vector<std::string> cells;
    bool decoration = false;
};

// The rows from `first` to `last` are the header.
struct HeaderPlace {
    std::size_t first = 0;
    std::size_t last = 0;
};

std::size_t countNames(const TopRow& row)
{
    return static_cast<std::size_t>(std::ranges::count_if(row.cells, isNameLike));
}

std::string asUtf8(std::string text, const std::string& strayEncoding)
{
    if (isValidUtf8(text))
        return text;
    return Decoder(strayEncoding.empty() || !isValidUtf8(Decoder(strayEncoding).decode(text)) ? "ISO-8859-1"
                                                                                              : strayEncoding)
        .decode(text);
}

class TopReader {
public:
    TopReader(std::size_t width, const BodyTypes& types, const Syntax& syntax)
        : m_width(width), m_types(types), m_parser(syntax)
    {
    }

    void read(std::string_view head, const DialectChoices& choices, const std::string& strayEncoding);
    std::optional<HeaderPlace> findHeader() const;
    HeaderPlace headerAt(LineNumber line) const;
    void fill(const HeaderPlace& place, Dialect& dialect) const;

private:
    TopRow readRow(std::string_view rest, bool unwrap, const std::string& strayEncoding) const;
    bool isRecord(const TopRow& row) const;
    bool isUnitsRow(const TopRow& row) const;
    std::optional<HeaderPlace> amongTyped() const;
    std::optional<HeaderPlace> amongWords() const;
    std::optional<HeaderPlace> damagedAbove(std::size_t firstRecord) const;
    HeaderPlace withPieces(std::size_t first) const;

    std::size_t m_width;
    const BodyTypes& m_types;
    FieldParser m_parser;
    std::vector<TopRow> m_rows;
};

TopRow TopReader::readRow(std::string_view rest, bool unwrap, const std::string& strayEncoding) const
{
    const StrictRecord record = m_parser.parse(rest);
    const std::size_t end = record.valid() && record.fields == m_width ? record.end : findLineEnd(rest);
    TopRow row;
    row.line.range.end = skipLineEnd(rest, end);
    row.line.lines = countLines(rest.substr(0, row.line.range.end));
    row.line.text = asUtf8(withoutInvisibles(rest.substr(0, end)), strayEncoding);
    const std::string& text = row.line.text;
    row.cells = m_parser.values(text);
    if (const auto inner = unwrapLine(text); unwrap && inner && row.cells.size() < m_width)
        row.cells = m_parser.values(*inner);
    const bool empty =
        std::ranges::all_of(row.cells, [](const std::string& cell) { return trimmed(cell).empty(); });
    if (isBlankLine(text) || (empty && m_width > 1))
        row.line.role = MarginRole::Blank;
    else if (isRuler(text, m_parser.syntax().delimiter))
        row.line.role = MarginRole::Ruler;
    else if (separatorHint(text) ||
             (isComment(text) && (row.cells.size() != m_width || m_types.isSparse(row.cells) ||
                                  (m_width == 1 && text.starts_with("# ")))))
        row.line.role = MarginRole::Comment;
    row.decoration = row.line.role != MarginRole::Title;
    return row;
}

void TopReader::read(std::string_view head, const DialectChoices& choices, const std::string& strayEncoding)
{
    constexpr LineNumber rowsOfText = 60;
    LineNumber left = rowsOfText + choices.headerLine.value_or(0);
    for (LineStart at; at.offset < head.size() && left > 0;) {
        TopRow row = readRow(head.substr(at.offset), choices.unwrapLines, strayEncoding);
        row.line.range = {at.offset, at.offset + row.line.range.end};
        row.line.firstLine = at.line;
        at = {row.line.range.end, at.line + row.line.lines};
        left -= row.decoration && m_rows.size() < 10'000 ? 0 : 1;
        m_rows.push_back(std::move(row));
    }
}

bool TopReader::isRecord(const TopRow& row) const
{
    if (row.decoration)
        return false;
    const BodyTypes::Votes votes = m_types.vote(row.cells);
    if (row.cells.size() == m_width && !m_types.isSparse(row.cells))
        return votes.data >= votes.names;
    // A damaged or thinly filled record still starts as records do.
    return votes.names == 0 &&
           (votes.data >= 2 || (votes.data == 1 && m_types.isTyped(0) && row.cells.size() > 1 &&
                                m_types.vote(std::span(row.cells).first(1)).data == 1));
}

// A header that was split takes the lines that make up its count.
HeaderPlace TopReader::withPieces(std::size_t first) const
{
    std::string text = m_rows[first].line.text;
    std::size_t last = first;
    for (std::size_t next = first + 1; next < m_rows.size() && m_parser.values(text).size() < m_width;
         ++next) {
        if (std::ranges::any_of(m_rows[next].cells, isNumberLike))
            break;
        text += '\n' + m_rows[next].line.text;
        last = m_parser.values(text).size() == m_width ? next : first;
    }
    // A break in the last name leaves a few words that no record could start with.
    if (m_width > 1 && last + 2 < m_rows.size() && m_types.isTyped(0) &&
        m_parser.values(text).size() == m_width) {
        const TopRow& orphan = m_rows[last + 1];
        if (!orphan.decoration && orphan.cells.size() == 1 && orphan.line.text.size() <= 30 &&
            !hasDigit(orphan.line.text) && m_rows[last + 2].cells.size() == m_width &&
            isRecord(m_rows[last + 2]))
            ++last;
    }
    return {first, last};
}

std::optional<HeaderPlace> TopReader::damagedAbove(std::size_t firstRecord) const
{
    for (std::size_t index = 0; index < firstRecord; ++index) {
        const TopRow& row = m_rows[index];
        if (row.decoration || countNames(row) == 0 || std::ranges::any_of(row.cells, isNumberLike))
            continue;
        if (const HeaderPlace place = withPieces(index); place.last > index && row.cells.size() > 1)
            return place;
    }
    for (std::size_t index = firstRecord; index-- > 0;) {
        const TopRow& row = m_rows[index];
        if (row.decoration || std::ranges::any_of(row.cells, isNumberLike))
            continue;
        const bool otherDelimiter =
            row.cells.size() == 1 && m_width >= 3 &&
            readHeaderNames(row.line.text, m_parser.syntax(), m_width).damage == HeaderDamage::Mended;
        const bool fewNames =
            row.cells.size() == m_width && countNames(row) > 0 && (index == 0 || m_width == 2);
        if (otherDelimiter || fewNames || (countNames(row) >= 2 && countNames(row) * 2 >= m_width))
            return HeaderPlace{index, index};
    }
    return std::nullopt;
}

std::optional<HeaderPlace> TopReader::amongTyped() const
{
    const auto firstRecord = static_cast<std::size_t>(
        std::ranges::find_if(m_rows, [this](const TopRow& row) { return isRecord(row); }) - m_rows.begin());
    std::optional<std::size_t> best;
    bool gap = false;
    for (std::size_t index = 0; index < firstRecord; ++index) {
        const TopRow& row = m_rows[index];
        gap |= row.line.role == MarginRole::Blank;
        if (row.decoration || row.cells.size() != m_width || m_types.isSparse(row.cells))
            continue;
        // Names stand above their units, but below a gap or a thinner row of group headings.
        if (!best || isComment(m_rows[*best].line.text) ||
            (gap && row.cells != m_rows[*best].cells && countNames(row) >= countNames(m_rows[*best])) ||
            countNames(row) * 3 > countNames(m_rows[*best]) * 4)
            best = index;
        gap = false;
    }
    // A damaged header above a row of units, or above its own repeat, is still the header.
    if (best)
        return withPieces(*best);
    return damagedAbove(firstRecord);
}

std::optional<HeaderPlace> TopReader::amongWords() const
{
    std::optional<std::size_t> thin;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const TopRow& row = m_rows[index];
        if (row.decoration)
            continue;
        if (row.cells.size() != m_width) {
            const HeaderPlace place = withPieces(index);
            const bool prose =
                std::ranges::any_of(row.cells, [](const std::string& cell) { return cell.starts_with(' '); });
            if ((place.last > index && row.cells.size() > 1) ||
                (!prose && countNames(row) >= 3 && countNames(row) * 3 >= m_width * 2))
                return place;
        } else if (m_types.isSparse(row.cells)) {
            thin = thin.value_or(index);
        } else {
            // With no numbers to go by, a padded title is believed only above a full row of distinct names.
            const bool full =
                countNames(row) == m_width && std::set(row.cells.begin(), row.cells.end()).size() == m_width;
            const std::size_t chosen =
                thin && !(full && !m_rows[*thin].cells.front().empty() && m_types.recurring(row.cells) == 0)
                    ? *thin
                    : index;
            const bool recurs =
                m_types.recurring(m_rows[chosen].cells) >= std::max<std::size_t>(1, m_width / 3);
            const bool numbers = std::ranges::all_of(m_rows[chosen].cells, isNumberLike);
            return recurs || numbers ? std::nullopt : std::optional(HeaderPlace{chosen, chosen});
        }
    }
    return thin ? std::optional(HeaderPlace{*thin, *thin}) : std::nullopt;
}

std::optional<HeaderPlace> TopReader::findHeader() const
{
    for (std::size_t index = 0; index < m_rows.size() && isComment(m_rows[index].line.text); ++index) {
        if (commentedNames(m_rows[index].line.text, m_parser.syntax()).size() == m_width)
            return HeaderPlace{index, index};
    }
    return m_types.anyTyped() ? amongTyped() : amongWords();
}

HeaderPlace TopReader::headerAt(LineNumber line) const
{
    const auto row = std::ranges::find(m_rows, line, [](const TopRow& each) { return each.line.firstLine; });
    if (row == m_rows.end() || isBlankLine(row->line.text))
        throw Error(Problem::NoSuchHeaderLine, std::to_string(line));
    return withPieces(static_cast<std::size_t>(row - m_rows.begin()));
}

bool TopReader::isUnitsRow(const TopRow& row) const
{
    constexpr std::size_t longestUnit = 20;
    if (row.decoration || row.cells.size() != m_width || m_width < 2)
        return false;
    const BodyTypes::Votes votes = m_types.vote(row.cells);
    const auto bracketed = [](std::string_view cell) {
        return cell.size() > 2 && contains("[(", cell.front()) && contains("])", cell.back());
    };
    const bool allBracketed = std::ranges::all_of(
        row.cells, [&](const std::string& cell) { return cell.empty() || bracketed(cell); });
    // Words in the columns of numbers alone do not make units: a record's own name would stand beside them.
    std::size_t wordsElsewhere = 0;
    std::size_t gaps = 0;
    for (std::size_t column = 0; column < m_width; ++column) {
        const std::string& cell = row.cells[column];
        if (cell.size() > longestUnit || (isNullMarker(cell) && cell != "-"))
            return false;
        gaps += cell.empty() && m_types.isAlwaysFilled(column) ? 1 : 0;
        wordsElsewhere += !m_types.isTyped(column) && !row.cells[column].empty() ? 1 : 0;
    }
    const bool keyIsTyped = m_types.isTyped(0);
    return votes.data == 0 && m_types.recurring(row.cells) == 0 &&
           ((allBracketed && votes.names > 0) || (gaps >= 2 && wordsElsewhere == 0) ||
            (votes.names >= 2 && m_types.rows() >= 4 &&
             (wordsElsewhere == 0 || (keyIsTyped && votes.names >= 3))));
}

void TopReader::fill(const HeaderPlace& place, Dialect& dialect) const
{
    for (std::size_t index = 0; index < place.first; ++index)
        dialect.top.push_back(m_rows[index].line);

    MarginLine header = m_rows[place.first].line;
    header.role = MarginRole::Header;
    for (std::size_t index = place.first + 1; index <= place.last; ++index) {
        header.text += '\n' + m_rows[index].line.text;
        header.lines += m_rows[index].line.lines;
        header.range.end = m_rows[index].line.range.end;
    }
    HeaderNames names{commentedNames(header.text, dialect.syntax), HeaderDamage::None};
    if (names.names.size() != m_width)
        names = readHeaderNames(header.text, dialect.syntax, m_width);
    dialect.columns = std::move(names.names);
    dialect.headerDamage = names.damage;
    dialect.headerLine = header.firstLine;
    dialect.top.push_back(std::move(header));

    const auto folded = [](std::vector<std::string> cells) {
        std::ranges::transform(cells, cells.begin(), foldName);
        std::ranges::sort(cells);
        return cells;
    };
    constexpr std::size_t mostUnitRows = 3;
    for (std::size_t index = place.last + 1; index < std::min(m_rows.size(), place.last + 1 + mostUnitRows);
         ++index) {
        MarginLine line = m_rows[index].line;
        if (line.role != MarginRole::Ruler || m_width == 1) {
            if (!isUnitsRow(m_rows[index]) || folded(m_rows[index].cells) == folded(dialect.columns))
                break;
            line.role = MarginRole::Units;
        }
        dialect.top.push_back(std::move(line));
    }
    dialect.body = {dialect.top.back().range.end, dialect.top.back().firstLine + dialect.top.back().lines};
}

} // namespace

std::string withoutInvisibles(std::string_view text)
{
    while (text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());
    std::string visible(text);
    std::erase(visible, '\0');
    return visible;
}

void readTopBlock(std::string_view head, std::size_t width, const BodyTypes& types,
                  const DialectChoices& choices, const std::string& strayEncoding, Dialect& dialect)
{
    if (choices.headerLine != 0) {
        TopReader reader(width, types, dialect.syntax);
        reader.read(head, choices, strayEncoding);
        if (const auto place =
                choices.headerLine ? reader.headerAt(*choices.headerLine) : reader.findHeader())
            reader.fill(*place, dialect);
    }
    while (dialect.columns.size() < width)
        dialect.columns.push_back(madeUpName(dialect.columns.size()));
}

} // namespace rowmend
