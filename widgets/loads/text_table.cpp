#include "widgets/loads/text_table.h"

#include <QHeaderView>
#include <QStandardItemModel>

namespace rowmend {

TextTable::TextTable(const char* name, const QString& title, const QStringList& headings,
                     QList<int> numberColumns)
    : RowTable(name, title, new QStandardItemModel), m_rows(qobject_cast<QStandardItemModel*>(model())),
      m_numberColumns(std::move(numberColumns))
{
    horizontalHeader()->setResizeContentsPrecision(50);
    setHeadings(headings);
}

void TextTable::setHeadings(const QStringList& headings)
{
    m_rows->setHorizontalHeaderLabels(headings);
    for (const int column : std::as_const(m_numberColumns))
        m_rows->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
}

void TextTable::setRows(const QList<QStringList>& rows)
{
    selectionModel()->clear();
    m_rows->setRowCount(0);
    for (const QStringList& texts : rows) {
        QList<QStandardItem*> items;
        for (const QString& text : texts) {
            auto* item = new QStandardItem(text);
            item->setToolTip(plainToolTip(text));
            if (m_numberColumns.contains(items.size()))
                item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            items += item;
        }
        m_rows->appendRow(items);
    }
    const int line = fontMetrics().height();
    for (int column = 0; column + 1 < m_rows->columnCount(); ++column) {
        resizeColumnToContents(column);
        setColumnWidth(column, std::min(columnWidth(column) + line, 20 * line));
    }
    setCurrentIndex(m_rows->index(0, 0));
}

} // namespace rowmend
