#include "widgets/audit/kinds_chart.h"

#include "engine/jobs/messages/file_messages.h"
#include "widgets/common/marks.h"

namespace rowmend {

QString KindsChart::titleOf(KindSet kinds)
{
    return kinds == KindSet{kinds.first()} ? kindTitle(kinds.first()) : tr("Other kinds");
}

void KindsChart::setFindings(const AuditTotals& totals, KindSet picked)
{
    m_findings = totals.findings;
    m_files = totals.filesWith;
    m_picked = picked;
    refresh();
}

std::vector<KindSet> KindsChart::groupsFor(QSize size) const
{
    std::vector<KindSet> groups;
    for (std::size_t index = 0; index < kindCount; ++index) {
        if (m_findings[index] > 0)
            groups.push_back({static_cast<Kind>(index)});
    }
    std::ranges::stable_sort(groups, std::greater(),
                             [this](KindSet kinds) { return m_findings[indexOf(kinds.first())]; });
    const auto room =
        static_cast<std::size_t>(std::max(3, (size.height() - 8) / (fontMetrics().height() + 3)));
    for (; groups.size() > room; groups.pop_back())
        groups[room - 1].add(groups.back());
    return groups;
}

Bars KindsChart::barsFor(QSize size) const
{
    constexpr qsizetype mostLines = 5;
    Bars bars{.growth = Qt::Horizontal, .emptyText = tr("No damage was found")};
    for (const KindSet group : groupsFor(size)) {
        Count count = 0;
        QStringList figures;
        group.forEach([&](Kind kind) {
            count += m_findings[indexOf(kind)];
            //: A kind of damage, and how often it was found.
            figures += tr("%1: %2 in %Ln file(s)", nullptr, pluralOf(m_files[indexOf(kind)]))
                           .arg(kindTitle(kind), numberText(m_findings[indexOf(kind)]));
        });
        const Tone tone = figures.size() == 1 ? toneOf(group.first()) : Tone::Neutral;
        if (const qsizetype more = figures.size() - mostLines; more > 1)
            figures = figures.first(mostLines) << tr("and %Ln more kind(s)", nullptr, pluralOf(more));
        bars.bars.push_back({.label = titleOf(group),
                             .figures = figures.join(u'\n'),
                             .stacks = {{{count, tone}}},
                             .picked = group.intersects(m_picked)});
    }
    return bars;
}

void KindsChart::pick(int bar)
{
    if (const std::vector<KindSet> groups = groupsFor(plotSize()); std::cmp_less(bar, groups.size())) {
        const KindSet group = groups[static_cast<std::size_t>(bar)];
        emit picked(group == m_picked ? KindSet() : group);
    }
}

} // namespace rowmend
