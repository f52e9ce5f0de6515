#pragma once

#include "engine/dialect/dialect.h"
#include "engine/dialect/fixed_width/printed_line.h"

#include <set>
#include <span>

namespace rowmend {

// Tells the records of a printed report from its header and its other lines, before any column is known.
// Values are lined up, so a record starts and ends its words where most lines do.
class ReportLayout {
public:
    // `sample` comes from Text::sample(), and must outlive the layout.
    ReportLayout(const std::vector<std::string>& sample, const DialectChoices& choices);

    struct Line {
        PrintedLine printed;
        bool startsPage = false;
    };
    // Takes off a form feed, or a line printer's carriage control. `raw` has no line end.
    Line read(std::string_view raw) const;

    bool looksLikeRecord(const PrintedLine& line) const;
    // Returns whether a word of the line runs over a place where most lines have a gap.
    bool breaksAlignment(const PrintedLine& line) const;
    bool repeatsHeader(const PrintedLine& line) const;
    bool repeatsTitle(const PrintedLine& line) const;

    const std::vector<PrintedLine>& records() const { return m_records; }
    // Counts the other lines below the header, apart from those that any report has.
    std::size_t oddLines() const { return m_oddLines; }
    // The header is null if there is none. So is the ruler, unless it underlines each column by itself.
    const PrintedLine* header() const { return m_header ? &*m_header : nullptr; }
    const PrintedLine* ruler() const { return m_ruler ? &*m_ruler : nullptr; }
    // These are the lines of a detected header that has several, from the top.
    const std::vector<PrintedLine>& stackedNames() const { return m_stackedNames; }
    std::size_t titleLines() const { return m_titleLines; }

private:
    std::size_t findEdges(const std::vector<PrintedLine>& lines);
    std::vector<PrintedLine> readInBestMeasure(const std::vector<std::string_view>& raw);
    std::size_t findFirstRecord(std::span<const PrintedLine> lines) const;
    std::optional<std::size_t> findHeaderAbove(std::span<const PrintedLine> lines,
                                               std::size_t firstRecord) const;
    void takeHeader(std::span<const PrintedLine> lines, std::size_t header);

    Measure m_measure = Measure::Characters;
    bool m_hasCarriageControl = false;
    bool m_labelsAreValues = false; // Many lines start with words and a colon, as titles do.
    std::vector<std::size_t> m_wordStarts;
    std::vector<std::size_t> m_wordEnds;
    std::size_t m_usualLength = 0; // It is 0 unless nearly all lines have one length.
    std::string m_usualStart;      // This is the shape of their first characters.
    std::vector<PrintedLine> m_records;
    std::size_t m_oddLines = 0;
    std::optional<PrintedLine> m_header;
    std::optional<PrintedLine> m_ruler;
    std::vector<PrintedLine> m_stackedNames;
    std::size_t m_titleLines = 0;
    std::set<std::string_view> m_headerLines;
    std::set<std::string> m_titles;
};

// Matches a ruler, a page number, a count or a closing word.
bool isReportLine(const PrintedLine& line);
// Matches a line that starts like "Run date: 2026-03-31".
bool startsWithLabel(const PrintedLine& line);
// Matches a line that starts with a label such as "Total" or "Subtotal North".
bool startsWithTotal(const PrintedLine& line);

} // namespace rowmend
