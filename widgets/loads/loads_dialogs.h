#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "engine/jobs/loads/sql_heal_job.h"
#include "widgets/forms/job_status.h"
#include "widgets/forms/text_table.h"

namespace rowmend {

// This is the base of the dialogs that work on one table of a destination.
class LoadsDialog : public FormDialog {
    Q_OBJECT

public:
    // While a job runs, this only cancels it, and the dialog stays open to show how far it got.
    void reject() override;

protected:
    LoadsDialog(const char* name, const QString& title, TableRef place, Workspace workspace, QWidget* parent);

    // Adds the job status and a Close button below the content.
    void layOutAround(const QString& heading, QVBoxLayout* content, QPushButton* action, QSize size);

    TableRef m_place;
    Workspace m_workspace;
    JobStatus* m_status;
};

// Fetches the rows that Snowflake rejected in a load that was not Rowmend's.
class FetchDialog : public LoadsDialog {
    Q_OBJECT

public:
    FetchDialog(const TableRef& place, const Workspace& workspace, QWidget* parent);

private:
    void refresh();
    void fetch();

    QFormLayout* m_form;
    QComboBox* m_source;
    QLineEdit* m_queryId;
    QLineEdit* m_pipe;
    QLineEdit* m_delimiter;
    QPushButton* m_fetch;
};

// Shows the headers that were loaded as rows, and removes them after a confirmation.
class HeaderRowsDialog : public LoadsDialog {
    Q_OBJECT

public:
    HeaderRowsDialog(const TableRef& place, const Workspace& workspace, QWidget* parent);

private:
    void showFound(const HeaderRows& found);
    void remove();

    Count m_count = 0;
    TextTable* m_examples;
    QPlainTextEdit* m_sql;
    QPushButton* m_remove;
};

// Shows the SQL that heals a file inside the warehouse, and runs it.
class SqlHealDialog : public LoadsDialog {
    Q_OBJECT

public:
    SqlHealDialog(const TableRef& place, const Workspace& workspace, QWidget* parent);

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
