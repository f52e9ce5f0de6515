#include "widgets/reading/width_ruler.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/session/shown_text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace rowmend {
namespace {

constexpr int rulerMargin = 8;

} // namespace

WidthRuler::WidthRuler()
{
    named(this, "widthRuler")
        ->setAccessibleName(tr("The start of the file, with the boundaries of its columns"));
    setFont(fixedFont(font()));
    setFocusPolicy(Qt::NoFocus); // The keyboard has the box for the widths.
    viewport()->setMouseTracking(true);
}

void WidthRuler::setLines(std::vector<QStringList> lines)
{
    m_lines = std::move(lines);
    m_length = 0;
    for (const QStringList& line : m_lines)
        m_length = std::max(m_length, static_cast<std::size_t>(line.size()));
    fitScrollBars();
    viewport()->update();
}

void WidthRuler::setWidths(const ColumnWidths& widths)
{
    if (m_dragged)
        return;
    m_boundaries.clear();
    m_recordLength = 0;
    for (const std::size_t width : widths)
        m_boundaries.insert(m_recordLength += width);
    m_boundaries.erase(m_recordLength);
    viewport()->update();
}

double WidthRuler::characterWidth() const
{
    return QFontMetricsF(font()).horizontalAdvance(u'0');
}

QPoint WidthRuler::pointAt(std::size_t position) const
{
    return {rulerMargin + qRound(static_cast<double>(position) * characterWidth()) -
                horizontalScrollBar()->value(),
            rulerHeight() / 2};
}

std::size_t WidthRuler::positionAt(QPointF point) const
{
    const int position = qRound((point.x() - pointAt(0).x()) / characterWidth());
    return static_cast<std::size_t>(std::clamp(position, 1, std::max(1, static_cast<int>(m_length) - 1)));
}

void WidthRuler::fitScrollBars()
{
    const int rows = std::max(1, (viewport()->height() - rulerHeight()) / fontMetrics().height());
    verticalScrollBar()->setRange(0, static_cast<int>(m_lines.size()) - rows);
    verticalScrollBar()->setPageStep(rows);
    horizontalScrollBar()->setRange(0, pointAt(m_length).x() - pointAt(0).x() + (2 * rulerMargin) -
                                           viewport()->width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(qRound(4 * characterWidth()));
}

void WidthRuler::resizeEvent(QResizeEvent* /*event*/)
{
    fitScrollBars();
}

void WidthRuler::paintLines(QPainter& painter, std::size_t first, std::size_t last) const
{
    painter.setPen(palette().color(QPalette::Text));
    int top = rulerHeight() + 2;
    for (auto row = static_cast<std::size_t>(verticalScrollBar()->value());
         row < m_lines.size() && top < viewport()->height(); ++row) {
        const QStringList& line = m_lines[row];
        for (std::size_t position = first; position < std::min(last, static_cast<std::size_t>(line.size()));
             ++position)
            painter.drawText(pointAt(position).x(), top + fontMetrics().ascent(),
                             line[static_cast<qsizetype>(position)]);
        top += fontMetrics().height();
    }
}

void WidthRuler::paintRuler(QPainter& painter, std::size_t first, std::size_t last) const
{
    const int bottom = rulerHeight() - 1;
    painter.fillRect(0, 0, viewport()->width(), bottom, colours()[Tone::Neutral].pill);
    painter.fillRect(0, bottom, viewport()->width(), 1, colours().border);
    painter.setPen(colours().muted);
    for (std::size_t position = first; position <= last; ++position) {
        const int x = pointAt(position).x();
        const int tick = position % 10 == 0 ? 9 : (position % 5 == 0 ? 6 : 3);
        painter.fillRect(x, bottom - tick, 1, tick, colours().muted);
        if (position % 10 == 0 && position > 0)
            painter.drawText(QRect(x - 40, 1, 81, fontMetrics().height()), Qt::AlignCenter,
                             QString::number(position));
    }
}

void WidthRuler::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int handle = 5;
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().color(QPalette::Base));
    const auto first = static_cast<std::size_t>(
        std::max(0.0, (horizontalScrollBar()->value() - rulerMargin) / characterWidth()));
    const std::size_t last = first + static_cast<std::size_t>(viewport()->width() / characterWidth()) + 2;
    paintLines(painter, first, last);
    paintRuler(painter, first, last);
    std::set<std::size_t> shown = m_boundaries;
    if (m_dragged)
        shown.insert(*m_dragged);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours()[Tone::Accent].solid);
    for (const std::size_t position : shown) {
        const double x = pointAt(position).x() + 0.5;
        const double top = rulerHeight() - (2.0 * handle) - 2;
        painter.drawRect(QRectF(x - 0.5, top, 1, viewport()->height()));
        painter.drawPolygon(QPolygonF({{x - handle, top}, {x + handle, top}, {x, top + (2.0 * handle)}}));
    }
}

void WidthRuler::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_length < 2)
        return;
    m_dragged = positionAt(event->position());
    m_removesOnRelease = m_boundaries.erase(*m_dragged) > 0;
    viewport()->update();
}

void WidthRuler::mouseMoveEvent(QMouseEvent* event)
{
    const std::size_t position = positionAt(event->position());
    viewport()->setCursor(m_dragged || m_boundaries.contains(position) ? Qt::SplitHCursor : Qt::CrossCursor);
    if (!m_dragged || m_dragged == position)
        return;
    m_dragged = position;
    m_removesOnRelease = false;
    viewport()->update();
}

void WidthRuler::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_dragged)
        return;
    if (const std::size_t position = *std::exchange(m_dragged, std::nullopt); !m_removesOnRelease)
        m_boundaries.insert(position);
    viewport()->update();
    ColumnWidths widths;
    std::size_t start = 0;
    for (const std::size_t boundary : m_boundaries)
        widths.push_back(boundary - std::exchange(start, boundary));
    // In a file without line ends, the sum of the widths says where each record ends.
    if (!widths.empty())
        widths.push_back((m_recordLength > start ? m_recordLength : m_length) - start);
    emit widthsEdited(widths);
}

} // namespace rowmend
