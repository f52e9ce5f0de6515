#include "widgets/review/aligned_view.h"

#include "engine/heal/review_search.h"
#include "engine/jobs/messages/file_messages.h"
#include "widgets/common/marks.h"
#include "widgets/review/field_table.h"
#include "widgets/review/healed_pane.h"
#include "widgets/review/minimap.h"
#include "widgets/review/raw_pane.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QSplitter>

#include <utility>

namespace rowmend {
namespace {

constexpr qsizetype longestSpoken = 300;

QString placeText(const ReviewSession& session)
{
    if (!session.selection())
        return {};
    if (const auto range = session.range(); range && range->firstLine < range->lastLine)
        return AlignedView::tr("Lines %1 to %2")
            .arg(numberText(range->firstLine), numberText(range->lastLine));
    QString line = placeText(session.review()->inspection(), session.selectedLine());
    const std::vector<std::string>& names = session.review()->dialect().columns;
    const int column = session.selectedColumn();
    if (column < 0 || column >= std::ssize(names))
        return line;
    return AlignedView::tr("%1 · column %2, %3")
        .arg(line, numberText(column + 1), showValue(names[static_cast<std::size_t>(column)]).text);
}

// Describes the place, its value and the state of its record for a screen reader.
QString spokenSelection(const ReviewSession& session)
{
    const SharedRow row = session.selectedRecord();
    if (!row)
        return AlignedView::tr("Raw lines beside the healed table");
    const auto column = static_cast<std::size_t>(session.selectedColumn());
    const bool hasValue = !row->records.empty() && column < row->records.front().size();
    const QString value = hasValue ? FieldLook::of(row->records.front()[column]).text.text
                                   : session.selection()->rawLine.shown.text;
    const QString spoken = AlignedView::tr("%1: %2").arg(placeText(session), value.left(longestSpoken));
    return row->decision ? AlignedView::tr("%1. %2").arg(spoken, stateTitleOf(*row->decision)) : spoken;
}

// Describes the damage and the raw line for a screen reader.
QString spokenDetails(const ReviewSession& session)
{
    const SharedRow& row = session.selection();
    if (!row)
        return {};
    const QString raw = AlignedView::tr("Raw line: %1").arg(row->rawLine.shown.text.left(longestSpoken));
    return row->decision ? whyText(*row->decision, session.review()->dialect()) + u' ' + raw : raw;
}

} // namespace

AlignedView::AlignedView(ReviewSession& session)
    : m_session(session), m_place(session.scroll()), m_raw(new RawPane(session, m_place)),
      m_healed(new HealedPane(session, m_place)), m_minimap(new Minimap(session))
{
    named(withRole(this, "card"), "alignedView");
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(160);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    for (Pane* pane : std::initializer_list<Pane*>{m_raw, m_healed}) {
        splitter->addWidget(pane);
        pane->viewport()->installEventFilter(this);
        connect(pane, &Pane::picked, this, &AlignedView::pick);
        connect(pane, &Pane::opened, this, &AlignedView::recordOpened);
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
    connect(m_minimap, &Minimap::linePicked, this, [this](LineNumber line) {
        m_session.keepPlace();
        scrollTo(line, m_raw->visibleRows() / 2);
    });
    followSession();
    describe();
}

void AlignedView::followSession()
{
    connect(&m_session, &ReviewSession::restarted, this, [this] {
        m_healed->horizontalScrollBar()->setValue(0);
        m_raw->rewind();
        scrollTo(1);
        describe();
    });
    connect(&m_session, &ReviewSession::resumed, this, [this] {
        const int column = m_place.firstColumn;
        m_healed->horizontalScrollBar()->setMaximum(
            std::max(column, m_healed->horizontalScrollBar()->maximum()));
        m_healed->horizontalScrollBar()->setValue(column);
        scrollTo(m_place.topLine);
    });
    connect(&m_session, &ReviewSession::summaryChanged, this, &AlignedView::refresh);
    connect(&m_session, &ReviewSession::filterChanged, this, &AlignedView::updateScroll);
    connect(&m_session, &ReviewSession::jumped, this, &AlignedView::showJump);
    connect(&m_session, &ReviewSession::selectionArrived, this, &AlignedView::showSelection);
    connect(&m_session.rows(), &RowCache::arrived, this, &AlignedView::updateScroll);
}

// An undamaged header on line 1 is pinned, and need not be shown twice. While a question is open, line 1 is
// shown, so that the lines do not move from one answer's preview to the next.
LineNumber AlignedView::firstScrolledLine() const
{
    const Review* review = m_session.review();
    return review != nullptr && m_session.question() == nullptr && review->dialect().headerLine == 1 &&
                   review->dialect().headerDamage == HeaderDamage::None
               ? 2
               : 1;
}

void AlignedView::scrollTo(LineNumber line, Count row)
{
    m_place.topLine = std::max<LineNumber>(1, std::min(line, m_session.lineCount()));
    m_pendingScroll = row;
    updateScroll();
}

void AlignedView::updateScroll()
{
    RowCache& rows = m_session.rows();
    const Count visible = m_raw->visibleRows();
    if (rows.knowsAround(m_place.topLine)) {
        LineNumber top = rows.step(m_place.topLine, -std::exchange(m_pendingScroll, 0));
        if (rows.knowsAround(m_session.lineCount())) // The last page stays full.
            top = rows.step(rows.step(top, visible - 1), 1 - visible);
        m_place.topLine = std::max(firstScrolledLine(), top);
    }
    rows.wantShown(m_place.topLine, visible + 1);
    refresh();
}

void AlignedView::refresh()
{
    m_raw->fitScrollBar();
    m_raw->viewport()->update();
    m_healed->viewport()->update();
    m_minimap->setShownLines(m_place.topLine,
                             m_session.rows().step(m_place.topLine, m_raw->visibleRows() - 1) -
                                 m_place.topLine + 1);
}

void AlignedView::pick(const Cursor& cursor, bool extend)
{
    emit pressed();
    m_session.enqueue([this, cursor, extend](Turn turn) {
        m_session.select(turn, cursor, extend);
        if (m_session.rows().rowsBetween(m_place.topLine, cursor.line) >= m_raw->visibleRows())
            scrollTo(cursor.line, m_raw->visibleRows() - 1);
        else if (cursor.line < m_place.topLine)
            scrollTo(cursor.line);
    });
}

void AlignedView::moveSelectionBy(Count rows, bool extend)
{
    const auto moveTo = [this, extend](Turn turn, LineNumber line) {
        const RowCache& cache = m_session.rows();
        Cursor cursor = m_session.cursor();
        cursor.line = std::max(line, firstScrolledLine());
        m_session.select(turn, cursor, extend);
        if (cursor.line < m_place.topLine)
            scrollTo(cursor.line);
        else if (!cache.knowsAround(cursor.line) ||
                 cache.rowsBetween(m_place.topLine, cursor.line) >= m_raw->visibleRows())
            scrollTo(cursor.line, m_raw->visibleRows() - 1);
    };
    m_session.enqueue([this, rows, moveTo](Turn turn) {
        const RowCache& cache = m_session.rows();
        const LineNumber from = m_session.selectedLine();
        const LineNumber to = cache.step(from, rows);
        if (from == 0)
            moveTo(turn, m_place.topLine);
        else if (!m_session.showsOnlyMatching() ||
                 (cache.shownRow(from) && cache.rowsBetween(from, to) == rows))
            moveTo(turn, to);
        else // The key presses have run ahead of the cached matching lines.
            m_session.read(
                turn,
                [filter = m_session.filter(), from, rows](const Review& review, const Control& control) {
                    return matchingLineFrom(review, filter, from, rows, control);
                },
                std::bind_front(moveTo, turn));
    });
}

void AlignedView::moveSelectionToEnd(bool last, bool extend)
{
    m_session.enqueue([this, last, extend](Turn turn) {
        if (m_session.showsOnlyMatching() && !extend) {
            m_session.goToOutermostMatch(turn, last);
            return;
        }
        Cursor cursor = m_session.cursor();
        cursor.line = last ? m_session.lineCount() : firstScrolledLine();
        m_session.select(turn, cursor, extend);
        scrollTo(cursor.line);
    });
}

void AlignedView::moveColumnBy(int columns, bool extend)
{
    m_session.enqueue([this, columns, extend](Turn turn) {
        const LineNumber line = m_session.selectedLine() > 0 ? m_session.selectedLine() : m_place.topLine;
        const int from = m_session.selectedColumn();
        if (extend && !m_session.range())
            m_session.select(turn, {line, std::max(from, m_place.firstColumn)});
        const int to = from < 0 && std::abs(columns) == 1 ? m_place.firstColumn : std::max(0, from + columns);
        m_session.select(turn, {line, to}, extend);
    });
}

void AlignedView::selectAll()
{
    m_session.enqueue([this](Turn turn) {
        const bool inRaw = m_session.cursor().inRaw;
        m_session.select(turn, {m_session.lineCount(), -1, inRaw});
        m_session.select(turn, {firstScrolledLine(), -1, inRaw}, true);
        scrollTo(1);
    });
}

void AlignedView::showJump()
{
    // The line must be in the upper half, because the decision card may grow and cover the rest.
    const LineNumber line = m_session.selectedLine();
    const Count row = m_session.rows().rowsBetween(m_place.topLine, line);
    if (!m_session.rows().knowsAround(line) || line < m_place.topLine || row > m_raw->visibleRows() / 2)
        scrollTo(line, m_raw->visibleRows() / 3);
}

void AlignedView::showSelection()
{
    const int column = m_session.selectedColumn();
    const std::optional<TextHit>& hit = m_session.hit();
    m_jumpedUnseen = !isVisible();
    if (hit && hit->raw) {
        const ShownRow& row = *m_session.selection();
        const auto [from, to] = shownRangeOf(row.raw, *hit->raw);
        revealPlace(row, column, from, to);
    } else if (column >= 0 && m_session.cursor().column < 0) {
        const SharedRow row = m_session.selectedRecord();
        const qsizetype end = row->rawLine.damageEndIn(column);
        if (!m_session.range())
            revealPlace(*row, column, end, end);
    } else if (column >= 0) {
        m_healed->revealColumn(column);
    }
    describe();
    refresh();
}

// Scrolls to the column, and to the characters `from` to `to` of the raw line.
void AlignedView::revealPlace(const ShownRow& row, int column, qsizetype from, qsizetype to)
{
    m_healed->fitScrollBar();
    m_raw->rewind();
    QScrollBar* columns = m_healed->horizontalScrollBar();
    // The current position is tried first, and then ever less context to the left of the column.
    const bool hasCells = !row.records.empty() || row.continuesRecord();
    for (const int first : {hasCells || columns->value() < column ? columns->value() : 0, 0, column - 6,
                            column - 3, column - 1, column}) {
        columns->setValue(first);
        if ((!hasCells || m_healed->showsColumn(column)) && m_raw->shows(row, from) && m_raw->shows(row, to))
            return;
    }
    // A narrow table is easier to read whole, with only the raw lines scrolled.
    columns->setValue(0);
    if (!m_healed->showsColumn(column))
        columns->setValue(column);
    while (columns->value() > 0 && m_raw->firstShown(row) > from)
        columns->setValue(columns->value() - 1);
    m_raw->reveal(row, from, to);
}

// A screen reader announces the new accessible name of the widget that has the focus.
void AlignedView::describe()
{
    setAccessibleName(spokenSelection(m_session));
    setAccessibleDescription(spokenDetails(m_session));
    emit placeDescribed(placeText(m_session));
}

void AlignedView::keyPressEvent(QKeyEvent* event)
{
    const bool extend = event->modifiers().testFlag(Qt::ShiftModifier);
    const int stride = event->modifiers().testFlag(Qt::ControlModifier) ? static_cast<int>(maxColumns) : 1;
    const auto sideways = [&](int direction) {
        QScrollBar* raw = m_raw->horizontalScrollBar();
        if (event->modifiers().testFlag(Qt::AltModifier))
            raw->setValue(raw->value() + (direction * raw->singleStep()));
        else
            moveColumnBy(direction * stride, extend);
    };
    if (event->matches(QKeySequence::SelectAll)) {
        selectAll();
        return;
    }
    switch (event->key()) {
    case Qt::Key_Up: moveSelectionBy(-1, extend); break;
    case Qt::Key_Down: moveSelectionBy(1, extend); break;
    case Qt::Key_PageUp: moveSelectionBy(-m_raw->visibleRows(), extend); break;
    case Qt::Key_PageDown: moveSelectionBy(m_raw->visibleRows(), extend); break;
    case Qt::Key_Home: moveSelectionToEnd(false, extend); break;
    case Qt::Key_End: moveSelectionToEnd(true, extend); break;
    case Qt::Key_Left: sideways(-1); break;
    case Qt::Key_Right: sideways(1); break;
    default: QFrame::keyPressEvent(event);
    }
}

void AlignedView::scrollByWheel(const QWheelEvent& event)
{
    m_session.keepPlace();
    // A touchpad sends fractions of a line.
    m_wheelRemainder += event.angleDelta().y() * QApplication::wheelScrollLines();
    scrollTo(m_place.topLine, m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep);
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
}

// A jump that was made while the panes were hidden could not know their width.
void AlignedView::showEvent(QShowEvent* event)
{
    QFrame::showEvent(event);
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (m_session.selection() && !m_healed->showsColumn(m_session.selectedColumn()) &&
                std::exchange(m_jumpedUnseen, false))
                showSelection();
        },
        Qt::QueuedConnection);
}

bool AlignedView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        m_healed->fitScrollBar();
        const auto* resize = dynamic_cast<QResizeEvent*>(event);
        const QRect selected = m_raw->rectOfLine(m_session.selectedLine());
        if (m_session.rows().shownRow(m_session.selectedLine()) &&
            selected.top() < resize->oldSize().height() && selected.bottom() >= resize->size().height())
            scrollTo(m_session.selectedLine(), m_raw->visibleRows() - 1);
        else
            updateScroll();
    }
    return QFrame::eventFilter(watched, event);
}

} // namespace rowmend
