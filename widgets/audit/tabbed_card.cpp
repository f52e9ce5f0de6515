#include "widgets/audit/tabbed_card.h"

#include <QButtonGroup>
#include <QStackedWidget>

namespace rowmend {

TabbedCard::TabbedCard()
    : m_tabRow(rowIn(nullptr, {}, 2)), m_tabs(new QButtonGroup(this)), m_extras(new QStackedWidget),
      m_views(new QStackedWidget)
{
    auto* heading = withRole(new QFrame, "cardTitle");
    heading->setFixedHeight(fontMetrics().height() + 20);
    QHBoxLayout* row = rowIn(heading, {4, 0, 8, 0}, 10);
    row->addLayout(m_tabRow);
    row->addWidget(m_extras, 1);
    m_extras->setMinimumWidth(1);
    QVBoxLayout* column = columnIn(withRole(this, "card"), {0, 0, 0, 4}, 0);
    column->addWidget(heading);
    column->addWidget(m_views, 1);
    for (QStackedWidget* stack : {m_extras, m_views})
        connect(m_tabs, &QButtonGroup::idClicked, stack, &QStackedWidget::setCurrentIndex);
}

QToolButton* TabbedCard::addView(const char* tabName, const QString& title, QWidget* view,
                                 const QWidgetList& extras)
{
    QToolButton* tab = viewTab(tabName, title);
    tab->setChecked(m_views->count() == 0);
    m_tabs->addButton(tab, m_views->addWidget(view));
    m_tabRow->addWidget(tab, 0, Qt::AlignVCenter);
    auto* holder = new QWidget;
    QHBoxLayout* row = rowIn(holder, {}, 6);
    for (QWidget* extra : extras) {
        if (extra == nullptr)
            row->addStretch();
        else
            row->addWidget(extra, 0, Qt::AlignVCenter);
    }
    m_extras->addWidget(holder);
    return tab;
}

void TabbedCard::addChip(QWidget* chip)
{
    m_tabRow->addWidget(chip, 0, Qt::AlignVCenter);
}

QWidget* TabbedCard::shownView() const
{
    return m_views->currentWidget();
}

} // namespace rowmend
