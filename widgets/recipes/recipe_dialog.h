#pragma once

#include "engine/jobs/inspect_job.h"
#include "widgets/common/background.h"
#include "widgets/forms/form_parts.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;

namespace rowmend {

class DestinationChoice;

// Saves how a file is read and loaded as a recipe, and shows the TOML that will be written.
class RecipeDialog : public FormDialog {
    Q_OBJECT

public:
    RecipeDialog(OpenedFile file, Workspace workspace, QWidget* parent);

signals:
    // `readsOtherwise` where a standing choice was taken out, so that the file has to be inspected again.
    void saved(const rowmend::Recipe& recipe, bool readsOtherwise);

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
    QString m_nameToReplace; // The person has been told that it is taken.
    QLineEdit* m_name;
    QLineEdit* m_patterns;
    QCheckBox* m_byHeader;
    DestinationChoice* m_destination;
    QLineEdit* m_table;
    QComboBox* m_limitKind;
    QLineEdit* m_limitAmount;
    QComboBox* m_mode;
    QComboBox* m_resent;
    QLineEdit* m_due;
    QLineEdit* m_size;
    QListWidget* m_accepts;
    QPlainTextEdit* m_toml;
    QPushButton* m_save;
    Background m_writer;
};

} // namespace rowmend
