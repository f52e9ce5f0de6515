#include "widgets/audit/files_chart.h"

#include "widgets/audit/days_chart.h"

#include <QFileInfo>

#include <cmath>

namespace rowmend {
namespace {

constexpr double partsOfWhole = 1e6;

Count partsOf(Count records, const Run& run)
{
    return std::llround(partsOfWhole * static_cast<double>(records) /
                        static_cast<double>(std::max<Count>(1, run.allRecords())));
}

} // namespace

std::vector<Badge> FilesChart::legend() const
{
    if (m_measure == Measure::Volume)
        return DaysChart::volumeLegend();
    return {{tr("healed"), Tone::Accent}, {tr("held back"), Tone::Warning}, {tr("rejected"), Tone::Bad}};
}

void FilesChart::setView(const SharedAuditView& view)
{
    m_view = view;
    if (isVisible())
        refresh();
}

std::span<const Run* const> FilesChart::filesFor(QSize size) const
{
    constexpr int narrowestLane = 11;
    const auto files = m_view ? std::span(m_view->totals.sourceFiles) : std::span<const Run* const>();
    return files.last(
        std::min(files.size(), static_cast<std::size_t>(std::max(14, size.width() / narrowestLane))));
}

Bars FilesChart::barsFor(QSize size) const
{
    Bars bars{.emptyText = tr("No files")};
    if (m_measure == Measure::DamageRate) {
        bars.unit = 100 / partsOfWhole;
        bars.unitSign = QLocale().percent();
    }
    for (const Run* run : filesFor(size)) {
        const AuditCounts counts = auditCountsOf(*run);
        Bar& bar = bars.bars.emplace_back();
        bar.label = fontMetrics().elidedText(QFileInfo(run->fileName).completeBaseName().simplified(),
                                             Qt::ElideLeft, 7 * fontMetrics().height());
        bar.figures =
            fontMetrics().elidedText(run->fileName.simplified(), Qt::ElideMiddle, size.width() / 2) + u'\n' +
            tr("Raw lines: %1\nRecords out: %2\nHealed: %3\nHeld back: %4\nRejected: %5\nDamage rate: %6")
                .arg(numberText(counts.rawLines), numberText(counts.records), numberText(run->healed),
                     numberText(run->heldBack()), numberText(run->rejected), percentText(damageRateOf(*run)));
        if (m_measure == Measure::Volume)
            bar.stacks = DaysChart::volumeStacks(counts);
        else
            bar.stacks = {{{partsOf(run->healed, *run), Tone::Accent},
                           {partsOf(run->heldBack(), *run), Tone::Warning},
                           {partsOf(run->rejected, *run), Tone::Bad}}};
    }
    return bars;
}

void FilesChart::pick(int bar)
{
    if (const auto files = filesFor(plotSize()); std::cmp_less(bar, files.size()))
        emit runWanted(*files[static_cast<std::size_t>(bar)]);
}

} // namespace rowmend
