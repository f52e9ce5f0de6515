#pragma once

#include "engine/text/sheets/cell_format.h"
#include "engine/text/sheets/shared_strings.h"
#include "engine/text/sheets/workbook.h"
#include "engine/text/sheets/xml_reader.h"

// An xlsx workbook is a zip archive of XML parts. These are the steps of openXlsx().
namespace rowmend {

// Holds what a sheet's cells refer to.
struct XlsxContext {
    SharedStrings strings;
    std::vector<NumberStyle> styles;
    DateSystem dates = DateSystem::From1900;
    bool recalculatesOnLoad = false; // The writer may have stored 0 in place of each formula's result.
};

// Decodes escapes such as _x000D_, with which a workbook writes what XML cannot hold.
void decodeXlsxEscapes(std::string& text);

// Returns whether any cell of the sheet has a value or a formula. It reads only as far as the first.
bool sheetHasData(const Archive& archive, const Member& sheet, const std::string& name,
                  const Control& control);
void readXlsxSheet(const Archive& archive, const Member& sheet, const XlsxContext& context,
                   const std::string& name, CellGrid& grid, const Control& control);

} // namespace rowmend
