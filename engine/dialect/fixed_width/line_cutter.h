#pragma once

#include "engine/dialect/fixed_width/report_layout.h"
#include "engine/text/cell_table.h"

namespace rowmend {

// Turns each line of a fixed-width file into one line of cells. A line that does not keep to the columns
// stays one cell, for the healer to judge. A form feed goes before each line that is known to be a page
// heading.
class LineCutter {
public:
    // The last column takes the rest of each line.
    LineCutter(const ReportLayout& layout, const ColumnWidths& widths);

    // `raw` has no line end. The lines at the top of a page wait for their header.
    void add(std::string_view raw, std::string& out);
    // Call it before a last line that has no line end.
    void expectCutLine() { m_mayBeCut = true; }
    void finish(std::string& out) { release(false, out); }

private:
    struct Column {
        Positions room;
        bool followsGap = false; // Hardly any record runs over its start.
        bool followsWideGap = false;
        bool isRarelyEmpty = false;
        // Nearly all its values start or end here.
        std::optional<std::size_t> start;
        std::optional<std::size_t> end;
    };

    bool keepsToColumns(const PrintedLine& line) const;
    bool lacksValues(const PrintedLine& line, bool isRecord) const;
    std::string joinedHeader() const;
    void appendByColumn(const PrintedLine& line, std::string& out) const;
    void appendByOverlap(const PrintedLine& line, const std::vector<Positions>& parts, bool startsWithLabel,
                         std::string& out) const;
    void appendHeader(const PrintedLine& line, std::string& out) const;
    void appendBodyLine(const ReportLayout::Line& line, std::string& out) const;
    void release(bool areHeadings, std::string& out);

    const ReportLayout& m_layout;
    std::vector<Column> m_columns;
    std::size_t m_recordLength = 0; // It is set if columns touch, and all records have one length.
    bool m_hasLabelRecords = false; // A line with only its first value may be a record, and not a heading.
    bool m_mayBeCut = false;
    std::string m_joinedHeader; // It is set if the names take several lines, each within its column.
    std::size_t m_linesRead = 0;
    std::vector<std::string> m_waiting;
};

} // namespace rowmend
