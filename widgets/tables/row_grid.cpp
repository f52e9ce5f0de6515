#include "widgets/tables/row_grid.h"

#include "engine/base/qt/qt_text.h"
#include "engine/heal/model/healed_form.h"
#include "engine/jobs/spreadsheet_text.h"
#include "engine/table/decimal.h"

#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <ranges>

namespace rowmend {
namespace {

// The grid keeps its own selection, since most of the selected rows are not in the model.
class GridDelegate : public QStyledItemDelegate {
public:
    explicit GridDelegate(RowGrid& grid) : QStyledItemDelegate(&grid), m_grid(grid) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const ViewRange& range = m_grid.selection();
        const Count row = m_grid.rows().top() + index.row();
        const auto column = static_cast<std::size_t>(index.column());
        option->state.setFlag(QStyle::State_Selected, row >= range.firstRow && row < range.endRow &&
                                                          column >= range.firstColumn &&
                                                          column < range.endColumn);
    }

private:
    const RowGrid& m_grid;
};

} // namespace

RowGrid::RowGrid(const char* name, const QString& title)
    : RowTable(name, title, new GridModel), m_model(static_cast<GridModel*>(model())),
      m_bar(named(new QScrollBar(this), "gridScrollBar"))
{
    setItemDelegate(new GridDelegate(*this));
    setSelectionMode(NoSelection);
    setAutoScroll(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setSectionsClickable(true);
    m_bar->setAccessibleName(title);
    connect(m_bar, &QScrollBar::valueChanged, this, &RowGrid::follow);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this,
            [this](int column) { selectWholeColumn(static_cast<std::size_t>(column)); });
}

QWidget* RowGrid::withScrollBar()
{
    auto* both = new QWidget;
    addWidgets(*rowIn(both, {}, 0), {this, m_bar});
    return both;
}

void RowGrid::restart(std::vector<GridColumn> columns, Count rows, bool keepsWidths)
{
    m_hasWidths = m_hasWidths && keepsWidths;
    m_model->restart(std::move(columns), rows);
    m_selection = {};
    m_anchor = m_current = {};
    if (!keepsWidths)
        fitColumns();
    m_bar->setValue(0);
    follow();
    emit selected();
}

void RowGrid::store(Count first, std::vector<RowValues> rows)
{
    m_model->store(first, std::move(rows));
    if (!std::exchange(m_hasWidths, true))
        fitColumns();
}

// Measures by the font alone, because asking the style sheet for each cell's size would stall the window.
void RowGrid::fitColumns()
{
    constexpr int mostCells = 2000;
    const QFontMetrics metrics = fontMetrics();
    const QFontMetrics headings(strongFont(font()));
    const int rows = std::clamp(mostCells / std::max(1, m_model->columnCount()), 1, 60);
    for (std::size_t column = 0; column < m_model->columns().size(); ++column) {
        int width = headings.horizontalAdvance(m_model->columns()[column].name) + metrics.height();
        for (Count row = m_model->top(); row < m_model->top() + rows; ++row) {
            if (const RowValues* const values = m_model->valuesAt(row);
                values != nullptr && values->at(column))
                width = std::max(
                    width, metrics.horizontalAdvance(m_model->textOf(*values->at(column), column).left(60)));
        }
        setColumnWidth(static_cast<int>(column), std::min(width + 30, 20 * metrics.height()));
    }
}

int RowGrid::visibleRows() const
{
    return std::max(1, viewport()->height() / verticalHeader()->defaultSectionSize());
}

void RowGrid::follow()
{
    m_bar->setPageStep(visibleRows());
    m_bar->setMaximum(pluralOf(std::max<Count>(0, m_model->allRows() - visibleRows())));
    m_bar->setEnabled(m_bar->maximum() > 0);
    m_model->scrollTo(m_bar->value(), visibleRows());
    emit scrolled();
}

void RowGrid::updateGeometries()
{
    RowTable::updateGeometries();
    verticalScrollBar()->setRange(0, 0);
    if (m_bar->pageStep() != visibleRows())
        follow();
}

std::optional<Count> RowGrid::missingPage() const
{
    for (const Count row : {m_model->top(), m_model->top() + m_model->rowCount() - 1}) {
        if (m_model->rowCount() > 0 && m_model->valuesAt(row) == nullptr)
            return row - (row % GridModel::pageRows);
    }
    return std::nullopt;
}

void RowGrid::select(Place anchor, Place current)
{
    if (m_model->allRows() == 0)
        return;
    m_anchor = anchor;
    m_current = current;
    const ViewRange range{std::min(anchor.row, current.row), std::max(anchor.row, current.row) + 1,
                          std::min(anchor.column, current.column),
                          std::max(anchor.column, current.column) + 1};
    // A screen reader follows the current index.
    selectionModel()->setCurrentIndex(
        m_model->index(pluralOf(current.row - m_model->top()), static_cast<int>(current.column)),
        QItemSelectionModel::NoUpdate);
    viewport()->update();
    if (std::exchange(m_selection, range) != range)
        emit selected();
}

void RowGrid::selectWholeColumn(std::size_t column)
{
    select({m_model->allRows() - 1, column}, {0, column});
}

void RowGrid::moveTo(Count row, Count column, bool extends)
{
    if (m_model->allRows() == 0)
        return;
    const Place place{std::clamp<Count>(row, 0, m_model->allRows() - 1),
                      static_cast<std::size_t>(std::clamp<Count>(column, 0, m_model->columnCount() - 1))};
    m_bar->setValue(pluralOf(std::clamp(m_model->top(), place.row - visibleRows() + 1, place.row)));
    scrollTo(m_model->index(0, static_cast<int>(place.column)));
    select(extends && !m_selection.isEmpty() ? m_anchor : place, place);
}

