#include "widgets/loads/loads_page.h"

#include "engine/workspace/qt_text.h"
#include "widgets/destinations/destination_choice.h"
#include "widgets/loads/deliveries_card.h"
#include "widgets/loads/fetch_dialog.h"
#include "widgets/loads/header_rows_dialog.h"
#include "widgets/loads/rejected_rows_card.h"
#include "widgets/loads/sql_heal_dialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QStackedWidget>

namespace rowmend {

struct LoadsPage::Listing {
    QStringList tables;
    QString table; // Empty where there is none to show.
    TableLoads loads;
    bool hasWarehouse = false; // Of its own, not the built-in one.
};

LoadsPage::LoadsPage(Workspace workspace)
    : m_workspace(std::move(workspace)), m_place{builtInDestination.toString(), {}},
      m_destination(new DestinationChoice("loadsDestination", m_workspace, m_place.destination)),
      m_table(named(new QComboBox, "loadsTable")),
      m_heal(named(new QPushButton(tr("Heal in the wareho&use…")), "healInWarehouse")),
      m_topCard(makeTopCard()), m_status(new JobStatus("loadsStatus")), m_notice(new Notice),
      m_rejects(new RejectedRowsCard), m_deliveries(new DeliveriesCard), m_stack(new QStackedWidget)
{
    auto* cards = new QWidget;
    QVBoxLayout* both = columnIn(cards, {}, 8);
    both->addWidget(m_rejects, 11);
    both->addWidget(m_deliveries, 9);
    m_stack->addWidget(m_notice);
    m_stack->addWidget(cards);
    QVBoxLayout* column = columnIn(this, {10, 10, 10, 10}, 8);
    column->addWidget(m_topCard);
    column->addWidget(m_stack, 1);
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
    connect(m_status, &JobStatus::busyChanged, this, &LoadsPage::refresh);
    connect(m_status, &JobStatus::failed, this, [this](const QString& why) {
        if (m_stack->currentWidget() != m_notice)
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
    auto* again = named(new QPushButton(tr("Refresh")), "refreshLoads");
    connect(again, &QPushButton::clicked, this, &LoadsPage::reload);
    m_table->setEditable(true);
    m_table->setInsertPolicy(QComboBox::NoInsert);
    m_table->setCompleter(nullptr);
    m_table->setAccessibleName(tr("Table"));
    m_table->setFixedWidth(14 * fontMetrics().height());
    m_heal->hide();
    QFrame* top = card();
    QHBoxLayout* row = rowIn(top, {12, 8, 12, 8}, 8);
    for (const auto& [title, field] :
         {std::pair<QString, QWidget*>(tr("&Destination"), m_destination), {tr("&Table"), m_table}}) {
        QLabel* label = plainLabel("muted", title);
        label->setBuddy(field);
        row->addWidget(label);
        row->addWidget(field);
    }
    row->insertSpacing(2, 12);
    row->addWidget(again);
    row->addStretch();
    row->addWidget(m_heal);
    return top;
}

void LoadsPage::choose(const TablePlace& place)
{
    if (m_isWriting)
        return;
    if (place.destination != m_place.destination) {
        m_table->clear();
        m_heal->hide();
    }
    m_place = place;
    m_destination->choose(place.destination);
    m_table->setEditText(place.table);
    showNotice({}, {}); // The cards belong to another table.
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
                            .hasWarehouse = !loadDestination(workspace, place.destination).odbc.empty()};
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
    m_heal->setVisible(listing.hasWarehouse);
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
    m_notice->setWords(heading, text);
    m_stack->setCurrentWidget(m_notice);
}

void LoadsPage::review(const std::optional<RejectGroup>& group)
{
    m_status->start(
        tr("Fetching the rejected rows…"),
        [place = m_place, group, workspace = m_workspace](const Control& control) {
            QStringList paths;
            for (const std::filesystem::path& path : saveRejects(place, group, {}, workspace, control))
                paths += toQt(path.native());
            return paths;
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

// A newer job would stop a withdrawal, and drop its outcome.
void LoadsPage::refresh()
{
    m_isWriting = m_isWriting && m_status->isBusy();
    m_topCard->setEnabled(!m_isWriting);
    m_stack->setEnabled(!m_status->isBusy());
}

} // namespace rowmend
