#pragma once

#include "widgets/review/pane.h"

namespace rowmend {

// Shows the table as it will load, each record beside its first raw line. It scrolls by whole columns.
class HealedPane : public Pane {
    Q_OBJECT

public:
    HealedPane(ReviewSession& session, const ScrollPlace& place);

    bool showsColumn(int column) const;
    // Scrolls as little as possible.
    void revealColumn(int column);
    void fitScrollBar();

protected:
    QString subtitle() const override;
    void paintHeader(QPainter& painter, const QRect& room) override;
    void paintRow(QPainter& painter, const QRect& room, const ShownRow& row) override;
    Cursor cursorAt(LineNumber line, int x) const override;
    QRect partIn(const QRect& room, const CellRange& range) const override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Column {
        int width = 0;
        bool setByHand = false;
    };

    void restart();
    Converted loadedValue(const ShownRow& row, const Cell& cell, std::size_t column,
                          std::string& scratch) const;
    void widenFor(const std::vector<ShownRow>& rows);
    int widthOf(int column) const;
    void squeezeToFit();
    // Returns each visible column with its part of `room`.
    std::vector<std::pair<int, QRect>> cellsIn(const QRect& room) const;
    // These return -1 if there is no column.
    int columnAt(QPoint point) const;
    int columnEdgeAt(QPoint point) const;
    void paintRecord(QPainter& painter, const QRect& room, const ShownRow& row,
                     const std::vector<Cell>& record) const;
    void paintRemark(QPainter& painter, const QRect& room, const Decision& decision) const;
    QString toolTipAt(QPoint point) const;

    std::vector<Column> m_columns;
    int m_resized = -1;
    int m_squeezed = -1;
    int m_squeeze = 0;
};

} // namespace rowmend
