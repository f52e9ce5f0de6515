#pragma once

#include "widgets/review/review_session.h"

#include <QAbstractScrollArea>

namespace rowmend {

// What the raw and the healed pane share: a title, a pinned header, and one row for each line on screen.
// It scrolls sideways itself; its lines are scrolled for it.
class Pane : public QAbstractScrollArea {
    Q_OBJECT

public:
    // Whole rows, below the header.
    Count visibleRows() const;
    QRect rectOfLine(LineNumber line) const;
    // Null above the rows, and for one that has not come.
    SharedRow rowAt(QPoint point) const;

signals:
    void picked(const rowmend::Cursor& cursor, bool extend);
    // By a double click.
    void opened();

protected:
    Pane(ReviewSession& session, const ScrollPlace& place, QString title, QString subtitle);

    virtual QString subtitle() const { return m_subtitle; }
    virtual void paintHeader(QPainter& painter, const QRect& room) = 0;
    virtual void paintRow(QPainter& painter, const QRect& room, const ShownRow& row) = 0;
    // What a click there selects.
    virtual Cursor cursorAt(LineNumber line, int x) const = 0;
    // The part of a row that shows it to be in the range.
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
