#include "widgets/recipes/setup_actions.h"

#include "engine/jobs/wording/question_wording.h"
#include "widgets/common/icons.h"
#include "widgets/reading/reading_dialog.h"
#include "widgets/recipes/recipe_dialog.h"
#include "widgets/recipes/recipe_list_dialog.h"
#include "widgets/review/review_session.h"

namespace rowmend {

SetupActions::SetupActions(FileList& files, FileSetups& setups, ReviewSession& session, QWidget& window)
    : m_files(files), m_setups(setups), m_window(window)
{
    defineAction(readAs, "readAs", tr("Rea&d as…"), tr("Ctrl+D"), this, &SetupActions::openReadingDialog);
    defineAction(saveRecipe, "saveRecipe", tr("&Save as recipe…"), tr("Ctrl+R"), this, [this, &session] {
        commitTyping(m_window);
        session.enqueue([this] { openRecipeDialog(); });
    });
    defineAction(recipes, "recipes", tr("&Recipes…"), tr("Ctrl+Shift+R"), this,
                 &SetupActions::openRecipeList);
    defineAction(forget, "forgetSettings", tr("&Forget this file’s settings…"), {}, this,
                 &SetupActions::askToForget);
    defineAction(changeAnswer, "changeAnswer", tr("Change the ans&wer"), {}, this, [this] {
        m_setups.takeAnswerBack(m_files.current());
        emit answerTakenBack();
    });
    readAs.setIcon(iconNamed("settings"));
    saveRecipe.setIcon(iconNamed("recipe"));
    readAs.setStatusTip(tr("Choose the delimiter, quote, encoding or header line yourself"));
    saveRecipe.setStatusTip(tr("Read and load the feed’s next files like this one"));
    recipes.setStatusTip(tr("See, use and delete recipes"));
    changeAnswer.setStatusTip(tr("Take back your answer, and see the question again"));
    forget.setStatusTip(tr("Let recipes and detection decide again"));

    connect(&files, &FileList::currentUpdated, this, &SetupActions::refresh);
    connect(&setups, &FileSetups::failed, this, [this](const QString& why) {
        showProblem(&m_window, tr("The file’s settings were not saved"), why);
    });
    refresh();
}

void SetupActions::useRecipe(const QString& name)
{
    m_setups.reread(m_files.current(), FileChoices{.recipe = name});
}

void SetupActions::answer(const Question& question, const Answer& answer)
{
    m_setups.answer(m_files.current(), {answer, answerTitle(question, answer)});
}

void SetupActions::openReadingDialog()
{
    commitTyping(m_window);
    const SharedFile& file = m_files.current();
    auto* dialog = new ReadingDialog(*file, m_files.workspace(), &m_window);
    connect(dialog, &ReadingDialog::chosen, this,
            [this, file](const std::optional<FileChoices>& choices) { m_setups.reread(file, choices); });
    dialog->open();
}

void SetupActions::openRecipeDialog()
{
    const SharedFile& file = m_files.current();
    if (file->finishedReview() == nullptr)
        return;
    if (file->waitsForAnswer()) {
        emit answerNeeded(tr("Answer this first, so that the recipe keeps your answer and not a guess."));
        return;
    }
    auto* dialog = new RecipeDialog({*file->finishedReview(), file->setup}, m_files.workspace(), &m_window);
    connect(dialog, &RecipeDialog::saved, this, [this, file](const Recipe& recipe, bool readsOtherwise) {
        file->answers.clear(); // The recipe's columns now settle the question.
        m_files.setSetup(file, {recipe});
        if (readsOtherwise)
            m_files.reload(file);
        m_setups.matchRecipesAgain(file);
        emit noticed(tr("Saved the recipe “%1”.").arg(recipe.name));
    });
    dialog->open();
}

void SetupActions::openRecipeList()
{
    auto* dialog = new RecipeListDialog(m_files.current(), m_files.workspace(), &m_window);
    connect(dialog, &RecipeListDialog::chosen, this, &SetupActions::useRecipe);
    connect(dialog, &RecipeListDialog::deleted, this, [this] { m_setups.matchRecipesAgain(nullptr); });
    dialog->open();
}

void SetupActions::askToForget()
{
    const SharedFile& file = m_files.current();
    confirm(&m_window, tr("Forget settings"),
            tr("Forget the recipe, reading, types, names and table that you chose for %1? Your decisions on "
               "its records are kept.")
                .arg(file->name),
            tr("&Forget"), [this, file] { m_setups.reread(file, std::nullopt); });
}

void SetupActions::refresh()
{
    const SharedFile& file = m_files.current();
    readAs.setEnabled(file != nullptr);
    changeAnswer.setEnabled(file && file->finishedReview() != nullptr && !file->answers.empty());
    forget.setEnabled(file != nullptr);
    saveRecipe.setEnabled(file && file->finishedReview() != nullptr && !file->setup.origins);
}

} // namespace rowmend
