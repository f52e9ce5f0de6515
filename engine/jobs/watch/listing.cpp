#include "engine/jobs/watch/listing.h"

#include "engine/base/ascii.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/inspect_job.h"
#include "engine/jobs/open_source.h"
#include "engine/stage/parts.h"

#include <QDir>

#include <sys/stat.h>

namespace rowmend {
namespace {

bool isDraftName(const std::filesystem::path& path)
{
    constexpr std::array endings{".tmp",       ".temp",       ".part",     ".partial",
                                 ".filepart",  ".crdownload", ".download", ".inprogress",
                                 "._copying_", ".swp",        "~"};
    return std::ranges::any_of(endings, [name = lowered(path.filename().string())](const char* ending) {
        return name.ends_with(ending);
    });
}

} // namespace

std::optional<Listed> listLocalFile(const std::filesystem::path& path)
{
    const auto stamp = stampOfSource(path);
    if (!stamp)
        return std::nullopt;
    // The stamp leaves out ctime, which a backup or chmod changes too.
    return Listed{path, QStringLiteral("%1:%2:%3").arg(stamp->inode).arg(stamp->size).arg(stamp->modified),
                  QDateTime::fromMSecsSinceEpoch(stamp->modified / 1'000'000, Qt::UTC)};
}

PlaceListing listPlace(const QString& place, const Workspace& workspace, const Control& control)
{
    std::vector<Listed> files;
    FolderContents contents;
    if (const auto url = S3Url::parse(place.toStdString())) {
        for (const S3Object& object : dataObjectsBelow(*url, workspace, control))
            files.push_back({"s3://" + url->bucket + '/' + object.key, object.etag, object.modified});
    } else {
        contents = dataFilesIn(toPath(place), control);
        const std::string own = toPath(workspace.folder() + u'/');
        for (const std::filesystem::path& path : contents.files) {
            const bool isOurs =
                path.native().starts_with(own) && !(place + u'/').startsWith(workspace.folder() + u'/');
            if (const auto file = isOurs ? std::nullopt : listLocalFile(path))
                files.push_back(*file);
        }
    }
    std::erase_if(files, [](const Listed& file) { return isDraftName(file.path) || isPartName(file.path); });
    std::ranges::stable_sort(files, {}, &Listed::modified);
    return {std::move(files), std::move(contents.failures)};
}

std::set<std::filesystem::path> filesBeingWritten()
{
    namespace fs = std::filesystem;
    std::set<fs::path> files;
    std::error_code gone;
    for (fs::directory_iterator process("/proc", gone), end; process != end; process.increment(gone)) {
        if (!isDigit(process->path().filename().native().front()))
            continue;
        for (fs::directory_iterator open(process->path() / "fd", gone); open != end; open.increment(gone)) {
            // The link's own mode tells how the file was opened.
            if (struct stat link{};
                ::lstat(open->path().c_str(), &link) == 0 && (link.st_mode & S_IWUSR) != 0)
                files.insert(fs::read_symlink(open->path(), gone));
        }
    }
    return files;
}

QString placeNamed(const QString& text)
{
    if (!isS3Address(toPath(text)))
        return QDir::cleanPath(
            QDir(text.startsWith(u"~/") ? QDir::homePath() + text.mid(1) : text).absolutePath());
    return text.endsWith(u'/') ? text : text + u'/';
}

} // namespace rowmend
