#pragma once

#include "widgets/session/review_session.h"

#include <QAbstractScrollArea>

namespace rowmend {

// This is the base of the raw and the healed pane, with a title, a pinned header, and a row for each visible
// line. It scrolls horizontally itself, and AlignedView scrolls it vertically.
class Pane : public QAbstractScrollArea {
    Q_OBJECT

public:
    // Counts the whole rows below the header.
    Count visibleRows() const;
    QRect rectOfLine(LineNumber line) const;
    // Returns null above the rows, and for a row that has not been fetched yet.
    SharedRow rowAt(QPoint point) const;

signals:
    void picked(const rowmend::Cursor& cursor, bool extend);
    // A row was double-clicked.
    void opened();

protected:
    Pane(ReviewSession& session, const ScrollPlace& place, QString title, QString subtitle);

    virtual QString subtitle() const { return m_subtitle; }
    virtual void paintHeader(QPainter& painter, const QRect& room) = 0;
    virtual void paintRow(QPainter& painter, const QRect& room, const ShownRow& row) = 0;
    // Returns what a click at that position selects.
    virtual Cursor cursorAt(LineNumber line, int x) const = 0;
    // Returns the part of a row to highlight if it is in the range.
    virtual QRect partIn(const QRect& room, const CellRange& range) const = 0;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    ReviewSession& session() const { return m_session; }
    const ScrollPlace& place() const { return m_place; }
    QRect headerRect() const;

private:
    int rowHeight() const;
    void paintTitle(QPainter& painter) const;
    void paintRows(QPainter& painter);
    void paintSelection(QPainter& painter) const;

    ReviewSession& m_session;
    const ScrollPlace& m_place;
    QString m_title;
    QString m_subtitle;
    bool m_isDragging = false;
};

} // namespace rowmend
