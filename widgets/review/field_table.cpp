#include "widgets/review/field_table.h"

#include "widgets/common/controls.h"

#include <QHeaderView>
#include <QPainter>

#include <utility>

namespace rowmend {
namespace {

constexpr int fieldPadding = 8;

// Wraps the text into at most `most` lines, the last of which takes all the rest.
std::vector<ShownText> wrappedLines(const ShownText& shown, const QFontMetricsF& metrics, int width, int most)
{
    const double room = width - (2 * fieldPadding) - (2 * metrics.averageCharWidth());
    std::vector<ShownText> lines(1);
    auto mark = shown.marks.begin();
    double used = 0;
    for (qsizetype at = 0; at < shown.text.size();) {
        const bool marked = mark != shown.marks.end() && mark->at == at;
        const qsizetype nextMark = mark == shown.marks.end() ? shown.text.size() : mark->at;
        const qsizetype space = shown.text.indexOf(u' ', at);
        qsizetype length = marked ? mark->length : std::min(space < 0 ? nextMark : space + 1, nextMark) - at;
        if (constexpr qsizetype longestWord = 16; !marked && length > longestWord)
            length = longestWord + (shown.text[at + longestWord].isLowSurrogate() ? 1 : 0);
        const QString piece = shown.text.mid(at, length);
        const double advance = metrics.horizontalAdvance(piece) + (marked ? 4 : 0);
        if (used > 0 && used + advance > room && std::ssize(lines) < most) {
            lines.emplace_back();
            used = 0;
        }
        if (marked)
            lines.back().appendMarked(piece, (mark++)->ink);
        else
            lines.back().text += piece;
        used += advance;
        at += length;
    }
    return lines;
}

int fieldRowHeight(const QFontMetrics& metrics, int lines)
{
    return (lines * metrics.height()) + 9;
}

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
    const QFontMetrics& metrics = option.fontMetrics;
    QRect line(room.left() + fieldPadding, room.top(), room.width() - (2 * fieldPadding),
               fieldRowHeight(metrics, 1));
    const int most = 1 + ((room.height() - line.height()) / metrics.height());
    for (const ShownText& text : most > 1
                                     ? wrappedLines(look.text, QFontMetricsF(metrics), room.width(), most)
                                     : std::vector{look.text}) {
        paintShown(*painter, line, text, 0);
        line.translate(0, metrics.height());
    }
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
    setVerticalScrollMode(ScrollPerPixel);
    connect(model, &FieldModel::dataChanged, this, &FieldTable::fitCurrentRow);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fieldRowHeight(fontMetrics(), 1));
    for (const int part : {FieldModel::Left, FieldModel::Right})
        horizontalHeader()->setSectionResizeMode(part, QHeaderView::Stretch);
}

void FieldTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    fitCurrentRow();
    QTableView::currentChanged(current, previous);
}

void FieldTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitCurrentRow();
}

void FieldTable::fitCurrentRow()
{
    if (!currentIndex().isValid())
        return;
    if (const int before = std::exchange(m_grownRow, currentIndex().row()); before != m_grownRow)
        setRowHeight(before, verticalHeader()->defaultSectionSize());
    const auto& fields = dynamic_cast<const FieldModel&>(*model());
    const int most = std::max(1, viewport()->height() * 2 / 3 / fontMetrics().height());
    std::size_t lines = 1;
    for (const int part : {FieldModel::Left, FieldModel::Right}) {
        if (!isColumnHidden(part))
            lines = std::max(lines, wrappedLines(fields.lookOf(currentIndex().siblingAtColumn(part)).text,
                                                 QFontMetricsF(font()), columnWidth(part), most)
                                        .size());
    }
    setRowHeight(currentIndex().row(), fieldRowHeight(fontMetrics(), static_cast<int>(lines)));
}

void FieldTable::fitNames(const std::vector<std::string>& names, bool severalRecords)
{
    std::size_t longest = 0;
    for (const std::string& name : names)
        longest = std::max(longest, name.size());
    const int letter = fontMetrics().horizontalAdvance(u'0');
    setColumnWidth(FieldModel::Number, letter * (severalRecords ? 11 : 8));
    setColumnWidth(FieldModel::Name,
                   (letter * static_cast<int>(std::clamp<std::size_t>(longest, 14, 30))) + fieldPadding);
}

void FieldTable::showField(int row, FieldModel::Part part)
{
    const QModelIndex field = model()->index(std::max(0, std::min(row, model()->rowCount() - 1)), part);
    setCurrentIndex(field);
    scrollTo(field, PositionAtCenter);
}

} // namespace rowmend
