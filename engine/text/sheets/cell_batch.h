#pragma once

#include "engine/text/errors.h"
#include "engine/text/sheets/cell_grid.h"
#include "engine/text/size_limits.h"

#include <algorithm>

namespace rowmend {

// Holds the cells that one thread has parsed, until it is their turn.
class CellBatch {
public:
    void addText(CellPlace place, std::string_view text) { add(place, text, Kind::Text); }
    void addNumber(CellPlace place, std::string_view digits) { add(place, digits, Kind::Number); }
    void addFormulaWithoutResult(CellPlace place) { add(place, {}, Kind::FormulaWithoutResult); }
    void merge(const MergedRange& range) { m_merges.push_back(range); }

    void moveTo(CellGrid& grid)
    {
        std::string_view texts = m_texts;
        for (const Entry& cell : m_cells) {
            if (cell.kind == Kind::FormulaWithoutResult)
                grid.addFormulaWithoutResult(cell.place);
            else if (cell.kind == Kind::Number)
                grid.addNumber(cell.place, texts.substr(0, cell.size));
            else
                grid.addText(cell.place, texts.substr(0, cell.size));
            texts.remove_prefix(cell.size);
        }
        std::ranges::for_each(m_merges, std::bind_front(&CellGrid::merge, &grid));
        clear();
    }

    void clear()
    {
        m_cells.clear();
        m_texts.clear();
        m_merges.clear();
    }

private:
    enum class Kind : std::uint8_t { Text, Number, FormulaWithoutResult };
    struct Entry {
        CellPlace place;
        std::size_t size = 0;
        Kind kind = Kind::Text;
    };

    void add(CellPlace place, std::string_view text, Kind kind)
    {
        // A few bytes of XML can refer to a long shared string many times over.
        if (m_texts.append(text).size() > maxRecordBytes)
            throw Error(TextError::RecordTooLarge);
        m_cells.push_back({place, text.size(), kind});
    }

    std::vector<Entry> m_cells;
    std::string m_texts;
    std::vector<MergedRange> m_merges;
};

} // namespace rowmend
