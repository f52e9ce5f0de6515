#pragma once

#include "engine/base/control.h"
#include "engine/text/archives/archive.h"
#include "engine/text/sheets/cell_grid.h"

#include <algorithm>

// No reader runs a macro or a formula, follows a link, or expands an entity.
namespace rowmend {

class Workbook {
public:
    Workbook() = default;
    Workbook(const Workbook&) = delete;
    Workbook& operator=(const Workbook&) = delete;
    virtual ~Workbook() = default;

    // Returns the sheets that have data, in the workbook's order.
    virtual const std::vector<Sheet>& sheets() const = 0;
    // `sheet` is an index into sheets(). Reading stops early once the grid is full.
    virtual void read(std::size_t sheet, CellGrid& grid, const Control& control) = 0;
};

// Returns whether a zip archive is a workbook or another office document.
bool isOfficeDocument(const Archive& archive);

// Errors name `name`, since the file may be a temporary copy. An XML spreadsheet must be in UTF-8.
std::unique_ptr<Workbook> openXlsx(std::shared_ptr<const Archive> archive, const std::string& name,
                                   const Control& control);
std::unique_ptr<Workbook> openXls(const File& file, const std::string& name, const Control& control);
std::unique_ptr<Workbook> openXmlSpreadsheet(const File& file, const std::string& name,
                                             const Control& control);

// Reads the tables of a UTF-8 page into one grid, with an empty row between them.
void readHtmlTables(const File& file, const std::string& name, CellGrid& grid, const Control& control);

// Replaces the characters that no spreadsheet allows in a sheet's name, and that would break an address.
inline std::string legalSheetName(std::string name)
{
    std::ranges::replace_if(name, [](char c) { return c == '/' || c == '[' || c == ']' || c == '\0'; }, '_');
    return name.empty() ? "_" : name;
}

} // namespace rowmend
