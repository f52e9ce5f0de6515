#include "widgets/columns/column_chart.h"

#include "widgets/columns/column_messages.h"
#include "widgets/common/controls.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace rowmend {
namespace {

std::vector<Count> barCountsOf(const ColumnStats& stats)
{
    if (!stats.isCategory())
        return stats.histogram.bars;
    std::vector<Count> counts(stats.frequent.size());
    std::ranges::transform(stats.frequent, counts.begin(), &ValueCount::count);
    return counts;
}

QRectF slotOfBar(const QRectF& room, std::size_t bar, std::size_t bars)
{
    const double width = room.width() / static_cast<double>(bars);
    return {room.left() + (static_cast<double>(bar) * width), room.top(), width, room.height()};
}

} // namespace

void paintDistribution(QPainter& painter, const QRectF& room, const ColumnStats& stats)
{
    const std::vector<Count> counts = barCountsOf(stats);
    const auto tallest = static_cast<double>(counts.empty() ? 0 : std::ranges::max(counts));
    const bool byLength = !stats.isCategory() && stats.histogram.axis == Histogram::Axis::Length;
    painter.fillRect(QRectF(room.left(), room.bottom(), room.width(), 1), colours().border);
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (counts[index] == 0)
            continue;
        QRectF bar = slotOfBar(room, index, counts.size());
        const double gap = std::max(bar.width() * (stats.isCategory() ? 0.12 : 0.06),
                                    (bar.width() - (room.width() / 6)) / 2);
        bar.adjust(gap, 0, -gap, 0);
        bar.setTop(bar.bottom() -
                   std::max(1.5, room.height() * static_cast<double>(counts[index]) / tallest));
        paintRounded(painter, bar, 1, byLength ? colours()[Tone::Neutral].solid : colours().muted);
    }
}

ColumnChart::ColumnChart()
{
    named(this, "columnChart")->setMinimumHeight(4 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ColumnChart::setStats(const ColumnStats& stats)
{
    m_stats = stats;
    QStringList figures;
    for (std::size_t bar = 0, bars = barCountsOf(stats).size(); bar < bars; ++bar)
        figures += figuresOf(bar);
    setAccessibleName(ColumnMessages::chartTitle(stats));
    setAccessibleDescription(figures.join(u"; "));
    update();
}

QString ColumnChart::figuresOf(std::size_t bar) const
{
    //: %1 is a value or a range of values.
    return tr("%1: %Ln record(s)", nullptr, pluralOf(barCountsOf(m_stats).at(bar)))
        .arg(ColumnMessages::barText(m_stats, bar));
}

QRectF ColumnChart::plotArea() const
{
    const int line = fontMetrics().height();
    return rect().adjusted(0, line + 2, 0, -line - 2);
}

bool ColumnChart::event(QEvent* event)
{
    const std::size_t bars = event->type() == QEvent::ToolTip ? barCountsOf(m_stats).size() : 0;
    if (bars == 0)
        return QWidget::event(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const std::size_t bar = std::min(bars - 1, static_cast<std::size_t>(std::max(0, help.x())) * bars /
                                                   static_cast<std::size_t>(width()));
    QToolTip::showText(help.globalPos(), plainToolTip(figuresOf(bar)), this,
                       slotOfBar(rect(), bar, bars).toRect());
    return true;
}

void ColumnChart::paintEvent(QPaintEvent* /*event*/)
{
    const std::vector<Count> counts = barCountsOf(m_stats);
    if (counts.empty())
        return;
    QPainter painter(this);
    paintDistribution(painter, plotArea(), m_stats);
    painter.setFont(smallFont(font()));
    painter.setPen(colours().muted);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, ColumnMessages::chartTitle(m_stats));
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignRight,
                     tr("tallest: %1").arg(numberText(std::ranges::max(counts))));
    const auto label = [&](const QRectF& room, Qt::Alignment side, const QString& text) {
        painter.drawText(
            room, static_cast<int>(Qt::AlignBottom | side),
            painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(room.width()) - 2));
    };
    const Histogram& histogram = m_stats.histogram;
    if (m_stats.isCategory()) {
        for (std::size_t bar = 0; bar < counts.size(); ++bar)
            label(slotOfBar(rect(), bar, counts.size()), Qt::AlignHCenter,
                  ColumnMessages::barText(m_stats, bar));
    } else if (counts.size() == 1) {
        label(rect(), Qt::AlignHCenter, ColumnMessages::barText(m_stats, 0));
    } else {
        label(slotOfBar(rect(), 0, 2), Qt::AlignLeft,
              ColumnMessages::placeText(histogram.axis, histogram.least));
        label(slotOfBar(rect(), 1, 2), Qt::AlignRight,
              ColumnMessages::placeText(histogram.axis, histogram.most));
    }
}

} // namespace rowmend
