#pragma once

#include "engine/base/position.h"
#include "widgets/common/controls.h"

#include <vector>

class QCustomPlot;

// No other part of Rowmend uses QCustomPlot.
namespace rowmend {

struct BarSegment {
    Count count = 0;
    Tone tone = Tone::Neutral;
};

struct Bar {
    QString label;
    QString figures;                             // It is shown on hover, and read by screen readers.
    std::vector<std::vector<BarSegment>> stacks; // The stacks stand side by side.
    bool picked = false;
};

struct Bars {
    Qt::Orientation growth = Qt::Vertical;
    std::vector<Bar> bars;
    QString emptyText;
    double unit = 1;  // A vertical axis labels one count as this amount.
    QString unitSign; // It follows each of those labels.

    static constexpr double smallAmounts = 1e-9;
};

class BarPlot : public QWidget {
public:
    BarPlot();

    // If a bar is picked, the others are drawn pale.
    void draw(const Bars& bars, const Colours& set);
    // Returns the strip that holds all of the bar's stacks, over the whole length of the plot.
    QRect laneOf(int bar) const;
    // Returns -1 if there is no bar.
    int barAt(QPoint place) const;

    // Paints the bars as vector graphics, in the light theme's colours.
    static void print(QPainter& painter, const QRect& box, const Bars& bars);

private:
    QCustomPlot* m_plot;
    Qt::Orientation m_growth = Qt::Vertical;
    int m_count = 0;
};

} // namespace rowmend
