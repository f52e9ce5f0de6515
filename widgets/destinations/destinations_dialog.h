#pragma once

#include "widgets/destinations/destination_form.h"
#include "widgets/forms/form_controls.h"

class QStackedWidget;

namespace rowmend {

class JobStatus;

// Edits destinations.toml. The dialog is accepted once the file is saved.
class DestinationsDialog : public FormDialog {
    Q_OBJECT

public:
    DestinationsDialog(Workspace workspace, const QString& first, QWidget* parent);

private:
    QLayout* makeBody();
    void begin(const std::vector<Destination>& destinations, const QString& first);
    void showChosen();
    void takeChange();
    void add();
    void remove();
    void test();
    void save();
    QString errorAt(int row) const;
    void refresh();

    Workspace m_workspace;
    std::vector<DestinationDraft> m_drafts; // The built-in one is first. A failed read leaves it empty.
    bool m_isChanged = false;
    QListWidget* m_list;
    QPushButton* m_add;
    QPushButton* m_remove;
    QPushButton* m_test;
    QPushButton* m_save;
    QStackedWidget* m_sides;
    Notice* m_notice;
    DestinationForm* m_form;
    JobStatus* m_status;
};

} // namespace rowmend
