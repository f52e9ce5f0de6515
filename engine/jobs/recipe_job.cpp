#include "engine/jobs/recipe_job.h"

#include "engine/base/ascii.h"
#include "engine/base/error.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/configure_load.h"
#include "engine/delivery/load_columns.h"
#include "engine/delivery/table_name.h"
#include "engine/heal/choose_dialect.h"
#include "engine/jobs/errors.h"
#include "engine/jobs/open_source.h"
#include "engine/text/errors.h"
#include "engine/text/utf8.h"
#include "engine/warehouse/names.h"

#include <QRegularExpression>

#include <algorithm>
#include <fnmatch.h>

namespace rowmend {
namespace {

namespace fs = std::filesystem;

// Qt's wildcards lack the escapes and character classes that stored patterns may use.
bool matchesName(const Recipe& recipe, const fs::path& path)
{
    const fs::path name = path.filename();
    const fs::path unpacked = lowered(name.extension().string()) == ".gz" ? name.stem() : name;
    return path != "-" && std::ranges::any_of(recipe.filePatterns, [&](const QString& pattern) {
               const auto matches = [&](const fs::path& each) {
                   return ::fnmatch(toPath(pattern).c_str(), each.c_str(), FNM_CASEFOLD) == 0;
               };
               return matches(name) || matches(unpacked);
           });
}

// Matches a file's header against recipes' columns, and reads the file as little as possible.
class HeaderMatcher {
public:
    HeaderMatcher(const Text& text, const DialectChoices& flags) : m_text(text), m_flags(flags) {}

    bool matches(const Recipe& recipe)
    {
        if (!recipe.matchesHeader || recipe.columns.empty())
            return false;
        if (!m_detected) {
            m_sample = m_text.sample();
            m_detected = chooseDialect(m_text, m_sample, {.dialect = m_flags}).dialect;
            m_top = lowered(
                std::string_view(m_sample.front()).substr(0, m_detected->body.offset + (64 * kibibyte)));
        }
        if (hasColumns(*m_detected, recipe))
            return true;
        // The recipe may exist because detection misreads its feed, so its own dialect is tried too.
        const auto isAtTop = [&](const std::string& column) { return contains(m_top, lowered(column)); };
        if (2 * std::ranges::count_if(recipe.columns, isAtTop) <= std::ssize(recipe.columns))
            return false;
        try {
            const HealOptions options = healOptionsFor({.heal = {.dialect = m_flags}}, {recipe});
            return hasColumns(chooseDialect(m_text, m_sample, options).dialect, recipe);
        } catch (const Error&) {
            return false; // The file lacks the recipe's header line.
        }
    }

private:
    static bool hasColumns(const Dialect& dialect, const Recipe& recipe)
    {
        const Drift drift = driftBetween(columnKeys(dialect), recipe.columns);
        return dialect.headerLine != 0 && drift.added.empty() && drift.missing.empty();
    }

