#pragma once

#include "engine/heal/profile/evidence.h"
#include "engine/heal/scan/record_reader.h"

namespace rowmend {

// How a line adds to a record's field count, from outside quotes or from inside them.
struct Passage {
    std::size_t delimiters = 0;
    bool endsInQuotes = false;
};

// The smallest thing that the solver gives a fate: a valid record, an odd line, or the middle of a long run
// of lines without delimiters, which no reading cuts apart.
struct Unit {
    std::size_t begin = 0; // These three count in the window's text.
    std::size_t end = 0;
    std::size_t next = 0;
    ByteRange range;
    LineNumber firstLine = 0;
    Count lines = 1;
    KindSet cleaned; // What was mended in its bytes before any field was read.
    Doubt doubt = Doubt::None;
    Passage fromOutside;
    Passage fromInside;
    bool scannedWhole = false; // The scan has already counted it as a clean record.
    bool sound = false;        // A valid record in form.
    bool blank = false;
    bool idle = false; // Plain text, which can only be part of a value or stray.
    bool isHeader = false;
    bool isContinuationRow = false;
    bool hasInsertedText = false;      // It ends with the text that the file's joins have in common.
    bool breaksAtInsertedText = false; // A part of a record stands before that text.
    bool continues = false;            // A later line of one item, where no window may start.
};

// Some consecutive units of a region, with their bytes cleaned.
class Window {
public:
    explicit Window(const Evidence& evidence) : m_evidence(evidence) {}

    void clear();
    void add(const Item& item, LineNumber line);
    bool isFull() const;
    // Whether the odd lines go on beyond it, so that its last record may too.
    bool endsOpen() const { return m_endsOpen; }
    void setEndsOpen(bool open) { m_endsOpen = open; }

    const std::vector<Unit>& units() const { return m_units; }
    std::string_view text(std::size_t first, std::size_t last) const;
    std::string_view textOf(const Unit& unit) const
    {
        return std::string_view(m_text).substr(unit.begin, unit.end - unit.begin);
    }
    std::string_view endingOf(std::size_t unit) const;
    // Whether nothing but a few odd lines stand between the unit and the end of the file.
    bool isNearEnd(std::size_t unit) const;
    // Where a part of the window's text lies in the source. Exact unless cleaning changed its line.
    ByteRange sourceOf(std::string_view part) const;

private:
    void addUnit(const Item& item, LineNumber line);
    void describe(Unit& unit, std::string_view content) const;
    void fuseIdleRun();

    const Evidence& m_evidence;
    std::string m_text;
    std::vector<Unit> m_units;
    std::size_t m_idleRun = 0;
    Count m_lines = 0;
    bool m_endsOpen = false;
};

} // namespace rowmend
