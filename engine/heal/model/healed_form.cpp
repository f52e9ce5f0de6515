#include "engine/heal/model/healed_form.h"

#include "engine/base/ascii.h"
#include "engine/text/lines.h"

namespace rowmend {
namespace {

std::string withMarkedBreaks(const Field& field, const FieldParser& source)
{
    std::string marked;
    const std::string_view raw = field.raw;
    for (std::size_t at = 0; at < raw.size();) {
        const bool escape = field.escaped && raw[at] == source.syntax().escape && at + 1 < raw.size();
        const std::size_t character = at + (escape ? 1 : 0);
        const std::size_t next = isLineEnd(raw[character]) ? skipLineEnd(raw, character) : character + 1;
        if (isLineEnd(raw[at]))
            marked += bareBreakMark;
        marked += raw.substr(at, next - at);
        at = next;
    }
    return source.value({marked, false, field.escaped});
}

} // namespace

const FieldParser& healedParser()
{
    static const FieldParser parser{Syntax{}};
    return parser;
}

[[gnu::flatten]] void appendCsvValue(std::string& out, std::string_view value, char delimiter,
                                     bool forceQuotes)
{
    if (!forceQuotes && ByteSet<4>({delimiter, '"', '\n', '\r'}).findIn(value) == value.size()) {
        out += value;
        return;
    }
    out += '"';
    for (auto quote = value.find('"'); quote != std::string_view::npos; quote = value.find('"')) {
        out.append(value.substr(0, quote + 1)) += '"';
        value.remove_prefix(quote + 1);
    }
    out.append(value) += '"';
}

void appendHealedRecord(std::string& records, std::span<const Field> fields, const FieldParser& source)
{
    std::string scratch;
    for (const Field& field : fields) {
        // Where records have a terminator, a line break is an ordinary part of a value.
        if (!field.quoted && source.syntax().terminator.empty() && std::ranges::any_of(field.raw, isLineEnd))
            appendCsvValue(records, withMarkedBreaks(field, source), ',');
        else
            appendCsvValue(records, source.value(field, scratch), ',', field.quoted && field.raw.empty());
        records += ',';
    }
    records.back() = '\n';
}

std::string_view replaceBreaks(std::string_view value, LineBreaks breaks, std::string& scratch)
{
    if (!contains(value, bareBreakMark))
        return value;
    scratch.clear();
    for (std::size_t at = 0; at < value.size(); ++at) {
        if (value[at] != bareBreakMark) {
            scratch += value[at];
        } else if (breaks != LineBreaks::Keep) {
            scratch += breaks == LineBreaks::Space ? " " : "";
            at = skipLineEnd(value, at + 1) - 1;
        }
    }
    return scratch;
}

} // namespace rowmend
