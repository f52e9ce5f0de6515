#include "engine/jobs/preview_job.h"

#include "engine/heal/choose_dialect.h"
#include "engine/jobs/recipe_job.h"
#include "engine/jobs/wording/wording.h"
#include "engine/text/file_kind.h"
#include "engine/text/gzip_reader.h"
#include "engine/text/lines.h"
#include "engine/text/output_file.h"
#include "engine/text/zip_reader.h"
#include "engine/workspace/qt_text.h"

#include <QTemporaryDir>

namespace rowmend {
namespace {

constexpr std::size_t previewedBytes = 512 * kibibyte;
constexpr Count previewedLines = 100;

// At least `previewedBytes` of it, where it has as many.
std::string unpackedStart(const File& file, const std::string& member)
{
    struct Enough : std::exception {};
    std::string start = file.readAt(0, previewedBytes);
    const bool zipped = isZip(start);
    if (!zipped && !isGzip(start))
        return start;
    start.clear();
    const auto take = [&](std::string_view bytes, std::uint64_t) {
        if (start.append(bytes).size() >= previewedBytes)
            throw Enough();
    };
    try {
        if (zipped)
            unzipMember(file, member, take);
        else if (inflateFile(file, take).ending == GzipEnding::Corrupt)
            return file.readAt(0, previewedBytes); // Opening it says what is wrong.
    } catch (const Enough&) {
        start.resize(previewedBytes);
    }
    return start;
}

// Up to the last line that is healed for a preview.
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

// So that a few lines are read as the many were from which the dialect was detected.
HealOptions pinnedTo(const Dialect& dialect, HealOptions options)
{
    DialectChoices& choices = options.dialect;
    const DialectChoices found = choicesOf(dialect);
    if (!dialect.syntax.delimiter.empty())
        choices.delimiter = found.delimiter;
    choices.quote = found.quote;
    // An escape that is chosen is taken out of the values, where one of PHP's would stay.
    if (!dialect.syntax.keepsEscapes)
        choices.escape = found.escape;
    choices.headerLine = found.headerLine;
    choices.headerLastLine = found.headerLastLine;
    choices.columns = found.columns;
    return options;
}

// The start of a file under the file's own name, in a private folder that goes with it.
class StartCopy {
public:
    StartCopy(const std::filesystem::path& source, const std::string& member)
        : m_path(toPath(m_folder.path()) / source.filename())
    {
        if (!m_folder.isValid())
            throw Error(Problem::Unwritable, std::filesystem::temp_directory_path(),
                        m_folder.errorString().toStdString());
        std::string start = unpackedStart(File::openForReading(source), member);
        m_isWhole = start.size() < previewedBytes;
        const std::size_t lastLineEnd = start.find_last_of("\r\n");
        if (!m_isWhole && lastLineEnd != std::string::npos && !isGzip(start) &&
            guessWideEncoding(start).empty())
            start.resize(lastLineEnd + 1);
        OutputFile copy(m_path);
        copy.write(start);
        copy.commit();
    }

    const std::filesystem::path& path() const { return m_path; }
    bool isWhole() const { return m_isWhole; }

private:
    QTemporaryDir m_folder;
    std::filesystem::path m_path;
    bool m_isWhole = false;
};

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
    std::optional<StartCopy> start;
    try {
        if (const File file = File::openForReading(path); isZip(file.readAt(0, 4)))
            preview.members = zipMembers(file);
        start.emplace(path, options.open.member);
        const auto text =
            openText(start->path(),
                     {.encoding = options.open.encoding, .terminator = options.open.terminator}, control);
        preview.rawText = text->read({0, std::min<ByteOffset>(text->size(), 64 * kibibyte)});
        preview.encoding = text->origin().encoding.encoding;
        preview.dialect = chooseDialect(*text, text->sample(), options.heal).dialect;
        const std::string first = firstLinesOf(*text, preview.dialect);
        preview.isWholeFile = start->isWhole() && first.size() == text->size();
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
        const bool namesCopy = start && error.subject() == start->path().native();
        preview.failure =
            failureText(Error(error.problem(), namesCopy ? path.native() : error.subject(), error.detail()));
    }
    return preview;
}

std::optional<FileChoices> ownChoices(const Recipe& settings)
{
    const bool saysNothing = settings.name.isEmpty() && recipeToml(settings) == recipeToml({});
    return saysNothing ? std::nullopt : std::optional(FileChoices{settings.name, settings});
}

Setup setupFromStart(const std::filesystem::path& path, const Workspace& workspace, const Control& control)
{
    try {
        if (const auto choices = loadFileChoices(workspace, path)) {
            if (choices->settings)
                return {.recipe = *choices->settings, .isOwn = true};
            return choices->recipe.isEmpty() ? Setup() : Setup{loadRecipe(workspace, choices->recipe)};
        }
        return openWithSetup(StartCopy(path, {}).path(), {}, workspace, control).setup;
    } catch (const Error&) {
        return {}; // The preview says what is wrong with the file.
    }
}

} // namespace rowmend
