// Each step of the detection builds on those before it: the delimiter, the quoting, the width at which lines
// were wrapped or cut, the number of columns, and the lines above and below the records. A step that cannot
// tell two readings apart takes one and leaves a question.
#include "engine/dialect/detect_dialect.h"

#include "engine/base/ascii.h"
#include "engine/dialect/decoration.h"
#include "engine/dialect/errors.h"
#include "engine/dialect/guesses.h"
#include "engine/dialect/margins.h"
#include "engine/text/errors.h"
#include "engine/text/lines.h"
#include "engine/text/size_limits.h"
#include "engine/text/terminator.h"

namespace rowmend {
namespace {

using Views = std::vector<std::string_view>;

// Returns whole lines from the start of `piece`: about `bytes` of them, but at least `lines`.
std::string_view opening(std::string_view piece, std::size_t bytes, int lines)
{
    std::size_t end = 0;
    for (int line = 0; end < piece.size() && (line < lines || end < bytes); ++line)
        end = nextLineStart(piece, end);
    return piece.substr(0, end);
}

// Returns a small share of the sample from all over it, which is enough for traits that every line shows.
Views subsample(const std::vector<std::string>& pieces)
{
    constexpr std::size_t slices = 8;
    Views views{opening(pieces.front(), 24 * kibibyte, 80)};
    const std::string_view rest = std::string_view(pieces.front()).substr(views.front().size());
    for (std::size_t slice = 1; slice <= slices; ++slice) {
        const std::string_view piece =
            pieces.size() > 1 ? std::string_view(pieces[slice * (pieces.size() - 1) / slices])
                              : rest.substr(nextLineStart(rest, (slice - 1) * rest.size() / slices));
        if (pieces.size() > 1 || rest.size() > slices * 4 * kibibyte)
            views.push_back(opening(piece, 2 * kibibyte, 4));
    }
    if (views.size() == 1)
        views.front() = pieces.front();
    return views;
}

// Returns the sample without the quotes around whole lines, if enough lines have them.
std::optional<std::vector<std::string>> withLinesUnquoted(const std::vector<std::string>& pieces)
{
    std::size_t lines = 0;
    std::size_t wrapped = 0;
    forEachLine(opening(pieces.front(), 16 * kibibyte, 20), [&](std::string_view line) {
        ++lines;
        wrapped += unquoteLine(withoutLineEnd(line)) ? 1 : 0;
    });
    if (wrapped < 2 || wrapped * 3 < lines)
        return std::nullopt;
    std::vector<std::string> result;
    for (const std::string& piece : pieces) {
        std::string& plain = result.emplace_back();
        forEachLine(piece, [&](std::string_view line) {
            const std::string_view content = withoutLineEnd(line);
            plain.append(unquoteLine(content).value_or(std::string(content))) += '\n';
        });
    }
    return result;
}

// Returns the delimiter. Unquotes the lines of `pieces` if only that makes a table of them.
DelimiterGuess chooseDelimiter(std::vector<std::string>& pieces, const DialectChoices& choices)
{
    constexpr double convincing = 0.8;
    if (auto plain =
            choices.unquotesLines && choices.columns != 1U ? withLinesUnquoted(pieces) : std::nullopt) {
        const DelimiterGuess guess = guessDelimiter(subsample(*plain));
        const std::string_view first = withoutLineEnd(opening(plain->front(), 0, 1));
        const bool prose = countOf(first, guess.delimiter + ' ') * 2 > countOf(first, guess.delimiter);
        if (guess.score >= convincing && guess.onFirstLine && !prose)
            pieces = std::move(*plain);
    }
    if (choices.delimiter)
        return {*choices.delimiter};
    if (choices.columns == 1U)
        return {};
    if (auto hint = separatorHint(withoutLineEnd(opening(pieces.front(), 0, 1))))
        return {*hint};
    const DelimiterGuess guess = guessDelimiter(subsample(pieces));
    // A user who gives several columns has ruled out that there is only one.
    return guess.delimiter.empty() && choices.columns ? DelimiterGuess{guess.rival} : guess;
}

// This check must run before any line is split into fields, which takes many times the line's size.
void requireWithinLimits(const Text& text, const std::vector<std::string>& pieces)
{
    for (const std::string& piece : pieces) {
        forEachLine(piece, [&](std::string_view line) {
            if (line.size() > maxRecordBytes)
                throw Error(TextError::RecordTooLarge, text.origin().path);
        });
    }
    const std::string_view first = opening(pieces.front(), 0, 1);
    for (const char* const delimiter : {",", ";", "\t", "|"}) {
        if (countOf(first, delimiter) >= maxColumns && !first.starts_with('"'))
            throw Error(DialectError::TooManyColumns, text.origin().path);
    }
}

// The lines inside a long quoted value would outvote the records around it.
std::string withLongValuesAbridged(std::string_view piece)
{
    constexpr std::size_t longValue = 1024;
    const auto isBoundary = [&](std::size_t at) {
        return at >= piece.size() || contains(",;|\t\r\n", piece[at]);
    };
    std::string abridged;
    std::size_t copied = 0;
    for (auto open = piece.find('"'); open != std::string_view::npos;) {
        auto close = piece.find('"', open + 1);
        if (!isBoundary(open - 1)) {
            open = close;
            continue;
        }
        while (close != std::string_view::npos && piece.substr(close).starts_with("\"\""))
            close = piece.find('"', close + 2);
        if (close == std::string_view::npos)
            break;
        if (close - open > longValue && isBoundary(close + 1)) {
            abridged.append(piece.substr(copied, open + 1 - copied)) += "a long\nvalue";
            copied = close;
        }
        open = piece.find('"', close + 1);
    }
    return abridged.append(piece.substr(copied));
}

// A giant value says nothing about the dialect, and would be split once for every delimiter that is tried.
std::string withoutGiantLines(std::string piece)
{
    constexpr std::size_t giant = 2 * mebibyte;
    if (piece.size() < giant)
        return piece;
    std::string kept;
    forEachLine(piece, [&](std::string_view line) { kept += line.size() < giant ? line : ""; });
    return kept.empty() ? piece.substr(0, giant) : kept;
}

Question askAboutDelimiter(const DelimiterGuess& guess)
{
    const Answer rival{.choices = {.delimiter = guess.rival}};
    if (guess.delimiter.empty())
        return {QuestionReason::OneStructuredColumn, {{.choices = {.columns = 1}}, rival}};
    return {QuestionReason::TwoDelimitersFit, {{.choices = {.delimiter = guess.delimiter}}, rival}};
}

// Returns the question for a header that has more or fewer names than the records have values.
Question askAboutColumns(const HeaderNames& header, const Layout& layout, const BodyTypes& types)
{
    const Answer byHeader{.choices = {.columns = header.found}};
    const Answer byRecords{.choices = {.columns = layout.width}};
    if (header.found > layout.width)
        return {QuestionReason::TooManyNames,
                header.hasEvidentSplit ? std::vector{byRecords, byHeader} : std::vector{byHeader, byRecords}};
    std::vector<Answer> answers{byRecords};
    if (header.found + 1 == layout.width) {
        // R and pandas write each row's name first, and leave it out of the header.
        const bool hasRowNames = !header.hasEvidentSplit && types.isKey(0);
        answers.insert(hasRowNames ? answers.begin() : answers.end(), {.choices = {.unnamedColumn = 1}});
        if (header.hasEvidentSplit)
            answers.push_back({.choices = {.unnamedColumn = layout.width}});
    }
    answers.insert(layout.hasSplitColumn ? answers.begin() : answers.end(), byHeader);
    return {QuestionReason::TooFewNames, answers};
}

void setTop(Dialect& dialect, const TopBlock& top)
{
    dialect.top = top.lines;
    dialect.columns = top.header.names;
    dialect.headerDamage = top.header.damage;
    for (const MarginLine& line : top.lines) {
        if (line.role == MarginRole::Header)
            dialect.headerLine = line.firstLine;
        dialect.body = {line.range.end, line.firstLine + line.lines};
    }
}

std::vector<MarginLine> findBottom(const Text& text, const Dialect& dialect, const TableContext& table)
{
    const ByteOffset body = dialect.body.offset;
    const std::size_t tailBytes = (32 * kibibyte) + (128 * table.width);
    const ByteOffset begin = std::max(body, text.size() - std::min(text.size(), tailBytes));
    const std::string tail = text.read({begin, text.size()});
    const std::size_t start = begin == body ? 0 : nextLineStart(tail, 0);
    return readBottomBlock(std::string_view(tail).substr(start), begin + start, table,
                           dialect.hasTopLine(MarginRole::Title));
}

// Sets the dialect's syntax and line limits, and undoes in `pieces` what was done to all the lines.
DelimiterGuess detectSyntax(Dialect& dialect, std::vector<std::string>& pieces, const std::string& terminator,
                            const DialectChoices& choices, std::string_view oddLines)
{
    pieces.front() = withLongValuesAbridged(pieces.front());
    DelimiterGuess delimiter = chooseDelimiter(pieces, choices);
    dialect.isQuotedTwice =
        choices.quote.value_or('"') == '"' && halveDoubledQuotes(pieces, delimiter.delimiter);
    const std::string plainOddLines =
        dialect.isQuotedTwice ? "" : withoutTerminators(std::string(oddLines), terminator);
    Views views(pieces.begin(), pieces.end());
    views.push_back(plainOddLines);
    dialect.syntax = guessQuoting(views, delimiter.delimiter, choices);

    views.pop_back();
    const LineWidth lineWidth =
        choices.detectsMargins && terminator.empty() ? guessLineWidth(views, dialect.syntax) : LineWidth();
    dialect.cutAt = lineWidth.cutAt;
    dialect.wrappedAt = choices.detectsHardWrap ? lineWidth.wrappedAt : LineLimit();
    for (std::string& piece : std::span(pieces).first(dialect.wrappedAt.isSet() ? pieces.size() : 0))
        piece = withRecordsUnwrapped(piece, FieldParser(dialect.syntax), lineWidth);
    return delimiter;
}

} // namespace

Detection detectDialect(const Text& text, const std::vector<std::string>& sample,
                        const DialectChoices& choices, std::string_view oddLines)
{
    requireWithinLimits(text, sample);
    std::vector<std::string> pieces;
    pieces.reserve(sample.size());
    const std::string& terminator = text.origin().terminator;
    for (const std::string& piece : sample)
        pieces.push_back(withoutGiantLines(withoutTerminators(withoutInvisibles(piece), terminator)));
    if (pieces.size() == 1 && pieces.front().find_first_not_of(" \t\f\r\n\x1A") == std::string::npos)
        throw Error(TextError::Empty, text.origin().path);

    Dialect dialect;
    DelimiterGuess delimiter;
    const std::optional<CellTable>& cells = text.origin().cells;
    if (cells)
        dialect.syntax = {.delimiter = cells->width > 1 ? "," : "", .escape = '\\'};
    else
        delimiter = detectSyntax(dialect, pieces, terminator, choices, oddLines);

    const Views few = subsample(pieces);
    const Layout layout =
        cells ? Layout{.width = cells->width} : guessLayout(Survey(few, dialect.syntax), choices);
    if (layout.width > maxColumns)
        throw Error(DialectError::TooManyColumns, text.origin().path);
    dialect.syntax.opensWithDelimiter = layout.opensWithDelimiter;
    dialect.syntax.closesWithDelimiter = layout.closesWithDelimiter;
    dialect.omitsTrailingEmpties = layout.omitsTrailingEmpties;

    const Survey survey(few, dialect.syntax);
    const BodyTypes types(survey, layout.width);
    dialect.syntax.terminator = terminator;
    const FieldParser parser(dialect.syntax);
    const TableContext table{parser,
                             types,
                             layout.width,
                             dialect.wrappedAt,
                             choices.unquotesLines && !cells,
                             text.origin().encoding.strayEncoding,
                             dialect.isQuotedTwice,
                             cells ? &*cells : nullptr};
    const TopBlock top = readTopBlock(sample.front(), table, choices);
    setTop(dialect, top);
    if (choices.detectsMargins)
        dialect.bottom = findBottom(text, dialect, table);

    if (!delimiter.rival.empty())
        return {std::move(dialect), askAboutDelimiter(delimiter)};
    if (dialect.headerDamage == HeaderDamage::NamesGuessed && !choices.columns && !cells)
        return {std::move(dialect), askAboutColumns(top.header, layout, types)};
    return {std::move(dialect), top.question};
}

} // namespace rowmend
