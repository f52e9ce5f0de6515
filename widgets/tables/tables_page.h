#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "widgets/common/controls.h"
#include "widgets/common/page.h"

#include <QTimer>

class QButtonGroup;
class QComboBox;
class QDialog;
class QStackedWidget;

namespace rowmend {

class DeliveriesCard;
class DestinationChoice;
class JobStatus;
class RejectedRowsCard;
class RowsView;
class SqlView;
struct RowSourceLine;

// Shows a table's rows, its deliveries and its rejected rows, and lets the user withdraw or restage them.
class TablesPage : public Page {
    Q_OBJECT

public:
    enum class View : std::uint8_t { Rows, Sql, DeliveryLog, RejectedRows, Pipe, Channels, ErrorTable };

    explicit TablesPage(Workspace workspace);

    void setShown(bool isShown) override
    {
        if (isShown)
            reload();
    }
    // The choice takes effect with the next reload.
    void choose(const TableRef& place, std::optional<View> view = {});
    void reload() { read({}); }

signals:
    void filesWanted(const QStringList& paths);
    void lineWanted(const rowmend::RowOrigin& origin, rowmend::LineNumber line);
    void withdrawn(const QString& deliveryId);

private:
    struct Listing;

    QWidget* makeTopCard();
    QWidget* makeViewRow();
    View chosenView() const;
    void offerViews(const Listing& listing);
    void showView();
    void showMissingRows(Count tableRows);
    void findSource(const RowSourceLine& source);
    void followDestination();
    void followTable();
    // Shows `remark` once the loads have been read.
    void read(const Badge& remark);
    void showListing(const Listing& listing);
    void showNotice(const QString& heading, const QString& text);
    void review(const std::optional<RejectGroup>& group);
    void askToWithdraw(const Delivery& delivery);
    void withdraw(const QString& deliveryId);
    void askToDrop();
    void openDialog(QDialog* dialog);
    void openHealDialog();
    void refresh();

    Workspace m_workspace;
    TableRef m_place;
    bool m_isWriting = false;
    QTimer m_pause;
    DestinationChoice* m_destination;
    QComboBox* m_table;
    QPushButton* m_headerRows;
    QPushButton* m_heal;
    QWidget* m_topCard;
    JobStatus* m_status;
    CallOut* m_warning;
    Notice* m_notice;
    RowsView* m_rows;
    SqlView* m_sql;
    DeliveriesCard* m_deliveries;
    RejectedRowsCard* m_rejects;
    QButtonGroup* m_viewTabs;
    QStackedWidget* m_views;
    QWidget* m_viewRow;
    std::vector<Delivery> m_delivered;
    QString m_exampleQuery;
    bool m_hasTable = false;
    std::optional<View> m_wantedView;
    QString m_viewChosenFor; // It names the destination for which the view was chosen.
};

} // namespace rowmend
