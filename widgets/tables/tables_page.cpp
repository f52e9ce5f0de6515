#include "widgets/tables/tables_page.h"

#include "engine/base/qt/qt_text.h"
#include "widgets/destinations/destination_choice.h"
#include "widgets/loads/loads_cards.h"
#include "widgets/loads/loads_dialogs.h"
#include "widgets/snowflake/snowflake_views.h"
#include "widgets/tables/rows_view.h"
#include "widgets/tables/sql_view.h"

#include <QButtonGroup>
#include <QStackedWidget>

namespace rowmend {

struct TablesPage::Listing {
    DestinationTables tables;
    QString table; // It is empty if there is no table to show.
    TableLoads loads;
    Destination destination;
};

TablesPage::TablesPage(Workspace workspace)
    : m_workspace(std::move(workspace)), m_place{builtInDestination.toString(), {}},
      m_destination(new DestinationChoice("tablesDestination", m_workspace, m_place.destination)),
      m_table(named(new QComboBox, "tableChoice")),
      m_headerRows(pushButton("findHeaderRows", tr("F&ind header rows…"))),
      m_heal(pushButton("healInWarehouse", tr("Heal in the wareho&use…"))), m_topCard(makeTopCard()),
      m_status(new JobStatus("tablesStatus")), m_warning(new CallOut("missingRows", Tone::Warning)),
      m_notice(new Notice), m_rows(new RowsView(m_workspace)), m_sql(new SqlView(m_workspace)),
      m_deliveries(new DeliveriesCard), m_rejects(new RejectedRowsCard), m_viewTabs(new QButtonGroup(this)),
      m_views(new QStackedWidget), m_viewRow(makeViewRow())
{
    m_views->setCurrentIndex(m_views->addWidget(m_notice));
    m_warning->hide();
    QVBoxLayout* column = columnIn(this, {10, 10, 10, 10}, 8);
    addWidgets(*column, {m_topCard, m_warning, m_viewRow});
    column->addWidget(m_views, 1);
    column->addWidget(m_status);
    named(this, "tablesPage")->setFocusProxy(m_destination);
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseBeforeConnecting);

    connect(&m_pause, &QTimer::timeout, this, &TablesPage::reload);
    connect(m_destination, &DestinationChoice::changed, this, &TablesPage::followDestination);
    connect(m_table, &QComboBox::activated, this, &TablesPage::followTable);
    connect(m_table->lineEdit(), &QLineEdit::editingFinished, this, &TablesPage::followTable);
    connect(m_heal, &QPushButton::clicked, this, &TablesPage::openHealDialog);
    connect(m_rejects, &RejectedRowsCard::reviewWanted, this, &TablesPage::review);
    connect(m_rejects, &RejectedRowsCard::fetchWanted, this,
            [this] { openDialog(new FetchDialog(m_place, m_workspace, this)); });
    connect(m_headerRows, &QPushButton::clicked, this,
            [this] { openDialog(new HeaderRowsDialog(m_place, m_workspace, this)); });
    connect(m_rows, &RowsView::counted, this, &TablesPage::showMissingRows);
    connect(m_rows, &RowsView::sourceWanted, this, &TablesPage::findSource);
    connect(m_deliveries, &DeliveriesCard::withdrawalWanted, this, &TablesPage::askToWithdraw);
    connect(m_deliveries, &DeliveriesCard::dropWanted, this, &TablesPage::askToDrop);
    connect(m_status, &JobStatus::busyChanged, this, &TablesPage::refresh);
    connect(m_status, &JobStatus::failed, this, [this](const QString& why) {
        if (m_views->currentWidget() != m_notice)
            return;
        m_status->say({});
        showNotice(tr("The tables cannot be read"), why);
    });
    connect(m_status, &JobStatus::cancelled, this, [this] {
        if (m_pause.isActive())
            m_status->say({});
        else if (m_views->currentWidget() == m_notice)
            showNotice({}, tr("Choose Refresh to try again."));
    });
}

