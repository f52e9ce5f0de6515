#include "widgets/review/pane.h"

#include "widgets/common/marks.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace rowmend {

Pane::Pane(ReviewSession& session, const ScrollPlace& place, QString title, QString subtitle)
    : m_session(session), m_place(place), m_title(std::move(title)), m_subtitle(std::move(subtitle))
{
    setAccessibleName(m_title + u' ' + m_subtitle);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(200);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The scroll bar is always on, so that both panes have the same height.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAutoFillBackground(false);
}

int Pane::rowHeight() const
{
    return fontMetrics().height() + 7;
}

QRect Pane::headerRect() const
{
    return {0, rowHeight() + 7, viewport()->width(), rowHeight() + 2};
}

Count Pane::visibleRows() const
{
    return std::max(1, (viewport()->height() - headerRect().bottom() - 1) / rowHeight());
}

QRect Pane::rectOfLine(LineNumber line) const
{
    const auto row = static_cast<int>(
        std::clamp<Count>(m_session.rows().rowsBetween(m_place.topLine, line), -2, visibleRows() + 2));
    return {0, headerRect().bottom() + 1 + (row * rowHeight()), viewport()->width(), rowHeight()};
}

SharedRow Pane::rowAt(QPoint point) const
{
    const int below = point.y() - headerRect().bottom() - 1;
    return below < 0 ? nullptr : m_session.rows().rowBelow(m_place.topLine, below / rowHeight());
}

void Pane::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    paintTitle(painter);
    if (m_session.review() == nullptr)
        return;
    painter.setFont(font());
    painter.setPen(colours().text);
    paintHeader(painter, headerRect());
    painter.fillRect(0, headerRect().bottom(), viewport()->width(), 1, colours().border);
    painter.setClipRect(viewport()->rect().adjusted(0, headerRect().bottom() + 1, 0, 0));
    paintRows(painter);
    paintSelection(painter);
}

void Pane::paintRows(QPainter& painter)
{
    const SharedRow preview = m_session.chosenCandidate() ? m_session.selectedRecord() : nullptr;
    const std::optional<CellRange> range = m_session.range();
    QColor overlay = colours()[Tone::Accent].solid;
    overlay.setAlphaF(0.22F);
    LineNumber above = 0;
    for (Count index = 0; index <= visibleRows(); ++index) {
        const SharedRow row = m_session.rows().rowBelow(m_place.topLine, index);
        if (!row)
            continue;
        const QRect room = rectOfLine(row->line);
        if (row->decision || row->fate == Fate::Header)
            painter.fillRect(room, colours()[toneOf(row->fate)].wash);
        if (range && row->line >= range->firstLine && row->line <= range->lastLine)
            painter.fillRect(partIn(room, *range), overlay);
        if (above > 0 && row->line > above + 1) // The filter hides lines here.
            painter.fillRect(room.left(), room.top(), room.width(), 2, colours().card);
        above = row->line;
        painter.setFont(font());
        painter.setPen(colours().text);
        paintRow(painter, room, preview && preview->line == row->line ? *preview : *row);
    }
}

void Pane::paintTitle(QPainter& painter) const
{
    QRect room(10, 0, viewport()->width(), headerRect().top());
    painter.fillRect(0, room.bottom(), viewport()->width(), 1, colours().border);
    painter.setFont(strongFont(font()));
    painter.setPen(colours().text);
    const int baseline = ((room.height() + painter.fontMetrics().capHeight()) / 2);
    painter.drawText(room.left(), baseline, m_title);
    room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(m_title) + 6);
    painter.setFont(smallFont(font()));
    painter.setPen(colours().muted);
    QString subtitle = this->subtitle();
    if (m_session.filter().value)
        subtitle = tr("%1, only the records with one value").arg(subtitle);
    else if (m_session.showsOnlyMatching())
        subtitle = tr("%1, only the chosen findings").arg(subtitle);
    if (m_place.firstColumn > 0)
        subtitle = tr("%1, from column %2").arg(subtitle, numberText(m_place.firstColumn + 1));
    painter.drawText(room.left(), baseline, subtitle);
}

void Pane::paintSelection(QPainter& painter) const
{
    const SharedRow& selected = m_session.selection();
    if (!selected || !m_session.rows().shownRow(selected->line))
        return;
    const QRect box = rectOfLine(selected->pieceFirstLine).united(rectOfLine(selected->pieceLastLine));
    // The frame's sides lie outside the pane, so that it seems to continue into the other pane.
    paintRounded(painter, box.adjusted(-4, 0, 4, 0), 0, Qt::NoBrush, QPen(colours()[Tone::Accent].solid, 2));
}

void Pane::mousePressEvent(QMouseEvent* event)
{
    const SharedRow row = rowAt(event->pos());
    m_isDragging = row != nullptr;
    if (row)
        emit picked(cursorAt(row->line, event->pos().x()), event->modifiers().testFlag(Qt::ShiftModifier));
}

void Pane::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_isDragging || !event->buttons().testFlag(Qt::LeftButton))
        return;
    // The row may lie one beyond either edge, so that dragging there scrolls.
    const int below = event->pos().y() - headerRect().bottom() - 1;
    const Count row = below < 0 ? -1 : std::min<Count>(below / rowHeight(), visibleRows());
    const Cursor cursor = cursorAt(m_session.rows().step(m_place.topLine, row),
                                   std::clamp(event->pos().x(), 0, viewport()->width() - 1));
    if (cursor.line != m_session.selectedLine() || cursor.column != m_session.cursor().column)
        emit picked(cursor, true);
}

void Pane::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_isDragging = false;
    if (rowAt(event->pos()))
        emit opened();
}

void Pane::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        QCoreApplication::sendEvent(horizontalScrollBar(), event);
    else if (std::abs(event->angleDelta().x()) > std::abs(event->angleDelta().y()))
        QAbstractScrollArea::wheelEvent(event);
    else
        event->ignore();
}

} // namespace rowmend
