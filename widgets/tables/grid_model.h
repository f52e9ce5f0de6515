#pragma once

#include "engine/warehouse/table_view.h"

#include <QAbstractTableModel>

namespace rowmend {

struct GridColumn {
    QString name;
    bool isNumber = false;
    std::optional<int> decimals; // If it is set, numbers are written for the locale, with at least this many.
    bool isMuted = false;
};

// Holds a few pages of a result of any size. Its own rows are only those on screen, because a Qt view takes
// memory for every row, and overflows at some tens of millions.
class GridModel : public QAbstractTableModel {
public:
    static constexpr Count pageRows = 200;

    void restart(std::vector<GridColumn> columns, Count rows);
    // `first` must be the start of a page. The pages that are farthest from the screen are dropped.
    void store(Count first, std::vector<RowValues> rows);
    void scrollTo(Count top, int visibleRows);

    const std::vector<GridColumn>& columns() const { return m_columns; }
    Count allRows() const { return m_rows; }
    Count top() const { return m_top; }
    // Returns null for a row that has not been fetched.
    const RowValues* valuesAt(Count row) const;
    QString textOf(const std::string& value, std::size_t column) const;
    // Writes the sum with as many decimals as the range's columns have.
    QString sumText(const std::string& sum, const ViewRange& range) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_shownRows; }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void notifyChanged();

    std::vector<GridColumn> m_columns;
    Count m_rows = 0;
    Count m_top = 0;
    int m_shownRows = 0;
    std::map<Count, std::vector<RowValues>> m_pages; // The key is a page's first row.
};

} // namespace rowmend
