#pragma once

#include "widgets/common/controls.h"

class QButtonGroup;
class QStackedWidget;

namespace rowmend {

// Shows one of several views, which tabs in its title row choose.
class TabbedCard : public QFrame {
public:
    TabbedCard();

    // `extras` stand beside the tabs while the view is shown. A null among them adds a stretch.
    QToolButton* addView(const char* tabName, const QString& title, QWidget* view,
                         const QWidgetList& extras = {});
    // The widget stands after the tabs, whichever view is shown. Add it after the views.
    void addChip(QWidget* chip);
    QWidget* shownView() const;

private:
    QHBoxLayout* m_tabRow;
    QButtonGroup* m_tabs;
    QStackedWidget* m_extras;
    QStackedWidget* m_views;
};

} // namespace rowmend
