#include "engine/dialect/field_parser.h"

#include "engine/text/lines.h"

namespace rowmend {
namespace {

// Member by member: copying in a Field that was just put together stalls the processor.
inline void addField(std::vector<Field>& fields, std::string_view raw, bool quoted, bool escaped)
{
    Field& field = fields.emplace_back();
    field.raw = raw;
    field.quoted = quoted;
    field.escaped = escaped;
}

} // namespace

struct FieldParser::Scanned {
    std::size_t end = 0; // Just past the field, closing quote included.
    bool escaped = false;
    bool hasBreaks = false;
    bool hasQuote = false;
    bool open = false;
};

FieldParser::FieldParser(Syntax syntax) : m_syntax(std::move(syntax))
{
    for (const char c : {'\n', '\r', m_syntax.quote, m_syntax.escape, m_syntax.delimiter[0]})
        m_special[static_cast<unsigned char>(c)] = c != '\0';
}

FieldParser::Scanned FieldParser::scanQuoted(std::string_view text, std::size_t begin) const
{
    Scanned field;
    for (std::size_t at = begin + 1; at < text.size(); ++at) {
        const char c = text[at];
        if (!m_special[static_cast<unsigned char>(c)])
            continue;
        if (c == m_syntax.quote) {
            if (!m_syntax.doublesQuotes || at + 1 == text.size() || text[at + 1] != c) {
                field.end = at + 1;
                return field;
            }
            field.escaped = true;
            ++at;
        } else if (c == m_syntax.escape && at + 1 < text.size()) {
            field.escaped = true;
            field.hasBreaks |= isLineEnd(text[++at]);
        } else {
            field.hasBreaks |= isLineEnd(c);
        }
    }
    field.open = true;
    field.end = text.size();
    return field;
}

[[gnu::always_inline]] inline FieldParser::Scanned
FieldParser::scanBare(std::string_view text, std::size_t begin, bool stopAtLineEnd) const
{
    Scanned field;
    std::size_t at = begin;
    for (; at < text.size(); ++at) {
        const char c = text[at];
        if (!m_special[static_cast<unsigned char>(c)])
            continue;
        if (isDelimiterAt(text, at) || (stopAtLineEnd && isLineEnd(c)))
            break;
        if (c == m_syntax.escape && at + 1 < text.size()) {
            field.escaped = true;
            if (isLineEnd(text[++at])) {
                field.hasBreaks = true;
                at = skipLineEnd(text, at) - 1;
            }
        } else {
            field.hasQuote |= c == m_syntax.quote;
        }
    }
    field.end = at;
    return field;
}

StrictRecord FieldParser::parse(std::string_view text, std::vector<Field>* fields) const
{
    using State = StrictRecord::State;
    StrictRecord record;
    if (fields != nullptr)
        fields->clear();
    const auto endsAt = [&](std::size_t at) { return at == text.size() || isLineEnd(text[at]); };
    const std::size_t step = m_syntax.delimiter.size();
    if (m_syntax.opensWithDelimiter && !isDelimiterAt(text, 0))
        return {.state = State::Faulty};

    for (std::size_t at = m_syntax.opensWithDelimiter ? step : 0;;) {
        if (m_syntax.closesWithDelimiter && record.fields > 0 && endsAt(at)) {
            record.end = at;
            return record;
        }
        const bool quoted = m_syntax.quote != 0 && at < text.size() && text[at] == m_syntax.quote;
        const Scanned field = quoted ? scanQuoted(text, at) : scanBare(text, at, true);
        const bool last = endsAt(field.end);
        if (field.open)
            return {.state = State::QuoteOpen};
        if (field.hasQuote || (last ? m_syntax.closesWithDelimiter : !isDelimiterAt(text, field.end)))
            return {.state = State::Faulty, .end = field.end};
        ++record.fields;
        record.hasBreaks |= field.hasBreaks;
        if (fields != nullptr) {
            const std::size_t mark = quoted ? 1 : 0;
            addField(*fields, text.substr(at + mark, field.end - at - (2 * mark)), quoted, field.escaped);
        }
        if (last) {
            record.end = field.end;
            return record;
        }
        at = field.end + step;
    }
}

Faults FieldParser::split(std::string_view text, std::vector<Field>& fields) const
{
    Faults faults;
    fields.clear();
    const std::size_t step = m_syntax.delimiter.size();
    std::size_t at = 0;
    if (m_syntax.opensWithDelimiter) {
        faults.unframed = !isDelimiterAt(text, 0);
        at = faults.unframed ? 0 : step;
    }
    while (true) {
        const bool opens = m_syntax.quote != 0 && at < text.size() && text[at] == m_syntax.quote;
        Scanned field = opens ? scanQuoted(text, at) : Scanned{};
        if (opens && !field.open && (field.end == text.size() || isDelimiterAt(text, field.end))) {
            addField(fields, text.substr(at + 1, field.end - at - 2), true, field.escaped);
        } else {
            field = scanBare(text, at, false);
            faults.brokenQuotes += opens ? 1 : 0;
            faults.strayQuotes += !opens && field.hasQuote ? 1 : 0;
            addField(fields, text.substr(at, field.end - at), false, field.escaped);
        }
        if (field.end == text.size())
            break;
        at = field.end + step;
    }
    if (m_syntax.closesWithDelimiter) {
        if (fields.size() > 1 && fields.back().raw.empty() && !fields.back().quoted)
            fields.pop_back();
        else
            faults.unframed = true;
    }
    return faults;
}

std::string_view FieldParser::value(const Field& field, std::string& scratch) const
{
    if (!field.escaped)
        return field.raw;
    scratch.clear();
    const std::string_view raw = field.raw;
    for (std::size_t at = 0; at < raw.size(); ++at) {
        if (at + 1 < raw.size() && raw[at] != '\0') {
            const char next = raw[at + 1];
            const bool doubled =
                field.quoted && m_syntax.doublesQuotes && raw[at] == m_syntax.quote && next == raw[at];
            // Any other pair, such as \N or \t, stays as it came.
            const bool escapes =
                raw[at] == m_syntax.escape && (m_special[static_cast<unsigned char>(next)] || next == '"');
            at += doubled || escapes ? 1 : 0;
        }
        scratch += raw[at];
    }
    return scratch;
}

std::string FieldParser::value(const Field& field) const
{
    std::string scratch;
    return std::string(value(field, scratch));
}

std::vector<std::string> FieldParser::values(std::string_view text) const
{
    std::vector<Field> fields;
    split(text, fields);
    std::vector<std::string> result;
    result.reserve(fields.size());
    for (const Field& field : fields)
        result.push_back(value(field));
    return result;
}

} // namespace rowmend
