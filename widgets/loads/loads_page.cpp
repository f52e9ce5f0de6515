#include "widgets/loads/loads_page.h"

#include "engine/base/qt/qt_text.h"
#include "widgets/destinations/destination_choice.h"
#include "widgets/loads/loads_cards.h"
#include "widgets/loads/loads_dialogs.h"
#include "widgets/snowflake/snowflake_views.h"

#include <QButtonGroup>
#include <QStackedWidget>
#include <QToolButton>

namespace rowmend {

struct LoadsPage::Listing {
    QStringList tables;
    QString table; // It is empty if there is no table to show.
    TableLoads loads;
    Destination destination;
};

LoadsPage::LoadsPage(Workspace workspace)
    : m_workspace(std::move(workspace)), m_place{builtInDestination.toString(), {}},
      m_destination(new DestinationChoice("loadsDestination", m_workspace, m_place.destination)),
      m_table(named(new QComboBox, "loadsTable")),
      m_heal(pushButton("healInWarehouse", tr("Heal in the wareho&use…"))), m_topCard(makeTopCard()),
      m_status(new JobStatus("loadsStatus")), m_notice(new Notice), m_rejects(new RejectedRowsCard),
      m_deliveries(new DeliveriesCard), m_stack(new QStackedWidget), m_viewTabs(new QButtonGroup(this)),
      m_views(new QStackedWidget), m_viewRow(makeViewRow())
{
    auto* cards = new QWidget;
    QVBoxLayout* both = columnIn(cards, {}, 8);
    both->addWidget(m_rejects, 11);
    both->addWidget(m_deliveries, 9);
    m_stack->addWidget(m_notice);
    m_stack->addWidget(cards);
    QVBoxLayout* column = columnIn(this, {10, 10, 10, 10}, 8);
    column->addWidget(m_topCard);
    column->addWidget(m_viewRow);
    column->addWidget(m_views, 1);
    column->addWidget(m_status);
    named(this, "loadsPage")->setFocusProxy(m_destination);
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseBeforeConnecting);

    connect(&m_pause, &QTimer::timeout, this, &LoadsPage::reload);
    connect(m_destination, &DestinationChoice::changed, this, &LoadsPage::followDestination);
    connect(m_table, &QComboBox::activated, this, &LoadsPage::followTable);
    connect(m_table->lineEdit(), &QLineEdit::editingFinished, this, &LoadsPage::followTable);
    connect(m_heal, &QPushButton::clicked, this, &LoadsPage::openHealDialog);
    connect(m_rejects, &RejectedRowsCard::reviewWanted, this, &LoadsPage::review);
    connect(m_rejects, &RejectedRowsCard::fetchWanted, this,
            [this] { openDialog(new FetchDialog(m_place, m_workspace, this)); });
    connect(m_deliveries, &DeliveriesCard::headerRowsWanted, this,
            [this] { (new HeaderRowsDialog(m_place, m_workspace, this))->open(); });
    connect(m_deliveries, &DeliveriesCard::withdrawalWanted, this, &LoadsPage::askToWithdraw);
    connect(m_deliveries, &DeliveriesCard::dropWanted, this, &LoadsPage::askToDrop);
    connect(m_status, &JobStatus::busyChanged, this, &LoadsPage::refresh);
    connect(m_status, &JobStatus::failed, this, [this](const QString& why) {
        if (m_views->currentWidget() != m_stack || m_stack->currentWidget() != m_notice)
            return;
        m_status->say({});
        showNotice(tr("The loads cannot be read"), why);
    });
    connect(m_status, &JobStatus::cancelled, this, [this] {
        if (m_pause.isActive())
            m_status->say({});
        else if (m_stack->currentWidget() == m_notice)
            showNotice({}, tr("Choose Refresh to try again."));
    });
}

QWidget* LoadsPage::makeTopCard()
{
    auto* again = pushButton("refreshLoads", tr("Refresh"));
    connect(again, &QPushButton::clicked, this, &LoadsPage::reload);
    m_table->setEditable(true);
    m_table->setInsertPolicy(QComboBox::NoInsert);
    m_table->setCompleter(nullptr);
    m_table->setAccessibleName(tr("Table"));
    m_table->setFixedWidth(14 * fontMetrics().height());
    m_heal->hide();
    QFrame* top = card();
    QHBoxLayout* row = rowIn(top, {12, 8, 12, 8}, 8);
    addTitled(*row, tr("&Destination"), m_destination);
    addTitled(*row, tr("&Table"), m_table);
    row->insertSpacing(2, 12);
    row->addWidget(again);
    row->addStretch();
    row->addWidget(m_heal);
    return top;
}

