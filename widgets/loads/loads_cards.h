#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "widgets/forms/list_card.h"
#include "widgets/forms/text_table.h"

namespace rowmend {

// Lists a table's deliveries, the newest first.
class DeliveriesCard : public ListCard {
    Q_OBJECT

public:
    DeliveriesCard();

    void setLoads(const TableLoads& loads);

signals:
    void withdrawalWanted(const rowmend::Delivery& delivery);
    void dropWanted();

private:
    QString stateOf(const Delivery& delivery) const;
    void refresh();

    std::vector<Delivery> m_deliveries;
    bool m_stagesOnly = false;
    QPushButton* m_drop;
    QPushButton* m_withdraw;
    TextTable* m_table;
};

// Lists a table's rejected rows by cause, with examples of the selected cause.
class RejectedRowsCard : public ListCard {
    Q_OBJECT

public:
    RejectedRowsCard();

    void setLoads(const TableLoads& loads);

signals:
    // std::nullopt means all rejected rows.
    void reviewWanted(const std::optional<rowmend::RejectGroup>& group);
    void fetchWanted();

private:
    void showExamples();
    void showWholeError();
    void reviewChosen();

    std::vector<RejectGroup> m_groups;
    QPushButton* m_fetch;
    QPushButton* m_reviewThese;
    QPushButton* m_reviewAll;
    TextTable* m_causes;
    TextTable* m_examples;
    QLabel* m_wholeError;
};

} // namespace rowmend
