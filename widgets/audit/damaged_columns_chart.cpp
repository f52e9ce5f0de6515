#include "widgets/audit/damaged_columns_chart.h"

#include <ranges>

namespace rowmend {

void DamagedColumnsChart::setColumns(const std::vector<ColumnDamage>& columns, const QString& picked)
{
    m_columns = columns;
    m_picked = picked;
    if (isVisible())
        refresh();
}

Bars DamagedColumnsChart::barsFor(QSize size) const
{
    const int room = std::max(3, (size.height() - 8) / (fontMetrics().height() + 3));
    Bars bars{.growth = Qt::Horizontal, .emptyText = tr("No damage was traced to a column")};
    for (const auto& [column, findings] : m_columns | std::views::take(room))
        bars.bars.push_back(
            {.label = column.simplified(),
             .figures = tr("%1: %Ln finding(s)", nullptr, pluralOf(findings)).arg(column.simplified()),
             .stacks = {{{findings, Tone::Neutral}}},
             .picked = column == m_picked});
    return bars;
}

void DamagedColumnsChart::pick(int bar)
{
    const QString& column = m_columns[static_cast<std::size_t>(bar)].column;
    emit picked(column == m_picked ? QString() : column);
}

} // namespace rowmend
