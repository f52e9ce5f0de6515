#pragma once

#include "engine/snowflake/setup_scripts.h"
#include "widgets/common/job_runner.h"
#include "widgets/forms/form_controls.h"

namespace rowmend {

// Shows and saves the scripts that set a feed up in Snowflake.
class SetupDialog : public FormDialog {
    Q_OBJECT

public:
    SetupDialog(Workspace workspace, QWidget* parent);

private:
    QLayout* makeBody();
    void offerChoices();
    void write();
    void showScripts(const SetupScripts& scripts, const Badge& remark);
    void saveInto(const QString& folder);

    Workspace m_workspace;
    SetupScripts m_scripts;
    QComboBox* m_destination;
    QComboBox* m_recipe;
    QLineEdit* m_role;
    QLineEdit* m_inbox;
    QLineEdit* m_warehouse;
    QLineEdit* m_schedule;
    QCheckBox* m_autoIngests;
    QListWidget* m_names;
    QPlainTextEdit* m_text;
    QPushButton* m_copy;
    QPushButton* m_save;
    JobRunner m_writer;
};

} // namespace rowmend
