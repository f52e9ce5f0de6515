#pragma once

#include "widgets/charts/bar_chart.h"

namespace rowmend {

// Bars that are given whole, and lead nowhere.
class PlainChart : public BarChart {
public:
    PlainChart(const char* name, const QString& title);

    void setBars(Bars bars);
    Bars barsFor(QSize /*size*/) const override { return m_given; }

protected:
    bool canBePicked() const override { return false; }
    void pick(int /*bar*/) override {}

private:
    Bars m_given;
};

} // namespace rowmend
