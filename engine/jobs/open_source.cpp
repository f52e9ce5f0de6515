#include "engine/jobs/open_source.h"

#include "engine/base/ascii.h"
#include "engine/base/errors.h"
#include "engine/stage/errors.h"
#include "engine/text/open/file_kind.h"
#include "engine/workspace/destinations.h"

namespace rowmend {
namespace {

InputSource objectSource(const std::filesystem::path& path, const Address& address,
                         const Workspace& workspace, const Control& control)
{
    return {path, address, [url = *S3Url::parse(address.file.native()), &workspace, &control] {
                return bucketAt(url, workspace, control).download(url.key);
            }};
}

} // namespace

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
        return openText({path}, options, control);
    if (url->key.empty() || url->key.ends_with('/'))
        throw Error(SystemError::IsFolder, path);
    const Address address = splitAddress(path);
    try {
        return openText(objectSource(path, address, workspace, control), options, control);
    } catch (const Error& error) {
        // A prefix may be named like an archive, and a key may end in brackets.
        if (address.file == path || error.errorCode() != StageError::S3Refused)
            throw;
        return openText(objectSource(path, {path}, workspace, control), options, control);
    }
}

Contents contentsOf(const std::filesystem::path& path, const Workspace& workspace, const Control& control)
{
    if (!isS3Address(path))
        return listContents({path}, control);
    if (!hasArchiveExtension(path) && !hasWorkbookExtension(path))
        return {};
    return listContents(objectSource(path, splitAddress(path), workspace, control), control);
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
