#include "engine/heal/model/healed_form.h"

#include "engine/base/ascii.h"
#include "engine/text/lines.h"

#include <utility>

namespace rowmend {
namespace {

ByteSet<4> needingQuotes(char delimiter)
{
    return ByteSet<4>({delimiter, '"', '\n', '\r'});
}

std::string withMarkedBreaks(const Field& field, const FieldParser& source)
{
    std::string marked;
    const std::string_view raw = field.raw;
    if (!field.escaped) {
        marked.reserve(raw.size() + 8);
        forEachLine(raw, [&](std::string_view line) {
            const std::string_view text = withoutLineEnd(line);
            marked.append(text)
                .append(text.size() < line.size() ? 1 : 0, bareBreakMark)
                .append(line.substr(text.size()));
        });
        return marked;
    }
    for (std::size_t at = 0; at < raw.size();) {
        const bool escape = raw[at] == source.syntax().escape && at + 1 < raw.size();
        const std::size_t character = at + (escape ? 1 : 0);
        const std::size_t next = isLineEnd(raw[character]) ? skipLineEnd(raw, character) : character + 1;
        if (isLineEnd(raw[at]))
            marked += bareBreakMark;
        marked += raw.substr(at, next - at);
        at = next;
    }
    return source.value({marked, false, true});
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
    if (!forceQuotes && needingQuotes(delimiter).findIn(value) == value.size()) {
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

std::size_t appendPlainValues(std::string& out, std::span<const Field> fields, char delimiter)
{
    // The limit bounds what is copied in vain.
    constexpr std::size_t mostFields = 32;
    const auto isBare = [](const Field& field) {
        return !field.quoted && !field.escaped && field.raw.data() != nullptr;
    };
    const auto endOf = [&](std::size_t index) { return fields[index].raw.data() + fields[index].raw.size(); };
    std::size_t count = 0;
    while (count < std::min(fields.size(), mostFields) && isBare(fields[count]) &&
           (count == 0 || fields[count].raw.data() == endOf(count - 1) + 1))
        ++count;
    if (count < 2)
        return 0;

    const char* const begin = fields.front().raw.data();
    const std::size_t start = out.size();
    out.append(begin, static_cast<std::size_t>(endOf(count - 1) - begin)) += delimiter;
    char* const copy = out.data() + start;
    for (std::size_t index = 0; index < count; ++index)
        copy[endOf(index) - begin] = '\0';
    const std::size_t special = needingQuotes(delimiter).findIn({copy, out.size() - start});
    std::size_t plain = 0;
    for (; plain < count && std::cmp_less_equal(endOf(plain) - begin, special); ++plain)
        copy[endOf(plain) - begin] = delimiter;
    out.resize(plain == 0 ? start : start + static_cast<std::size_t>(endOf(plain - 1) - begin) + 1);
    return plain;
}

void appendHealedRecord(std::string& records, std::span<const Field> fields, const FieldParser& source)
{
    std::string scratch;
    appendValues(records, fields, ',', [&](std::size_t index) {
        const Field& field = fields[index];
        // Where records have a terminator, a line break is an ordinary part of a value.
        if (!field.quoted && source.syntax().terminator.empty() && std::ranges::any_of(field.raw, isLineEnd))
            appendCsvValue(records, withMarkedBreaks(field, source), ',');
        else
            appendCsvValue(records, source.value(field, scratch), ',', field.quoted && field.raw.empty());
    });
    records.back() = '\n';
}

std::string_view replaceBreaks(std::string_view value, LineBreaks breaks, std::string& scratch)
{
    if (!contains(value, bareBreakMark))
        return value;
    scratch.clear();
    for (auto mark = value.find(bareBreakMark); mark != std::string_view::npos;
         mark = value.find(bareBreakMark)) {
        scratch.append(value.substr(0, mark)).append(breaks == LineBreaks::Space ? 1 : 0, ' ');
        value.remove_prefix(breaks == LineBreaks::Keep ? mark + 1 : skipLineEnd(value, mark + 1));
    }
    scratch += value;
    return scratch;
}

} // namespace rowmend
