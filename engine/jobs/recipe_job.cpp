#include "engine/jobs/recipe_job.h"

#include "engine/base/ascii.h"
#include "engine/base/error.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/configure_load.h"
#include "engine/delivery/delivery_plan.h"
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
bool matchesPattern(const Recipe& recipe, const std::string& name)
{
    return std::ranges::any_of(recipe.filePatterns, [&](const QString& pattern) {
        const auto matches = [&](const std::string& each) {
            return ::fnmatch(toPath(pattern).c_str(), each.c_str(), FNM_CASEFOLD) == 0;
        };
        return matches(name) || matches(withoutCompression(name));
    });
}

// Returns the name that a recipe's patterns are for: a member's own, and for a sheet its workbook's.
std::string feedNameOf(const Address& address)
{
    return (address.member.empty() ? address.file : fs::path(address.member)).filename();
}

// A recipe that names a member has its archive's name in its patterns.
bool matchesName(const Recipe& recipe, const Address& address)
{
    const bool namesMember = !address.member.empty() && recipe.reading.open.member == address.member;
    return address.file != "-" &&
           matchesPattern(recipe, namesMember ? address.file.filename().native() : feedNameOf(address));
}

std::vector<Recipe> allRecipes(const Workspace& workspace)
{
    std::vector<Recipe> recipes;
    for (const QString& name : recipeNames(workspace))
        recipes.push_back(loadRecipe(workspace, name));
    return recipes;
}

// Matches a file's header against recipes' columns, and reads the file as little as possible.
class HeaderMatcher {
public:
    HeaderMatcher(std::shared_ptr<const Text> text, const DialectChoices& flags, const Control& control)
        : m_text(std::move(text)), m_flags(flags), m_control(control)
    {
    }

