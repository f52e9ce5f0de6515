#include "widgets/charts/bar_plot.h"

#include "widgets/common/palettes.h"

#include <QPicture>
#include <qcustomplot.h>

#include <map>

namespace rowmend {
namespace {

// Puts ticks only at whole counts, and formats them for the locale.
class CountTicker : public QCPAxisTicker {
public:
    explicit CountTicker(const Bars& bars) : m_unit(bars.unit), m_sign(bars.unitSign) {}

protected:
    double getTickStep(const QCPRange& range) override
    {
        return std::max(1.0, std::round(QCPAxisTicker::getTickStep(range)));
    }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return m_unit == 1 ? numberText(std::llround(tick))
                           : QLocale().toString(QString::number(tick * m_unit, 'g', 6).toDouble(), 'f',
                                                QLocale::FloatingPointShortest) +
                                 m_sign;
    }

private:
    double m_unit;
    QString m_sign;
};

void styleAxis(QCPAxis* axis, const QFont& font, const Colours& set)
{
    axis->setBasePen(Qt::NoPen);
    axis->setTickPen(Qt::NoPen);
    axis->setSubTicks(false);
    axis->setTickLabelFont(font);
    axis->setTickLabelColor(set.muted);
    axis->setNumberFormat(QStringLiteral("f")); // Otherwise an "e" in a label becomes an exponent.
    axis->grid()->setPen(QPen(set[Tone::Neutral].pill));
    axis->grid()->setZeroLinePen(QPen(set.border));
    axis->grid()->setVisible(false);
}

QCPItemText* addPlotText(QCustomPlot* plot, const QString& text, const QColor& ink)
{
    auto* label = new QCPItemText(plot); // The plot owns it.
    label->setText(text);
    label->setFont(plot->xAxis->tickLabelFont());
    label->setColor(ink);
    label->setClipToAxisRect(false);
    return label;
}

double heightOfStack(const std::vector<BarSegment>& stack)
{
    Count sum = 0;
    for (const BarSegment& segment : stack)
        sum += segment.count;
    return static_cast<double>(sum);
}

// Each segment is drawn from the axis to its top, so the upper ones are drawn first.
void addSegments(QCPAxis* keys, QCPAxis* values, const Bars& bars, double highest, const Colours& set)
{
    const double laneShare = bars.growth == Qt::Vertical ? 0.76 : 0.6;
    const double least = bars.growth == Qt::Vertical ? 0 : highest / 120; // Even a tiny bar stays visible.
    const bool anyPicked = std::ranges::any_of(bars.bars, &Bar::picked);
    std::map<std::tuple<std::size_t, Tone, bool>, QCPBars*> series;
    for (std::size_t index = 0; index < bars.bars.size(); ++index) {
        const Bar& bar = bars.bars[index];
        const double width = laneShare / static_cast<double>(bar.stacks.size());
        double key = static_cast<double>(index) - ((laneShare - width) / 2);
        for (const std::vector<BarSegment>& stack : bar.stacks) {
            double top = heightOfStack(stack);
            for (std::size_t level = stack.size(); level-- > 0;) {
                const bool pale = anyPicked && !bar.picked;
                QCPBars*& shapes = series[{level, stack[level].tone, pale}];
                if (shapes == nullptr) {
                    shapes = new QCPBars(keys, values);
                    shapes->setPen(Qt::NoPen);
                    shapes->setBrush(pale ? set[stack[level].tone].pill : set[stack[level].tone].solid);
                    shapes->setWidth(width);
                    shapes->setAntialiased(false);
                }
                shapes->addData(key, std::max(top, least));
                top -= static_cast<double>(stack[level].count);
            }
            key += width;
        }
    }
}

void labelColumns(QCustomPlot* plot, const Bars& bars, double highest, int width)
{
    const QFontMetrics metrics(plot->xAxis->tickLabelFont());
    int widest = 0;
    for (const Bar& bar : bars.bars)
        widest = std::max(widest, metrics.size(0, bar.label).width());
    const auto count = static_cast<int>(bars.bars.size());
    const int step = 1 + (count * (widest + 12) / std::max(1, width - 80));
    const auto labels = QSharedPointer<QCPAxisTickerText>::create();
    for (int index = count - 1 - (step / 2); index >= 0; index -= step)
        labels->addTick(index, bars.bars[static_cast<std::size_t>(index)].label);
    plot->xAxis->setTicker(labels);
    plot->xAxis->setRange(-0.5, count - 0.5);
    const auto numbers = QSharedPointer<CountTicker>::create(bars);
    numbers->setTickCount(4);
    plot->yAxis->setTicker(numbers);
    plot->yAxis->setRange(0, highest * 1.06);
    plot->yAxis->grid()->setVisible(true);
}

void labelRows(QCustomPlot* plot, const Bars& bars, double highest, int width, const Colours& set)
{
    const QFontMetrics metrics(plot->yAxis->tickLabelFont());
    const auto labels = QSharedPointer<QCPAxisTickerText>::create();
    double key = 0;
    for (const Bar& bar : bars.bars) {
        const double length = heightOfStack(bar.stacks.front());
        QCPItemText* figure = addPlotText(plot, numberText(std::llround(length)), set.muted);
        figure->setPadding({6, 0, 0, 0});
        figure->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        figure->position->setCoords(std::max(length, highest / 120), key);
        labels->addTick(key++, metrics.elidedText(bar.label, Qt::ElideRight, width * 2 / 5));
    }
    plot->yAxis->setTicker(labels);
    plot->yAxis->setRangeReversed(true);
    plot->yAxis->setRange(-0.5, std::max(key, 5.0) - 0.5);
    plot->xAxis->setRange(0, highest);
    plot->xAxis->setVisible(false);
    plot->axisRect()->setMinimumMargins(
        {8, 4, metrics.horizontalAdvance(numberText(std::llround(highest))) + 16, 4});
}

void fillPlot(QCustomPlot* plot, const Bars& bars, int width, const Colours& set)
{
    plot->clearPlottables();
    plot->clearItems();
    plot->setBackground(set.card);
    plot->setPlottingHint(QCP::phCacheLabels, false); // The cache blurs at a fractional scale.
    plot->axisRect()->setMinimumMargins({8, 10, 10, 4});
    styleAxis(plot->xAxis, smallFont(QApplication::font()), set);
    styleAxis(plot->yAxis, smallFont(QApplication::font()), set);
    double highest = 1;
    for (const Bar& bar : bars.bars) {
        for (const std::vector<BarSegment>& stack : bar.stacks)
            highest = std::max(highest, heightOfStack(stack));
    }
    if (bars.growth == Qt::Vertical) {
        addSegments(plot->xAxis, plot->yAxis, bars, highest, set);
        labelColumns(plot, bars, highest, width);
    } else {
        addSegments(plot->yAxis, plot->xAxis, bars, highest, set);
        labelRows(plot, bars, highest, width, set);
    }
    if (bars.bars.empty()) {
        QCPItemText* note = addPlotText(plot, bars.emptyText, set.muted);
        note->position->setType(QCPItemPosition::ptViewportRatio);
        note->position->setCoords(0.5, 0.5);
    }
}

} // namespace

