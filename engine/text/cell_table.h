#pragma once

#include "engine/base/position.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

// A sheet, an HTML table or a fixed-width file is turned into comma-separated text. Line breaks in its values
// are escaped with a backslash, so line N of that text is row N of the source.
namespace rowmend {

class Text;

enum class CellFormat : std::uint8_t { Workbook, Html, FixedWidth };

// A column's width counts characters.
using ColumnWidths = std::vector<std::size_t>;

struct Sheet {
    std::string name;
    bool isHidden = false;
};

// Rows count from 1 and columns from 0. The last ones belong to the range.
struct MergedRange {
    LineNumber firstRow = 0;
    LineNumber lastRow = 0;
    std::size_t firstColumn = 0;
    std::size_t lastColumn = 0;
};

// Describes the cells that a text was made from.
struct CellTable {
    CellFormat format = CellFormat::Workbook;
    std::size_t width = 0;

    std::string sheet;
    std::vector<Sheet> sheets; // These are the workbook's sheets with data, the visible ones first.
    bool isSheetChosen = false;
    std::vector<MergedRange> mergedAcross; // Only the first few thousand are kept.
    // These columns have number cells with a fraction, so their decimal mark is known to be a point.
    std::vector<bool> hasDecimalPoint;
    Count formulasWithoutResult = 0;
    std::string firstFormulaWithoutResult; // It is a reference such as C5.

    ColumnWidths widths;
    std::vector<ColumnWidths> possibleWidths; // It is empty if the boundaries are certain, or were given.
    std::shared_ptr<const Text> uncut;        // It holds the lines of a fixed-width file as they came.
    std::string uncutFingerprint;
};

// Appends a value, quoted and escaped as it needs.
void appendCell(std::string& line, std::string_view value);

} // namespace rowmend