    bool matches(const Recipe& recipe)
    {
        if (!recipe.matchesHeader || recipe.columns.empty())
            return false;
        if (!m_detected) {
            m_detected = chooseDialect(m_text, {.dialect = m_flags}, m_control).dialect;
            m_top = lowered(m_text->read({0, std::min<ByteOffset>(m_text->size(), 256 * kibibyte)}));
        }
        if (hasColumns(*m_detected, recipe))
            return true;
        // The recipe may exist because detection misreads its feed, so its own dialect is tried too.
        const auto isAtTop = [&](const std::string& column) { return contains(m_top, lowered(column)); };
        if (2 * std::ranges::count_if(recipe.columns, isAtTop) <= std::ssize(recipe.columns))
            return false;
        try {
            const HealOptions options = healOptionsFor({.heal = {.dialect = m_flags}}, {recipe});
            return hasColumns(chooseDialect(m_text, options, m_control).dialect, recipe);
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

    std::shared_ptr<const Text> m_text;
    const DialectChoices& m_flags;
    const Control& m_control;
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

// With `recipeMayHelp`, returns null if only a recipe's member, encoding or widths could open the file.
std::shared_ptr<const Text> openAsDetected(const fs::path& path, const OpenOptions& options,
                                           bool recipeMayHelp, const Workspace& workspace,
                                           const Control& control)
{
    try {
        return openSource(path, options, workspace, control);
    } catch (const Error& error) {
        constexpr auto curable = std::to_array<ErrorCode>(
            {TextError::SeveralMembers, TextError::Binary, TextError::Ebcdic, TextError::RecordTooLarge});
        if (!recipeMayHelp || std::ranges::count(curable, error.errorCode()) == 0)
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
    const auto isOpenedOtherwise = [&](const Origin& origin) {
        const bool sheetDiffers = origin.cells && !origin.cells->sheet.empty() &&
                                  !origin.cells->isSheetChosen && !wanted.sheet.empty();
        return wanted.terminator.value_or(origin.terminator) != origin.terminator || sheetDiffers ||
               (!origin.cells && wanted.widths != origin.options.widths);
    };
    const bool differs = detected && isOpenedOtherwise(detected->origin());
    if ((wanted.member != flags.open.member || differs) && !isPipe)
        detected = nullptr;
    if (!detected && recipeEncodes && !isPipe) {
        OpenOptions undeclared = wanted;
        undeclared.encoding.clear();
        detected = openAsDetected(path, undeclared, true, workspace, control);
    }
    if (detected && !(differs && isPipe) && (!recipeEncodes || isPlainlyUnicode(*detected)))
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
        return {openText({path}, layered(request.options, settings.recipe.reading).open, control),
                std::move(settings)};
    }
    if (std::optional<FileSettings> settings = explicitSettings(path, request, workspace))
        return {openUnder(*settings, path, request.options, nullptr, workspace, control),
                std::move(*settings)};

    const Address address = splitAddress(path);
    const std::string& sheet = address.sheet.empty() ? request.options.open.sheet : address.sheet;
    std::vector<Recipe> recipes = allRecipes(workspace);
    const auto isNamed = [&](const Recipe& recipe) {
        const std::string& own = recipe.reading.open.sheet;
        return matchesName(recipe, address) &&
               (own.empty() || sheet.empty() || equalIgnoringCase(own, sheet));
    };
    // The sheets of one workbook often share a header.
    const auto namesSheet = [&](const Recipe& recipe) {
        return !sheet.empty() && !recipe.reading.open.sheet.empty() && isNamed(recipe);
    };
    if (std::ranges::any_of(recipes, namesSheet))
        std::erase_if(recipes, std::not_fn(isNamed));
    const auto detected = openAsDetected(path, request.options.open,
                                         std::ranges::count_if(recipes, isNamed) == 1, workspace, control);
    std::optional<HeaderMatcher> header;
    if (detected)
        header.emplace(detected, request.options.heal.dialect, control);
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

std::vector<Recipe> recipesByName(const fs::path& path, const ReadRequest& request,
                                  const Workspace& workspace)
{
    if (const std::optional<FileSettings> settings = explicitSettings(path, request, workspace))
        return {settings->recipe};
    std::vector<Recipe> recipes = allRecipes(workspace);
    std::erase_if(recipes, [address = splitAddress(path)](const Recipe& recipe) {
        return !matchesName(recipe, address);
    });
    return recipes;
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

void pinSyntax(ReadOptions& reading, const Inspection& inspection)
{
    const Syntax& syntax = inspection.dialect().syntax;
    if (!syntax.terminator.empty())
        reading.open.terminator = syntax.terminator;
    DialectChoices& choices = reading.heal.dialect;
    choices.delimiter = syntax.delimiter.empty() ? choices.delimiter : syntax.delimiter;
    choices.quote = inspection.summary().usesQuotes || syntax.quote == 0 ? syntax.quote : choices.quote;
    if (syntax.escape != 0 && !syntax.keepsEscapes)
        choices.escape = syntax.escape;
}

QString filePatternOf(const QString& fileName)
{
    static const QRegularExpression special(QStringLiteral(R"([\[*?\\])"));
    static const QRegularExpression numbers(QStringLiteral(R"(\d+([-_.T: ]\d+)*)"));
    QString pattern = withMonthsAsNumbers(toQt(withoutCompression(fileName.toStdString())));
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
    const QString name = nameForTableOf(file.review);
    if (recipe.name.isEmpty())
        recipe.name = defaultTableName(name);
    const Address address = origin.path == origin.file ? Address{origin.file} : splitAddress(origin.path);
    if (origin.path != "-" && !matchesName(recipe, address))
        recipe.filePatterns += filePatternOf(toQt(feedNameOf(address)));
    recipe.columns = columnKeys(dialect);
    recipe.matchesHeader = recipe.matchesHeader && dialect.headerLine != 0;
    recipe.push = withDefaults(name, {}, recipe);

    // Only what this file shows is pinned. A file without quotes or accents says nothing about the next one.
    recipe.reading = layered({origin.options, inspection.options()}, {recipe.reading.open});
    recipe.reading.heal.isFeedHeader = nullptr;
    if (!address.sheet.empty())
        recipe.reading.open.sheet = address.sheet;
    DialectChoices& choices = recipe.reading.heal.dialect;
    if (!origin.cells)
        pinSyntax(recipe.reading, inspection);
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
