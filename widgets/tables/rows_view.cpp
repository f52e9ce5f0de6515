#include "widgets/tables/rows_view.h"

#include "engine/base/ascii.h"
#include "engine/base/qt/qt_text.h"
#include "widgets/tables/export_button.h"
#include "widgets/tables/row_grid.h"

#include <QHeaderView>
#include <QMenu>

namespace rowmend {
namespace {

bool isProvenance(const TableColumn& column)
{
    return std::ranges::count(provenanceColumns, lowered(column.name)) > 0;
}

QString groupTitle(const TableColumn& column)
{
    //: %1 is a column of dates.
    return isGroupedByMonth(column.type) ? RowsView::tr("Month of %1").arg(oneLineOf(column.name))
                                         : oneLineOf(column.name);
}

std::vector<GridColumn> gridColumnsOf(const TableView& view)
{
    std::vector<GridColumn> columns;
    for (const TableColumn& column : view.columns) {
        const std::size_t index = columns.size();
        GridColumn& shown = columns.emplace_back(oneLineOf(column.name), column.type.isNumber(), std::nullopt,
                                                 isProvenance(column));
        // A whole number in the table may be a code, so only a count or a sum gets group marks.
        if (shown.isNumber && (column.type.scale > 0 || (view.isGrouped() && index > 0)))
            shown.decimals = column.type.scale;
        if (view.isGrouped() && index == 0)
            shown.name = groupTitle(column);
        else if (view.isGrouped())
            shown.name = index == 1 ? RowsView::tr("Rows") : RowsView::tr("Sum of %1").arg(shown.name);
        if (view.options.sortColumn == index)
            shown.name += view.options.isDescending ? QStringLiteral(" ↓") : QStringLiteral(" ↑");
    }
    return columns;
}

QString filterText(const ValueFilter& filter)
{
    return oneLineOf(filter.column) + (filter.excludes ? QStringLiteral(" ≠ ") : QStringLiteral(" = ")) +
           oneLineOf(filter.value.value_or("NULL"));
}

} // namespace

RowsView::RowsView(Workspace workspace)
    : m_workspace(std::move(workspace)), m_status(new JobStatus("rowsStatus")),
      m_exportStatus(new JobStatus("rowsExportStatus")), m_count(named(plainLabel("strong"), "rowCount")),
      m_chips(rowIn(nullptr, {}, 6)), m_group(named(new QComboBox, "sumBy")),
      m_source(pushButton("showSource", tr("Show in Revie&w"))),
      m_export(new ResultExportButton("exportRows", m_workspace, *m_exportStatus)),
      m_grid(new RowGrid("rowGrid", tr("Rows"))), m_hint(plainLabel("caption")),
      m_totals(named(plainLabel("strong"), "selectionTotals"))
{
    m_hint->setMinimumWidth(1);
    QHBoxLayout* footer = rowIn(nullptr, {10, 5, 10, 4}, 12);
    footer->addWidget(m_hint, 1);
    footer->addWidget(m_totals);
    QVBoxLayout* column = columnIn(withRole(this, "card"), {2, 2, 2, 2}, 0);
    column->addLayout(makeTools());
    column->addWidget(m_grid->withScrollBar(), 1);
    addWidgets(*column, {m_status, m_exportStatus});
    column->addLayout(footer);
    setFocusProxy(m_grid);
    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    // The database is not asked while a selection is still being dragged.
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(250));

    connect(m_grid, &RowGrid::scrolled, this, &RowsView::fetchMissing);
    connect(m_grid, &RowGrid::selected, this, &RowsView::addUpSelection);
    connect(m_grid, &RowGrid::opened, this, &RowsView::openCurrent);
    connect(m_grid, &RowGrid::noticed, m_totals, &QLabel::setText);
    connect(m_grid, &QWidget::customContextMenuRequested, this, &RowsView::showMenu);
    connect(m_grid->horizontalHeader(), &QHeaderView::sectionClicked, this, &RowsView::sortBy);
    connect(m_source, &QPushButton::clicked, this, &RowsView::openCurrent);
    connect(m_group, &QComboBox::activated, this,
            [this] { groupBy(m_group->currentData().toString().toStdString()); });
    connect(&m_pause, &QTimer::timeout, this, [this] {
        m_adder.start(
            [destination = m_place.destination, view = m_view, range = m_grid->selection(),
             workspace = m_workspace](const Control& control) {
                return addUpTableRange(destination, *view, range, workspace, control);
            },
            [this, view = m_view, range = m_grid->selection()](const RangeTotals& totals) {
                if (view == m_view && range == m_grid->selection())
                    m_totals->setText(m_grid->totalsText(totals));
            });
    });
    for (const JobRunner* job : {&m_pager, &m_adder})
        connect(job, &JobRunner::failed, this,
                [this](const QString& why) { m_status->say({why, Tone::Bad}); });
}

