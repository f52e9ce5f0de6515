#pragma once

#include "widgets/columns/columns_session.h"
#include "widgets/forms/form_controls.h"

namespace rowmend {

// Shows the file's key and its duplicates, or proposes a key.
class KeyBar : public QWidget {
    Q_OBJECT

public:
    explicit KeyBar(ColumnsSession& session);

private:
    void refresh();

    ColumnsSession& m_session;
    QLabel* m_text;
    QPushButton* m_use;
    QComboBox* m_duplicates;
};

// Shows what keeps the columns from loading, with the one-click remedies that there are.
class ColumnNotices : public QWidget {
    Q_OBJECT

public:
    explicit ColumnNotices(ColumnsSession& session);

private:
    void refresh();
    void refreshQuestion();
    QString failure() const;
    QString driftNotice() const;

    ColumnsSession& m_session;
    QLabel* m_failure;
    CallOut* m_drift;
    QPushButton* m_addColumns;
    CallOut* m_question;
    std::array<QPushButton*, 3> m_answers{};
};

} // namespace rowmend
