#pragma once

#include "engine/workspace/watch_store.h"
#include "widgets/forms/form_parts.h"
#include "widgets/forms/job_status.h"

class QComboBox;
class QLineEdit;

namespace rowmend {

// Adds a saved watch, or changes one.
class WatchDialog : public FormDialog {
    Q_OBJECT

public:
    // A watch without a place is a new one.
    WatchDialog(Watch watch, Workspace workspace, QWidget* parent);

private:
    void refresh();
    void save();

    Watch m_watch;
    Workspace m_workspace;
    QLineEdit* m_place;
    QComboBox* m_destination;
    QLineEdit* m_table;
    QLineEdit* m_schedule;
    QLabel* m_next;
    JobStatus* m_status;
    QPushButton* m_save;
};

} // namespace rowmend
