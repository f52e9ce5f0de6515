// The search walks up from the end of the file over the rows that could not be records. They are notes from
// the first empty row on, or from a padded row that plainly starts a note, if at least one reads as a note.
// Lines that could be further paragraphs of the last record's free text are left to the solver.
#include "engine/dialect/margins.h"

#include "engine/base/ascii.h"
#include "engine/dialect/decoration.h"
#include "engine/dialect/priors.h"
#include "engine/dialect/value_shape.h"
#include "engine/text/lines.h"

namespace rowmend {
namespace {

std::string wordsIn(const MarginRow& row)
{
    std::string words;
    for (const std::string& cell : row.cells) {
        if (!trimmed(cell).empty())
            words.append(words.empty() ? "" : " ").append(trimmed(cell));
    }
    return words;
}

BodyTypes::Votes voteOnKey(const MarginRow& row, const TableContext& table)
{
    return table.types.vote(std::span(row.cells).first(1));
}

// Two stray quotes can make one cell of several records.
bool holdsRecords(const MarginRow& row, const TableContext& table)
{
    std::size_t records = 0;
    forEachLine(row.line.text, [&](std::string_view line) {
        records +=
            countOf(line, table.parser.syntax().delimiter) + 1 == table.width && hasDigit(line) ? 1 : 0;
    });
    return records > 1;
}

bool couldBeNote(const MarginRow& row, const TableContext& table)
{
    if (row.decoration)
        return true;
    const BodyTypes& types = table.types;
    const BodyTypes::Votes key = voteOnKey(row, table);
    const bool isPadded = row.cells.size() == table.width;
    if (!isPadded && trailerCount(wordsIn(row)))
        return true;
    if (key.data > 0 || holdsRecords(row, table))
        return false;
    const std::size_t filled = countFilled(row.cells);
    const BodyTypes::Votes votes = types.vote(row.cells);
    // The commas of a sentence make cells that start with a space.
    const bool isProse = std::ranges::all_of(std::span(row.cells).subspan(1), [](const std::string& cell) {
        return cell.empty() || cell.starts_with(' ');
    });
    if (filled == 1)
        return votes.data == 0 && (!isPadded || !types.isMostlyLabels());
    if (isProse)
        return !isPadded || votes.names > votes.data;
    if (filled * 2 > table.width)
        return false;
    return isPadded ? votes.data == 0 && types.gapsIn(row.cells) > 0 : key.names > 0 || votes.data == 0;
}

bool readsAsNote(const MarginRow& row, const TableContext& table)
{
    const std::string words = wordsIn(row);
    const bool isSentence = std::ranges::any_of(
        row.cells, [](const std::string& cell) { return countWords(cell) >= threshold::wordsInSentence; });
    return !row.decoration &&
           (isSentence || startsNote(words) || isFooter(words) || voteOnKey(row, table).names > 0);
}

// With no empty row above it, a row that has only a name may be a record whose figures are missing.
bool startsNotesAtOnce(const MarginRow& row, const TableContext& table)
{
    if (row.cells.size() != table.width || !row.isLabel() || table.types.gapsIn(row.cells) == 0)
        return false;
    const std::string& text = row.cells.front();
    const bool isSentence = countWords(text) >= threshold::wordsInSentence;
    return startsNote(text) ||
           (isSentence &&
            (voteOnKey(row, table).names > 0 ||
             (trimmed(text).ends_with('.') && countWords(text) >= 2 * threshold::wordsInSentence)));
}

bool couldContinue(const MarginRow& record, const MarginRow& next, const TableContext& table)
{
    if (table.cells != nullptr)
        return false;
    const char quote = table.parser.syntax().quote;
    const bool isQuoted =
        quote != 0 && (record.line.text.ends_with(quote) || next.line.text.starts_with(quote));
    if (record.cells.size() != table.width)
        return next.cells.size() != table.width;
    return next.cells.size() != table.width && !isQuoted && table.types.isFreeText(table.width - 1);
}

// One padded line of ordinary words may as well be a last record that has only its name.
bool isLoneLabel(std::span<const MarginRow> rows, const TableContext& table)
{
    const auto row = std::ranges::find(rows, false, &MarginRow::decoration);
    return std::ranges::count(rows, false, &MarginRow::decoration) == 1 && row->cells.size() == table.width &&
           voteOnKey(*row, table).names == 0 && !startsNote(wordsIn(*row)) && !isFooter(wordsIn(*row)) &&
           (table.types.isFreeText(0) || countWords(wordsIn(*row)) <= threshold::wordsInSentence);
}

MarginRole roleBelow(const MarginRow& row, const TableContext& table)
{
    const std::string words = wordsIn(row);
    // A spreadsheet's footnote may well speak of a standard error.
    const bool isPadded = row.cells.size() == table.width;
    if (isLogMessage(words) || (!isPadded && mentionsFailure(words)))
        return MarginRole::Error;
    if (trailerCount(words) || (isFooter(words) && !startsNote(words)))
        return MarginRole::Trailer;
    return row.decoration ? row.line.role : MarginRole::Footnote;
}

} // namespace

std::vector<MarginLine> readBottomBlock(std::string_view tail, ByteOffset offset, const TableContext& table,
                                        bool hasTitles)
{
    if (table.width < 2)
        return {};
    std::vector<MarginRow> rows;
    for (LineStart at{offset, 0}; at.offset - offset < tail.size();) {
        const MarginRow& row =
            rows.emplace_back(readMarginRow(tail.substr(at.offset - offset), at, table, true));
        at = {row.line.range.end, at.line + row.line.lines};
    }
    const auto lastRecord = std::find_if_not(rows.rbegin(), rows.rend(),
                                             [&](const MarginRow& row) { return couldBeNote(row, table); });
    const auto firstText =
        std::find_if(lastRecord.base(), rows.end(), [](const MarginRow& row) { return !row.decoration; });
    if (lastRecord == rows.rend() || firstText == rows.end() || couldContinue(*lastRecord, *firstText, table))
        return {};
    const auto first = std::find_if(lastRecord.base(), rows.end(), [&](const MarginRow& row) {
        return row.line.role == MarginRole::Blank || startsNotesAtOnce(row, table);
    });
    if (std::none_of(first, rows.end(), [&](const MarginRow& row) { return readsAsNote(row, table); }))
        return {};
    if (isLoneLabel({first, rows.end()}, table) && !hasTitles)
        return {};
    // An error straight below the records may have cut the last one short, which only the solver can tell.
    if (roleBelow(*firstText, table) == MarginRole::Error)
        return {};
    // A quote that closes below the gap makes all of it part of a value.
    const char quote = table.parser.syntax().quote;
    if (quote != 0 && std::ranges::count(tail.substr(first->line.range.begin - offset), quote) % 2 == 1)
        return {};

    std::vector<MarginLine> lines;
    for (const MarginRow& row : std::span(first, rows.end())) {
        MarginLine& line = lines.emplace_back(row.line);
        line.role = roleBelow(row, table);
        line.firstLine -= first->line.firstLine;
    }
    return lines;
}

} // namespace rowmend