QLayout* RowsView::makeTools()
{
    m_group->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_group->setMinimumContentsLength(18);
    m_source->setToolTip(tr("Open the selected row’s file at its raw line"));
    QHBoxLayout* row = rowIn(nullptr, {10, 5, 8, 5}, 8);
    row->addWidget(m_count);
    row->addLayout(m_chips);
    row->addStretch();
    addTitled(*row, tr("Su&m by"), m_group);
    addWidgets(*row, {m_source, m_export});
    return row;
}

void RowsView::showTable(const TableRef& place)
{
    if (place.destination != m_place.destination || place.table != m_place.table) {
        m_options = {};
        m_widthsFor.clear();
        m_view.reset();
        m_grid->restart({}, 0);
        m_group->clear();
    }
    m_place = place;
    open();
}

void RowsView::open()
{
    m_view.reset();
    m_pager.cancel();
    m_export->setQuery(std::nullopt);
    m_exportStatus->setVisible(m_exportStatus->isBusy());
    m_count->clear();
    m_grid->restart(m_grid->rows().columns(), 0, true);
    showFilters();
    m_status->start(
        tr("Reading %1…").arg(m_place.table),
        [place = m_place, options = m_options, workspace = m_workspace](const Control& control) {
            return openTable(place, options, workspace, control);
        },
        [this](const std::optional<TableView>& view) {
            if (view)
                showView(*view);
            else
                m_status->say({tr("There is no table %1 in %2.").arg(m_place.table, m_place.destination),
                               Tone::Warning});
        });
}

void RowsView::showView(const TableView& view)
{
    m_view = std::make_shared<const TableView>(view);
    m_options = view.options;
    m_fetching.reset();
    if (view.isGrouped())
        m_count->setText(tr("%Ln group(s)", nullptr, pluralOf(view.rows)));
    else if (view.options.filters.empty())
        m_count->setText(tr("%Ln row(s)", nullptr, pluralOf(view.rows)));
    else
        m_count->setText(
            tr("%1 of %Ln row(s)", nullptr, pluralOf(view.tableRows)).arg(numberText(view.rows)));
    if (!view.isGrouped())
        m_hint->setText(tr("Click a heading to sort and to sum. Right-click a value to filter by it."));
    else
        m_hint->setText(view.columns.size() > 2 ? tr("Double-click a group to see its rows.")
                                                : tr("This table has no column of numbers to sum. The "
                                                     "Columns page gives a new table types."));
    const QString shape = toQt(view.options.groupBy) + u'/' + QString::number(view.columns.size());
    m_grid->restart(gridColumnsOf(view), view.rows, std::exchange(m_widthsFor, shape) == shape);
    if (view.options.sortColumn)
        m_grid->selectWholeColumn(*view.options.sortColumn);
    m_export->setQuery(Query{m_place.destination, {}, view}, m_place.table);
    showFilters();
    offerGroups();
    emit counted(view.tableRows);
}

