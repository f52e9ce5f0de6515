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

// Shows what a push will send and hold back, and edits its options, which start from the file's recipe.
class PushForm : public QWidget {
    Q_OBJECT

public:
    PushForm(const OpenedFile& file, const Workspace& workspace);

    PushOptions options() const;
    // Returns the destination and the table, or std::nullopt if neither has been changed.
    std::optional<TableRef> otherPlace() const;
    // Ticks the box that adds columns, once, if nothing else is in the way. Returns whether it did.
    bool proposeNewColumns(const PushPreview& preview);
    void showPreview(const PushPreview& preview);
    // Offers to ignore the error limit. A preview cannot foresee that the database rejects too many rows.
    void offerToTolerate();

signals:
    void optionsChanged();
    // The destination or the table has changed, and may be only half typed.
    void placeChanged();
    void columnsWanted();

private:
    void addRows();
    void showColumns(const PushPreview& preview);
    void showEarlierFiles(const std::vector<EarlierFile>& files);
    QString sendingText(const PushPreview& preview) const;
    QString keyText(const PushPreview& preview) const;
    QString heldBackText() const;
    QStringList columnChanges(const ColumnPlan& plan) const;

    OpenedFile m_file;
    Ledger m_ledger;
    PushOptions m_defaults;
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
    QCheckBox* m_addColumns;
    QLabel* m_types;
    QLabel* m_key;
    QPushButton* m_answer;
    QPushButton* m_map;
    QComboBox* m_resent;
    QComboBox* m_replaces;
    QCheckBox* m_tolerate;
    QCheckBox* m_allowIncomplete;
    QCheckBox* m_again;
    QLabel* m_final;
    bool m_hasProposedColumns = false;
};

} // namespace rowmend