QWidget* TablesPage::makeTopCard()
{
    auto* again = pushButton("refreshTables", tr("Refresh"));
    connect(again, &QPushButton::clicked, this, &TablesPage::reload);
    m_table->setEditable(true);
    m_table->setInsertPolicy(QComboBox::NoInsert);
    m_table->setCompleter(nullptr);
    m_table->setAccessibleName(tr("Table"));
    m_table->setFixedWidth(14 * fontMetrics().height());
    m_headerRows->setToolTip(tr("Look for headers that an earlier load let into the table as rows"));
    m_headerRows->hide();
    m_heal->hide();
    QFrame* top = card();
    QHBoxLayout* row = rowIn(top, {12, 8, 12, 8}, 8);
    addTitled(*row, tr("&Destination"), m_destination);
    addTitled(*row, tr("&Table"), m_table);
    row->insertSpacing(2, 12);
    row->addWidget(again);
    row->addStretch();
    addWidgets(*row, {m_headerRows, m_heal});
    return top;
}

QWidget* TablesPage::makeViewRow()
{
    auto* frame = new QWidget;
    QHBoxLayout* row = rowIn(frame, {}, 4);
    const auto add = [&](const char* name, const QString& title, QWidget* view) {
        QToolButton* tab = viewTab(name, title);
        m_viewTabs->addButton(tab, m_views->addWidget(view));
        row->addWidget(tab);
        if (const auto* const own = qobject_cast<SnowflakeView*>(view))
            connect(own, &SnowflakeView::filesWanted, this, &TablesPage::filesWanted);
    };
    // The order is that of View.
    add("showRows", tr("Rows"), m_rows);
    add("showSql", tr("SQL"), m_sql);
    add("showDeliveries", {}, m_deliveries);
    add("showRejectedRows", {}, m_rejects);
    add("showPipe", tr("Snowpipe"), new PipeView(m_workspace));
    add("showChannels", tr("Streaming channels"), new ChannelsView(m_workspace));
    add("showErrorTable", tr("Error table"), new ErrorTableView(m_workspace));
    row->addStretch();
    m_viewTabs->button(0)->setChecked(true);
    // The Snowflake views can change what was delivered and rejected.
    connect(m_viewTabs, &QButtonGroup::idClicked, this, [this] {
        if (qobject_cast<SnowflakeView*>(m_views->currentWidget()) != nullptr && chosenView() < View::Pipe)
            reload();
        else
            showView();
    });
    frame->hide();
    return frame;
}

TablesPage::View TablesPage::chosenView() const
{
    return static_cast<View>(m_viewTabs->checkedId());
}

void TablesPage::showView()
{
    QWidget* const view = m_views->widget(m_viewTabs->checkedId());
    auto* const snowflake = qobject_cast<SnowflakeView*>(view);
    m_views->setCurrentWidget(m_hasTable || view == m_sql || snowflake != nullptr ? view : m_notice);
    if (snowflake != nullptr)
        snowflake->showPlace(m_place);
    else if (view == m_sql)
        m_sql->showDestination(m_place.destination, m_exampleQuery);
    else if (view == m_rows && m_hasTable)
        m_rows->showTable(m_place);
}

void TablesPage::choose(const TableRef& place, std::optional<View> view)
{
    if (m_isWriting)
        return;
    if (place.destination != m_place.destination) {
        m_table->clear();
        m_heal->hide();
        m_viewChosenFor.clear();
    }
    m_place = place;
    m_wantedView = view;
    m_destination->choose(place.destination);
    m_table->setEditText(place.table);
    // The views still show the previous table.
    m_viewRow->hide();
    m_headerRows->hide();
    m_warning->hide();
    showNotice({}, {});
}

void TablesPage::followDestination()
{
    const QString name = m_destination->chosen();
    choose({name, name == m_place.destination ? m_place.table : QString()});
    m_status->cancel();
    m_pause.start();
}

void TablesPage::followTable()
{
    if (const QString table = m_table->currentText().trimmed(); table != m_place.table) {
        choose({m_place.destination, table});
        reload();
    }
}

