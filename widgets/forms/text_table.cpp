#include "widgets/forms/text_table.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace rowmend {
namespace {

constexpr int toneOfCell = Qt::UserRole;

// Draws a cell that has a tone as a pill.
class PillDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (const QVariant tone = index.data(toneOfCell); tone.isValid()) {
            painter->save();
            painter->setFont(option.font);
            paintPill(*painter, option.rect.adjusted(8, 0, 0, 0),
                      {index.data().toString(), static_cast<Tone>(tone.toInt())});
            painter->restore();
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return index.data(toneOfCell).isValid() ? pillSize(index.data().toString(), option.font)
                                                : QStyledItemDelegate::sizeHint(option, index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(toneOfCell).isValid())
            option->text.clear();
    }
};

} // namespace

TextTable::TextTable(const char* name, const QString& title, const QStringList& headings,
                     QList<int> numberColumns)
    : RowTable(name, title, new QStandardItemModel), m_rows(qobject_cast<QStandardItemModel*>(model())),
      m_numberColumns(std::move(numberColumns))
{
    horizontalHeader()->setResizeContentsPrecision(50);
    setHeadings(headings);
    setItemDelegateForColumn(0, new PillDelegate(this));
}

void TextTable::setHeadings(const QStringList& headings)
{
    m_rows->setHorizontalHeaderLabels(headings);
    for (const int column : std::as_const(m_numberColumns))
        m_rows->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
}

void TextTable::updateRows(const QList<QStringList>& rows, const QList<Tone>& tones, int key)
{
    if (rows == m_texts)
        return;
    const QString current = m_texts.value(currentIndex().row()).value(key);
    const int scrolled = verticalScrollBar()->value();
    setRows(rows, tones);
    if (const auto same =
            std::ranges::find(rows, current, [key](const QStringList& row) { return row[key]; });
        same != rows.end())
        setCurrentIndex(m_rows->index(static_cast<int>(same - rows.begin()), 0));
    verticalScrollBar()->setValue(scrolled);
}

void TextTable::setRows(const QList<QStringList>& rows, const QList<Tone>& tones)
{
    m_texts = rows;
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
        if (!tones.isEmpty())
            items.first()->setData(static_cast<int>(tones.at(m_rows->rowCount())), toneOfCell);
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