void RowGrid::keyPressEvent(QKeyEvent* event)
{
    const Count row = m_current.row;
    const auto column = static_cast<Count>(m_current.column);
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
    const Count step = event->modifiers().testFlag(Qt::ControlModifier)
                           ? m_model->allRows() + m_model->columnCount()
                           : Count{!m_selection.isEmpty()};
    if (event->matches(QKeySequence::Copy)) {
        copySelection();
        return;
    }
    if (event->matches(QKeySequence::SelectAll)) {
        select({m_model->allRows() - 1, m_model->columns().size() - 1}, {});
        return;
    }
    switch (event->key()) {
    case Qt::Key_Up: moveTo(row - step, column, extends); break;
    case Qt::Key_Down: moveTo(row + step, column, extends); break;
    case Qt::Key_Left: moveTo(row, column - step, extends); break;
    case Qt::Key_Right: moveTo(row, column + step, extends); break;
    case Qt::Key_PageUp: moveTo(row - visibleRows(), column, extends); break;
    case Qt::Key_PageDown: moveTo(row + visibleRows(), column, extends); break;
    case Qt::Key_Home: moveTo(0, column, extends); break;
    case Qt::Key_End: moveTo(m_model->allRows(), column, extends); break;
    case Qt::Key_Space: selectWholeColumn(m_current.column); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: emit opened(); break;
    default: event->ignore();
    }
}

// A point above or below the rows gives the next row out of view, so that dragging there scrolls.
RowGrid::Place RowGrid::placeAt(QPoint point) const
{
    const int row =
        point.y() < 0 ? -1 : std::min(point.y() / verticalHeader()->defaultSectionSize(), visibleRows());
    const int column = columnAt(std::max(0, point.x()));
    return {m_model->top() + row,
            column < 0 ? m_model->columns().size() - 1 : static_cast<std::size_t>(column)};
}

void RowGrid::mousePressEvent(QMouseEvent* event)
{
    const auto [row, column] = placeAt(event->pos());
    const bool isSelected = row >= m_selection.firstRow && row < m_selection.endRow &&
                            column >= m_selection.firstColumn && column < m_selection.endColumn;
    if (event->button() == Qt::RightButton && isSelected)
        m_current = {row, column};
    else if (indexAt(event->pos()).isValid())
        moveTo(row, static_cast<Count>(column), event->modifiers().testFlag(Qt::ShiftModifier));
}

void RowGrid::mouseMoveEvent(QMouseEvent* event)
{
    if (const auto [row, column] = placeAt(event->pos()); event->buttons().testFlag(Qt::LeftButton))
        moveTo(row, static_cast<Count>(column), true);
}

void RowGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
    if (indexAt(event->pos()).isValid())
        emit opened();
}

void RowGrid::wheelEvent(QWheelEvent* event)
{
    const QPoint angle = event->angleDelta();
    const bool isSideways =
        std::abs(angle.x()) > std::abs(angle.y()) || event->modifiers().testFlag(Qt::ShiftModifier);
    if (isSideways) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - angle.x() - angle.y());
        return;
    }
    // A touchpad sends fractions of a row.
    m_wheelAngle += angle.y() * QApplication::wheelScrollLines();
    m_bar->setValue(m_bar->value() - (m_wheelAngle / QWheelEvent::DefaultDeltasPerStep));
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
}

bool RowGrid::hasSelectedRows() const
{
    return std::ranges::all_of(std::views::iota(m_selection.firstRow, m_selection.endRow),
                               [this](Count row) { return m_model->valuesAt(row) != nullptr; });
}

std::optional<RangeTotals> RowGrid::selectionTotals() const
{
    if (!hasSelectedRows())
        return std::nullopt;
    RangeTotals totals;
    NumberSum sum;
    for (Count row = m_selection.firstRow; row < m_selection.endRow; ++row) {
        const RowValues& values = *m_model->valuesAt(row);
        for (std::size_t column = m_selection.firstColumn; column < m_selection.endColumn; ++column) {
            totals.values += values[column] ? 1 : 0;
            if (values[column] && m_model->columns()[column].isNumber)
                sum.add(*values[column]);
        }
    }
    totals.sum = sum.text();
    return totals;
}

QString RowGrid::totalsText(const RangeTotals& totals) const
{
    if (m_selection.isEmpty())
        return {};
    QStringList parts{tr("%Ln row(s) selected", nullptr, pluralOf(m_selection.endRow - m_selection.firstRow)),
                      tr("Count: %1").arg(numberText(totals.values))};
    if (totals.sum)
        parts += tr("Sum: %1").arg(m_model->sumText(*totals.sum, m_selection));
    return parts.join(u" · ");
}

void RowGrid::copySelection()
{
    if (!hasSelectedRows()) {
        emit noticed(tr("These are too many rows to copy. Export them instead."));
        return;
    }
    std::string text;
    for (Count row = m_selection.firstRow; row < m_selection.endRow; ++row) {
        for (std::size_t column = m_selection.firstColumn; column < m_selection.endColumn; ++column) {
            QString value = toQt(m_model->valuesAt(row)->at(column).value_or(""));
            // A spreadsheet reads pasted numbers by its locale.
            bool isNumber = false;
            value.toDouble(&isNumber);
            value = isNumber && m_model->columns()[column].isNumber
                        ? value.replace(u'.', QLocale().decimalPoint())
                        : withoutFormulas(value);
            appendCsvValue(text, value.toStdString(), '\t');
            text += column + 1 < m_selection.endColumn ? '\t' : '\n';
        }
    }
    if (!text.empty())
        QGuiApplication::clipboard()->setText(toQt(text).chopped(1));
}

} // namespace rowmend
