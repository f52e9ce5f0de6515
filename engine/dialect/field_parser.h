#pragma once

#include "engine/base/byte_set.h"
#include "engine/dialect/dialect.h"

#include <array>
#include <string_view>

namespace rowmend {

// Refers to a field in the text, without its enclosing quotes.
struct Field {
    std::string_view raw;
    bool quoted = false;
    bool escaped = false; // `raw` holds doubled quotes or escapes that are not part of the value.
};

struct StrictRecord {
    enum class State : std::uint8_t { Valid, Faulty, QuoteOpen };

    State state = State::Valid;
    std::size_t fields = 0;
    std::size_t end = 0; // In a valid record, this is the offset of the line end.
    bool hasBreaks = false;

    bool valid() const { return state == State::Valid; }
};

// Counts what a lenient split had to overlook.
struct Faults {
    int strayQuotes = 0;  // These fields hold a quote but do not start with one.
    int brokenQuotes = 0; // These fields start with a quote and do not close properly.
    bool unframed = false;

    bool any() const { return strayQuotes > 0 || brokenQuotes > 0 || unframed; }
};

class FieldParser {
public:
    explicit FieldParser(Syntax syntax);

    const Syntax& syntax() const { return m_syntax; }

    // Parses the record that `text` starts with, up to its first bare line end. Stops at the first fault.
    StrictRecord parse(std::string_view text, std::vector<Field>* fields = nullptr) const;
    // Splits all of `text`. Line ends are plain characters here, and so is a quote that does not close.
    Faults split(std::string_view text, std::vector<Field>& fields) const;

    // Returns the field's value as a view of `raw`, or of `scratch` if escapes had to be decoded.
    std::string_view value(const Field& field, std::string& scratch) const;
    std::string value(const Field& field) const;
    std::vector<std::string> values(std::string_view text) const;

    // Returns whether the quote at `at`, which is outside quotes, opens the field at `fieldBegin`.
    bool opensField(std::string_view text, std::size_t fieldBegin, std::size_t at) const;

    // Returns whether the character at `at` is an escape that protects the next one.
    bool escapesAt(std::string_view text, std::size_t at) const
    {
        return text[at] == m_syntax.escape && m_syntax.escape != 0 && at + 1 < text.size() &&
               (!m_syntax.keepsEscapes || text[at + 1] == m_syntax.quote);
    }

    // Returns whether a field may end with a closing quote just before `at`.
    bool closesField(std::string_view text, std::size_t at) const;

    bool isDelimiterAt(std::string_view text, std::size_t at) const
    {
        const std::string& delimiter = m_syntax.delimiter;
        return at < text.size() && !delimiter.empty() && text[at] == delimiter.front() &&
               (delimiter.size() == 1 || text.substr(at).starts_with(delimiter));
    }

private:
    struct Scanned;
    bool endsRecordAt(std::string_view text, std::size_t at) const;
    std::size_t openingQuoteOf(std::string_view text, std::size_t begin) const;
    std::size_t skipPadding(std::string_view text, std::size_t at) const;
    std::optional<std::size_t> formulaEnd(std::string_view text, std::size_t begin) const;
    void appendUnescaped(std::string& value, std::string_view pair) const;
    Scanned scanQuoted(std::string_view text, std::size_t begin) const;
    Scanned scanBare(std::string_view text, std::size_t begin, bool stopAtLineEnd) const;
    std::size_t addPlainFields(std::string_view text, std::size_t at, std::vector<Field>& fields) const;
    template <typename Visit>
    std::size_t findPlainFields(std::string_view text, std::size_t at, Visit visit) const;
    void scanOverBreaks(std::string_view text, Scanned& field) const;

    Syntax m_syntax;
    bool m_breaksAreText = false; // After a record's first field, only the terminator ends it.
    bool m_isPlain = false;       // A delimiter of one byte ends a bare field, and means nothing else.
    ByteSet<6> m_special;
    ByteSet<1> m_delimiter;
};

} // namespace rowmend
