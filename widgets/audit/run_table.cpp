#include "widgets/audit/run_table.h"

#include "engine/jobs/audit/reconciliation.h"
#include "engine/jobs/messages/file_messages.h"
#include "widgets/common/marks.h"
#include "widgets/forms/form_controls.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

Badge auditBadgeOf(const Run& run)
{
    if (reconciles(run))
        return badgeOf(run);
    return {RunModel::tr("%1 · does not add up").arg(statusTitle(run.status)), Tone::Bad};
}

QString runCellText(const Run& run, RunColumn column)
{
    switch (column) {
    case RunColumn::When: return momentText(run.time);
    case RunColumn::File: return pathOf(run);
    case RunColumn::Feed: return feedOf(run);
    case RunColumn::RawLines: return numberText(run.rawLines);
    case RunColumn::Records: return numberText(run.records);
    case RunColumn::Healed: return numberText(run.healed);
    case RunColumn::HeldBack: return numberText(run.heldBack());
    case RunColumn::Loaded: return numberText(run.loaded);
    case RunColumn::Status: return auditBadgeOf(run).text;
    case RunColumn::ApprovedBy: return run.approvedBy;
    default: return run.error.simplified();
    }
}

bool isCount(RunColumn column)
{
    return column >= RunColumn::RawLines && column <= RunColumn::Loaded;
}

QVariant alignmentOf(RunColumn column)
{
    return QVariant::fromValue(Qt::AlignVCenter | (isCount(column) ? Qt::AlignRight : Qt::AlignLeft));
}

class StatusDelegate : public QStyledItemDelegate {
public:
    explicit StatusDelegate(RunModel* runs) : QStyledItemDelegate(runs), m_runs(runs) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return pillSize(index.data().toString(), option.font) + QSize(2 * margin, 0);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        paintPill(*painter, option.rect.adjusted(margin, 0, 0, 0), auditBadgeOf(m_runs->runAt(index.row())));
    }

private:
    static constexpr int margin = 10;

    const RunModel* m_runs;
};

} // namespace

void RunModel::setView(const SharedAuditView& view)
{
    beginResetModel();
    m_view = view;
    endResetModel();
}

int RunModel::rowOf(const QString& runId) const
{
    for (int row = 0, rows = rowCount(); row < rows; ++row) {
        if (runAt(row).runId == runId)
            return row;
    }
    return -1;
}

int RunModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_view ? 0 : static_cast<int>(m_view->runs.size());
}

int RunModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(RunColumn::Note) + 1;
}

QVariant RunModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Run& run = runAt(index.row());
    const auto column = static_cast<RunColumn>(index.column());
    RunColumn marked = run.heldBack() > run.healed ? RunColumn::HeldBack : RunColumn::Healed;
    if (run.rejected > std::max(run.heldBack(), run.healed))
        marked = RunColumn::Loaded;
    const DamageJump* jump = column == marked ? m_view->history->jumpOf(run) : nullptr;
    switch (role) {
    case Qt::DisplayRole:
        return (jump != nullptr ? QStringLiteral("▲ ") : QString()) + runCellText(run, column);
    case Qt::ForegroundRole: return jump != nullptr ? QVariant(colours()[Tone::Warning].ink) : QVariant();
    case Qt::ToolTipRole:
        if (jump != nullptr)
            return plainToolTip(damageJumpText(*jump));
        return plainToolTip(column == RunColumn::File || column == RunColumn::Feed ? runCellText(run, column)
                                                                                   : runText(run));
    case Qt::TextAlignmentRole: return alignmentOf(column);
    default: return {};
    }
}

QVariant RunModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return alignmentOf(static_cast<RunColumn>(section));
    if (role == Qt::InitialSortOrderRole) // The largest counts matter most.
        return isCount(static_cast<RunColumn>(section)) ? Qt::DescendingOrder : Qt::AscendingOrder;
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const QStringList titles{tr("When"),        tr("File"),        tr("Feed"),      tr("Raw lines"),
                             tr("Records out"), tr("Healed"),      tr("Held back"), tr("Loaded"),
                             tr("Status"),      tr("Approved by"), tr("Error")};
    if (!m_view || static_cast<RunColumn>(section) != m_view->picks.sortedBy)
        return titles.value(section);
    return titles.value(section) + (m_view->picks.order == Qt::DescendingOrder ? u" ↓"_s : u" ↑"_s);
}

RunTable::RunTable() : m_runs(new RunModel(this))
{
    named(this, "runTable")->setAccessibleName(tr("Runs"));
    setModel(m_runs);
    setItemDelegateForColumn(static_cast<int>(RunColumn::Status), new StatusDelegate(m_runs));
    setUpRowTable(*this);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 14);
    horizontalHeader()->setSectionsClickable(true);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            [this](int section, Qt::SortOrder order) {
                emit orderWanted(static_cast<RunColumn>(section), order);
            });
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { emit runWanted(m_runs->runAt(index.row())); });
}

void RunTable::setView(const SharedAuditView& view)
{
    const QString selected = currentIndex().isValid() ? m_runs->runAt(currentIndex().row()).runId : QString();
    m_runs->setView(view);
    const QSignalBlocker quiet(this);
    horizontalHeader()->setSortIndicator(static_cast<int>(view->picks.sortedBy), view->picks.order);
    fitColumns();
    scrollToTop();
    if (!selected.isEmpty())
        setCurrentIndex(m_runs->index(m_runs->rowOf(selected), 0));
}

// Measures by the font alone, because asking the style sheet for each cell's size would stall the window.
void RunTable::fitColumns()
{
    constexpr int widest = 280;
    constexpr int widestFeed = 150;
    constexpr int padding = 26;
    const int rows = std::min(m_runs->rowCount(), 60);
    for (int column = 0; column < static_cast<int>(RunColumn::Note); ++column) {
        const auto which = static_cast<RunColumn>(column);
        int width = horizontalHeader()->sectionSizeHint(column);
        for (int row = 0; row < rows; ++row) {
            const QString text = m_runs->index(row, column).data().toString();
            width = std::max(width,
                             padding + (which == RunColumn::Status ? pillSize(text, font()).width()
                                                                   : fontMetrics().horizontalAdvance(text)));
        }
        setColumnWidth(column, std::min(width, which == RunColumn::Feed ? widestFeed : widest));
    }
}

// Goes to the next file that starts with `search`. Qt's own search would format every run's time, and stall.
void RunTable::keyboardSearch(const QString& search)
{
    for (int step = 1, rows = m_runs->rowCount(), from = currentIndex().row(); step <= rows; ++step) {
        if (const int row = (from + step) % rows;
            m_runs->runAt(row).fileName.startsWith(search, Qt::CaseInsensitive)) {
            setCurrentIndex(m_runs->index(row, 0));
            return;
        }
    }
}

void RunTable::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && currentIndex().isValid())
        emit runWanted(m_runs->runAt(currentIndex().row()));
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        setCurrentIndex(m_runs->index(key == Qt::Key_Home ? 0 : m_runs->rowCount() - 1, 0));
    else
        QTableView::keyPressEvent(event);
}

// The selected row is the only sign of the focus.
void RunTable::focusInEvent(QFocusEvent* event)
{
    QTableView::focusInEvent(event);
    if (event->reason() != Qt::MouseFocusReason && currentIndex().isValid())
        selectRow(currentIndex().row());
}

} // namespace rowmend
