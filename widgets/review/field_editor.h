#pragma once

#include "widgets/review/decider.h"

#include <QDialog>

namespace rowmend {

class DraftModel;
class FieldTable;

// Edits the values of one record, or of the several that stand on the same lines.
class FieldEditor : public QDialog {
    Q_OBJECT

public:
    FieldEditor(const RecordDraft& draft, const Dialect& dialect, QWidget* parent);

    const CellRows& records() const;
    // Each first takes the value that is being typed.
    void accept() override;
    void reject() override;

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void defineActions();
    QLayout* makeTools();
    QLayout* makeFooter();
    int currentRow() const;
    void refresh();

    DraftModel* m_model;
    FieldTable* m_table;
    QLabel* m_count;
    QLabel* m_warning;
    int m_startRow;
    bool m_askedToDiscard = false;
    QAction m_merge;
    QAction m_insert;
    QAction m_remove;
    QAction m_null;
    QAction m_fill;
    QAction m_undo;
    QAction m_save;
};

// "5 of 5 fields", for each record, and whether they all fit.
Badge fieldCountBadge(const CellRows& records, std::size_t width);

} // namespace rowmend
