#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "engine/jobs/push/push_job.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace rowmend {

class DestinationChoice;

// What a push will send where and what it holds back, with the choices that a person has in it. They start
// from the file's recipe.
class PushForm : public QWidget {
    Q_OBJECT

public:
    PushForm(const OpenedFile& file, const Workspace& workspace);

    PushOptions options() const;
    // The destination and the table, where they are not those that the form started with.
    std::optional<TablePlace> otherPlace() const;
    void showPreview(const PushPreview& preview);
    // Only a load can show that the database rejects too many rows.
    void offerToTolerate();

signals:
    void optionsChanged();
    // The destination or the table, which may be only half chosen.
    void placeChanged();
    void rejectsWanted();

private:
    void addRows();
    void showColumns(const PushPreview& preview);
    void showEarlierFiles(const std::vector<EarlierFile>& files);
    QString sendingText(const PushPreview& preview) const;
    QString heldBackText() const;
    QStringList columnChanges(const ColumnPlan& plan) const;

    OpenedFile m_file;
    Ledger m_ledger;
    PushOptions m_settled;
    QFormLayout* m_form;
    DestinationChoice* m_destination;
    QLineEdit* m_table;
    QLabel* m_tableState;
    QComboBox* m_mode;
    QLabel* m_sending;
    QLabel* m_rejected;
    QWidget* m_rejectedRow = nullptr;
    QLabel* m_stage;
    QLabel* m_warehouse;
    QPlainTextEdit* m_renamed;
    QLabel* m_drift;
    QCheckBox* m_acceptDrift;
    QComboBox* m_resent;
    QComboBox* m_replaces;
    QCheckBox* m_tolerate;
    QCheckBox* m_allowIncomplete;
    QCheckBox* m_again;
    QLabel* m_final;
};

} // namespace rowmend
