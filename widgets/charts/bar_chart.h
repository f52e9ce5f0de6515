#pragma once

#include "widgets/charts/bar_plot.h"

namespace rowmend {

// Bars that give their figures under the pointer or the keyboard's cursor, and that can be picked.
class BarChart : public QWidget {
    Q_OBJECT

public:
    // For a plot of that size.
    virtual Bars barsFor(QSize size) const = 0;

    int barCount() const { return static_cast<int>(m_bars.bars.size()); }
    QRect laneOf(int bar) const;

protected:
    BarChart();

    virtual bool canBePicked() const { return true; }
    virtual void pick(int bar) = 0;
    // The pointer was dragged over these bars, in this order.
    virtual void sweep(int /*first*/, int /*last*/) {}

    void refresh();
    QSize plotSize() const { return m_plot->size(); }
    // -1 for none.
    int currentBar() const { return m_current; }
    void setCurrentBar(int bar);

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    int barAt(const QMouseEvent& event) const;
    void placeFigures(const QRect& lane);

    Bars m_bars;
    BarPlot* m_plot;
    QFrame* m_cursor;
    QLabel* m_figures;
    int m_current = -1;
    int m_pressed = -1;
};

} // namespace rowmend
