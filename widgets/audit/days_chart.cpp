#include "widgets/audit/days_chart.h"

#include <QKeyEvent>
#include <QWheelEvent>

#include <utility>

namespace rowmend {
namespace {

enum class Period : std::uint8_t { Day, Week, Month, Year };

Period finestPeriod(DaySpan shown, QSize plot)
{
    constexpr int narrowestLane = 11;
    const qint64 lanes = std::max(14, plot.width() / narrowestLane);
    if (shown.days() <= lanes)
        return Period::Day;
    if (shown.days() <= lanes * 7)
        return Period::Week;
    return shown.days() <= lanes * 30 ? Period::Month : Period::Year;
}

QDate lastDayOf(Period period, QDate day)
{
    switch (period) {
    case Period::Day: return day;
    case Period::Week:
        return day.addDays((static_cast<int>(QLocale().firstDayOfWeek()) + 13 - day.dayOfWeek()) % 7);
    case Period::Month: return day.addDays(day.daysInMonth() - day.day());
    case Period::Year: break;
    }
    return day.addDays(day.daysInYear() - day.dayOfYear());
}

// The first and the last period may be cut short.
std::vector<DaySpan> periodsIn(DaySpan shown, QSize plot)
{
    std::vector<DaySpan> periods;
    const Period period = finestPeriod(shown, plot);
    for (QDate day = shown.first; day.isValid() && day <= shown.last; day = periods.back().last.addDays(1))
        periods.push_back({day, std::min(lastDayOf(period, day), shown.last)});
    return periods;
}

QString periodFigures(DaySpan period, const AuditCounts& counts)
{
    if (counts.files == 0)
        return period.text() + u'\n' + DaysChart::tr("No new files");
    return period.text() + u'\n' +
           DaysChart::tr("Files: %1\nRaw lines: %2\nRecords out: %3\nHealed: %4 (%5)\nHeld back: %6")
               .arg(numberText(counts.files), numberText(counts.rawLines), numberText(counts.records),
                    numberText(counts.healed), percentText(counts.healedShare()),
                    numberText(counts.toReview + counts.quarantined));
}

} // namespace

std::vector<Badge> DaysChart::volumeLegend()
{
    return {{tr("raw lines"), Tone::Neutral}, {tr("clean"), Tone::Good}, {tr("healed"), Tone::Accent}};
}

std::vector<std::vector<BarSegment>> DaysChart::volumeStacks(const AuditCounts& counts)
{
    return {{{counts.rawLines, Tone::Neutral}},
            {{counts.healed, Tone::Accent}, {counts.records - counts.healed, Tone::Good}}};
}

void DaysChart::setDays(std::vector<AuditDay> days, DaySpan range, DaySpan picked)
{
    m_days = std::move(days);
    m_picked = picked;
    zoomTo(std::exchange(m_range, range) == range ? m_shown : range);
}

Bars DaysChart::barsFor(QSize size) const
{
    const std::array formats{tr("d MMM"), tr("d MMM"), tr("MMM yyyy"), tr("yyyy")};
    const QString& format = formats.at(static_cast<std::size_t>(finestPeriod(m_shown, size)));
    Bars bars;
    auto day = std::ranges::lower_bound(m_days, m_shown.first, {}, &AuditDay::day);
    for (const DaySpan& period : periodsIn(m_shown, size)) {
        AuditCounts counts;
        for (; day != m_days.end() && day->day <= period.last; ++day)
            counts += day->counts;
        bars.bars.push_back(
            {.label = QLocale().toString(period.first, format),
             .figures = periodFigures(period, counts),
             .stacks = volumeStacks(counts),
             .picked = m_picked.isValid() && period.first <= m_picked.last && m_picked.first <= period.last});
    }
    return bars;
}

DaySpan DaysChart::periodAt(int bar) const
{
    const std::vector<DaySpan> periods = periodsIn(m_shown, plotSize());
    return bar >= 0 && std::cmp_less(bar, periods.size()) ? periods[static_cast<std::size_t>(bar)] : m_shown;
}

void DaysChart::pick(int bar)
{
    emit picked(periodAt(bar) == m_picked ? DaySpan() : periodAt(bar));
}

void DaysChart::sweep(int first, int last)
{
    zoomTo({periodAt(first).first, periodAt(last).last});
}

void DaysChart::zoomTo(DaySpan days)
{
    const QDate cursorDay = currentBar() >= 0 ? periodAt(currentBar()).first : QDate();
    const qint64 length = std::min(days.days(), m_range.days());
    const QDate first = std::clamp(days.first, m_range.first, m_range.last.addDays(1 - length));
    m_shown = {first, first.addDays(length - 1)};
    refresh();
    if (cursorDay.isValid()) {
        const std::vector<DaySpan> periods = periodsIn(m_shown, plotSize());
        const auto bar = std::ranges::lower_bound(periods, cursorDay, {}, &DaySpan::last) - periods.begin();
        setCurrentBar(std::min(static_cast<int>(bar), barCount() - 1));
    }
    emit zoomed(m_shown != m_range);
}

// The bar under the cursor stays where it is.
void DaysChart::zoomBy(double factor)
{
    constexpr qint64 fewestDays = 3;
    const qint64 length = std::max(fewestDays, qRound64(static_cast<double>(m_shown.days()) * factor));
    const QDate pivot = currentBar() >= 0 ? periodAt(currentBar()).first : m_shown.last;
    const QDate first = pivot.addDays(
        -(m_shown.first.daysTo(pivot) * (length - 1) / std::max<qint64>(1, m_shown.days() - 1)));
    zoomTo({first, first.addDays(length - 1)});
}

void DaysChart::panBy(qint64 days)
{
    zoomTo({m_shown.first.addDays(days), m_shown.last.addDays(days)});
}

void DaysChart::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal) {
        zoomBy(0.5);
    } else if (key == Qt::Key_Minus) {
        zoomBy(2);
    } else if (key == Qt::Key_0) {
        resetZoom();
    } else {
        // At the edge of a zoomed chart, an arrow key pans instead.
        const qint64 step = periodAt(barCount() / 2).days();
        if (key == Qt::Key_Left && currentBar() == 0)
            panBy(-step);
        else if (key == Qt::Key_Right && currentBar() == barCount() - 1)
            panBy(step);
        BarChart::keyPressEvent(event);
    }
}

void DaysChart::wheelEvent(QWheelEvent* event)
{
    // A touchpad sends one wheel notch in many small steps.
    const QPoint angle = event->angleDelta();
    const bool sideways = std::abs(angle.x()) > std::abs(angle.y());
    m_wheelAngle += sideways ? angle.x() : angle.y();
    if (std::abs(m_wheelAngle) < QWheelEvent::DefaultDeltasPerStep)
        return;
    const bool forward = std::exchange(m_wheelAngle, 0) > 0;
    if (sideways || event->modifiers().testFlag(Qt::ShiftModifier))
        panBy((forward ? -1 : 1) * (1 + (m_shown.days() / 8)));
    else
        zoomBy(forward ? 0.7 : 1 / 0.7);
}

} // namespace rowmend
