// A backslash is plain text, unless the file shows one of these:
// - Reading it as an escape mends rows, and it stands before few letters that no writer escapes.
// - Some fields are just \N, and every backslash starts an escape that PostgreSQL or MySQL writes.
// - It mends rows by protecting quotes, while other quotes are doubled or other backslashes are plain. That
//   is PHP's rule, under which every backslash stays in its value.
// A Windows path with single backslashes always speaks against decoding, since "C:\temp\new" would be
// garbled.
#include "engine/dialect/guesses.h"

#include "engine/base/ascii.h"
#include "engine/dialect/priors.h"
#include "engine/text/lines.h"

namespace rowmend {
namespace {

struct BackslashUses {
    std::ptrdiff_t nulls = 0;
    std::ptrdiff_t beforeQuote = 0;
    std::ptrdiff_t beforeOrdinary = 0;
    std::ptrdiff_t unknown = 0; // No database writes these escapes.
    std::ptrdiff_t paths = 0;
    std::ptrdiff_t doubledQuotes = 0;
};

// Matches "C:\temp", "\\filer" and "CORP\tom" at the first backslash, but not PostgreSQL's bytes "\\x0a".
bool startsWindowsPath(std::string_view raw, std::size_t at)
{
    const bool afterDrive = at >= 2 && raw[at - 1] == ':' && isLetter(raw[at - 2]) &&
                            (at == 2 || (isUpper(raw[at - 2]) && !isLetter(raw[at - 3])));
    if (afterDrive)
        return isLetter(raw[at + 1]) || isDigit(raw[at + 1]);
    const auto isDomain = [](char c) { return isUpper(c) || isDigit(c); };
    if (at >= 2 && isUpper(raw.front()) && std::ranges::all_of(raw.substr(0, at), isDomain) &&
        !contains(raw, ' ') && at + 2 < raw.size() && isLower(raw[at + 1]) && isLower(raw[at + 2]))
        return true;
    const std::size_t third = raw.find('\\', 2);
    return at == 0 && raw[1] == '\\' && third != std::string_view::npos && third > 2 &&
           third + 1 < raw.size() && isLetter(raw[third + 1]) && !contains(raw.substr(0, third), ' ');
}

void countUses(const Field& field, const Syntax& syntax, BackslashUses& uses)
{
    const std::string_view raw = field.raw;
    if (raw == "\\N" && !field.quoted) {
        ++uses.nulls;
        return;
    }
    for (std::size_t at = 0; at + 1 < raw.size(); ++at) {
        const char next = raw[at + 1];
        if (raw[at] == '\\') {
            const bool isMark = next == syntax.quote || next == syntax.delimiter[0] || isLineEnd(next);
            uses.beforeQuote += next == syntax.quote ? 1 : 0;
            uses.beforeOrdinary += (isLetter(next) || isDigit(next)) && !contains("ntrbfvuxZ0", next) ? 1 : 0;
            uses.unknown += isMark || contains("\\ntrbfvZ0\"'", next) ? 0 : 1;
            uses.paths += startsWindowsPath(raw, at) ? 1 : 0;
            ++at;
        } else if (field.quoted && raw[at] == syntax.quote && next == syntax.quote) {
            ++uses.doubledQuotes;
            ++at;
        }
    }
}

BackslashUses usesIn(const Survey& escaped)
{
    BackslashUses uses;
    std::vector<Field> fields;
    for (const Row& row : escaped.rows()) {
        escaped.parser().split(row.text, fields);
        for (const Field& field : fields) {
            if (field.escaped)
                countUses(field, escaped.parser().syntax(), uses);
        }
    }
    return uses;
}

} // namespace

Syntax withBackslashRules(std::span<const std::string_view> pieces, const Syntax& syntax)
{
    if (!occursIn(pieces, '\\'))
        return syntax;
    Syntax decoding = syntax;
    decoding.escape = '\\';
    const Survey plain(pieces, syntax);
    const Survey escaped(pieces, decoding);
    if (plain.rows().empty() || escaped.rows().empty())
        return syntax;
    const std::size_t first = escaped.rows().front().fields;
    const std::size_t width =
        plain.wholeShare(first) + escaped.wholeShare(first) >= threshold::firstRowWidthShare
            ? first
            : escaped.usualWidth();
    const BackslashUses uses = usesIn(escaped);
    const auto mended = escaped.soundRows(width) - plain.soundRows(width);
    const bool hasPlainOnes = uses.paths > 0 || uses.beforeOrdinary > mended;

    if (uses.beforeQuote > 0 && (hasPlainOnes || (uses.doubledQuotes > 0 && uses.nulls == 0))) {
        Syntax keeping = decoding;
        keeping.keepsEscapes = true;
        const auto kept = Survey(pieces, keeping).soundRows(width) - plain.soundRows(width);
        if (kept > 0 && (hasPlainOnes || kept >= mended))
            return keeping;
    }
    const bool isDatabaseText =
        uses.nulls > 0 && uses.doubledQuotes == 0 && uses.unknown == 0 && uses.paths == 0 && mended >= 0;
    return isDatabaseText || (mended > 0 && !hasPlainOnes) ? decoding : syntax;
}

} // namespace rowmend
