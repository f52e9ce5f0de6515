#include "engine/jobs/preview_job.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/dialect/fixed_width/report_layout.h"
#include "engine/dialect/sections.h"
#include "engine/heal/choose_dialect.h"
#include "engine/jobs/recipe_job.h"
#include "engine/stage/s3_bucket.h"
#include "engine/text/lines.h"

namespace rowmend {
namespace {

constexpr std::size_t previewedBytes = 512 * kibibyte;
constexpr Count previewedLines = 100;

// Returns the body up to the last line that a preview heals.
std::string firstRecordsOf(const Text& text, const Dialect& dialect)
{
    const std::string body =
        text.read({dialect.body.offset, std::min(dialect.body.offset + (2 * previewedBytes), text.size())});
    Count linesLeft = 5 * previewedLines;
    std::size_t bytes = 0;
    forEachLine(body, [&](std::string_view line) { bytes += linesLeft-- > 0 ? line.size() : 0; });
    return body.substr(0, bytes);
}

std::vector<QStringList> printedLinesOf(const Text& text, const DialectChoices& choices)
{
    constexpr std::size_t mostPositions = 4000;
    const std::vector<std::string> sample = text.sample();
    const ReportLayout layout(sample, choices);
    std::vector<QStringList> lines;
    forEachLine(sample.front(), [&](std::string_view raw) {
        if (std::ssize(lines) == previewedLines)
            return;
        const PrintedLine line = layout.read(withoutLineEnd(raw)).printed;
        lines.emplace_back();
        for (std::size_t position = 0; position < std::min(line.size(), mostPositions); ++position)
            lines.back() += toQt(line.text({position, position + 1}));
    });
    return lines;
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
        const Address address = splitAddress(path);
        if (address.sheet.empty()) {
            Contents contents = listContents({path}, control);
            preview.members =
                address.member.empty() ? std::move(contents.members) : std::vector<std::string>();
            preview.sheets = std::move(contents.sheets);
        }
        OpenOptions start = options.open;
        // A file's sections are numbered only once all of it has been read.
        if (options.heal.dialect.section.value_or(0) == 0)
            start.mostBytes = previewedBytes;
        const auto opened = openText({path}, start, control);
        preview.rawText = opened->read({0, std::min<ByteOffset>(opened->size(), 64 * kibibyte)});
        preview.encoding = opened->origin().encoding.encoding;
        const auto [text, dialect, questions] = chooseDialect(opened, options.heal, control);
        preview.dialect = dialect;
        preview.cells = text->origin().cells;
        if (preview.cells && address.sheet.empty())
            preview.sheets = preview.cells->sheets;
        if (!opened->origin().cells && (preview.cells || dialect.width() == 1))
            preview.printedLines = printedLinesOf(*opened, options.heal.dialect);
        const std::string records = firstRecordsOf(*text, dialect);
        const ByteOffset end = dialect.body.offset + records.size();
        preview.isWholeFile = !text->origin().isOnlyStart && end == text->size();
        preview.rows = splitRows(records, dialect);
        const std::string& terminator = opened->origin().terminator;
        preview.terminator = terminator.empty() ? dialect.syntax.terminator : terminator;
        preview.sections =
            dialect.section == 0 ? findSections(*text, dialect.syntax, control) : dialect.sections;
        if (onSplit)
            onSplit(preview);

        // The text is not to be cut again.
        Origin origin = text->origin();
        if (origin.cells) {
            origin.cells->uncut.reset();
            origin.cells->possibleWidths.clear();
        }
        const Review review(inspectText(text->slice({0, end}, std::move(origin)),
                                        preview.isWholeFile ? options.heal : pinnedTo(dialect, options.heal),
                                        control));
        preview.dialect = review.dialect();
        preview.ledger = review.summary().ledger;
        const LineNumber first = dialect.section == 0 ? 1 : dialect.sections[dialect.section - 1].begin.line;
        preview.rows = alignedRows(review, first, preview.dialect.body.line - first + previewedLines);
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
