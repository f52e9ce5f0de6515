#include "widgets/charts/bar_chart.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <utility>

namespace rowmend {

BarChart::BarChart()
    : m_plot(new BarPlot), m_cursor(withRole(new QFrame, "chartCursor")),
      m_figures(named(plainLabel("chartFigures"), "chartFigures"))
{
    rowIn(this, {6, 4, 6, 2}, 0)->addWidget(m_plot);
    for (QWidget* overlay : QWidgetList{m_cursor, m_figures}) {
        overlay->setParent(this);
        overlay->setAttribute(Qt::WA_TransparentForMouseEvents);
        overlay->hide();
    }
    setMinimumSize(220, 130);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

QRect BarChart::laneOf(int bar) const
{
    return m_plot->laneOf(bar).translated(m_plot->pos());
}

int BarChart::barAt(const QMouseEvent& event) const
{
    return m_plot->barAt(event.pos() - m_plot->pos());
}

void BarChart::refresh()
{
    m_bars = barsFor(plotSize());
    m_plot->draw(m_bars, colours());
    setCurrentBar(std::min(m_current, barCount() - 1));
}

void BarChart::setCurrentBar(int bar)
{
    m_current = bar;
    m_cursor->setVisible(bar >= 0);
    m_figures->setVisible(bar >= 0);
    if (bar < 0) {
        unsetCursor();
        return;
    }
    const bool sweeping = m_pressed >= 0 && m_bars.growth == Qt::Vertical;
    m_cursor->setGeometry(sweeping ? laneOf(bar).united(laneOf(m_pressed)) : laneOf(bar));
    m_figures->setText(m_bars.bars[static_cast<std::size_t>(bar)].figures);
    placeFigures(m_cursor->geometry());
    setAccessibleDescription(m_figures->text());
    setCursor(canBePicked() ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void BarChart::placeFigures(const QRect& lane)
{
    constexpr int gap = 6;
    m_figures->adjustSize();
    const QSize size = m_figures->size();
    QPoint place(width() - size.width() - gap, lane.bottom() + gap);
    if (m_bars.growth == Qt::Vertical)
        place = {lane.center().x() < width() / 2 ? lane.right() + gap : lane.left() - gap - size.width(),
                 gap};
    else if (place.y() + size.height() > height())
        place.setY(lane.top() - gap - size.height());
    m_figures->move(std::max(0, std::min(place.x(), width() - size.width())), std::max(0, place.y()));
}

bool BarChart::event(QEvent* event)
{
    switch (event->type()) {
    // QCustomPlot follows neither the palette nor the screen's scale, and the size decides how many bars fit.
    case QEvent::StyleChange:
    case QEvent::Resize:
    case QEvent::ScreenChangeInternal:
        if (isVisible())
            refresh();
        break;
    case QEvent::Show: refresh(); break;
    case QEvent::FocusIn:
        if (const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            barCount() > 0 && (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason))
            setCurrentBar(m_bars.growth == Qt::Vertical ? barCount() - 1 : 0);
        break;
    case QEvent::FocusOut:
    case QEvent::Leave: setCurrentBar(-1); break;
    default: break;
    }
    return QWidget::event(event);
}

void BarChart::keyPressEvent(QKeyEvent* event)
{
    const auto moveTo = [this](int bar) { setCurrentBar(std::min(std::max(bar, 0), barCount() - 1)); };
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Up: moveTo(m_current < 0 ? barCount() - 1 : m_current - 1); break;
    case Qt::Key_Right:
    case Qt::Key_Down: moveTo(m_current + 1); break;
    case Qt::Key_Home: moveTo(0); break;
    case Qt::Key_End: moveTo(barCount() - 1); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (m_current >= 0)
            pick(m_current);
        break;
    default: QWidget::keyPressEvent(event);
    }
}

void BarChart::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->button() == Qt::LeftButton ? barAt(*event) : -1;
    setCurrentBar(barAt(*event));
}

void BarChart::mouseMoveEvent(QMouseEvent* event)
{
    // A drag that leaves the plot keeps its last bar.
    if (const int bar = barAt(*event); bar != m_current && (bar >= 0 || m_pressed < 0))
        setCurrentBar(bar);
}

void BarChart::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    const int first = std::exchange(m_pressed, -1);
    const int last = m_current;
    if (first < 0 || last < 0 || first >= barCount())
        return;
    if (first == last) {
        pick(first);
        return;
    }
    setCurrentBar(-1);
    sweep(std::min(first, last), std::max(first, last));
}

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
