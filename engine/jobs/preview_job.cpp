#include "engine/jobs/preview_job.h"

#include "engine/jobs/recipe_job.h"
#include "engine/jobs/wording.h"
#include "engine/text/file_kind.h"
#include "engine/text/gzip_reader.h"
#include "engine/text/output_file.h"
#include "engine/text/zip_reader.h"
#include "engine/workspace/qt_text.h"

#include <QTemporaryDir>

#include <zip.h>

namespace rowmend {
namespace {

constexpr std::size_t previewedBytes = 512 * kibibyte;

std::vector<std::string> zipMembersOf(const std::filesystem::path& path)
{
    const std::unique_ptr<zip_t, void (*)(zip_t*)> zip(zip_open(path.c_str(), ZIP_RDONLY, nullptr),
                                                       zip_discard);
    std::vector<std::string> members;
    for (zip_uint64_t index = 0; zip; ++index) {
        const char* const name = zip_get_name(zip.get(), index, 0);
        if (name == nullptr)
            break;
        if (const std::string_view member = name; !member.ends_with('/') && !member.starts_with("__MACOSX/"))
            members.emplace_back(member);
    }
    return members;
}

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

ReadingPreview previewReading(const std::filesystem::path& path, const ReadOptions& options,
                              const Control& control)
{
    constexpr Count previewedLines = 100;
    ReadingPreview preview;
    std::optional<StartCopy> start;
    try {
        if (isZip(File::openForReading(path).readAt(0, 4)))
            preview.members = zipMembersOf(path);
        start.emplace(path, options.open.member);
        const auto text = openText(start->path(), {.encoding = options.open.encoding}, control);
        preview.rawText = text->read({0, std::min<ByteOffset>(text->size(), 64 * kibibyte)});
        const Review review(inspectText(text, options.heal, control));
        preview.encoding = text->origin().encoding.encoding;
        preview.dialect = review.dialect();
        preview.ledger = review.summary().ledger;
        preview.isWholeFile = start->isWhole();
        preview.rows = alignedRows(review, 1, previewedLines);
    } catch (const Error& error) {
        const bool namesCopy = start && error.subject() == start->path().native();
        preview.failure =
            failureText(Error(error.problem(), namesCopy ? path.native() : error.subject(), error.detail()));
    }
    return preview;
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
