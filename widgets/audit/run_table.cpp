#include "widgets/audit/run_table.h"

#include "engine/jobs/wording.h"
#include "widgets/common/marks.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace rowmend {
namespace {

QString cellText(const Run& run, int column)
{
    switch (column) {
    case RunModel::When: return QLocale().toString(run.time.toLocalTime(), RunModel::tr("d MMM yyyy HH:mm"));
    case RunModel::File: return run.fileName;
    case RunModel::Table: return run.table;
    case RunModel::RawLines: return numberText(run.rawLines);
    case RunModel::Records: return numberText(run.records);
    case RunModel::Healed: return numberText(run.healed);
    case RunModel::HeldBack: return numberText(run.heldBack());
    case RunModel::Loaded: return numberText(run.loaded);
    case RunModel::Status: return badgeOf(run).text;
    case RunModel::ApprovedBy: return run.approvedBy;
    default: return run.error.simplified();
    }
}

QVariant alignmentOf(int column)
{
    const bool isCount = column >= RunModel::RawLines && column <= RunModel::Loaded;
    return QVariant::fromValue(Qt::AlignVCenter | (isCount ? Qt::AlignRight : Qt::AlignLeft));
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
        paintPill(*painter, option.rect.adjusted(margin, 0, 0, 0), badgeOf(m_runs->runAt(index.row())));
    }

private:
    static constexpr int margin = 10;

    const RunModel* m_runs;
};

} // namespace

void RunModel::setRuns(std::vector<Run> runs)
{
    beginResetModel();
    m_runs = std::move(runs);
    endResetModel();
}

int RunModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_runs.size());
}

int RunModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : Note + 1;
}

QVariant RunModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole: return cellText(runAt(index.row()), index.column());
    case Qt::ToolTipRole:
        return plainToolTip(index.column() == File ? runAt(index.row()).fileName
                                                   : runText(runAt(index.row())));
    case Qt::TextAlignmentRole: return alignmentOf(index.column());
    default: return {};
    }
}

QVariant RunModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const QStringList titles{tr("When"),        tr("File"),        tr("Table"),     tr("Raw lines"),
                             tr("Records out"), tr("Healed"),      tr("Held back"), tr("Loaded"),
                             tr("Status"),      tr("Approved by"), tr("Error")};
    return titles.value(section);
}

RunTable::RunTable() : m_runs(new RunModel(this))
{
    setObjectName(QStringLiteral("runTable"));
    setAccessibleName(tr("Runs"));
    setModel(m_runs);
    setItemDelegateForColumn(RunModel::Status, new StatusDelegate(m_runs));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 14);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setResizeContentsPrecision(100);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                emit runDescribed(selected.isEmpty() ? QString()
                                                     : runText(m_runs->runAt(selected.first().top())));
            });
}

void RunTable::setRuns(std::vector<Run> runs)
{
    constexpr int widest = 280;
    m_runs->setRuns(std::move(runs));
    for (int column = 0; column < RunModel::Note; ++column) {
        resizeColumnToContents(column);
        setColumnWidth(column, std::min(columnWidth(column), widest));
    }
    emit runDescribed({});
}

} // namespace rowmend
