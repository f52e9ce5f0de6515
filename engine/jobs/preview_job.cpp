#include "engine/jobs/preview_job.h"

#include "engine/base/qt/messages.h"
#include "engine/heal/choose_dialect.h"
#include "engine/jobs/recipe_job.h"
#include "engine/stage/s3_bucket.h"
#include "engine/text/file_kind.h"
#include "engine/text/lines.h"
#include "engine/text/zip_reader.h"

namespace rowmend {
namespace {

constexpr std::size_t previewedBytes = 512 * kibibyte;
constexpr Count previewedLines = 100;

// Returns the text up to the last line that a preview heals.
std::string firstLinesOf(const Text& text, const Dialect& dialect)
{
    const std::string all = text.read({0, text.size()});
    Count linesLeft = dialect.body.line - 1 + (5 * previewedLines);
    std::size_t bytes = 0;
    forEachLine(all, [&](std::string_view line) { bytes += linesLeft-- > 0 ? line.size() : 0; });
    return all.substr(0, bytes);
}

std::vector<AlignedRow> splitRows(std::string_view body, const Dialect& dialect)
{
    const FieldParser parser(dialect.syntax);
    std::vector<AlignedRow> rows;
    forEachLine(body, [&](std::string_view line) {
        if (std::ssize(rows) == previewedLines)
            return;
        const LineNumber number = dialect.body.line + std::ssize(rows);
        std::vector<Cell>& cells =
            rows.emplace_back(AlignedRow{.line = number, .pieceFirstLine = number}).records.emplace_back();
        for (std::string& value : parser.values(withoutLineEnd(line)))
            cells.push_back({std::move(value)});
    });
    return rows;
}

// Fixes the dialect, so that the first few lines are parsed like the larger sample that it was detected in.
HealOptions pinnedTo(const Dialect& dialect, HealOptions options)
{
    DialectChoices& choices = options.dialect;
    const DialectChoices found = choicesOf(dialect);
    if (!dialect.syntax.delimiter.empty())
        choices.delimiter = found.delimiter;
    choices.quote = found.quote;
    // An explicit escape character is removed from the values, but a PHP-style one must stay.
    if (!dialect.syntax.keepsEscapes)
        choices.escape = found.escape;
    choices.headerLine = found.headerLine;
    choices.headerLastLine = found.headerLastLine;
    choices.columns = found.columns;
    return options;
}

} // namespace

DialectChoices choicesOf(const Dialect& dialect)
{
    const bool isStacked = dialect.headerDamage == HeaderDamage::Stacked;
    return {.delimiter = dialect.syntax.delimiter,
            .quote = dialect.syntax.quote,
            .escape = dialect.syntax.escape,
            .headerLine = dialect.headerLine,
            .columns = dialect.width(),
            .headerLastLine = isStacked ? std::optional(dialect.lastHeaderLine()) : std::nullopt};
}

ReadingPreview previewReading(const std::filesystem::path& path, const ReadOptions& options,
                              const Control& control,
                              const std::function<void(const ReadingPreview&)>& onSplit)
{
    ReadingPreview preview;
    try {
        if (const File file = File::openForReading(path); isZip(file.readAt(0, 4)))
            preview.members = zipMembers(file);
        OpenOptions start = options.open;
        start.mostBytes = previewedBytes;
        const auto text = openText(path, start, control);
        preview.rawText = text->read({0, std::min<ByteOffset>(text->size(), 64 * kibibyte)});
        preview.encoding = text->origin().encoding.encoding;
        preview.dialect = chooseDialect(*text, text->sample(), options.heal).dialect;
        const std::string first = firstLinesOf(*text, preview.dialect);
        preview.isWholeFile = !text->origin().isOnlyStart && first.size() == text->size();
        preview.rows =
            splitRows(std::string_view(first).substr(preview.dialect.body.offset), preview.dialect);
        const std::string& terminator = text->origin().terminator;
        preview.terminator = terminator.empty() ? preview.dialect.syntax.terminator : terminator;
        if (onSplit)
            onSplit(preview);

        File copy = File::temporary();
        copy.append(first);
        const auto few =
            std::make_shared<const Text>(std::move(copy), ByteRange{0, first.size()}, text->origin());
        const Review review(inspectText(
            few, preview.isWholeFile ? options.heal : pinnedTo(preview.dialect, options.heal), control));
        preview.dialect = review.dialect();
        preview.ledger = review.summary().ledger;
        preview.rows = alignedRows(review, 1, preview.dialect.body.line - 1 + previewedLines);
    } catch (const Error& error) {
        preview.failure = failureText(error);
    }
    return preview;
}

std::optional<FileChoices> ownChoices(const Recipe& settings)
{
    const bool saysNothing = settings.name.isEmpty() && recipeToml(settings) == recipeToml({});
    return saysNothing ? std::nullopt : std::optional(FileChoices{settings.name, settings});
}

FileSettings settingsFromStart(const std::filesystem::path& path, const Workspace& workspace,
                               const Control& control)
{
    try {
        if (const auto choices = loadFileChoices(workspace, path)) {
            if (choices->settings)
                return {.recipe = *choices->settings, .isOwn = true};
            return choices->recipe.isEmpty() ? FileSettings()
                                             : FileSettings{loadRecipe(workspace, choices->recipe)};
        }
        const ReadRequest start{.options = {.open = {.mostBytes = previewedBytes}}};
        return isS3Address(path) ? FileSettings()
                                 : openWithSettings(path, start, workspace, control).settings;
    } catch (const Error&) {
        return {}; // The preview says what is wrong with the file.
    }
}

} // namespace rowmend
