#pragma once

#include "engine/jobs/loads/sql_heal_job.h"
#include "widgets/loads/loads_dialog.h"

class QComboBox;
class QLineEdit;

namespace rowmend {

// Shows the SQL that heals a file inside the warehouse, and runs it.
class SqlHealDialog : public LoadsDialog {
    Q_OBJECT

public:
    SqlHealDialog(const TablePlace& place, const Workspace& workspace, QWidget* parent);

signals:
    void healedInto(const QString& table);

private:
    SqlHealRequest request() const;
    void browse();
    void forgetSql();
    void proceed();
    void refresh();

    QWidget* m_fields;
    QComboBox* m_recipe;
    QLineEdit* m_source;
    QLineEdit* m_table;
    QPlainTextEdit* m_sql;
    QPushButton* m_proceed;
};

} // namespace rowmend
