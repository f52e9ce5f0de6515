// Walks up from the end of the file over the rows that could not be records. They are notes from the first
// empty row on, or from a padded row that plainly starts a note, provided that at least one of them reads as
// a note. Lines that could be further paragraphs of the last record's free text are left to the solver.
#include "engine/dialect/bottom_block.h"

#include "engine/dialect/decoration.h"
#include "engine/dialect/priors.h"
#include "engine/dialect/value_shape.h"
#include "engine/text/ascii.h"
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

BodyTypes::Votes voteOnKey(const MarginRow& row, const TableContext& form)
{
    return form.types.vote(std::span(row.cells).first(1));
}

// Two stray quotes can make one cell of several records.
bool holdsRecords(const MarginRow& row, const TableContext& form)
{
    std::size_t records = 0;
    forEachLine(row.line.text, [&](std::string_view line) {
        records += countOf(line, form.parser.syntax().delimiter) + 1 == form.width && hasDigit(line) ? 1 : 0;
    });
    return records > 1;
}

bool couldBeNote(const MarginRow& row, const TableContext& form)
{
    if (row.decoration)
        return true;
    const BodyTypes& types = form.types;
    const BodyTypes::Votes key = voteOnKey(row, form);
    const bool isPadded = row.cells.size() == form.width;
    if (!isPadded && trailerCount(wordsIn(row)))
        return true;
    if (key.data > 0 || holdsRecords(row, form))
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
    if (filled * 2 > form.width)
        return false;
    return isPadded ? votes.data == 0 && types.gapsIn(row.cells) > 0 : key.names > 0 || votes.data == 0;
}

bool readsAsNote(const MarginRow& row, const TableContext& form)
{
    const std::string words = wordsIn(row);
    const bool isSentence = std::ranges::any_of(
        row.cells, [](const std::string& cell) { return countWords(cell) >= threshold::wordsInSentence; });
    return !row.decoration &&
           (isSentence || startsNote(words) || isFooter(words) || voteOnKey(row, form).names > 0);
}

// With no empty row above it, a row that has only a name may be a record whose figures are missing.
bool startsNotesAtOnce(const MarginRow& row, const TableContext& form)
{
    if (row.cells.size() != form.width || !row.isLabel() || form.types.gapsIn(row.cells) == 0)
        return false;
    const std::string& text = row.cells.front();
    const bool isSentence = countWords(text) >= threshold::wordsInSentence;
    return startsNote(text) ||
           (isSentence &&
            (voteOnKey(row, form).names > 0 ||
             (trimmed(text).ends_with('.') && countWords(text) >= 2 * threshold::wordsInSentence)));
}

bool couldContinue(const MarginRow& record, const MarginRow& next, const TableContext& form)
{
    const char quote = form.parser.syntax().quote;
    const bool isQuoted =
        quote != 0 && (record.line.text.ends_with(quote) || next.line.text.starts_with(quote));
    if (record.cells.size() != form.width)
        return next.cells.size() != form.width;
    return next.cells.size() != form.width && !isQuoted && form.types.isFreeText(form.width - 1);
}

// One padded line of ordinary words may as well be a last record that has only its name.
bool isLoneLabel(std::span<const MarginRow> rows, const TableContext& form)
{
    const auto row = std::ranges::find(rows, false, &MarginRow::decoration);
    return std::ranges::count(rows, false, &MarginRow::decoration) == 1 && row->cells.size() == form.width &&
           voteOnKey(*row, form).names == 0 && !startsNote(wordsIn(*row)) && !isFooter(wordsIn(*row)) &&
           (form.types.isFreeText(0) || countWords(wordsIn(*row)) <= threshold::wordsInSentence);
}

MarginRole roleBelow(const MarginRow& row, const TableContext& form)
{
    const std::string words = wordsIn(row);
    // A spreadsheet's footnote may well speak of a standard error.
    const bool isPadded = row.cells.size() == form.width;
    if (isLogMessage(words) || (!isPadded && mentionsFailure(words)))
        return MarginRole::Error;
    if (trailerCount(words) || (isFooter(words) && !startsNote(words)))
        return MarginRole::Trailer;
    return row.decoration ? row.line.role : MarginRole::Footnote;
}

} // namespace

std::vector<MarginLine> readBottomBlock(std::string_view tail, ByteOffset offset, const TableContext& form,
                                        bool hasTitles)
{
    if (form.width < 2)
        return {};
    std::vector<MarginRow> rows;
    for (LineStart at{offset, 0}; at.offset - offset < tail.size();) {
        const MarginRow& row =
            rows.emplace_back(readMarginRow(tail.substr(at.offset - offset), at, form, true));
        at = {row.line.range.end, at.line + row.line.lines};
    }
    const auto lastRecord = std::find_if_not(rows.rbegin(), rows.rend(),
                                             [&](const MarginRow& row) { return couldBeNote(row, form); });
    const auto firstText =
        std::find_if(lastRecord.base(), rows.end(), [](const MarginRow& row) { return !row.decoration; });
    if (lastRecord == rows.rend() || firstText == rows.end() || couldContinue(*lastRecord, *firstText, form))
        return {};
    const auto first = std::find_if(lastRecord.base(), rows.end(), [&](const MarginRow& row) {
        return row.line.role == MarginRole::Blank || startsNotesAtOnce(row, form);
    });
    if (std::none_of(first, rows.end(), [&](const MarginRow& row) { return readsAsNote(row, form); }))
        return {};
    if (isLoneLabel({first, rows.end()}, form) && !hasTitles)
        return {};
    // An error straight below the records may have cut the last one short, which only the solver can tell.
    if (roleBelow(*firstText, form) == MarginRole::Error)
        return {};
    // A quote that closes below the gap makes all of it part of a value.
    const char quote = form.parser.syntax().quote;
    if (quote != 0 && std::ranges::count(tail.substr(first->line.range.begin - offset), quote) % 2 == 1)
        return {};

    std::vector<MarginLine> lines;
    for (const MarginRow& row : std::span(first, rows.end())) {
        MarginLine& line = lines.emplace_back(row.line);
        line.role = roleBelow(row, form);
        line.firstLine -= first->line.firstLine;
    }
    return lines;
}

} // namespace rowmend
