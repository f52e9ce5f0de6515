#pragma once

#include "engine/workspace/recipe.h"
#include "widgets/forms/form_controls.h"

namespace rowmend {

// Edits a column's rules, its words for missing and its replacements.
class RulesDialog : public FormDialog {
    Q_OBJECT

public:
    RulesDialog(const QString& column, ColumnChoice choice, QWidget* parent);

    ColumnChoice choice() const;

private:
    QString problem() const;
    void refresh();

    ColumnChoice m_choice;
    QCheckBox* m_unique;
    QLineEdit* m_min = nullptr;
    QLineEdit* m_max = nullptr;
    QLineEdit* m_pattern = nullptr;
    QPlainTextEdit* m_oneOf;
    QPlainTextEdit* m_nullWords;
    QPlainTextEdit* m_replacements;
    QPushButton* m_apply;
};

} // namespace rowmend
