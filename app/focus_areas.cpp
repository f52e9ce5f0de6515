#include "app/focus_areas.h"

#include <QAbstractScrollArea>

namespace rowmend {
namespace {

const QWidget* areaOf(const QWidget* widget)
{
    for (; widget != nullptr; widget = widget->parentWidget()) {
        const QString role = widget->property("role").toString();
        if (role == u"card" || role == u"callOut" || role == u"toolRow" ||
            qobject_cast<const QAbstractScrollArea*>(widget) != nullptr)
            break;
    }
    return widget;
}

// Returns the first tab stop of each area, in tab order.
QWidgetList areaStopsIn(const QWidget& window)
{
    QWidgetList stops;
    for (QWidget* widget = window.nextInFocusChain(); widget != &window;
         widget = widget->nextInFocusChain()) {
        const bool isStop = (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
                            widget->isVisible() && widget->isEnabled() && widget->window() == &window;
        if (isStop && std::ranges::find(stops, areaOf(widget), areaOf) == stops.end())
            stops += widget;
    }
    return stops;
}

} // namespace

void focusOtherArea(QWidget& window, bool forward)
{
    QWidgetList stops = areaStopsIn(window);
    if (stops.isEmpty())
        return;
    if (!forward)
        std::ranges::reverse(stops);
    const auto current = std::ranges::find(stops, areaOf(window.focusWidget()), areaOf);
    stops.value(current - stops.begin() + 1, stops.front())->setFocus(Qt::TabFocusReason);
}

} // namespace rowmend
