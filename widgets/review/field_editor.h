#pragma once

#include "widgets/review/decider.h"

#include <QDialog>

namespace rowmend {

class DraftModel;
class FieldTable;

// Edits the values of one record, or of several that share the same lines.
class FieldEditor : public QDialog {
    Q_OBJECT

public:
    FieldEditor(const RecordDraft& draft, const Dialect& dialect, QWidget* parent);

    const CellRows& records() const;
    // Both first commit the value that is being typed.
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

// Says how many fields each record has, and whether they all fit the width.
Badge fieldCountBadge(const CellRows& records, std::size_t width);

} // namespace rowmend
