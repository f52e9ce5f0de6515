// The sample is parsed under each quoting rule, and the rows for and against the rule are counted. Double
// quotes are the default, single quotes need evidence, and quotes that are mostly stray are plain text. A
// rarer rule is taken only if it repairs rows that are faulty without it.
#include "engine/dialect/guesses.h"

#include "engine/base/ascii.h"
#include "engine/dialect/priors.h"
#include "engine/text/lines.h"

#include <tuple>

namespace rowmend {
namespace {

using Pieces = std::span<const std::string_view>;

// Counts the rows that speak for or against a quote character.
struct QuoteEvidence {
    std::size_t guardsDelimiter = 0; // The field count is right only thanks to the quotes.
    std::size_t guardsOther = 0;     // A line break or a doubled quote stands inside the quotes.
    std::size_t doubled = 0;
    std::size_t quotedThroughout = 0;
    std::size_t needless = 0;
    std::size_t stray = 0;
    std::size_t broken = 0;
    bool systematic = false; // Some column is quoted whatever it holds.

    std::size_t against() const { return stray + broken + needless; }
};

QuoteEvidence gatherEvidence(Pieces pieces, const Syntax& syntax)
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
        evidence.quotedThroughout += isQuotedThroughout(row.text, syntax, width) ? 1 : 0;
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
    return evidence.systematic || evidence.quotedThroughout * 2 > evidence.against() ||
           (evidence.guardsDelimiter > 0 && evidence.guardsDelimiter * 100 >= evidence.against()) ||
           (evidence.guardsOther > 0 && evidence.guardsOther >= evidence.against());
}

// Spaces around quotes are padding where that mends several rows, and leaves few with a stray quote.
bool hasPaddedQuotes(Pieces pieces, Syntax syntax)
{
    const std::string& delimiter = syntax.delimiter;
    const std::string quote(1, syntax.quote);
    if (delimiter.empty() || delimiter == " " ||
        !(occursIn(pieces, delimiter + ' ' + quote) || occursIn(pieces, "  " + quote) ||
          occursIn(pieces, quote + ' ' + delimiter) || occursIn(pieces, quote + "  ")))
        return false;
    const Survey plain(pieces, syntax);
    syntax.padsQuotes = true;
    const Survey padded(pieces, syntax);
    const std::size_t width = padded.usualWidth();
    const auto faulty = std::ranges::count_if(padded.rows(), [](const Row& row) { return row.faults.any(); });
    const auto mended = padded.soundRows(width) - plain.soundRows(width);
    return mended >= threshold::rowsForSyntax && mended >= 4 * faulty && plain.usualWidth() >= width;
}

// A field such as ="00123" keeps its marks, so parsing it as one value changes only where it ends.
bool hasFormulaFields(Pieces pieces, Syntax syntax)
{
    if (syntax.quote != '"' || !occursIn(pieces, "=\""))
        return false;
    const Survey plain(pieces, syntax);
    syntax.hasFormulaQuotes = true;
    const Survey guarded(pieces, syntax);
    return guarded.soundRows(guarded.usualWidth()) > plain.soundRows(guarded.usualWidth());
}

Syntax withQuote(char quote, Pieces pieces, const std::string& delimiter, const DialectChoices& choices)
{
    Syntax syntax{.delimiter = delimiter, .quote = quote};
    if (!choices.escape)
        syntax = withBackslashRules(pieces, syntax);
    else if (*choices.escape != quote)
        syntax.escape = *choices.escape;
    syntax.hasFormulaQuotes = hasFormulaFields(pieces, syntax);
    syntax.padsQuotes = quote != 0 && hasPaddedQuotes(pieces, syntax);
    return syntax;
}

} // namespace

Syntax guessQuoting(Pieces pieces, const std::string& delimiter, const DialectChoices& choices)
{
    const auto evidenceFor = [&](const Syntax& syntax) {
        return syntax.quote != 0 && occursIn(pieces, syntax.quote) ? gatherEvidence(pieces, syntax)
                                                                   : QuoteEvidence{};
    };

    Syntax syntax = withQuote(choices.quote.value_or('"'), pieces, delimiter, choices);
    QuoteEvidence evidence = evidenceFor(syntax);
    if (!choices.quote && !isQuoting(evidence)) {
        const Syntax single = withQuote('\'', pieces, delimiter, choices);
        const QuoteEvidence forSingle = evidenceFor(single);
        // What PostgreSQL and MySQL write with tabs has no quoting.
        const bool isDatabaseText = syntax.escape == '\\' && delimiter == "\t";
        const bool validAsItIs = evidence.needless > 0 && evidence.stray + evidence.broken == 0;
        if (!validAsItIs && (forSingle.systematic || forSingle.guardsDelimiter > forSingle.broken))
            std::tie(syntax, evidence) = std::pair(single, forSingle);
        else if ((evidence.stray + evidence.broken) * threshold::quotedRowsPerFault > evidence.needless ||
                 (evidence.needless > 0 && isDatabaseText))
            syntax.quote = 0;
    }
    if (syntax.quote != 0 && choices.escape != syntax.quote)
        syntax.doublesQuotes = evidence.broken < 3 || evidence.doubled * 10 >= evidence.broken;
    return syntax;
}

bool isQuotedThroughout(std::string_view row, const Syntax& syntax, std::size_t width)
{
    return width >= 3 && row.starts_with(syntax.quote) && row.ends_with(syntax.quote) &&
           countOf(row, syntax.quote + syntax.delimiter + syntax.quote) + 1 == width;
}

std::optional<std::string> withQuotesHalved(std::string_view text)
{
    std::string halved;
    for (auto at = text.find('"'); at != std::string_view::npos; at = text.find('"')) {
        if (!text.substr(at).starts_with("\"\""))
            return std::nullopt;
        halved += text.substr(0, at + 1);
        text.remove_prefix(at + 2);
    }
    return halved.append(text);
}

bool halveDoubledQuotes(std::vector<std::string>& pieces, const std::string& delimiter)
{
    const std::vector<std::string_view> asTheyAre(pieces.begin(), pieces.end());
    if (!occursIn(asTheyAre, '"'))
        return false;
    std::vector<std::string> halved;
    for (const std::string_view piece : pieces) {
        std::optional<std::string> plain = withQuotesHalved(piece);
        if (!plain)
            return false;
        halved.push_back(std::move(*plain));
    }
    const Syntax syntax{.delimiter = delimiter};
    const std::vector<std::string_view> views(halved.begin(), halved.end());
    const QuoteEvidence once = gatherEvidence(views, syntax);
    // Where no pair guards anything, it takes several to show that they are not part of the values.
    const std::size_t least = isQuoting(once) ? 1 : threshold::rowsForSyntax;
    if (gatherEvidence(asTheyAre, syntax).broken < least + (10 * (once.stray + once.broken)))
        return false;
    pieces = std::move(halved);
    return true;
}

} // namespace rowmend