void RowsView::showFilters()
{
    while (const std::unique_ptr<QLayoutItem> item{m_chips->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const ValueFilter& filter : m_options.filters) {
        QPushButton* chip = filterChip("rowFilter");
        chip->setMinimumWidth(3 * fontMetrics().height());
        m_chips->addWidget(chip);
        showFilterChip(*chip, filterText(filter));
        connect(chip, &QPushButton::clicked, this, [this, filter] {
            std::erase(m_options.filters, filter);
            m_grid->setFocus();
            open();
        });
    }
}

void RowsView::offerGroups()
{
    m_group->clear();
    m_group->addItem(tr("Nothing: show the rows"), QString());
    for (const TableColumn& column : m_view->table.columns) {
        if (!isProvenance(column) || lowered(column.name) == provenanceColumns.front())
            m_group->addItem(groupTitle(column), toQt(column.name));
    }
    m_group->setCurrentIndex(m_group->findData(toQt(m_options.groupBy)));
    fitPopup(*m_group);
}

void RowsView::fetchMissing()
{
    const std::optional<Count> first = m_grid->missingPage();
    if (!m_view || !first || std::exchange(m_fetching, first) == first)
        return;
    m_pager.start(
        [destination = m_place.destination, view = m_view, first,
         workspace = m_workspace](const Control& control) {
            return readTablePage(destination, *view, *first, GridModel::pageRows, workspace, control);
        },
        [this, view = m_view, first](const std::vector<RowValues>& rows) {
            if (view != m_view)
                return;
            m_grid->store(*first, rows);
            if (std::ssize(rows) < std::min(GridModel::pageRows, view->rows - *first)) {
                m_status->say(
                    {tr("The table has changed since it was counted. Choose Refresh."), Tone::Warning});
                return;
            }
            m_fetching.reset();
            m_source->setEnabled(sourceOfCurrent().has_value());
            fetchMissing();
        });
}

void RowsView::addUpSelection()
{
    m_source->setEnabled(sourceOfCurrent().has_value());
    m_adder.cancel();
    m_pause.stop();
    const std::optional<RangeTotals> totals = m_grid->selectionTotals();
    m_totals->setText(totals ? m_grid->totalsText(*totals) : tr("Adding up…"));
    if (!totals)
        m_pause.start();
}

// Each click goes on from ascending to descending to unsorted.
void RowsView::sortBy(int column)
{
    const bool isSorted = m_options.sortColumn == static_cast<std::size_t>(column);
    m_options.sortColumn =
        isSorted && m_options.isDescending ? std::nullopt : std::optional(static_cast<std::size_t>(column));
    m_options.isDescending = isSorted && !m_options.isDescending;
    open();
}

void RowsView::groupBy(const std::string& column)
{
    m_options = {.filters = m_options.filters, .groupBy = column};
    open();
}

std::optional<ValueFilter> RowsView::filterOfCurrent() const
{
    const RowValues* const row = m_grid->currentRow();
    if (!m_view || row == nullptr)
        return std::nullopt;
    const std::size_t index = m_view->isGrouped() ? 0 : m_grid->current().column;
    const TableColumn& column = m_view->columns[index];
    return ValueFilter{.column = column.name,
                       .value = row->at(index),
                       .isByMonth = m_view->isGrouped() && isGroupedByMonth(column.type)};
}

std::optional<RowSourceLine> RowsView::sourceOfCurrent() const
{
    const RowValues* const row = m_grid->currentRow();
    if (!m_view || row == nullptr || m_view->isGrouped())
        return std::nullopt;
    const auto valueOf = [&](const char* name) {
        const TableColumn* const column = m_view->table.column(name);
        return column == nullptr
                   ? ""
                   : row->at(static_cast<std::size_t>(column - m_view->table.columns.data())).value_or("");
    };
    const RowSourceLine source{valueOf("_delivery_id"), valueOf("_source_file"),
                               toQt(valueOf("_source_line")).toLongLong()};
    return source.fileName.empty() || source.line <= 0 ? std::nullopt : std::optional(source);
}

void RowsView::addFilter(const ValueFilter& filter)
{
    if (std::ranges::count(m_options.filters, filter) == 0)
        m_options.filters.push_back(filter);
}

void RowsView::openCurrent()
{
    if (const auto group = filterOfCurrent(); group && m_view->isGrouped()) {
        addFilter(*group);
        groupBy({});
    } else if (const auto source = sourceOfCurrent()) {
        emit sourceWanted(*source);
    } else if (group) {
        m_status->say({tr("This row does not say which file and line it came from.")});
    }
}

void RowsView::showMenu(QPoint place)
{
    const std::optional<ValueFilter> current = filterOfCurrent();
    if (!current)
        return;
    auto* menu = named(new QMenu(this), "rowMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QString value = withoutMnemonics(
        fontMetrics().elidedText(oneLineOf(current->value.value_or("NULL")), Qt::ElideRight, 240));
    for (const bool excludes : {false, true}) {
        ValueFilter filter = *current;
        filter.excludes = excludes;
        menu->addAction((excludes ? tr("&Hide rows with “%1”") : tr("Show &only rows with “%1”")).arg(value),
                        this, [this, filter] {
                            addFilter(filter);
                            open();
                        });
    }
    menu->addSeparator();
    menu->addAction(tr("&Select the column"), this,
                    [this] { m_grid->selectWholeColumn(m_grid->current().column); });
    menu->addAction(tr("&Copy"), m_grid, &RowGrid::copySelection);
    if (sourceOfCurrent())
        menu->addAction(m_source->text(), this, &RowsView::openCurrent);
    menu->popup(m_grid->viewport()->mapToGlobal(place));
}

} // namespace rowmend
