#include "engine/jobs/review/answer_job.h"

#include "engine/jobs/open_source.h"
#include "engine/jobs/preview_job.h"
#include "engine/jobs/recipe_job.h"
#include "engine/text/lines.h"

namespace rowmend {
namespace {

constexpr std::size_t answerPreviewBytes = 1024 * kibibyte;
// A text is cut no sooner, so that its cut end is never taken for the file's.
constexpr std::size_t longerThanPreview = 4 * answerPreviewBytes;

std::shared_ptr<const Text> textUnder(const Answer& answer, const Review& review, const Workspace& workspace,
                                      const Control& control)
{
    const Text& text = review.inspection().text();
    const Origin& origin = text.origin();
    OpenOptions options = layered(optionsOf(answer), {origin.options}).open;
    if (origin.cells && origin.cells->uncut && answer.encoding.empty()) {
        const Text& uncut = *origin.cells->uncut;
        Origin answered = uncut.origin();
        answered.options = options;
        return uncut.slice({0, std::min<ByteOffset>(
                                   uncut.size(), answer.choices.section ? uncut.size() : longerThanPreview)},
                           std::move(answered));
    }
    if (answer.encoding.empty() && answer.sheet.name.empty() && review.dialect().section == 0)
        return {std::make_shared<Review>(review), &text};
    options.mostBytes = answer.choices.section || review.dialect().section != 0
                            ? std::nullopt
                            : std::optional(longerThanPreview);
    if (!origin.undecoded || !options.mostBytes)
        return openSource(origin.path, options, workspace, control);
    options.member.clear();
    return openText({origin.path, {origin.path}, [&] { return origin.undecoded->duplicate(); }}, options,
                    control);
}

Recipe withoutAnswer(Recipe recipe, const Answer& answer)
{
    const auto clear = [](auto& choice, const auto& given) {
        if (given)
            choice.reset();
    };
    DialectChoices& choices = recipe.reading.heal.dialect;
    clear(choices.delimiter, answer.choices.delimiter);
    clear(choices.headerLine, answer.choices.headerLine);
    clear(choices.headerLastLine, answer.choices.headerLine);
    clear(choices.columns, answer.choices.columns);
    clear(choices.unnamedColumn, answer.choices.unnamedColumn);
    clear(choices.section, answer.choices.section);
    OpenOptions& open = recipe.reading.open;
    open.encoding = answer.encoding.empty() ? open.encoding : "";
    open.sheet = answer.sheet.name.empty() ? open.sheet : "";
    open.widths = answer.widths.empty() ? open.widths : ColumnWidths();
    return recipe;
}

} // namespace

Review previewAnswer(const OpenedFile& file, const Answer& answer, const Workspace& workspace,
                     const Control& control)
{
    struct Enough : std::exception {};
    std::shared_ptr<const Inspection> start;
    const auto stopWhenEnough = [&](const std::shared_ptr<const Inspection>& inspection) {
        start = inspection;
        const ByteOffset inspected = inspection->blocks().end().offset;
        if (inspected >= answerPreviewBytes && inspected < inspection->text().size())
            throw Enough();
    };
    try {
        return Review(inspectText(textUnder(answer, file.review, workspace, control),
                                  healOptionsFor(optionsOf(answer), file.settings), control, stopWhenEnough));
    } catch (const Enough&) {
        return Review(start);
    }
}

LineNumber lineToCompare(const Review& review, const Question& question)
{
    const Text& text = review.inspection().text();
    const std::string& example = question.answers.front().example;
    if (example.empty())
        return 0;
    const std::string start = text.read({0, std::min<ByteOffset>(text.size(), answerPreviewBytes)});
    const std::size_t found = start.find(example);
    LineNumber line = 0;
    if (found != std::string::npos)
        forEachLine(std::string_view(start).substr(0, found + 1), [&](std::string_view) { ++line; });
    return line;
}

void forgetAnswer(const std::filesystem::path& path, const FileSettings& settings, const Answer& answer,
                  const Workspace& workspace)
{
    const QString& name = settings.recipe.name;
    if (recipeNames(workspace).contains(name))
        saveRecipe(workspace, withoutAnswer(loadRecipe(workspace, name), answer));
    if (settings.isOwn)
        saveFileChoices(workspace, path, ownChoices(withoutAnswer(settings.recipe, answer)));
}

} // namespace rowmend
