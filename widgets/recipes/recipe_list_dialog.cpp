#include "widgets/recipes/recipe_list_dialog.h"

#include "engine/base/qt/messages.h"

#include <QFile>
#include <QStandardItemModel>

namespace rowmend {

RecipeListDialog::RecipeListDialog(const SharedFile& file, Workspace workspace, QWidget* parent)
    : FormDialog("recipeListDialog", tr("Recipes"), parent), m_workspace(std::move(workspace)),
      m_settings(file ? std::optional(file->settings) : std::nullopt), m_rows(new QStandardItemModel),
      m_table(new RowTable("recipeList", tr("Recipes"), m_rows)),
      m_toml(codeView("recipeToml", tr("The recipe as TOML"))), m_path(paragraph("caption")),
      m_delete(pushButton("deleteRecipe", tr("&Delete…"))),
      m_use(pushButton("useRecipe", tr("&Use for this file")))
{
    QVBoxLayout* text = columnIn(nullptr, {}, 4);
    text->addWidget(m_toml, 1);
    text->addWidget(m_path);
    QHBoxLayout* body = rowIn(nullptr, {}, 14);
    body->addWidget(cardAround(m_table), 1);
    body->addLayout(text, 1);
    auto* none = pushButton("useNoRecipe", tr("Use &no recipe"));
    QPushButton* close = rejectButton("closeRecipes", tr("Close"));
    none->setEnabled(file != nullptr);
    layOut(file ? tr("Recipes for %1").arg(file->name) : tr("Recipes"), body, {m_delete, close, none, m_use},
           1, {60, 32});

    const auto choose = [this](const QString& name) {
        emit chosen(name);
        accept();
    };
    connect(m_use, &QPushButton::clicked, this,
            [this, choose] { choose(m_table->chosenIn(m_entries)->name); });
    connect(none, &QPushButton::clicked, this, [choose] { choose({}); });
    connect(m_delete, &QPushButton::clicked, this, &RecipeListDialog::askToDelete);
    connect(m_table, &QTableView::doubleClicked, m_use, &QPushButton::click);
    m_table->onRowChanged(this, &RecipeListDialog::refresh);
    connect(&m_worker, &JobRunner::failed, this,
            [this](const QString& why) { showBadge(m_message, {why, Tone::Bad}); });
    m_use->setEnabled(false);
    m_delete->setEnabled(false);
    m_table->setFocus();
    m_worker.start([workspace = m_workspace](const Control&) { return entriesOf(workspace); },
                   [this](const std::vector<Entry>& entries) { showEntries(entries); });
}

std::vector<RecipeListDialog::Entry> RecipeListDialog::entriesOf(const Workspace& workspace)
{
    constexpr qint64 shownBytes = 1'000'000;
    std::vector<Entry> entries;
    for (const QString& name : recipeNames(workspace)) {
        Entry& entry = entries.emplace_back(Entry{name});
        if (QFile file(recipePath(workspace, name)); file.open(QIODevice::ReadOnly))
            entry.toml = QString::fromUtf8(file.read(shownBytes));
        try {
            entry.recipe = loadRecipe(workspace, name);
        } catch (const Error& error) {
            entry.failure = failureText(error);
        }
    }
    return entries;
}

void RecipeListDialog::showEntries(const std::vector<Entry>& entries)
{
    m_entries.clear();
    m_rows->clear();
    m_rows->setHorizontalHeaderLabels({tr("Recipe"), tr("Files named"), tr("Table"), QString()});
    m_entries = entries;
    int first = -1;
    for (const Entry& entry : entries) {
        QString remark = entry.failure.isEmpty() ? QString() : tr("Not valid");
        if (m_settings &&
            (m_settings->recipe.name == entry.name || m_settings->ambiguousRecipes.contains(entry.name))) {
            remark = m_settings->ambiguousRecipes.isEmpty() ? tr("In use") : tr("Matches");
            first = first < 0 ? m_rows->rowCount() : first;
        }
        m_rows->appendRow({new QStandardItem(entry.name),
                           new QStandardItem(entry.recipe.filePatterns.join(u"; ")),
                           new QStandardItem(entry.recipe.push.table), new QStandardItem(remark)});
    }
    m_table->resizeColumnsToContents();
    m_table->selectRow(std::max(first, 0));
    refresh();
}

void RecipeListDialog::refresh()
{
    const Entry* entry = m_table->chosenIn(m_entries);
    m_toml->setPlainText(entry != nullptr ? entry->toml : QString());
    m_path->setText(entry != nullptr ? recipePath(m_workspace, entry->name) : QString());
    m_delete->setEnabled(entry != nullptr);
    m_use->setEnabled(entry != nullptr && entry->failure.isEmpty() && m_settings);
    showBadge(
        m_message,
        entry != nullptr
            ? Badge{entry->failure, Tone::Bad}
            : Badge{tr(
                  "There are no recipes yet. Set a file up as you want it, and choose “Save as recipe”.")});
}

void RecipeListDialog::askToDelete()
{
    const QString name = m_table->chosenIn(m_entries)->name;
    const QString question =
        tr("Delete the recipe “%1”? That cannot be undone. What was loaded with it stays.").arg(name);
    confirm(this, tr("Delete recipe"), question, tr("&Delete"), [this, name] {
        m_worker.start(
            [name, workspace = m_workspace](const Control&) {
                removeRecipe(workspace, name);
                return entriesOf(workspace);
            },
            [this](const std::vector<Entry>& entries) {
                showEntries(entries);
                emit deleted();
            });
    });
}

} // namespace rowmend
