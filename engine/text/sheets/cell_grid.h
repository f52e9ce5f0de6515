#pragma once

#include "engine/base/control.h"
#include "engine/text/cell_table.h"
#include "engine/text/spool.h"

#include <map>
#include <optional>

namespace rowmend {

struct CellPlace {
    LineNumber row = 1;
    std::size_t column = 0;
};

// Collects a sheet's cells in a temporary file, and then writes them as lines of one width. Empty columns at
// either side are left out.
class CellGrid {
public:
    // Errors name `source`. The text may take up to `mostBytes`.
    CellGrid(std::string source, std::uint64_t mostBytes, std::optional<std::uint64_t> previewBytes);

    // Cells must come row by row, from the left. Empty ones are ignored.
    void addText(CellPlace place, std::string_view text);
    void addNumber(CellPlace place, std::string_view digits);
    void addFormulaWithoutResult(CellPlace place);
    void merge(const MergedRange& range);

    // Returns whether a preview has enough rows.
    bool isFull() const { return m_previewBytes && m_spool.size() + m_pending.size() > *m_previewBytes; }

    // Returns the text, and fills in what `table` says about its cells.
    File finish(CellTable& table, const Control& control);

private:
    // It precedes each row in the temporary file. The row's cells follow, separated by NUL.
    struct RowHeader {
        LineNumber row = 0;
        std::size_t firstColumn = 0;
        std::size_t lastColumn = 0;
        std::size_t bytes = 0;
    };

    // It describes the rows that start in one column.
    struct RowStarts {
        Count rows = 0;
        std::size_t lastColumn = 0;
    };

    void endRow();
    std::size_t firstColumnOfTable() const;
    template <typename Visit>
    void forEachRow(const Control& control, Visit visit) const;

    std::string m_source;
    std::uint64_t m_mostBytes;
    std::optional<std::uint64_t> m_previewBytes;
    Spool m_spool;
    std::string m_pending;
    RowHeader m_header;
    std::string m_cells;
    std::uint64_t m_filledRows = 0;
    std::size_t m_firstColumn = std::numeric_limits<std::size_t>::max();
    std::size_t m_lastColumn = 0;
    std::map<std::size_t, RowStarts> m_starts;
    std::vector<MergedRange> m_merges;
    std::vector<bool> m_hasDecimalPoint;
    Count m_formulasWithoutResult = 0;
    CellPlace m_firstWithoutResult;
};

} // namespace rowmend
