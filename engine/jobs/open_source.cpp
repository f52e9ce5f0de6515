#include "engine/jobs/open_source.h"

#include "engine/base/errors.h"
#include "engine/jobs/inspect_job.h"
#include "engine/workspace/destinations.h"

namespace rowmend {

S3Bucket bucketAt(const S3Url& url, const Workspace& workspace, const Control& control)
{
    for (const Destination& destination : loadDestinations(workspace)) {
        if (const auto stage = S3Url::parse(destination.stage); stage && stage->bucket == url.bucket)
            return {url.bucket, destination.s3, control};
    }
    return {url.bucket, {}, control};
}

std::shared_ptr<const Text> openSource(const std::filesystem::path& path, const OpenOptions& options,
                                       const Workspace& workspace, const Control& control)
{
    const auto url = S3Url::parse(path.native());
    if (!url)
        return openText(path, options, control);
    if (url->key.empty() || url->key.ends_with('/'))
        throw Error(SystemError::IsFolder, path);
    return openCopy(bucketAt(*url, workspace, control).download(url->key), path, options, control);
}

std::vector<S3Object> dataObjectsBelow(const S3Url& url, const Workspace& workspace, const Control& control)
{
    std::vector<S3Object> objects = bucketAt(url, workspace, control).objects(url.key);
    std::erase_if(objects, [](const S3Object& object) {
        const std::string name = std::filesystem::path(object.key).filename();
        return name.empty() || name.starts_with('.') || name == "_SUCCESS" || isOtherFormat(name);
    });
    return objects;
}

std::vector<std::filesystem::path> s3FilesAt(const std::string& address, const Workspace& workspace,
                                             const Control& control)
{
    const auto url = S3Url::parse(address);
    if (!url || (!url->key.empty() && !url->key.ends_with('/')))
        return {address};
    std::vector<std::filesystem::path> files;
    for (const S3Object& object : dataObjectsBelow(*url, workspace, control))
        files.emplace_back("s3://" + url->bucket + '/' + object.key);
    if (files.empty())
        throw Error(SystemError::Missing, address);
    return files;
}

} // namespace rowmend
