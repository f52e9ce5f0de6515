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

// Shows a table's deliveries and rejected rows, and lets the user withdraw or restage them.
class LoadsPage : public Page {
    Q_OBJECT

public:
    explicit LoadsPage(Workspace workspace);

    void setShown(bool isShown) override
    {
        if (isShown)
            reload();
    }
    // The choice takes effect with the next reload.
    void choose(const TableRef& place);
    void reload() { read({}); }

signals:
    void filesWanted(const QStringList& paths);
    void withdrawn(const QString& deliveryId);

private:
    struct Listing;

    QWidget* makeTopCard();
    QWidget* makeViewRow();
    void showView();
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
    QPushButton* m_heal;
    QWidget* m_topCard;
    JobStatus* m_status;
    Notice* m_notice;
    RejectedRowsCard* m_rejects;
    DeliveriesCard* m_deliveries;
    QStackedWidget* m_stack;
    QButtonGroup* m_viewTabs;
    QStackedWidget* m_views;
    QWidget* m_viewRow;
    QString m_viewChosenFor; // It names the destination for which the view was chosen.
};

} // namespace rowmend