    const Text& m_text;
    const DialectChoices& m_flags;
    std::vector<std::string> m_sample;
    std::optional<Dialect> m_detected;
    std::string m_top;
};

std::optional<FileSettings> explicitSettings(const fs::path& path, const ReadRequest& request,
                                             const Workspace& workspace)
{
    if (request.settings)
        return FileSettings{.recipe = *request.settings, .isOwn = true};
    if (!request.recipe.isEmpty())
        return request.recipe == noRecipe ? FileSettings()
                                          : FileSettings{loadRecipe(workspace, request.recipe)};
    const auto choices = loadFileChoices(workspace, path);
    if (!choices)
        return std::nullopt;
    if (choices->settings)
        return FileSettings{.recipe = *choices->settings, .isOwn = true};
    if (choices->recipe.isEmpty())
        return FileSettings();
    if (!recipeNames(workspace).contains(choices->recipe))
        return std::nullopt;
    return FileSettings{loadRecipe(workspace, choices->recipe)};
}

// A feed that has moved to Unicode must not be read in its old code page.
bool isPlainlyUnicode(const Text& text)
{
    const std::string& encoding = text.origin().encoding.encoding;
    if (encoding != "UTF-8")
        return encoding.starts_with("UTF-");
    const std::vector<std::string> sample = text.sample();
    return std::ranges::all_of(sample, isValidUtf8) && !std::ranges::all_of(sample, isAllAscii);
}

// With `recipeMayHelp`, returns null if only a recipe's archive member or encoding could open the file.
std::shared_ptr<const Text> openAsDetected(const fs::path& path, const OpenOptions& options,
                                           bool recipeMayHelp, const Workspace& workspace,
                                           const Control& control)
{
    try {
        return openSource(path, options, workspace, control);
    } catch (const Error& error) {
        if (!recipeMayHelp ||
            (error.errorCode() != TextError::SeveralMembers && error.errorCode() != TextError::Binary))
            throw;
        return nullptr;
    }
}

// `detected` is the text as opened with the flags alone, or null.
std::shared_ptr<const Text> openUnder(const FileSettings& settings, const fs::path& path,
                                      const ReadOptions& flags, std::shared_ptr<const Text> detected,
                                      const Workspace& workspace, const Control& control)
{
    const OpenOptions wanted = layered(flags, settings.recipe.reading).open;
    const auto stamp = stampOf(path);
    const bool isPipe = path == "-" || (stamp && !stamp->regular);
    const bool recipeEncodes = wanted.encoding != flags.open.encoding && !settings.isOwn;
    const bool terminatorDiffers = detected && wanted.terminator.value_or(detected->origin().terminator) !=
                                                   detected->origin().terminator;
    if ((wanted.member != flags.open.member || terminatorDiffers) && !isPipe)
        detected = nullptr;
    if (!detected && recipeEncodes && !isPipe)
        detected = openAsDetected(path, {.member = wanted.member, .terminator = wanted.terminator}, true,
                                  workspace, control);
    if (detected && !(terminatorDiffers && isPipe) && (!recipeEncodes || isPlainlyUnicode(*detected)))
        return detected;
    if (detected && isPipe)
        throw Error(JobError::RecipeNeedsNaming, settings.recipe.name.toStdString());
    return openSource(path, wanted, workspace, control);
}

} // namespace

TextWithSettings openWithSettings(const fs::path& path, const ReadRequest& request,
                                  const Workspace& workspace, const Control& control)
{
    if (const auto origins = loadRejectOrigins(path)) {
        const auto own = explicitSettings(path, request, workspace);
        FileSettings settings{.recipe = own && own->isOwn ? own->recipe : origins->settings,
                              .origins = origins};
        settings.recipe.push = origins->settings.push;
        return {openText(path, layered(request.options, settings.recipe.reading).open, control),
                std::move(settings)};
    }
    if (std::optional<FileSettings> settings = explicitSettings(path, request, workspace))
        return {openUnder(*settings, path, request.options, nullptr, workspace, control),
                std::move(*settings)};

    std::vector<Recipe> recipes;
    for (const QString& name : recipeNames(workspace))
        recipes.push_back(loadRecipe(workspace, name));
    const auto isNamed = [&](const Recipe& recipe) { return matchesName(recipe, path); };
    const auto detected = openAsDetected(path, request.options.open,
                                         std::ranges::count_if(recipes, isNamed) == 1, workspace, control);
    std::optional<HeaderMatcher> header;
    if (detected)
        header.emplace(*detected, request.options.heal.dialect);
    std::erase_if(recipes, [&](const Recipe& recipe) {
        return !isNamed(recipe) && (!header || !header->matches(recipe));
    });

    FileSettings settings;
    if (recipes.size() == 1)
        settings.recipe = std::move(recipes.front());
    else
        std::ranges::transform(recipes, std::back_inserter(settings.ambiguousRecipes), &Recipe::name);
    settings.matchesOnlyByHeader = !settings.recipe.filePatterns.isEmpty() && !isNamed(settings.recipe);
    return {openUnder(settings, path, request.options, detected, workspace, control), std::move(settings)};
}

HealOptions healOptionsFor(const ReadOptions& flags, const FileSettings& settings)
{
    HealOptions options = layered(flags, settings.recipe.reading).heal;
    if (!settings.recipe.columns.empty())
        options.isFeedHeader = [columns = settings.recipe.columns](const std::vector<std::string>& names) {
            const Drift drift = driftBetween(legalColumnNames(names), columns);
            return drift.added.empty() && drift.missing.empty();
        };
    options.headerMayMove = !flags.heal.dialect.headerLine && !settings.isOwn && !settings.origins;
    if (settings.origins) {
        // Every rejected row was meant as data, so none may pass for a line of a report.
        for (const KindInfo& info : kindTable) {
            if (info.category == Category::NonRecord &&
                !KindSet{Kind::BlankLine, Kind::RepeatedHeader}.has(info.kind))
                options.repairsOff.add(info.kind);
        }
        options.repairsOff.add(Kind::ContinuationRow);
        options.dialect.detectsMargins = false;
    }
    return options;
}

QString filePatternOf(const QString& fileName)
{
    static const QRegularExpression special(QStringLiteral(R"([\[*?\\])"));
    static const QRegularExpression numbers(QStringLiteral(R"(\d+([-_.T: ]\d+)*)"));
    QString pattern =
        withMonthsAsNumbers(fileName.endsWith(u".gz", Qt::CaseInsensitive) ? fileName.chopped(3) : fileName);
    pattern.replace(special, QStringLiteral("?"));
    // A name that is all numbers says nothing of its feed.
    const bool hasWord =
        std::ranges::any_of(pattern.left(pattern.lastIndexOf(u'.')), [](QChar c) { return c.isLetter(); });
    return hasWord ? pattern.replace(numbers, QStringLiteral("*")) : pattern;
}

Recipe recipeFrom(const OpenedFile& file)
{
    const Inspection& inspection = file.review.inspection();
    const Origin& origin = inspection.text().origin();
    const Dialect& dialect = inspection.dialect();
    Recipe recipe = file.settings.recipe;
    if (recipe.name.isEmpty())
        recipe.name = defaultTableName(toQt(origin.name));
    if (origin.path != "-" && !matchesName(recipe, origin.path))
        recipe.filePatterns += filePatternOf(toQt(origin.path.filename().string()));
    recipe.columns = columnKeys(dialect);
    recipe.matchesHeader = recipe.matchesHeader && dialect.headerLine != 0;
    recipe.push = withDefaults(toQt(origin.name), {}, recipe);

    // Only what this file shows is pinned. A file without quotes or accents says nothing about the next one.
    recipe.reading = layered({optionsOf(origin), inspection.options()}, {recipe.reading.open});
    recipe.reading.heal.isFeedHeader = nullptr;
    if (!dialect.syntax.terminator.empty())
        recipe.reading.open.terminator = dialect.syntax.terminator;
    DialectChoices& choices = recipe.reading.heal.dialect;
    choices.delimiter = dialect.syntax.delimiter.empty() ? choices.delimiter : dialect.syntax.delimiter;
    choices.quote =
        inspection.summary().usesQuotes || dialect.syntax.quote == 0 ? dialect.syntax.quote : choices.quote;
    if (dialect.syntax.escape != 0 && !dialect.syntax.keepsEscapes)
        choices.escape = dialect.syntax.escape;
    choices.headerLine = dialect.headerLine == 0 ? 0 : choices.headerLine;

    for (const BulkRule& rule : file.review.rules()) {
        const StandingChoice choice{
            rule.kind, rule.column < 0 ? "" : recipe.columns.at(static_cast<std::size_t>(rule.column))};
        if (std::ranges::find(recipe.accepts, choice) == recipe.accepts.end())
            recipe.accepts.push_back(choice);
    }
    return recipe;
}

void adoptRecipe(const OpenedFile& file, const Recipe& recipe, const Workspace& workspace)
{
    const Origin& origin = file.review.inspection().text().origin();
    if (!file.review.inspection().questions().empty())
        throw Error(JobError::OpenQuestion, origin.name);
    saveRecipe(workspace, recipe);
    if (origin.path != "-" && origin.stamp.regular)
        saveFileChoices(workspace, origin.path, FileChoices{.recipe = recipe.name});
}

QStringList growRecipe(const OpenedFile& file, const ColumnPlan& plan, const Workspace& workspace)
{
    const QString& name = file.settings.recipe.name;
    if (!recipeNames(workspace).contains(name))
        return {};
    Recipe recipe = loadRecipe(workspace, name);
    const std::string before = recipeToml(recipe);
    const std::vector<std::string> keys = columnKeys(file.review.dialect());
    auto next = recipe.columns.begin();
    for (const std::string& key : recipe.columns.empty() ? std::vector<std::string>() : keys) {
        const auto known = std::ranges::find(recipe.columns, lowered(key), lowered);
        next = std::next(known != recipe.columns.end() ? known : recipe.columns.insert(next, key));
    }
    for (const LoadColumn& column : plan.columns) {
        if (!column.newType || !column.tableType)
            continue;
        if (ColumnChoice choice = recipe.choiceFor(keys[column.source]); choice.type) {
            choice.type = ColumnType::parse(column.newType->words());
            recipe.choose(keys[column.source], choice);
        }
    }
    if (recipeToml(recipe) == before)
        return {};
    saveRecipe(workspace, recipe);
    return {Messages::tr("Recipe “%1” now has the new columns too.").arg(name)};
}

void saveAnswer(const OpenedFile& file, const Answer& answer, const Workspace& workspace)
{
    const auto answered = [&](Recipe recipe) {
        recipe.reading = layered(optionsOf(answer), recipe.reading);
        return recipe;
    };
    const QString& name = file.settings.recipe.name;
    const bool hasRecipe = recipeNames(workspace).contains(name);
    if (hasRecipe)
        saveRecipe(workspace, answered(loadRecipe(workspace, name)));
    if (!hasRecipe || file.settings.isOwn)
        saveFileChoices(workspace, file.review.inspection().text().origin().path,
                        FileChoices{name, answered(file.settings.recipe)});
}

} // namespace rowmend
