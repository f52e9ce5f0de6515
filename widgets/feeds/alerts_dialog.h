#pragma once

#include "engine/workspace/alert_settings.h"
#include "engine/workspace/workspace.h"
#include "widgets/forms/form_controls.h"
#include "widgets/forms/job_status.h"

namespace rowmend {

// Edits where alerts are sent, and can send a test alert.
class AlertsDialog : public FormDialog {
    Q_OBJECT

public:
    AlertsDialog(Workspace workspace, QWidget* parent);

private:
    void addText(QFormLayout& form, const char* name, const QString& title, const QString& hint,
                 std::string AlertSettings::* setting);
    void showSettings(const AlertSettings& settings);
    AlertSettings settings() const;
    void test();

    Workspace m_workspace;
    bool m_isRead = false;
    bool m_hasStoredPassword = false;
    std::vector<std::pair<QLineEdit*, std::string AlertSettings::*>> m_texts;
    QLineEdit* m_to;
    QLineEdit* m_password;
    QCheckBox* m_desktop;
    JobStatus* m_status;
};

} // namespace rowmend
