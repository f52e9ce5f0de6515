#pragma once

#include "engine/workspace/workspace.h"
#include "widgets/common/job_runner.h"
#include "widgets/files/source_file.h"
#include "widgets/forms/form_controls.h"

class QStandardItemModel;

namespace rowmend {

// Lists the workspace's recipes, so that the user can read one, use it for the current file, or delete it.
class RecipeListDialog : public FormDialog {
    Q_OBJECT

public:
    // `file` may be null.
    RecipeListDialog(const SharedFile& file, Workspace workspace, QWidget* parent);

signals:
    // An empty name means no recipe.
    void chosen(const QString& name);
    void deleted();

private:
    struct Entry {
        QString name;
        QString toml; // It is the file's text, including comments.
        QString failure;
        Recipe recipe;
    };

    static std::vector<Entry> entriesOf(const Workspace& workspace);
    void showEntries(const std::vector<Entry>& entries);
    void refresh();
    void askToDelete();

    Workspace m_workspace;
    std::optional<FileSettings> m_settings; // They belong to the current file, if there is one.
    std::vector<Entry> m_entries;
    QStandardItemModel* m_rows;
    RowTable* m_table;
    QPlainTextEdit* m_toml;
    QLabel* m_path;
    QPushButton* m_delete;
    QPushButton* m_use;
    JobRunner m_worker;
};

} // namespace rowmend