void TablesPage::read(const Badge& remark)
{
    if (m_isWriting && m_status->isBusy())
        return;
    m_isWriting = false;
    m_pause.stop();
    m_destination->reload();
    m_status->start(
        tr("Reading the tables of %1…").arg(m_place.destination),
        [place = m_place, workspace = m_workspace](const Control& control) {
            Listing listing{.tables = tablesOf(place.destination, workspace, control),
                            .destination = loadDestination(workspace, place.destination)};
            listing.table = place.table.isEmpty()
                                ? listing.tables.loaded.value(0, listing.tables.all.value(0))
                                : place.table;
            if (!listing.table.isEmpty())
                listing.loads = loadsOf({place.destination, listing.table}, workspace, control);
            return listing;
        },
        [this, remark](const Listing& listing) {
            if (m_pause.isActive())
                return;
            showListing(listing);
            m_status->say(remark);
        });
}

void TablesPage::showListing(const Listing& listing)
{
    const TableLoads& loads = listing.loads;
    m_place.table = listing.table;
    m_hasTable = !listing.table.isEmpty();
    m_delivered = loads.deliveries;
    m_exampleQuery = loads.sqlName.isEmpty() ? QString() : QStringLiteral("SELECT *\nFROM ") + loads.sqlName;
    m_table->clear();
    m_table->addItems(listing.tables.all);
    fitPopup(*m_table);
    m_table->setCurrentIndex(m_table->findText(listing.table, Qt::MatchFixedString));
    m_table->setEditText(listing.table);
    m_heal->setVisible(!listing.destination.odbc.empty());
    m_headerRows->setVisible(!loads.sqlName.isEmpty() && !loads.canDropTable);
    m_warning->hide();
    m_notice->setMessage(
        tr("Nothing has been delivered to %1 yet").arg(m_place.destination),
        tr("After a push, this page shows the table’s rows, the files that they came from, and "
           "any rows that were rejected. For a table in another schema, type its name above."));
    m_rejects->setLoads(loads);
    m_deliveries->setLoads(loads);
    offerViews(listing);
    showView();
}

void TablesPage::offerViews(const Listing& listing)
{
    const auto tab = [this](View view) { return m_viewTabs->button(static_cast<int>(view)); };
    const Destination& destination = listing.destination;
    Count rejected = 0;
    for (const RejectGroup& group : listing.loads.rejects)
        rejected += group.count;
    tab(View::DeliveryLog)->setText(tr("Deliveries · %1").arg(numberText(std::ssize(m_delivered))));
    tab(View::RejectedRows)->setText(tr("Rejected rows · %1").arg(numberText(rejected)));
    setTone(tab(View::RejectedRows), rejected > 0 ? Tone::Warning : Tone::Neutral);
    for (const View view : {View::Rows, View::Sql})
        tab(view)->setVisible(!destination.stagesOnly());
    tab(View::DeliveryLog)->setVisible(!m_delivered.empty() || destination.stagesOnly());
    // On Snowflake, that view also fetches the rejected rows of other loads.
    tab(View::RejectedRows)->setVisible(rejected > 0 || destination.isOnSnowflake());
    for (const View view : {View::Pipe, View::Channels, View::ErrorTable})
        tab(view)->setVisible(destination.isOnSnowflake());
    m_viewRow->setVisible(m_hasTable || !destination.odbc.empty());

    // A pipe skips files silently, so a destination opens on the view of its load method.
    View usual = destination.stagesOnly() ? View::DeliveryLog : View::Rows;
    if (destination.load != LoadMethod::Copy)
        usual = destination.load == LoadMethod::Pipe ? View::Pipe : View::Channels;
    const bool isNewDestination = std::exchange(m_viewChosenFor, m_place.destination) != m_place.destination;
    const View wanted = std::exchange(m_wantedView, {}).value_or(isNewDestination ? usual : chosenView());
    tab(tab(wanted)->isHidden() ? usual : wanted)->setChecked(true);
}