QWidget* LoadsPage::makeViewRow()
{
    auto* frame = new QWidget;
    QHBoxLayout* row = rowIn(frame, {}, 4);
    const auto add = [&](const char* name, const QString& title, QWidget* view) {
        auto* tab = named(withRole(new QToolButton, "viewTab"), name);
        tab->setText(title);
        tab->setCheckable(true);
        tab->setFocusPolicy(Qt::StrongFocus);
        m_viewTabs->addButton(tab, m_views->addWidget(view));
        row->addWidget(tab);
        if (const auto* const own = qobject_cast<SnowflakeView*>(view))
            connect(own, &SnowflakeView::filesWanted, this, &LoadsPage::filesWanted);
    };
    add("showDeliveries", tr("Deliveries and rejected rows"), m_stack);
    add("showPipe", tr("Snowpipe"), new PipeView(m_workspace));
    add("showChannels", tr("Streaming channels"), new ChannelsView(m_workspace));
    add("showErrorTable", tr("Error table"), new ErrorTableView(m_workspace));
    row->addStretch();
    m_viewTabs->button(0)->setChecked(true);
    connect(m_viewTabs, &QButtonGroup::idClicked, this, [this](int view) {
        showView();
        if (view == 0)
            reload();
    });
    frame->hide();
    return frame;
}

void LoadsPage::showView()
{
    m_views->setCurrentIndex(m_viewTabs->checkedId());
    if (auto* const view = qobject_cast<SnowflakeView*>(m_views->currentWidget()))
        view->showPlace(m_place);
}

void LoadsPage::choose(const TableRef& place)
{
    if (m_isWriting)
        return;
    if (place.destination != m_place.destination) {
        m_table->clear();
        m_heal->hide();
        m_viewRow->hide();
        m_viewChosenFor.clear();
    }
    m_place = place;
    m_destination->choose(place.destination);
    m_table->setEditText(place.table);
    showNotice({}, {}); // The cards still show the previous table.
    m_views->setCurrentWidget(m_stack);
}

void LoadsPage::followDestination()
{
    const QString name = m_destination->chosen();
    choose({name, name == m_place.destination ? m_place.table : QString()});
    m_status->cancel();
    m_pause.start();
}

void LoadsPage::followTable()
{
    if (const QString table = m_table->currentText().trimmed(); table != m_place.table) {
        choose({m_place.destination, table});
        reload();
    }
}

void LoadsPage::read(const Badge& remark)
{
    if (m_isWriting && m_status->isBusy())
        return;
    m_isWriting = false;
    m_pause.stop();
    m_destination->reload();
    m_status->start(
        tr("Reading the loads of %1…").arg(m_place.destination),
        [place = m_place, workspace = m_workspace](const Control& control) {
            Listing listing{.tables = loadedTables(place.destination, workspace, control),
                            .destination = loadDestination(workspace, place.destination)};
            listing.table = place.table.isEmpty() ? listing.tables.value(0) : place.table;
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

void LoadsPage::showListing(const Listing& listing)
{
    m_place.table = listing.table;
    m_table->clear();
    m_table->addItems(listing.tables);
    m_table->setCurrentIndex(m_table->findText(listing.table, Qt::MatchFixedString));
    m_table->setEditText(listing.table);
    m_heal->setVisible(!listing.destination.odbc.empty());
    m_viewRow->setVisible(listing.destination.isOnSnowflake());
    // A pipe skips files silently, so a destination opens on the view of its load method.
    if (std::exchange(m_viewChosenFor, m_place.destination) != m_place.destination || m_viewRow->isHidden())
        m_viewTabs->button(static_cast<int>(listing.destination.load))->setChecked(true);
    showView();
    if (listing.table.isEmpty()) {
        showNotice(tr("Nothing has been delivered to %1 yet").arg(m_place.destination),
                   tr("After a push, this page shows the rows that the table rejected, to be mended and "
                      "restaged, and the "
                      "deliveries that can be withdrawn. For a table that someone else loaded, type its name "
                      "above."));
        return;
    }
    m_rejects->setLoads(listing.loads);
    m_deliveries->setLoads(listing.loads);
    m_stack->setCurrentIndex(1);
}

void LoadsPage::showNotice(const QString& heading, const QString& text)
{
    m_notice->setMessage(heading, text);
    m_stack->setCurrentWidget(m_notice);
}

void LoadsPage::review(const std::optional<RejectGroup>& group)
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

void LoadsPage::askToWithdraw(const Delivery& delivery)
{
    confirm(this, tr("Withdraw delivery"),
            tr("Delete the %Ln row(s) that table %1 in %2 had from %3, and any that were restaged from them? "
               "The file can then be pushed again.",
               nullptr, pluralOf(delivery.records - delivery.rejected))
                .arg(m_place.table, m_place.destination, oneLineOf(delivery.sourceName)),
            tr("&Withdraw"), [this, id = toQt(delivery.id)] { withdraw(id); });
}

void LoadsPage::withdraw(const QString& deliveryId)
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

void LoadsPage::askToDrop()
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

void LoadsPage::openDialog(QDialog* dialog)
{
    connect(dialog, &QDialog::finished, this, &LoadsPage::reload);
    dialog->open();
}

void LoadsPage::openHealDialog()
{
    auto* dialog = new SqlHealDialog(m_place, m_workspace, this);
    connect(dialog, &SqlHealDialog::healedInto, this,
            [this](const QString& table) { choose({m_place.destination, table}); });
    openDialog(dialog);
}

// The controls are disabled during a write, because a newer job would cancel it and drop its outcome.
void LoadsPage::refresh()
{
    m_isWriting = m_isWriting && m_status->isBusy();
    m_topCard->setEnabled(!m_isWriting);
    m_stack->setEnabled(!m_status->isBusy());
}

} // namespace rowmend
