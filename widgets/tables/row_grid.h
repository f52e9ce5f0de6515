#pragma once

#include "widgets/forms/form_controls.h"
#include "widgets/tables/grid_model.h"

namespace rowmend {

// Shows a result of any size, in which a rectangle of cells can be selected and copied.
class RowGrid : public RowTable {
    Q_OBJECT

public:
    struct Place {
        Count row = 0;
        std::size_t column = 0;
    };

    RowGrid(const char* name, const QString& title);

    // Returns the grid with its scroll bar beside it.
    QWidget* withScrollBar();
    // The columns keep their widths if `keepsWidths` is set.
    void restart(std::vector<GridColumn> columns, Count rows, bool keepsWidths = false);
    void store(Count first, std::vector<RowValues> rows);
    const GridModel& rows() const { return *m_model; }
    // Returns the first row of a page that is on screen, but has not been stored.
    std::optional<Count> missingPage() const;

    const ViewRange& selection() const { return m_selection; }
    const Place& current() const { return m_current; }
    // Returns null if nothing is selected, or the row has not been fetched.
    const RowValues* currentRow() const
    {
        return m_selection.isEmpty() ? nullptr : m_model->valuesAt(m_current.row);
    }
    void selectWholeColumn(std::size_t column);
    // Returns nothing unless all selected rows have been fetched.
    std::optional<RangeTotals> selectionTotals() const;
    QString totalsText(const RangeTotals& totals) const;
    void copySelection();

signals:
    void scrolled();
    void selected();
    void opened();
    void noticed(const QString& remark);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void updateGeometries() override;

private:
    int visibleRows() const;
    Place placeAt(QPoint point) const;
    bool hasSelectedRows() const;
    void moveTo(Count row, Count column, bool extends);
    void select(Place anchor, Place current);
    void follow();
    void fitColumns();

    GridModel* m_model;
    QScrollBar* m_bar;
    Place m_anchor;
    Place m_current;
    ViewRange m_selection;
    bool m_hasWidths = false;
    int m_wheelAngle = 0;
};

} // namespace rowmend