BarPlot::BarPlot() : m_plot(new QCustomPlot)
{
    rowIn(this, {}, 0)->addWidget(m_plot);
    m_plot->setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void BarPlot::draw(const Bars& bars, const Colours& set)
{
    m_growth = bars.growth;
    m_count = static_cast<int>(bars.bars.size());
    m_plot->setBufferDevicePixelRatio(devicePixelRatioF());
    fillPlot(m_plot, bars, width(), set);
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

QRect BarPlot::laneOf(int bar) const
{
    const QCPAxis* keys = m_growth == Qt::Vertical ? m_plot->xAxis : m_plot->yAxis;
    const int begin = qRound(keys->coordToPixel(bar - 0.5));
    const int size = qRound(keys->coordToPixel(bar + 0.5)) - begin;
    return m_growth == Qt::Vertical ? QRect(begin, 0, size, height()) : QRect(0, begin, width(), size);
}

int BarPlot::barAt(QPoint place) const
{
    const int bar = qRound(m_growth == Qt::Vertical ? m_plot->xAxis->pixelToCoord(place.x())
                                                    : m_plot->yAxis->pixelToCoord(place.y()));
    return bar >= 0 && bar < m_count ? bar : -1;
}

void BarPlot::print(QPainter& painter, const QRect& box, const Bars& bars)
{
    QCustomPlot plot;
    fillPlot(&plot, bars, box.width(), lightColours());
    QPicture picture;
    QCPPainter recorder(&picture);
    recorder.setMode(QCPPainter::pmVectorized);
    plot.toPainter(&recorder, box.width(), box.height());
    recorder.end();
    painter.drawPicture(box.topLeft(), picture);
}

} // namespace rowmend
