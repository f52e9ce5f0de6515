#include "engine/dialect/quoting_guess.h"

#include "engine/dialect/survey.h"
#include "engine/text/ascii.h"
#include "engine/text/lines.h"

#include <tuple>

namespace rowmend {
namespace {

using Pieces = std::span<const std::string_view>;

// Counts of rows, each a witness for or against a quote character.
struct QuoteEvidence {
    std::size_t guardsDelimiter = 0; // The field count is right only thanks to the quotes.
    std::size_t guardsOther = 0;     // A line break or a doubled quote stands inside them.
    std::size_t doubled = 0;
    std::size_t needless = 0;
    std::size_t stray = 0;
    std::size_t broken = 0;
    bool systematic = false; // Some column is quoted whatever it holds.

    std::size_t against() const { return stray + broken + needless; }
};

bool occurs(Pieces pieces, char c)
{
    return std::ranges::any_of(pieces, [&](std::string_view piece) { return contains(piece, c); });
}

QuoteEvidence gather(Pieces pieces, const Syntax& syntax)
{
    const Survey survey(pieces, syntax);
    const std::size_t width = survey.usualWidth();
    QuoteEvidence evidence;
    std::vector<std::size_t> quoted(width);
    std::vector<std::size_t> bare(width);
    std::vector<Field> fields;
    for (const Row& row : survey.rows()) {
        evidence.broken += row.faults.brokenQuotes > 0 ? 1 : 0;
        evidence.stray += row.faults.brokenQuotes == 0 && row.faults.strayQuotes > 0 ? 1 : 0;
        survey.parser().split(row.text, fields);
        bool delimiter = false;
        bool doubled = false;
        bool anyQuoted = false;
        for (std::size_t column = 0; column < fields.size(); ++column) {
            const Field& field = fields[column];
            const bool enclosed =
                field.quoted || (field.raw.size() > 1 && field.raw.starts_with(syntax.quote) &&
                                 field.raw.ends_with(syntax.quote));
            if (fields.size() == width && !field.raw.empty() && (enclosed || row.faults.brokenQuotes == 0))
                ++(enclosed ? quoted : bare)[column];
            anyQuoted |= field.quoted;
            delimiter |= field.quoted && !syntax.delimiter.empty() && contains(field.raw, syntax.delimiter);
            doubled |= field.quoted && field.escaped && contains(field.raw, syntax.quote);
        }
        if (&row == survey.rows().data()) {
            const auto count = static_cast<std::size_t>(std::ranges::count_if(fields, &Field::quoted));
            evidence.systematic = count >= 3 && count + 1 >= fields.size();
        }
        const bool breaks = findLineEnd(row.text) < row.text.size();
        evidence.doubled += doubled && !row.faults.any() ? 1 : 0;
        if (delimiter && !breaks && fields.size() == width)
            ++evidence.guardsDelimiter;
        else if (!row.faults.any() && anyQuoted)
            ++(doubled || breaks || delimiter ? evidence.guardsOther : evidence.needless);
    }
    for (std::size_t column = 0; column < width; ++column) {
        // The header may be written by other rules than the body.
        const std::size_t unquoted = bare[column] - std::min<std::size_t>(bare[column], 1);
        evidence.systematic |= quoted[column] >= (syntax.quote == '"' ? 2U : 3U) &&
                               quoted[column] >= 9 * unquoted && quoted[column] * 5 >= survey.rows().size();
    }
    return evidence;
}

bool isQuoting(const QuoteEvidence& evidence)
{
    return evidence.systematic ||
           (evidence.guardsDelimiter > 0 && evidence.guardsDelimiter * 100 >= evidence.against()) ||
           (evidence.guardsOther > 0 && evidence.guardsOther >= evidence.against());
}

// Real escaping mends rows that are otherwise broken, and puts no backslash before an ordinary letter.
bool escapesWithBackslash(Pieces pieces, Syntax syntax)
{
    if (!occurs(pieces, '\\'))
        return false;
    const Survey plain(pieces, syntax);
    syntax.escape = '\\';
    const Survey escaped(pieces, syntax);
    if (plain.rows().empty() || escaped.rows().empty())
        return false;
    const std::size_t first = escaped.rows().front().fields;
    const std::size_t width =
        plain.wholeShare(first) + escaped.wholeShare(first) >= 0.8 ? first : escaped.usualWidth();
    const auto sound = [&](const Survey& survey) {
        return std::ranges::count_if(
            survey.rows(), [&](const Row& row) { return row.fields == width && !row.faults.any(); });
    };
    std::ptrdiff_t beforeOrdinary = 0;
    std::ptrdiff_t beforeQuote = 0;
    for (const std::string_view piece : pieces) {
        for (auto at = piece.find('\\'); at != std::string_view::npos && at + 1 < piece.size();
             at = piece.find('\\', at + 2)) {
            const char next = piece[at + 1];
            beforeQuote += next == syntax.quote ? 1 : 0;
            beforeOrdinary += (isLetter(next) || isDigit(next)) && !contains("ntrbuxNZ0", next) ? 1 : 0;
        }
    }
    const auto mended = sound(escaped) - sound(plain);
    return mended > 0 && (beforeOrdinary <= mended || beforeQuote >= mended);
}

} // namespace

Syntax guessQuoting(Pieces pieces, const std::string& delimiter, const DialectChoices& choices)
{
    const auto withQuote = [&](char quote) {
        Syntax syntax{.delimiter = delimiter, .quote = quote};
        const char escape =
            choices.escape ? *choices.escape : (escapesWithBackslash(pieces, syntax) ? '\\' : '\0');
        syntax.escape = escape == quote ? '\0' : escape;
        return syntax;
    };
    const auto evidenceFor = [&](const Syntax& syntax) {
        return syntax.quote != 0 && occurs(pieces, syntax.quote) ? gather(pieces, syntax) : QuoteEvidence{};
    };

    Syntax syntax = withQuote(choices.quote.value_or('"'));
    QuoteEvidence evidence = evidenceFor(syntax);
    if (!choices.quote && !isQuoting(evidence)) {
        const Syntax single = withQuote('\'');
        const QuoteEvidence forSingle = evidenceFor(single);
        const bool validAsItIs = evidence.needless > 0 && evidence.stray + evidence.broken == 0;
        if (!validAsItIs && (forSingle.systematic || forSingle.guardsDelimiter > forSingle.broken))
            std::tie(syntax, evidence) = std::pair(single, forSingle);
        else if (evidence.stray + evidence.broken > 0)
            syntax.quote = 0;
    }
    if (syntax.quote != 0 && choices.escape != syntax.quote)
        syntax.doublesQuotes = evidence.broken < 3 || evidence.doubled * 10 >= evidence.broken;
    return syntax;
}

} // namespace rowmend
