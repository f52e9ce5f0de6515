#include "widgets/charts/plain_chart.h"

#include "widgets/common/parts.h"

namespace rowmend {

PlainChart::PlainChart(const char* name, const QString& title)
{
    named(this, name)->setAccessibleName(title);
}

void PlainChart::setBars(Bars bars)
{
    m_given = std::move(bars);
    refresh();
}

} // namespace rowmend
