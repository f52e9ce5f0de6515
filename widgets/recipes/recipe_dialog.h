#pragma once

#include "engine/jobs/inspect_job.h"
#include "widgets/common/job_runner.h"
#include "widgets/forms/form_controls.h"

namespace rowmend {

class DestinationChoice;
class SchedulePicker;

// Saves how a file is read and loaded as a recipe, and shows the TOML that will be written.
class RecipeDialog : public FormDialog {
    Q_OBJECT

public:
    RecipeDialog(OpenedFile file, Workspace workspace, QWidget* parent);

signals:
    // `needsReload` is true if a standing choice was removed, so that the file must be inspected again.
    void saved(const rowmend::Recipe& recipe, bool needsReload);

private:
    QLayout* makeBody();
    void fillErrorLimit();
    void fillStandingChoices();
    std::optional<ErrorPolicy> errorLimit() const;
    Recipe recipe() const;
    void refresh();
    void save();

    OpenedFile m_file;
    Workspace m_workspace;
    Recipe m_proposed;
    QString m_nameToReplace; // The user has been warned that this name is taken.
    QLineEdit* m_name;
    QLineEdit* m_patterns;
    QCheckBox* m_byHeader;
    DestinationChoice* m_destination;
    QLineEdit* m_table;
    QComboBox* m_limitKind;
    QLineEdit* m_limitAmount;
    QComboBox* m_mode;
    QComboBox* m_resent;
    SchedulePicker* m_due;
    QLineEdit* m_size;
    QListWidget* m_accepts;
    QPlainTextEdit* m_toml;
    QPushButton* m_save;
    JobRunner m_writer;
};

} // namespace rowmend
