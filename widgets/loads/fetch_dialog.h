#pragma once

#include "widgets/loads/loads_dialog.h"

class QComboBox;
class QLineEdit;

namespace rowmend {

// Fetches the rows that Snowflake rejected in a load that was not Rowmend's.
class FetchDialog : public LoadsDialog {
    Q_OBJECT

public:
    FetchDialog(const TablePlace& place, const Workspace& workspace, QWidget* parent);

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

} // namespace rowmend
