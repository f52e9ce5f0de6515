#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "widgets/common/parts.h"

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
class SnowflakeView;

// What a destination's table has been sent and has rejected, and the ways back from there.
class LoadsPage : public QWidget {
    Q_OBJECT

public:
    explicit LoadsPage(Workspace workspace);

    // It takes effect with the next reload.
    void choose(const TablePlace& place);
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
    // `remark` is shown once it is read.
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
    TablePlace m_place;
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
    QString m_viewChosenFor; // The destination.
};

} // namespace rowmend
