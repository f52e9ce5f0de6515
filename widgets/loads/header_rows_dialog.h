#pragma once

#include "widgets/loads/loads_dialog.h"

namespace rowmend {

class TextTable;

// Shows the headers that were loaded as rows, and removes them after a confirmation.
class HeaderRowsDialog : public LoadsDialog {
    Q_OBJECT

public:
    HeaderRowsDialog(const TablePlace& place, const Workspace& workspace, QWidget* parent);

private:
    void showFound(const HeaderRows& found);
    void remove();

    Count m_count = 0;
    TextTable* m_examples;
    QPlainTextEdit* m_sql;
    QPushButton* m_remove;
};

} // namespace rowmend
