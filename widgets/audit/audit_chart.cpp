#include "widgets/audit/audit_chart.h"

#include "engine/jobs/wording.h"
#include "widgets/common/marks.h"

#include <qcustomplot.h>

namespace rowmend {
namespace {

// Whole numbers only, written as the locale writes them.
class CountTicker : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override
    {
        return std::max(1.0, std::round(QCPAxisTicker::getTickStep(range)));
    }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return numberText(std::llround(tick));
    }
};

void styleAxis(QCPAxis* axis, const QFont& font)
{
    axis->setBasePen(Qt::NoPen);
    axis->setTickPen(Qt::NoPen);
    axis->setSubTicks(false);
    axis->setTickLabelFont(font);
    axis->setTickLabelColor(colours().muted);
    axis->grid()->setPen(QPen(colours()[Tone::Neutral].pill));
    axis->grid()->setZeroLinePen(QPen(colours().border));
    axis->grid()->setVisible(false);
}

QCPBars* addBars(QCPAxis* keys, QCPAxis* values, Tone tone, double width)
{
    auto* bars = new QCPBars(keys, values); // The plot owns it.
    bars->setPen(Qt::NoPen);
    bars->setBrush(colours()[tone].solid);
    bars->setWidth(width);
    bars->setAntialiased(false);
    return bars;
}

void addText(QCustomPlot* plot, const QString& text, QPointF at, Qt::Alignment alignment)
{
    auto* label = new QCPItemText(plot);
    label->setText(text);
    label->setFont(plot->xAxis->tickLabelFont());
    label->setColor(colours().muted);
    label->setPadding({6, 0, 0, 0});
    label->setPositionAlignment(alignment);
    label->setClipToAxisRect(false);
    label->position->setCoords(at);
}

} // namespace

AuditChart::AuditChart(Subject subject) : m_subject(subject), m_plot(new QCustomPlot)
{
    rowIn(this, {6, 4, 6, 4}, 0)->addWidget(m_plot);
    m_plot->setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(130);
}

void AuditChart::setTotals(const AuditTotals& totals, QDate from)
{
    m_totals = totals;
    m_from = from;
    redraw();
}

bool AuditChart::event(QEvent* event)
{
    // QCustomPlot follows neither the palette nor the screen's scale, and how many labels fit depends on the
    // size.
    const QEvent::Type type = event->type();
    if (m_from.isValid() &&
        (type == QEvent::StyleChange || type == QEvent::Resize || type == QEvent::ScreenChangeInternal))
        redraw();
    return QWidget::event(event);
}

void AuditChart::redraw()
{
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_plot->setBufferDevicePixelRatio(devicePixelRatioF());
    m_plot->setBackground(colours().card);
    styleAxis(m_plot->xAxis, smallFont(font()));
    styleAxis(m_plot->yAxis, smallFont(font()));
    if (m_subject == Subject::Days)
        drawDays();
    else
        drawKinds();
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void AuditChart::drawDays()
{
    constexpr double barWidth = 0.36;
    QCPBars* raw = addBars(m_plot->xAxis, m_plot->yAxis, Tone::Neutral, barWidth);
    QCPBars* healed = addBars(m_plot->xAxis, m_plot->yAxis, Tone::Good, barWidth);
    QCPBars* clean = addBars(m_plot->xAxis, m_plot->yAxis, Tone::Accent, barWidth);
    clean->moveAbove(healed);
    clean->setStackingGap(0);
    Count highest = 1;
    qint64 lastDay = m_from.daysTo(QDate::currentDate());
    for (const auto& [day, counts] : m_totals.days) {
        const auto key = static_cast<double>(m_from.daysTo(day));
        raw->addData(key - (barWidth / 2), static_cast<double>(counts.rawLines));
        healed->addData(key + (barWidth / 2), static_cast<double>(counts.healed));
        clean->addData(key + (barWidth / 2), static_cast<double>(counts.records - counts.healed));
        highest = std::max({highest, counts.rawLines, counts.records});
        lastDay = std::max(lastDay, m_from.daysTo(day));
    }
    const auto days = QSharedPointer<QCPAxisTickerText>::create();
    const qint64 step = 1 + (lastDay / std::max(1, width() / (4 * fontMetrics().height())));
    for (qint64 day = lastDay; day >= 0; day -= step)
        days->addTick(static_cast<double>(day), QLocale().toString(m_from.addDays(day), tr("d MMM")));
    m_plot->xAxis->setTicker(days);
    m_plot->xAxis->setRange(-0.6, static_cast<double>(lastDay) + 0.6);
    m_plot->yAxis->setTicker(QSharedPointer<CountTicker>::create());
    m_plot->yAxis->setRange(0, static_cast<double>(highest) * 1.08);
    m_plot->yAxis->grid()->setVisible(true);
}

void AuditChart::drawKinds()
{
    struct Bar {
        QString title;
        Tone tone;
        Count count;
    };
    std::vector<Bar> bars;
    for (std::size_t index = 0; index < kindCount; ++index) {
        if (const auto kind = static_cast<Kind>(index); m_totals.findings[index] > 0)
            bars.push_back({kindTitle(kind), toneOf(kind), m_totals.findings[index]});
    }
    std::ranges::sort(bars, std::greater(), &Bar::count);
    const auto room = static_cast<std::size_t>(std::max(3, (height() - 30) / (fontMetrics().height() + 4)));
    for (; bars.size() > room; bars.pop_back())
        bars[room - 1] = {tr("Other kinds"), Tone::Neutral, bars[room - 1].count + bars.back().count};

    const auto titles = QSharedPointer<QCPAxisTickerText>::create();
    const double longest =
        bars.empty() ? 1 : static_cast<double>(std::ranges::max(bars, {}, &Bar::count).count);
    double key = 0;
    for (const Bar& bar : bars) {
        const double length =
            std::max(static_cast<double>(bar.count), longest / 150); // The rarest still shows.
        addBars(m_plot->yAxis, m_plot->xAxis, bar.tone, 0.58)->addData(key, length);
        addText(m_plot, numberText(bar.count), {length, key}, Qt::AlignLeft | Qt::AlignVCenter);
        titles->addTick(key++, bar.title);
    }
    if (bars.empty())
        addText(m_plot, tr("No damage was found"), {0.6, 2}, Qt::AlignCenter);
    m_plot->yAxis->setTicker(titles);
    m_plot->yAxis->setRangeReversed(true);
    m_plot->yAxis->setRange(-0.5, std::max(key, 5.0) - 0.5);
    m_plot->xAxis->setRange(0, longest * 1.2);
    m_plot->xAxis->setVisible(false);
}

} // namespace rowmend
