#include "widgets/review/minimap.h"

#include "widgets/common/marks.h"

#include <QMouseEvent>
#include <QPainter>

namespace rowmend {

Minimap::Minimap(const ReviewSession& session) : m_session(session)
{
    named(this, "minimap")->setAccessibleName(tr("Map of the findings"));
    setToolTip(tr("The findings of the whole file. Click or drag to go there."));
    setFixedWidth(24);
}

void Minimap::setShownLines(LineNumber first, Count count)
{
    m_first = first;
    m_count = count;
    update();
}

QRectF Minimap::track() const
{
    return rect().adjusted(5, 8, -4, -8);
}

double Minimap::topOf(LineNumber line) const
{
    const auto lines = static_cast<double>(std::max<Count>(m_session.lineCount(), 1));
    return track().top() + (track().height() * std::min(1.0, static_cast<double>(line - 1) / lines));
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(0, 0, 1, height(), colours().border);
    // Position backs up colour: healed ticks are at the left, dropped at the right, and held back span both.
    const double half = track().width() / 2;
    paintTicks(painter, Fate::Clean, track().adjusted(0, 0, -half, 0));
    paintTicks(painter, Fate::Healed, track().adjusted(0, 0, -half, 0));
    paintTicks(painter, Fate::Dropped, track().adjusted(half, 0, 0, 0));
    paintTicks(painter, Fate::Quarantined, track());
    paintTicks(painter, Fate::ToReview, track());

    constexpr double shortest = 14;
    const QRectF thumb(QPointF(2, topOf(m_first)), QPointF(width() - 1, topOf(m_first + m_count)));
    const double lacking = std::max(0.0, shortest - thumb.height()) / 2;
    QColor overlay = colours().text;
    overlay.setAlphaF(0.08F);
    paintRounded(painter, thumb.adjusted(0, -lacking, 0, lacking), 3, overlay, QPen(colours().muted, 1.5));
}

void Minimap::paintTicks(QPainter& painter, Fate fate, const QRectF& lane) const
{
    const FindingMap& map = m_session.summary().map;
    const QColor colour = colours()[toneOf(fate)].solid;
    LineNumber line = 1;
    for (const FindingMap::Band& band : map.bands()) {
        if (band[static_cast<std::size_t>(fate)] > 0)
            painter.fillRect(QRectF(lane.left(), topOf(line), lane.width(), 3).toRect(), colour);
        line += map.linesPerBand();
    }
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    const double share = std::clamp((event->position().y() - track().top()) / track().height(), 0.0, 1.0);
    emit linePicked(1 + static_cast<LineNumber>(share * static_cast<double>(m_session.lineCount())));
}

} // namespace rowmend