void TablesPage::showMissingRows(Count tableRows)
{
    Count delivered = 0;
    for (const Delivery& delivery : m_delivered)
        delivered += delivery.withdrawn || !delivery.isLogged ? 0 : delivery.rows();
    m_warning->setText(tableRows >= delivered ? QString()
                                              : tr("Rowmend delivered %1 rows to this table, but it has only "
                                                   "%2. Something else has deleted rows.")
                                                    .arg(numberText(delivered), numberText(tableRows)));
}

void TablesPage::showNotice(const QString& heading, const QString& text)
{
    m_notice->setMessage(heading, text);
    m_views->setCurrentWidget(m_notice);
}

void TablesPage::findSource(const RowSourceLine& source)
{
    m_status->start(
        {},
        [deliveries = m_delivered, source, workspace = m_workspace](const Control&) {
            return originOfRow(deliveries, source.deliveryId, source.fileName, workspace);
        },
        [this, line = source.line](const RowOrigin& origin) { emit lineWanted(origin, line); });
}

void TablesPage::review(const std::optional<RejectGroup>& group)
{
    m_status->start(
        tr("Fetching the rejected rows…"),
        [place = m_place, group, workspace = m_workspace](const Control& control) {
            return pathTexts(saveRejects(place, group, {}, workspace, control));
        },
        [this](const QStringList& paths) {
            if (paths.isEmpty())
                read({tr("Those rows have been dealt with meanwhile.")});
            else
                emit filesWanted(paths);
        });
}

void TablesPage::askToWithdraw(const Delivery& delivery)
{
    confirm(this, tr("Withdraw delivery"),
            tr("Delete the %Ln row(s) that table %1 in %2 had from %3, and any that were restaged from them? "
               "The file can then be pushed again.",
               nullptr, pluralOf(delivery.records - delivery.rejected))
                .arg(m_place.table, m_place.destination, oneLineOf(delivery.sourceName)),
            tr("&Withdraw"), [this, id = toQt(delivery.id)] { withdraw(id); });
}

void TablesPage::withdraw(const QString& deliveryId)
{
    m_isWriting = true;
    m_status->start(
        tr("Withdrawing…"),
        [place = m_place, deliveryId, workspace = m_workspace](const Control& control) {
            return withdrawDelivery(place, deliveryId, workspace, control);
        },
        [this, deliveryId](Count rows) {
            emit withdrawn(deliveryId);
            read({tr("Withdrawn. %Ln row(s) were deleted.", nullptr, pluralOf(rows)), Tone::Good});
        });
}

void TablesPage::askToDrop()
{
    confirm(this, tr("Drop table"),
            tr("Drop table %1 in %2? It is empty, and the next push creates it again with new columns.")
                .arg(m_place.table, m_place.destination),
            tr("&Drop"), [this] {
                m_isWriting = true;
                m_status->start(
                    tr("Dropping…"),
                    [place = m_place, workspace = m_workspace](const Control& control) {
                        dropEmptyTable(place, workspace, control);
                        return place.table;
                    },
                    [this](const QString& table) {
                        read({tr("Table %1 has been dropped.").arg(table), Tone::Good});
                    });
            });
}

void TablesPage::openDialog(QDialog* dialog)
{
    connect(dialog, &QDialog::finished, this, &TablesPage::reload);
    dialog->open();
}

void TablesPage::openHealDialog()
{
    auto* dialog = new SqlHealDialog(m_place, m_workspace, this);
    connect(dialog, &SqlHealDialog::healedInto, this,
            [this](const QString& table) { choose({m_place.destination, table}); });
    openDialog(dialog);
}

// The controls are disabled during a write, because a newer job would cancel it and drop its outcome.
void TablesPage::refresh()
{
    m_isWriting = m_isWriting && m_status->isBusy();
    m_topCard->setEnabled(!m_isWriting);
    m_deliveries->setEnabled(!m_status->isBusy());
    m_rejects->setEnabled(!m_status->isBusy());
}

} // namespace rowmend
