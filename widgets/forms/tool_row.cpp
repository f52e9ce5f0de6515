#include "widgets/forms/tool_row.h"

namespace rowmend {

ToolRow::ToolRow() : m_row(rowIn(this, {12, 8, 12, 8}, 6))
{
    withRole(this, "toolRow")->setMinimumWidth(56 * fontMetrics().height());
}

void ToolRow::add(const Item& item)
{
    m_items.insert(std::ranges::find(m_items, false, &Item::isTool), item);
    m_row->addWidget(item.whole);
    if (item.compact != nullptr) {
        m_row->addWidget(item.compact);
        item.compact->hide();
    }
}

void ToolRow::setToolsShown(bool shown)
{
    m_toolsShown = shown;
    fit();
}

void ToolRow::resizeEvent(QResizeEvent* event)
{
    QFrame::resizeEvent(event);
    fit();
}

void ToolRow::fit()
{
    int lacking = m_row->contentsMargins().left() + m_row->contentsMargins().right() - width();
    for (int index = 0; index < m_row->count(); ++index) {
        QLayoutItem* item = m_row->itemAt(index);
        if (const QWidget* widget = item->widget(); widget == nullptr)
            lacking += item->sizeHint().width();
        else if (std::ranges::count(m_items, widget, &Item::compact) == 0)
            lacking += widget->sizeHint().width() + m_row->spacing();
    }
    for (const auto& [tool, compact, isTool] : m_items) {
        const bool folds = compact != nullptr && lacking > 0;
        if (folds)
            lacking -= tool->sizeHint().width() - compact->sizeHint().width();
        tool->setVisible((m_toolsShown || !isTool) && !folds);
        if (compact != nullptr)
            compact->setVisible((m_toolsShown || !isTool) && folds);
    }
}

} // namespace rowmend
