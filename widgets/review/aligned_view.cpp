#include "widgets/review/aligned_view.h"

#include "widgets/review/healed_pane.h"
#include "widgets/review/minimap.h"
#include "widgets/review/raw_pane.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QSplitter>

namespace rowmend {
namespace {

// The column to look at for a finding, or -1 where the whole line is the matter.
int columnOfInterest(const ShownRow& row)
{
    if (!row.decision)
        return -1;
    if (row.decision->column() >= 0)
        return row.decision->column();
    return row.decision->kind == Kind::CutShort ? row.rawLine.lastColumn() : -1;
}

} // namespace

AlignedView::AlignedView(ReviewSession& session)
    : m_session(session), m_raw(new RawPane(session, m_place)), m_healed(new HealedPane(session, m_place)),
      m_minimap(new Minimap(session))
{
    named(withRole(this, "card"), "alignedView");
    setAccessibleName(tr("Raw lines beside the healed table"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(160);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    for (Pane* pane : std::initializer_list<Pane*>{m_raw, m_healed}) {
        splitter->addWidget(pane);
        pane->viewport()->installEventFilter(this);
        connect(pane, &Pane::linePressed, this,
                [this](LineNumber line) { m_session.enqueue([this, line] { m_session.select(line); }); });
    }
    splitter->setSizes({1000, 1000});
    QHBoxLayout* row = rowIn(this, {}, 0);
    row->addWidget(splitter);
    row->addWidget(m_minimap);

    connect(m_healed->horizontalScrollBar(), &QScrollBar::valueChanged, this, [this](int column) {
        m_place.firstColumn = column;
        m_raw->rewind();
        refresh();
    });
    connect(m_healed, &HealedPane::columnPressed, this, &AlignedView::describe);
    connect(m_minimap, &Minimap::linePicked, this, [this](LineNumber line) {
        m_session.keepPlace();
        scrollTo(line - (m_raw->visibleRows() / 2));
    });
    connect(&session, &ReviewSession::restarted, this, [this] {
        m_healed->horizontalScrollBar()->setValue(0);
        m_raw->rewind();
        scrollTo(1);
        describe(-1);
    });
    connect(&session, &ReviewSession::summaryChanged, this, &AlignedView::refresh);
    connect(&session, &ReviewSession::jumped, this, &AlignedView::showJump);
    connect(&session, &ReviewSession::selectionArrived, this, &AlignedView::showSelection);
    connect(&session.rows(), &RowCache::arrived, this, &AlignedView::refresh);
}

// A sound header on line 1 is pinned, and need not be shown twice.
LineNumber AlignedView::firstScrolledLine() const
{
    const Review* review = m_session.review();
    return review != nullptr && review->dialect().headerLine == 1 &&
                   review->dialect().headerDamage == HeaderDamage::None
               ? 2
               : 1;
}

void AlignedView::scrollTo(LineNumber top)
{
    m_place.topLine =
        std::max(firstScrolledLine(), std::min(top, m_session.lineCount() - m_raw->visibleRows() + 1));
    m_session.rows().wantShown(m_place.topLine, m_raw->visibleRows() + 1);
    refresh();
}

void AlignedView::refresh()
{
    m_raw->fitScrollBar();
    m_raw->viewport()->update();
    m_healed->viewport()->update();
    m_minimap->setShownLines(m_place.topLine, m_raw->visibleRows());
}

void AlignedView::moveSelectionBy(Count lines)
{
    m_session.enqueue([this, lines] {
        const LineNumber from = m_session.selectedLine() > 0 ? m_session.selectedLine() : m_place.topLine - 1;
        m_session.select(std::max(from + lines, firstScrolledLine()));
        const LineNumber selected = m_session.selectedLine();
        scrollTo(std::clamp(m_place.topLine, selected - m_raw->visibleRows() + 1, selected));
    });
}

void AlignedView::showJump()
{
    // The upper part only: the decision card may grow and cover the rest.
    const Count row = m_session.selectedLine() - m_place.topLine;
    if (row < 0 || row > m_raw->visibleRows() / 2)
        scrollTo(m_session.selectedLine() - (m_raw->visibleRows() / 3));
}

void AlignedView::showSelection()
{
    SharedRow row = m_session.selection();
    if (const SharedRow first = m_session.rows().freshRow(row->pieceFirstLine))
        row = first;
    const int column = m_session.wantedColumn() >= 0 ? m_session.wantedColumn() : columnOfInterest(*row);
    if (column >= 0)
        revealColumn(*row, column);
    describe(column);
    refresh();
}

void AlignedView::revealColumn(const ShownRow& row, int column)
{
    m_healed->fitScrollBar();
    m_raw->rewind();
    QScrollBar* columns = m_healed->horizontalScrollBar();
    // Stay where we are if that will do, and else keep what context there is room for.
    for (const int first : {columns->value(), 0, column - 1, column}) {
        columns->setValue(first);
        if (m_healed->showsColumn(column) && m_raw->showsDamage(row, column))
            return;
    }
    // A narrow table reads better whole, with only the raw lines moved along.
    columns->setValue(0);
    if (!m_healed->showsColumn(column))
        columns->setValue(column);
    m_raw->revealDamage(row, column);
}

void AlignedView::describe(int column)
{
    const Review* review = m_session.review();
    QString text;
    if (review != nullptr && m_session.selectedLine() > 0) {
        const std::vector<std::string>& names = review->dialect().columns;
        text = tr("Line %1").arg(numberText(m_session.selectedLine()));
        if (column >= 0 && column < std::ssize(names))
            text = tr("%1 · column %2, %3")
                       .arg(text, numberText(column + 1),
                            showValue(names[static_cast<std::size_t>(column)]).text);
    }
    setAccessibleDescription(text);
    emit placeDescribed(text);
}

void AlignedView::keyPressEvent(QKeyEvent* event)
{
    QScrollBar* sideways =
        event->modifiers().testFlag(Qt::ShiftModifier) || m_healed->horizontalScrollBar()->maximum() == 0
            ? m_raw->horizontalScrollBar()
            : m_healed->horizontalScrollBar();
    switch (event->key()) {
    case Qt::Key_Up: moveSelectionBy(-1); break;
    case Qt::Key_Down: moveSelectionBy(1); break;
    case Qt::Key_PageUp: moveSelectionBy(-m_raw->visibleRows()); break;
    case Qt::Key_PageDown: moveSelectionBy(m_raw->visibleRows()); break;
    case Qt::Key_Home: moveSelectionBy(-m_session.lineCount()); break;
    case Qt::Key_End: moveSelectionBy(m_session.lineCount()); break;
    case Qt::Key_Left: sideways->triggerAction(QAbstractSlider::SliderSingleStepSub); break;
    case Qt::Key_Right: sideways->triggerAction(QAbstractSlider::SliderSingleStepAdd); break;
    default: QFrame::keyPressEvent(event);
    }
}

void AlignedView::wheelEvent(QWheelEvent* event)
{
    m_session.keepPlace();
    // A touchpad sends fractions of a line.
    m_wheelRest += event->angleDelta().y() * QApplication::wheelScrollLines();
    scrollTo(m_place.topLine - (m_wheelRest / QWheelEvent::DefaultDeltasPerStep));
    m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
}

bool AlignedView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        m_healed->fitScrollBar();
        const auto* resize = dynamic_cast<QResizeEvent*>(event);
        const QRect selected = m_raw->rectOfLine(m_session.selectedLine());
        const bool nowCovered =
            selected.top() < resize->oldSize().height() && selected.bottom() >= resize->size().height();
        scrollTo(nowCovered ? m_session.selectedLine() - m_raw->visibleRows() + 1 : m_place.topLine);
    }
    return QFrame::eventFilter(watched, event);
}

} // namespace rowmend
