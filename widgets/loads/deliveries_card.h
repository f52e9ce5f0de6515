#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "widgets/forms/list_card.h"

namespace rowmend {

class TextTable;

// What a table has been sent, the newest first.
class DeliveriesCard : public ListCard {
    Q_OBJECT

public:
    DeliveriesCard();

    void setLoads(const TableLoads& loads);

signals:
    void withdrawalWanted(const rowmend::Delivery& delivery);
    void headerRowsWanted();
    void dropWanted();

private:
    const Delivery& chosen() const;
    QString stateOf(const Delivery& delivery) const;
    void refresh();

    std::vector<Delivery> m_deliveries;
    bool m_stagesOnly = false;
    QPushButton* m_headerRows;
    QPushButton* m_drop;
    QPushButton* m_withdraw;
    TextTable* m_table;
};

} // namespace rowmend
