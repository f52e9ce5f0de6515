#include "widgets/tables/sql_view.h"

#include "widgets/tables/export_button.h"
#include "widgets/tables/row_grid.h"

#include <QShortcut>

namespace rowmend {

SqlView::SqlView(Workspace workspace)
    : m_workspace(std::move(workspace)), m_editor(codeView("querySql", tr("SQL query"))),
      m_status(new JobStatus("queryStatus")), m_exportStatus(new JobStatus("queryExportStatus")),
      m_export(new ResultExportButton("exportQuery", m_workspace, *m_exportStatus)),
      m_grid(new RowGrid("queryGrid", tr("Result"))), m_count(named(paragraph("muted"), "queryCount")),
      m_totals(named(plainLabel("strong"), "queryTotals"))
{
    m_editor->setReadOnly(false);
    m_editor->setTextInteractionFlags(Qt::TextEditorInteraction);
    m_editor->setFixedHeight(6 * fontMetrics().height());
    auto* start = withRole(pushButton("runQuery", tr("R&un")), "primary");
    const QKeySequence keys(Qt::CTRL | Qt::Key_Return);
    start->setToolTip(tr("Run the query (%1)").arg(keys.toString(QKeySequence::NativeText)));
    QVBoxLayout* buttons = columnIn(nullptr, {}, 8);
    addWidgets(*buttons, {start, m_export});
    buttons->addStretch();
    QHBoxLayout* top = rowIn(nullptr, {}, 8);
    top->addWidget(m_editor, 1);
    top->addLayout(buttons);
    QFrame* result = card();
    QHBoxLayout* footer = rowIn(nullptr, {10, 5, 10, 4}, 12);
    footer->addWidget(m_count, 1);
    footer->addWidget(m_totals);
    QVBoxLayout* inner = columnIn(result, {2, 2, 2, 2}, 0);
    inner->addWidget(m_grid->withScrollBar(), 1);
    inner->addLayout(footer);
    QVBoxLayout* column = columnIn(this, {}, 8);
    column->addLayout(top);
    addWidgets(*column, {m_status, m_exportStatus});
    column->addWidget(result, 1);
    setFocusProxy(m_editor);

    connect(start, &QPushButton::clicked, this, &SqlView::run);
    connect(new QShortcut(keys, this), &QShortcut::activated, this, &SqlView::run);
    connect(m_grid, &RowGrid::selected, this, [this] {
        m_totals->setText(m_grid->totalsText(m_grid->selectionTotals().value_or(RangeTotals())));
    });
    clearResult();
}

void SqlView::showDestination(const QString& destination, const QString& example)
{
    if (!m_editor->document()->isModified())
        m_editor->setPlainText(example);
    if (std::exchange(m_destination, destination) == destination)
        return;
    m_status->cancel();
    clearResult();
}

void SqlView::clearResult()
{
    m_grid->restart({}, 0);
    m_count->setText(tr("Only queries can be run here. A statement that would change something is refused."));
    m_export->setQuery(std::nullopt);
}

void SqlView::run()
{
    constexpr std::size_t mostShown = 10'000;
    const Query query{m_destination, m_editor->toPlainText().toStdString()};
    clearResult();
    m_exportStatus->setVisible(m_exportStatus->isBusy());
    m_status->start(
        tr("Running the query…"),
        [query, workspace = m_workspace](const Control& control) {
            return std::make_shared<QueryResult>(firstRowsOf(query, mostShown, workspace, control));
        },
        [this, query](const std::shared_ptr<QueryResult>& result) { showResult(query, std::move(*result)); });
}

void SqlView::showResult(const Query& query, QueryResult result)
{
    if (query.destination != m_destination)
        return;
    std::vector<GridColumn> columns;
    std::ranges::transform(result.columns, std::back_inserter(columns), [](const ResultColumn& column) {
        return GridColumn{oneLineOf(column.name), column.isNumber};
    });
    const Count rows = std::ssize(result.rows);
    m_grid->restart(std::move(columns), rows);
    for (Count first = 0; first < rows; first += GridModel::pageRows) {
        const auto page = std::make_move_iterator(result.rows.begin() + first);
        m_grid->store(first, {page, page + std::min(GridModel::pageRows, rows - first)});
    }
    m_count->setText(result.hasMoreRows
                         ? tr("These are the first %1 rows. Export writes all of them.").arg(numberText(rows))
                         : tr("%Ln row(s)", nullptr, pluralOf(rows)));
    m_export->setQuery(query, QStringLiteral("query"));
}

} // namespace rowmend
