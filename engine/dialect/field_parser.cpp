#include "engine/dialect/field_parser.h"

#include "engine/text/lines.h"

namespace rowmend {
namespace {

// Members are assigned one by one, because copying a Field that was just built stalls the processor.
inline void addField(std::vector<Field>& fields, std::string_view raw, bool quoted, bool escaped)
{
    Field& field = fields.emplace_back();
    field.raw = raw;
    field.quoted = quoted;
    field.escaped = escaped;
}

// A line feed stands in for each mark that the syntax lacks.
std::array<char, 6> specialBytesOf(const Syntax& syntax)
{
    std::array bytes{'\n', '\r', syntax.quote, syntax.escape, syntax.delimiter[0], syntax.terminator[0]};
    std::ranges::replace(bytes, '\0', '\n');
    return bytes;
}

} // namespace

struct FieldParser::Scanned {
    std::size_t end = 0; // It is just past the field and its closing quote.
    bool escaped = false;
    bool hasBreaks = false;
    bool hasQuote = false;
    bool open = false;
};

FieldParser::FieldParser(Syntax syntax)
    : m_syntax(std::move(syntax)), m_special(specialBytesOf(m_syntax)), m_delimiter({m_syntax.delimiter[0]})
{
    // A lone printable mark, such as a semicolon, is too easily left off to rely on.
    const std::string& terminator = m_syntax.terminator;
    m_breaksAreText = terminator.size() > 1 || (terminator.size() == 1 && terminator.front() < ' ');
    m_isPlain = m_syntax.delimiter.size() == 1 && terminator.empty() && !m_syntax.closesWithDelimiter &&
                !m_syntax.padsQuotes && m_syntax.delimiter[0] != m_syntax.quote;
}

// A terminator counts only at the end of a line.
inline bool FieldParser::endsRecordAt(std::string_view text, std::size_t at) const
{
    const std::string& terminator = m_syntax.terminator;
    if (!terminator.empty() && !text.substr(at).starts_with(terminator))
        return false;
    at += terminator.size();
    return at == text.size() || isLineEnd(text[at]);
}

inline std::size_t FieldParser::skipPadding(std::string_view text, std::size_t at) const
{
    while (m_syntax.padsQuotes && at < text.size() && text[at] == ' ' && !isDelimiterAt(text, at))
        ++at;
    return at;
}

// Returns npos for a field without quotes.
inline std::size_t FieldParser::openingQuoteOf(std::string_view text, std::size_t begin) const
{
    begin = skipPadding(text, begin);
    return m_syntax.quote != 0 && begin < text.size() && text[begin] == m_syntax.quote
               ? begin
               : std::string_view::npos;
}

bool FieldParser::opensField(std::string_view text, std::size_t fieldBegin, std::size_t at) const
{
    return openingQuoteOf(text, fieldBegin) == at ||
           (m_syntax.hasFormulaQuotes && at == fieldBegin + 1 && text[fieldBegin] == '=');
}

bool FieldParser::closesField(std::string_view text, std::size_t at) const
{
    at = skipPadding(text, at);
    return at == text.size() || isDelimiterAt(text, at) || endsRecordAt(text, at);
}

// Returns the end of a field such as ="00123", if one starts at `begin`.
std::optional<std::size_t> FieldParser::formulaEnd(std::string_view text, std::size_t begin) const
{
    if (!text.substr(begin).starts_with("=\""))
        return std::nullopt;
    const Scanned field = scanQuoted(text.substr(0, findLineEnd(text, begin)), begin + 1);
    const bool closes = !field.open && (field.end == text.size() || isDelimiterAt(text, field.end) ||
                                        endsRecordAt(text, field.end));
    return closes ? std::optional(field.end) : std::nullopt;
}

FieldParser::Scanned FieldParser::scanQuoted(std::string_view text, std::size_t begin) const
{
    Scanned field;
    for (std::size_t at = begin + 1; (at = m_special.findIn(text, at)) < text.size(); ++at) {
        const char c = text[at];
        if (c == m_syntax.quote) {
            if (!m_syntax.doublesQuotes || at + 1 == text.size() || text[at + 1] != c) {
                field.end = at + 1;
                return field;
            }
            field.escaped = true;
            ++at;
        } else if (escapesAt(text, at)) {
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
    if (const auto end = m_syntax.hasFormulaQuotes ? formulaEnd(text, begin) : std::nullopt)
        return {.end = *end};
    std::size_t at = begin;
    for (; (at = m_special.findIn(text, at)) < text.size(); ++at) {
        const char c = text[at];
        if (isDelimiterAt(text, at) || (stopAtLineEnd && (isLineEnd(c) || endsRecordAt(text, at))))
            break;
        if (c == m_syntax.escape && at + 1 < text.size() && !m_syntax.keepsEscapes) {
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

// The limit keeps a file that lacks its terminator from being read to its end once for every line.
void FieldParser::scanOverBreaks(std::string_view text, Scanned& field) const
{
    constexpr int mostBreaks = 50;
    for (int breaks = 0; breaks < mostBreaks && field.end < text.size() && isLineEnd(text[field.end]);
         ++breaks) {
        const Scanned more = scanBare(text, skipLineEnd(text, field.end), true);
        field = {more.end, field.escaped || more.escaped, true, field.hasQuote || more.hasQuote};
    }
}

// Most fields are bare and end at a delimiter. This finds a run of them, and returns where the next field
// begins. It calls `visit` with each block's offset, and a bit for each of the run's delimiters in that
// block.
template <typename Visit>
[[gnu::always_inline]] inline std::size_t FieldParser::findPlainFields(std::string_view text, std::size_t at,
                                                                       Visit visit) const
{
    for (std::size_t block = at; block + m_special.maskBytes <= text.size(); block += m_special.maskBytes) {
        std::uint64_t delimiters = m_delimiter.maskAt(text.data() + block);
        const std::uint64_t others = m_special.maskAt(text.data() + block) & ~delimiters;
        delimiters &= others ^ (others - 1);
        visit(block, delimiters);
        at = delimiters == 0 ? at : block + static_cast<std::size_t>(std::bit_width(delimiters));
        if (others != 0)
            break;
    }
    return at;
}

inline std::size_t FieldParser::addPlainFields(std::string_view text, std::size_t at,
                                               std::vector<Field>& fields) const
{
    return findPlainFields(text, at, [&, begin = at](std::size_t block, std::uint64_t delimiters) mutable {
        for (; delimiters != 0; delimiters &= delimiters - 1) {
            const std::size_t end = block + static_cast<std::size_t>(std::countr_zero(delimiters));
            addField(fields, {text.data() + begin, end - begin}, false, false);
            begin = end + 1;
        }
    });
}

// In a large unit the compiler stops inlining, so the functions that run for every value ask for it.
[[gnu::flatten]] StrictRecord FieldParser::parse(std::string_view text, std::vector<Field>* fields) const
{
    using State = StrictRecord::State;
    StrictRecord record;
    if (fields != nullptr)
        fields->clear();
    const std::size_t step = m_syntax.delimiter.size();
    if (m_syntax.opensWithDelimiter && !isDelimiterAt(text, 0))
        return {.state = State::Faulty};

    for (std::size_t at = m_syntax.opensWithDelimiter ? step : 0;;) {
        if (m_isPlain && fields != nullptr) {
            at = addPlainFields(text, at, *fields);
            record.fields = fields->size();
        } else if (m_isPlain) {
            at = findPlainFields(text, at, [&](std::size_t /*block*/, std::uint64_t delimiters) {
                record.fields += static_cast<std::size_t>(std::popcount(delimiters));
            });
        }
        if (m_syntax.closesWithDelimiter && record.fields > 0 && endsRecordAt(text, at)) {
            record.end = at + m_syntax.terminator.size();
            return record;
        }
        const std::size_t quote = openingQuoteOf(text, at);
        const bool quoted = quote != std::string_view::npos;
        at = quoted ? quote : at;
        Scanned field = quoted ? scanQuoted(text, at) : scanBare(text, at, true);
        if (m_breaksAreText && !quoted && record.fields > 0)
            scanOverBreaks(text, field);
        const std::size_t end = skipPadding(text, field.end);
        const bool last = endsRecordAt(text, end);
        if (field.open)
            return {.state = State::QuoteOpen};
        if (field.hasQuote || (last ? m_syntax.closesWithDelimiter : !isDelimiterAt(text, end)))
            return {.state = State::Faulty, .end = end};
        ++record.fields;
        record.hasBreaks |= field.hasBreaks;
        if (fields != nullptr) {
            const std::size_t mark = quoted ? 1 : 0;
            addField(*fields, text.substr(at + mark, field.end - at - (2 * mark)), quoted, field.escaped);
        }
        if (last) {
            record.end = end + m_syntax.terminator.size();
            return record;
        }
        at = end + step;
    }
}

[[gnu::flatten]] Faults FieldParser::split(std::string_view text, std::vector<Field>& fields) const
{
    Faults faults;
    fields.clear();
    const std::size_t step = m_syntax.delimiter.size();
    std::size_t at = 0;
    if (m_syntax.opensWithDelimiter) {
        faults.unframed = !isDelimiterAt(text, 0);
        at = faults.unframed ? 0 : step;
    }
    if (text.substr(at).ends_with(m_syntax.terminator))
        text.remove_suffix(m_syntax.terminator.size());
    else
        faults.unframed = true;
    while (true) {
        at = m_isPlain ? addPlainFields(text, at, fields) : at;
        const std::size_t quote = openingQuoteOf(text, at);
        const bool opens = quote != std::string_view::npos;
        Scanned field = opens ? scanQuoted(text, quote) : Scanned{};
        const std::size_t end = opens ? skipPadding(text, field.end) : 0;
        if (opens && !field.open && (end == text.size() || isDelimiterAt(text, end))) {
            addField(fields, text.substr(quote + 1, field.end - quote - 2), true, field.escaped);
            field.end = end;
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

// `pair` is the escape and the character after it. An unknown pair stays as it is.
void FieldParser::appendUnescaped(std::string& value, std::string_view pair) const
{
    // These are the escapes that PostgreSQL and MySQL write.
    constexpr std::string_view letters = "nrtbfvZ0";
    constexpr std::string_view controls{"\n\r\t\b\f\v\x1A\0", letters.size()};
    const char next = pair[1];
    const std::size_t letter = pair[0] == '\\' ? letters.find(next) : std::string_view::npos;
    if (letter != std::string_view::npos)
        value += controls[letter];
    else if (m_special.has(next) || next == '"')
        value += next;
    else
        value += pair;
}

std::string_view FieldParser::value(const Field& field, std::string& scratch) const
{
    if (!field.escaped)
        return field.raw;
    scratch.clear();
    const std::string_view raw = field.raw;
    if (raw == "\\N" && m_syntax.escape == '\\' && !field.quoted)
        return scratch;
    for (std::size_t at = 0; at < raw.size(); ++at) {
        const bool startsPair = at + 1 < raw.size() && raw[at] != '\0';
        const bool beforeQuote = startsPair && raw[at + 1] == m_syntax.quote;
        if (beforeQuote && raw[at] == m_syntax.quote && field.quoted && m_syntax.doublesQuotes)
            scratch += raw[at++];
        else if (startsPair && raw[at] == m_syntax.escape && !m_syntax.keepsEscapes)
            appendUnescaped(scratch, raw.substr(at++, 2));
        else if (beforeQuote && raw[at] == m_syntax.escape)
            scratch += raw.substr(at++, 2);
        else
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
