#pragma once

#include "engine/dialect/field_parser.h"
#include "engine/heal/scan/line_watch.h"

namespace rowmend {

enum class Verdict : std::uint8_t {
    Whole,      // A clean record, unless a line beside it belongs to it.
    Suspect,    // A valid record in form, which needs a closer look.
    Swallowing, // Valid in form, but its quotes enclose lines that are records by themselves.
    Odd,        // One line that starts no valid record.
};

struct Checked {
    Verdict verdict = Verdict::Odd;
    std::size_t end = 0;  // Before the line end.
    std::size_t next = 0; // After it.
    Count lines = 1;
};

// The reference scanner: plain code that defines what a whole record is. The vector scan may only skip
// what this would call whole.
class RecordCheck {
public:
    RecordCheck(const Dialect& dialect, const RecordTraits& traits);

    // Judges what `text` starts with. Gives nothing where that takes more text and `atEnd` is false.
    std::optional<Checked> check(std::string_view text, bool atEnd) const;

    const FieldParser& parser() const { return m_parser; }
    const LineWatch& watch() const { return m_watch; }
    std::size_t width() const { return m_width; }

private:
    bool swallowsRecords(std::string_view record) const;

    FieldParser m_parser;
    LineWatch m_watch;
    std::size_t m_width;
    LineLimit m_wrappedAt;
    LineLimit m_cutAt;
};

} // namespace rowmend
