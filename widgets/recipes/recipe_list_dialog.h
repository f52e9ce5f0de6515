#pragma once

#include "engine/workspace/workspace.h"
#include "widgets/common/background.h"
#include "widgets/files/source_file.h"
#include "widgets/forms/form_parts.h"

class QStandardItemModel;

namespace rowmend {

// The workspace's recipes, to read, to use for the current file, or to delete.
class RecipeListDialog : public FormDialog {
    Q_OBJECT

public:
    // `file` may be null.
    RecipeListDialog(const SharedFile& file, Workspace workspace, QWidget* parent);

signals:
    // The name is empty for no recipe.
    void chosen(const QString& name);
    void deleted();

private:
    struct Entry {
        QString name;
        QString toml; // As it stands in its file, comments and all.
        QString failure;
        Recipe recipe;
    };

    static std::vector<Entry> entriesOf(const Workspace& workspace);
    void showEntries(const std::vector<Entry>& entries);
    const Entry* selected() const;
    void refresh();
    void askToDelete();

    Workspace m_workspace;
    std::optional<Setup> m_setup; // The current file's.
    std::vector<Entry> m_entries;
    QStandardItemModel* m_rows;
    RowTable* m_table;
    QPlainTextEdit* m_toml;
    QLabel* m_path;
    QPushButton* m_delete;
    QPushButton* m_use;
    Background m_worker;
};

} // namespace rowmend
