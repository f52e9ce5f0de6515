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
    // Always, so that the two panes are of one height.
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
    const auto row = static_cast<int>(std::clamp<Count>(line - m_place.topLine, -2, visibleRows() + 2));
    return {0, headerRect().bottom() + 1 + (row * rowHeight()), viewport()->width(), rowHeight()};
}

SharedRow Pane::rowAt(QPoint point) const
{
    const int below = point.y() - headerRect().bottom() - 1;
    return below < 0 ? nullptr : m_session.rows().shownRow(m_place.topLine + (below / rowHeight()));
}

void Pane::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    paintTitle(painter);
    if (m_session.review() == nullptr)
        return;
    const auto paintFresh = [&](const auto& paint) {
        painter.save();
        painter.setFont(font());
        painter.setPen(colours().text);
        paint();
        painter.restore();
    };
    paintFresh([&] { paintHeader(painter, headerRect()); });
    painter.fillRect(0, headerRect().bottom(), viewport()->width(), 1, colours().border);
    painter.setClipRect(viewport()->rect().adjusted(0, headerRect().bottom() + 1, 0, 0));
    for (LineNumber line = m_place.topLine; line <= m_place.topLine + visibleRows(); ++line) {
        const SharedRow row = m_session.rows().shownRow(line);
        if (!row)
            continue;
        if (row->decision || row->fate == Fate::Header)
            painter.fillRect(rectOfLine(line), colours()[toneOf(row->fate)].wash);
        paintFresh([&] { paintRow(painter, rectOfLine(line), *row); });
    }
    paintSelection(painter);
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
    painter.drawText(room.left(), baseline,
                     m_place.firstColumn == 0
                         ? m_subtitle
                         : tr("%1, from column %2").arg(m_subtitle, numberText(m_place.firstColumn + 1)));
}

void Pane::paintSelection(QPainter& painter) const
{
    const SharedRow& selected = m_session.selection();
    if (!selected)
        return;
    const QRect box = rectOfLine(selected->pieceFirstLine).united(rectOfLine(selected->pieceLastLine));
    // Its sides lie outside, so that it runs on from one pane into the other.
    paintRounded(painter, box.adjusted(-4, 0, 4, 0), 0, Qt::NoBrush, QPen(colours()[Tone::Accent].solid, 2));
}

void Pane::mousePressEvent(QMouseEvent* event)
{
    if (const SharedRow row = rowAt(event->pos()))
        emit linePressed(row->line);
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
