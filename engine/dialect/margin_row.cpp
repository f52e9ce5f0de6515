// A row near either end of a file is cleaned as a record would be, and split into cells. It is blank, a ruler
// or a comment by its form alone. Every other row counts as a title until the header or the records claim it.
#include "engine/dialect/margins.h"

#include "engine/base/ascii.h"
#include "engine/dialect/decoration.h"
#include "engine/dialect/guesses.h"
#include "engine/text/decoder.h"
#include "engine/text/lines.h"
#include "engine/text/utf8.h"

namespace rowmend {
namespace {

std::string asUtf8(std::string text, const std::string& strayEncoding)
{
    if (isValidUtf8(text))
        return text;
    const bool fits = !strayEncoding.empty() && isValidUtf8(Decoder(strayEncoding).decode(text));
    return Decoder(fits ? strayEncoding : "ISO-8859-1").decode(text);
}

MarginRole roleOf(const MarginRow& row, const TableContext& table)
{
    const std::string& text = row.line.text;
    if (isBlankLine(text) || (countFilled(row.cells) == 0 && table.width > 1))
        return MarginRole::Blank;
    if (isRuler(text, table.parser.syntax().delimiter))
        return MarginRole::Ruler;
    const bool unlikeRecord = row.cells.size() != table.width || table.types.isSparse(row.cells) ||
                              (table.width == 1 && text.starts_with("# "));
    return separatorHint(text) || (isComment(text) && unlikeRecord) ? MarginRole::Comment : MarginRole::Title;
}

} // namespace

bool MarginRow::isLabel() const
{
    return countFilled(cells) == 1 && !trimmed(cells.front()).empty();
}

MarginRow readMarginRow(std::string_view rest, LineStart at, const TableContext& table, bool anyWidth)
{
    const StrictRecord record = table.parser.parse(rest);
    const std::size_t plainEnd =
        record.valid() && (anyWidth || record.fields == table.width) ? record.end : findLineEnd(rest);
    const std::size_t wrappedEnd =
        !table.wrappedAt.isSet() ? 0
                                 : findWrappedRecord(rest, table.parser, table.width, table.wrappedAt).end;
    const std::string_view content = rest.substr(0, wrappedEnd > 0 ? wrappedEnd : plainEnd);
    const std::size_t size = skipLineEnd(rest, content.size());

    MarginRow row{{.range = {at.offset, at.offset + size},
                   .firstLine = at.line,
                   .lines = countLines(rest.substr(0, size)),
                   .text = wrappedEnd > 0 ? withoutWraps(content, table.wrappedAt) : std::string(content)}};
    row.line.text = asUtf8(withoutInvisibles(row.line.text), table.strayEncoding);
    if (table.isQuotedTwice)
        row.line.text = withQuotesHalved(row.line.text).value_or(row.line.text);
    row.cells = table.parser.values(row.line.text);
    if (const auto inner = unquoteLine(row.line.text);
        table.unquotesLines && inner && row.cells.size() < table.width) {
        // A quoted sentence has commas too.
        if (auto cells = table.parser.values(*inner); cells.size() == table.width || !anyWidth)
            row.cells = std::move(cells);
    }
    if (table.cells != nullptr)
        std::ranges::copy(
            std::ranges::equal_range(table.cells->mergedAcross, at.line, {}, &MergedRange::firstRow),
            std::back_inserter(row.mergedAcross));
    row.line.role = roleOf(row, table);
    row.decoration = row.line.role != MarginRole::Title;
    return row;
}

std::string withoutInvisibles(std::string_view text)
{
    while (text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());
    std::string visible(text);
    std::erase(visible, '\0');
    return visible;
}

} // namespace rowmend
