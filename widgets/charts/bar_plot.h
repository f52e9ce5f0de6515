#pragma once

#include "engine/text/position.h"
#include "widgets/common/parts.h"

#include <vector>

class QCustomPlot;

// The only part of Rowmend that knows QCustomPlot.
namespace rowmend {

struct BarSegment {
    Count count = 0;
    Tone tone = Tone::Neutral;
};

// What stands at one place on the axis.
struct Bar {
    QString label;
    QString figures;                             // Shown under the pointer, and read out.
    std::vector<std::vector<BarSegment>> stacks; // Side by side.
    bool picked = false;
};

struct Bars {
    Qt::Orientation growth = Qt::Vertical;
    std::vector<Bar> bars;
    QString emptyText;
    double unit = 1; // What one count stands for, on a vertical axis.

    static constexpr double smallAmounts = 1e-9;
};

class BarPlot : public QWidget {
public:
    BarPlot();

    // Once a bar is picked, the others are pale.
    void draw(const Bars& bars, const Colours& set);
    // With the width of all its stacks, and the whole length of the plot.
    QRect laneOf(int bar) const;
    // -1 where there is none.
    int barAt(QPoint place) const;

    // As shapes and text, in light colours.
    static void print(QPainter& painter, const QRect& box, const Bars& bars);

private:
    QCustomPlot* m_plot;
    Qt::Orientation m_growth = Qt::Vertical;
    int m_count = 0;
};

} // namespace rowmend
