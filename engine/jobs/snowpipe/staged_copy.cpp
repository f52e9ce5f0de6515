#include "engine/jobs/snowpipe/staged_copy.h"

#include "engine/jobs/inspect_job.h"
#include "engine/jobs/open_source.h"
#include "engine/text/fingerprint.h"
#include "engine/text/output_file.h"
#include "engine/workspace/qt_text.h"

#include <QDir>

namespace rowmend {
namespace {

void downloadStaged(const StagedFile& file, const std::string& location, const std::filesystem::path& path,
                    const Link& link, const Workspace& workspace, const Control& control)
{
    const auto url = S3Url::parse(file.name);
    if (!url) {
        const SnowflakeDialect& sql = link.requireSnowflake();
        sql.connection().run({"GET " + sql.location(location) + ' ' +
                              sql.literal("file://" + path.parent_path().string() + '/')});
        return;
    }
    const File object = bucketAt(*url, workspace, control).download(url->key);
    OutputFile copy(path);
    for (ByteOffset at = 0; at < object.stamp().size; at += mebibyte)
        copy.write(object.readAt(at, mebibyte));
    copy.commit();
}

} // namespace

std::filesystem::path fetchStagedFile(const StagedFile& file, const std::string& location,
                                      const TablePlace& table, const Link& link, const Workspace& workspace,
                                      const Control& control)
{
    const std::filesystem::path folder =
        toPath(workspace.folder()) / "fetched" /
        digestOfAll({file.name, storedTime(file.modified).toStdString()}, 12);
    std::filesystem::path path = folder / std::filesystem::path(file.name).filename();
    prepareForWriting(workspace);
    QDir().mkpath(toQt(folder.string()));
    downloadStaged(file, location, path, link, workspace, control);

    const OpenedFile opened = inspectFile(path, {}, workspace, control);
    Recipe settings = opened.setup.recipe;
    settings.push.destination = table.destination;
    settings.push.table = table.table;
    settings.push.mode = LoadMode::Append;
    // The pipe would have loaded a file without a header by place.
    const WarehouseTable target = link.requireSnowflake().find(table.table.toStdString());
    const std::vector<std::string> keys = columnKeys(opened.review.dialect());
    const bool loadsByPlace = opened.review.dialect().headerLine == 0 && settings.choices.empty() &&
                              keys.size() <= target.columns.size();
    for (std::size_t column = 0; loadsByPlace && column < keys.size(); ++column)
        settings.choose(keys[column], {.loadAs = target.columns[column].name});
    saveFileChoices(workspace, path, FileChoices{settings.name, settings});
    return path;
}

} // namespace rowmend
