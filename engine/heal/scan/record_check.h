#pragma once

#include "engine/dialect/field_parser.h"
#include "engine/heal/scan/line_watch.h"

namespace rowmend {

enum class Verdict : std::uint8_t {
    Whole,      // It is a clean record, unless a line beside it belongs to it.
    Suspect,    // It has the form of a valid record, but needs a closer look.
    Swallowing, // It is valid in form, but its quotes enclose lines that are records by themselves.
    Odd,        // It is one line that starts no valid record.
};

struct Checked {
    Verdict verdict = Verdict::Odd;
    std::size_t end = 0;  // The line end starts here.
    std::size_t next = 0; // The next line starts here.
    Count lines = 1;
};

// This reference scanner defines what a whole record is. The vector scan may skip only what this calls whole.
class RecordCheck {
public:
    RecordCheck(const Dialect& dialect, const RecordTraits& traits);

    // Classifies the start of `text`. Returns std::nullopt if that needs more text and `atEnd` is false.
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
