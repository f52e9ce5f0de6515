#include "app/commands/command.h"
#include "app/commands/terminal.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/errors.h"
#include "engine/delivery/plan_values.h"
#include "engine/jobs/errors.h"
#include "engine/jobs/recipe_job.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rowmend {
namespace {

void listRecipes(const Workspace& workspace, bool json)
{
    using namespace Qt::StringLiterals;
    QJsonArray array;
    QString text;
    for (const QString& name : recipeNames(workspace)) {
        const Recipe recipe = loadRecipe(workspace, name);
        array += QJsonObject{{u"name"_s, name},
                             {u"path"_s, recipePath(workspace, name)},
                             {u"files"_s, QJsonArray::fromStringList(recipe.filePatterns)},
                             {u"table"_s, recipe.push.table.isEmpty() ? QJsonValue() : recipe.push.table}};
        text += harmless(name) + u'\t' + harmless(recipe.filePatterns.join(u' ')) + u'\t' +
                harmless(recipe.push.table) + u'\n';
    }
    if (json)
        printJson(array);
    else if (array.isEmpty())
        tell(Messages::tr("No recipes yet. Save one with: rowmend recipe save NAME FILE"));
    else
        print(text.toStdString());
}

ExitCode saveFromFile(const RecipeCommand& command, const Context& context)
{
    const QString name = toQt(command.name);
    const bool exists = recipeNames(context.workspace).contains(name);
    if (exists && !command.force) {
        tell(translated(Sentence::tr("There is a recipe “%1” already. Choose another name, or replace it{1}.")
                            .withHints("--force"))
                 .arg(name));
        return Failure;
    }
    // Saving over a recipe keeps its column types and mapping.
    ReadRequest reading = context.reading;
    if (exists && reading.recipe.isEmpty() && !loadFileChoices(context.workspace, command.file))
        reading.recipe = name;
    OpenedFile file = inspectFile(command.file, reading, context.workspace, context.control);
    // A feed that only has another's header shares neither its files nor its table.
    if (file.settings.matchesOnlyByHeader) {
        file.settings.recipe.filePatterns.clear();
        file.settings.recipe.push.table.clear();
    }
    tellQuestions(file.review);
    const ColumnPlan plan = planWithoutTable(file, command.push, context.control);
    if (plan.question) {
        tellFormatQuestion(*plan.question, file.review.dialect());
        throw Error(JobError::OpenQuestion, file.review.inspection().text().origin().name);
    }
    Recipe recipe = withFormatsOf(plan, file.review.dialect(), recipeFrom(file));
    recipe.name = name;
    recipe.push = layered(command.push, recipe.push);
    if (recipe.push.mode == LoadMode::Merge && recipe.push.key.empty())
        throw Error(DeliveryError::MergeNeedsKey);
    if (!command.patterns.empty())
        recipe.filePatterns.clear();
    recipe.filePatterns += toQt(command.patterns);
    adoptRecipe(file, recipe, context.workspace);
    tell(Messages::tr("Saved %1.").arg(recipePath(context.workspace, name)));
    return Success;
}

} // namespace

ExitCode run(const RecipeCommand& command, const Context& context)
{
    switch (command.action) {
    case RecipeCommand::Action::List: listRecipes(context.workspace, command.json); break;
    case RecipeCommand::Action::Show:
        print(recipeToml(loadRecipe(context.workspace, toQt(command.name))));
        break;
    case RecipeCommand::Action::Remove: removeRecipe(context.workspace, toQt(command.name)); break;
    case RecipeCommand::Action::Save: return saveFromFile(command, context);
    }
    return Success;
}

} // namespace rowmend
