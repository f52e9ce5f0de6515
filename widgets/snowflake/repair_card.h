#pragma once

#include "engine/snowflake/error_rows.h"
#include "widgets/forms/list_card.h"

class QPlainTextEdit;

namespace rowmend {

// Shows a row of an error table as it was sent, beside the row that would be reinserted.
class RepairCard : public ListCard {
    Q_OBJECT

public:
    RepairCard();

    void showRow(const ErrorRow& row, const std::string& repair, const WarehouseTable& table);

signals:
    void edited(const QString& json);
    void reinsertionWanted();
    void dismissalWanted();

private:
    void judge();

    WarehouseTable m_table;
    QString m_explanation;
    QPushButton* m_dismiss;
    QPushButton* m_reinsert;
    QPlainTextEdit* m_sent;
    QPlainTextEdit* m_repair;
};

} // namespace rowmend
