#include "widgets/review/field_table.h"

#include "widgets/common/parts.h"

#include <QHeaderView>
#include <QPainter>

namespace rowmend {
namespace {

constexpr int fieldPadding = 8;

class FieldHeader : public QHeaderView {
public:
    explicit FieldHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

    QSize sizeHint() const override { return {1, fontMetrics().height() + 13}; }

protected:
    void paintSection(QPainter* painter, const QRect& room, int section) const override
    {
        painter->fillRect(room, colours().card);
        painter->fillRect(room.left(), room.bottom(), room.width(), 1, colours().border);
        painter->setFont(strongFont(font()));
        painter->setPen(colours().text);
        const QRect inner = room.adjusted(fieldPadding, 0, -fieldPadding, 0);
        painter->drawText(
            inner, Qt::AlignVCenter,
            painter->fontMetrics().elidedText(model()->headerData(section, Qt::Horizontal).toString(),
                                              Qt::ElideRight, inner.width()));
    }
};

} // namespace

FieldLook FieldLook::of(const Cell& cell, const Syntax* mendedIn)
{
    if (cell.text.empty())
        return remark(cell.null ? FieldModel::tr("NULL") : FieldModel::tr("empty text"));
    return {.text = withEdgeSpaces(showValue(cell.text, mendedIn))};
}

FieldModel::FieldModel(const QString& left, const QString& right, QObject* parent)
    : QAbstractTableModel(parent), m_titles{tr("No."), tr("Column"), left, right}
{
}

int FieldModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_titles.size());
}

QVariant FieldModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_titles.value(section) : QVariant();
}

QVariant FieldModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole: return lookOf(index).text.text;
    case Qt::ToolTipRole: return plainToolTip(lookOf(index).text.text);
    case Qt::AccessibleDescriptionRole: return lookOf(index.siblingAtColumn(Name)).text.text;
    default: return {};
    }
}

QString FieldModel::numberOf(int record, int column, bool severalRecords)
{
    return severalRecords ? QStringLiteral("%1 · %2").arg(numberText(record + 1), numberText(column + 1))
                          : numberText(column + 1);
}

void FieldDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    const auto& model = dynamic_cast<const FieldModel&>(*index.model());
    const FieldLook look = model.lookOf(index);
    const Colours& set = colours();
    const QRect& room = option.rect;
    painter->save();
    painter->setClipRect(room);
    painter->fillRect(room, look.wash ? set[*look.wash].wash : set.card);
    painter->fillRect(room.left(), room.bottom(), room.width(), 1, set[Tone::Neutral].pill);
    if (model.startsRecord(index.row()))
        painter->fillRect(room.left(), room.top(), room.width(), 2, set.muted);
    if (option.state.testFlag(QStyle::State_Selected)) {
        for (const int top : {room.top(), room.bottom() - 1})
            painter->fillRect(room.left(), top, room.width(), 2, set[Tone::Accent].solid);
    }
    QFont font = option.font;
    font.setItalic(look.isRemark);
    painter->setFont(font);
    painter->setPen(look.isRemark || index.column() == FieldModel::Number ? set.muted : set.text);
    paintShown(*painter, room.adjusted(fieldPadding, 0, -fieldPadding, 0), look.text, 0);
    painter->restore();
}

FieldTable::FieldTable(FieldModel* model)
{
    setHorizontalHeader(new FieldHeader(this));
    setModel(model);
    setItemDelegate(new FieldDelegate(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    for (const int part : {FieldModel::Left, FieldModel::Right})
        horizontalHeader()->setSectionResizeMode(part, QHeaderView::Stretch);
}

void FieldTable::fitNames(const std::vector<std::string>& names, bool severalRecords)
{
    std::size_t longest = 0;
    for (const std::string& name : names)
        longest = std::max(longest, name.size());
    const int letter = fontMetrics().horizontalAdvance(u'0');
    setColumnWidth(FieldModel::Number, letter * (severalRecords ? 11 : 8));
    setColumnWidth(FieldModel::Name,
                   (letter * static_cast<int>(std::clamp<std::size_t>(longest, 14, 26))) + fieldPadding);
}

void FieldTable::showField(int row, FieldModel::Part part)
{
    const QModelIndex field = model()->index(std::max(0, std::min(row, model()->rowCount() - 1)), part);
    setCurrentIndex(field);
    scrollTo(field, PositionAtCenter);
}

} // namespace rowmend
