#pragma once

#include "engine/workspace/watch_store.h"
#include "widgets/forms/form_controls.h"
#include "widgets/forms/job_status.h"
#include "widgets/forms/schedule_picker.h"

namespace rowmend {

// Adds or edits a saved watch.
class WatchDialog : public FormDialog {
    Q_OBJECT

public:
    // A watch with an empty place is a new one.
    WatchDialog(Watch watch, Workspace workspace, QWidget* parent);

private:
    void refresh();
    void save();

    Watch m_watch;
    Workspace m_workspace;
    QLineEdit* m_place;
    QComboBox* m_destination;
    QLineEdit* m_table;
    SchedulePicker* m_schedule;
    QLabel* m_next;
    JobStatus* m_status;
    QPushButton* m_save;
};

} // namespace rowmend
