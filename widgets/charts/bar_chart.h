#pragma once

#include "widgets/charts/bar_plot.h"

namespace rowmend {

// Draws bars that can be picked, and shows the figures of the bar under the pointer or the keyboard cursor.
class BarChart : public QWidget {
    Q_OBJECT

public:
    // Returns the bars for a plot of that size.
    virtual Bars barsFor(QSize size) const = 0;
    virtual std::vector<Badge> legend() const { return {}; }

    int barCount() const { return static_cast<int>(m_bars.bars.size()); }
    QRect laneOf(int bar) const;

protected:
    BarChart();

    virtual bool canBePicked() const { return true; }
    virtual void pick(int bar) = 0;
    // It is called after a drag over the bars from `first` to `last`, where `first` is the lower index.
    virtual void sweep(int /*first*/, int /*last*/) {}

    void refresh();
    QSize plotSize() const { return m_plot->size(); }
    // Returns -1 if no bar is current.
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

// Shows bars that do not depend on its size, and cannot be picked.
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
