#pragma once

#include "engine/heal/profile/evidence.h"
#include "engine/heal/scan/record_reader.h"

namespace rowmend {

// Says how many delimiters a line adds to a record, and whether it ends inside quotes.
struct QuoteTransition {
    std::size_t delimiters = 0;
    bool endsInQuotes = false;
};

// The solver never divides a line group. It is a valid record, an odd line, or the middle of a long run of
// lines without delimiters.
struct LineGroup {
    std::size_t begin = 0; // `begin`, `end` and `next` are offsets into the window's text.
    std::size_t end = 0;
    std::size_t next = 0;
    ByteRange range;
    LineNumber firstLine = 0;
    Count lines = 1;
    KindSet cleaned; // The cleaners found this damage before any field was parsed.
    HoldReason holdReason = HoldReason::None;
    QuoteTransition fromOutside;
    QuoteTransition fromInside;
    bool scannedWhole = false; // The scan has already counted it as a clean record.
    bool sound = false;        // It has the form of a valid record.
    bool blank = false;
    bool isPlainText = false; // It can only be part of a value, or stray text.
    bool isHeader = false;
    bool isContinuationRow = false;
    bool hasInsertedText = false;      // It ends with the text that the file's joins have in common.
    bool breaksAtInsertedText = false; // A part of a record stands before that text.
    bool continues = false;            // It is a later line of one Item, so no window may start here.
};

// Damage to a line's bytes is repaired before its fields are parsed, so it combines with any other damage.
struct LineInRepair {
    std::string text;
    bool valid = false; // Before cleaning, the line has the form of a record.
    KindSet kinds;
    HoldReason holdReason = HoldReason::None;
};

using Cleaner = void (*)(LineInRepair& line, const Evidence& evidence);

// Passes in the repairs that work on single lines, so that this folder does not depend on repairs/.
struct LineRules {
    std::span<const Cleaner> cleaners;
    bool (*isContinuationRow)(std::string_view line, const Evidence& evidence);
};

inline constexpr std::array otherDelimiters{",", ";", "\t", "|"};

// Holds some consecutive line groups of a region, with their bytes cleaned.
class Window {
public:
    Window(const Evidence& evidence, LineRules rules) : m_evidence(evidence), m_rules(rules) {}

    void clear();
    void add(const Item& item, LineNumber line);
    bool isFull() const;
    // Returns whether the odd lines go on beyond the window, so that its last record may too.
    bool endsOpen() const { return m_endsOpen; }
    void setEndsOpen(bool open) { m_endsOpen = open; }

    const std::vector<LineGroup>& groups() const { return m_groups; }
    std::string_view text(std::size_t first, std::size_t last) const;
    std::string_view textOf(const LineGroup& group) const
    {
        return std::string_view(m_text).substr(group.begin, group.end - group.begin);
    }
    std::string_view endingOf(std::size_t group) const;
    // Returns whether only a few odd lines stand between the group and the end of the body.
    bool isNearEnd(std::size_t group) const;
    // Returns the source range of a part of the window's text. It is exact unless cleaning changed the line.
    ByteRange sourceOf(std::string_view part) const;

private:
    void addGroup(const Item& item, LineNumber line);
    void describe(LineGroup& group, std::string_view content) const;
    void fusePlainTextRun();

    const Evidence& m_evidence;
    LineRules m_rules;
    std::string m_text;
    std::vector<LineGroup> m_groups;
    std::size_t m_plainTextRun = 0;
    Count m_lines = 0;
    bool m_endsOpen = false;
};

} // namespace rowmend
