#pragma once

#include "engine/text/cell_table.h"

#include <QAbstractScrollArea>

#include <optional>
#include <set>

namespace rowmend {

// Shows the lines of a fixed-width file below a ruler. A click adds a boundary, a drag moves one, and a click
// on one removes it.
class WidthRuler : public QAbstractScrollArea {
    Q_OBJECT

public:
    WidthRuler();

    // Each line has one string for each position.
    void setLines(std::vector<QStringList> lines);
    void setWidths(const ColumnWidths& widths);
    // Returns where on the ruler the boundary before `position` is, in the viewport.
    QPoint pointAt(std::size_t position) const;

signals:
    // The widths are empty once the last boundary is removed.
    void widthsEdited(const rowmend::ColumnWidths& widths);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    double characterWidth() const;
    int rulerHeight() const { return 2 * fontMetrics().height(); }
    std::size_t positionAt(QPointF point) const;
    void fitScrollBars();
    void paintLines(QPainter& painter, std::size_t first, std::size_t last) const;
    void paintRuler(QPainter& painter, std::size_t first, std::size_t last) const;

    std::vector<QStringList> m_lines;
    std::size_t m_length = 0;
    std::size_t m_recordLength = 0; // The widths add up to this.
    std::set<std::size_t> m_boundaries;
    // While the button is down, the boundary is here and not in m_boundaries.
    std::optional<std::size_t> m_dragged;
    bool m_removesOnRelease = false;
};

} // namespace rowmend
