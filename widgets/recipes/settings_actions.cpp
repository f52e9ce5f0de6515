#include "widgets/recipes/settings_actions.h"

#include "engine/jobs/messages/question_messages.h"
#include "engine/jobs/recipe_job.h"
#include "widgets/common/icons.h"
#include "widgets/reading/reading_dialog.h"
#include "widgets/recipes/recipe_dialog.h"
#include "widgets/recipes/recipe_list_dialog.h"
#include "widgets/session/review_session.h"

#include <QRegularExpression>

namespace rowmend {

SettingsActions::SettingsActions(FileList& files, FileSettingsStore& fileSettings, ReviewSession& session,
                                 QWidget& window)
    : m_files(files), m_fileSettings(fileSettings), m_window(window)
{
    defineAction(readAs, "readAs", tr("Rea&d as…"), tr("Ctrl+D"), this, &SettingsActions::openReadingDialog);
    defineAction(saveRecipe, "saveRecipe", tr("&Save as recipe…"), tr("Ctrl+R"), this, [this, &session] {
        commitTyping(m_window);
        session.enqueue([this](Turn) { openRecipeDialog(); });
    });
    defineAction(recipes, "recipes", tr("&Recipes…"), tr("Ctrl+Shift+R"), this,
                 &SettingsActions::openRecipeList);
    defineAction(forget, "forgetSettings", tr("&Forget this file’s settings…"), {}, this,
                 &SettingsActions::askToForget);
    defineAction(changeAnswer, "changeAnswer", tr("Change the ans&wer"), {}, this, [this] {
        m_fileSettings.takeAnswerBack(m_files.current());
        emit answerTakenBack();
    });
    defineAction(addColumns, "addNewColumns", tr("Add the new columns"), {}, this,
                 [this] { m_fileSettings.allowNewColumns(m_files.current()); });
    defineAction(share, "shareSettings", tr("&Use these settings for the other files"), {}, this,
                 [this, &session] {
                     commitTyping(m_window);
                     session.enqueue([this](Turn) { shareSettings(); });
                 });
    share.setStatusTip(
        tr("Read and load the selected files, or else those with a name like this one’s, in the same way"));
    addColumns.setStatusTip(tr("Let the push add them to the table and to the recipe"));
    readAs.setIcon(iconNamed("settings"));
    saveRecipe.setIcon(iconNamed("recipe"));
    readAs.setStatusTip(tr("Choose the delimiter, quote, encoding or header line yourself"));
    saveRecipe.setStatusTip(tr("Read and load the feed’s next files like this one"));
    recipes.setStatusTip(tr("See, use and delete recipes"));
    changeAnswer.setStatusTip(tr("Take back your answer, and see the question again"));
    forget.setStatusTip(tr("Let recipes and detection decide again"));

    connect(&files, &FileList::currentUpdated, this, &SettingsActions::refresh);
    connect(&files, &FileList::selectionChanged, this, &SettingsActions::refresh);
    connect(&fileSettings, &FileSettingsStore::failed, this, [this](const QString& why) {
        showProblem(&m_window, tr("The file’s settings were not saved"), why);
    });
    refresh();
}

void SettingsActions::useRecipe(const QString& name)
{
    m_fileSettings.reread(m_files.current(), FileChoices{.recipe = name});
}

void SettingsActions::answer(const Question& question, const Answer& answer)
{
    m_fileSettings.answer(m_files.current(), {answer, answerTitle(question, answer)});
}

void SettingsActions::openReadingDialog()
{
    commitTyping(m_window);
    const SharedFile& file = m_files.current();
    auto* dialog = new ReadingDialog(*file, m_files.workspace(), &m_window);
    connect(dialog, &ReadingDialog::chosen, this, [this, file](const std::optional<FileChoices>& choices) {
        m_fileSettings.reread(file, choices);
    });
    dialog->open();
}

void SettingsActions::openRecipeDialog()
{
    const SharedFile& file = m_files.current();
    if (file->finishedReview() == nullptr)
        return;
    if (file->waitsForAnswer()) {
        emit answerNeeded(tr("Answer this first, so that the recipe keeps your answer and not a guess."));
        return;
    }
    auto* dialog =
        new RecipeDialog({*file->finishedReview(), file->settings}, m_files.workspace(), &m_window);
    connect(dialog, &RecipeDialog::saved, this, [this, file](const Recipe& recipe, bool needsReload) {
        file->answers.clear(); // The recipe's columns now answer the question.
        file->earlierSettings.clear();
        file->laterSettings.clear();
        m_files.setSettings(file, {recipe});
        if (needsReload)
            m_files.reload(file);
        m_fileSettings.matchRecipesAgain(file);
        emit noticed(tr("Saved the recipe “%1”.").arg(recipe.name));
    });
    dialog->open();
}

void SettingsActions::openRecipeList()
{
    auto* dialog = new RecipeListDialog(m_files.current(), m_files.workspace(), &m_window);
    connect(dialog, &RecipeListDialog::chosen, this, &SettingsActions::useRecipe);
    connect(dialog, &RecipeListDialog::deleted, this, [this] { m_fileSettings.matchRecipesAgain(nullptr); });
    dialog->open();
}

std::vector<SharedFile> SettingsActions::filesToShareWith() const
{
    const SharedFile& source = m_files.current();
    if (!source || source->finishedReview() == nullptr || source->waitsForAnswer() ||
        source->settings.origins || !source->settings.ambiguousRecipes.isEmpty())
        return {};
    std::vector<SharedFile> files = m_files.selected();
    if (files.size() < 2) {
        const QRegularExpression pattern =
            QRegularExpression::fromWildcard(filePatternOf(source->name), Qt::CaseInsensitive);
        files.clear();
        std::ranges::copy_if(m_files.all(), std::back_inserter(files),
                             [&](const SharedFile& file) { return pattern.match(file->name).hasMatch(); });
    }
    std::erase_if(files, [&](const SharedFile& file) { return file == source || file->settings.origins; });
    return files;
}

void SettingsActions::shareSettings()
{
    std::vector<SharedFile> files = filesToShareWith();
    if (files.empty())
        return;
    const auto apply = [this, files, source = m_files.current()] {
        if (source->finishedReview() == nullptr)
            return;
        m_fileSettings.share(source, files);
        emit noticed(tr("%Ln more file(s) now have these settings.", nullptr, pluralOf(std::ssize(files))));
        std::vector<SharedFile> all = files;
        all.push_back(source);
        m_files.select(all);
    };
    const Count own =
        std::ranges::count_if(files, [](const SharedFile& file) { return file->settings.isOwn; });
    if (own == 0)
        apply();
    else
        confirm(&m_window, tr("Use these settings"),
                tr("%Ln of the files have settings of their own. Replace them?", nullptr, pluralOf(own)),
                tr("&Replace"), apply);
}

void SettingsActions::askToForget()
{
    const SharedFile& file = m_files.current();
    confirm(&m_window, tr("Forget settings"),
            tr("Forget the recipe, reading, types, names and table that you chose for %1? Your decisions on "
               "its records are kept.")
                .arg(file->name),
            tr("&Forget"), [this, file] { m_fileSettings.reread(file, std::nullopt); });
}

void SettingsActions::refresh()
{
    const SharedFile& file = m_files.current();
    readAs.setEnabled(file != nullptr);
    changeAnswer.setEnabled(file && file->finishedReview() != nullptr && !file->answers.empty());
    const std::vector<SharedFile> others = filesToShareWith();
    const std::string settings = others.empty() ? "" : recipeToml(file->settings.recipe);
    share.setEnabled(std::ranges::any_of(
        others, [&](const SharedFile& other) { return recipeToml(other->settings.recipe) != settings; }));
    share.setIconText(tr("Use for the other %Ln file(s)", nullptr, pluralOf(std::ssize(others))));
    forget.setEnabled(file != nullptr);
    saveRecipe.setEnabled(file && file->finishedReview() != nullptr && !file->settings.origins);
}

} // namespace rowmend
