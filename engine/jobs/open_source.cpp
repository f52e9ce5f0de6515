#include "engine/jobs/open_source.h"

#include "engine/jobs/inspect_job.h"
#include "engine/stage/s3_bucket.h"
#include "engine/workspace/destinations.h"

namespace rowmend {
namespace {

S3Bucket bucketAt(const S3Url& url, const Workspace& workspace, const Control& control)
{
    for (const Destination& destination : loadDestinations(workspace)) {
        if (const auto stage = S3Url::parse(destination.stage); stage && stage->bucket == url.bucket)
            return {url.bucket, destination.s3, control};
    }
    return {url.bucket, {}, control};
}

} // namespace

bool isS3Address(const std::filesystem::path& path)
{
    return S3Url::parse(path.native()).has_value();
}

std::shared_ptr<const Text> openSource(const std::filesystem::path& path, const OpenOptions& options,
                                       const Workspace& workspace, const Control& control)
{
    const auto url = S3Url::parse(path.native());
    if (!url)
        return openText(path, options, control);
    if (url->key.empty() || url->key.ends_with('/'))
        throw Error(Problem::IsFolder, path);
    return openCopy(bucketAt(*url, workspace, control).download(url->key), path, options, control);
}

std::vector<std::filesystem::path> s3FilesAt(const std::string& address, const Workspace& workspace,
                                             const Control& control)
{
    const auto url = S3Url::parse(address);
    if (!url || (!url->key.empty() && !url->key.ends_with('/')))
        return {address};
    std::vector<std::filesystem::path> files;
    for (const std::string& key : bucketAt(*url, workspace, control).list(url->key)) {
        const std::string name = std::filesystem::path(key).filename();
        if (!name.empty() && !name.starts_with('.') && name != "_SUCCESS" && !isOtherFormat(name))
            files.emplace_back("s3://" + url->bucket + '/' + key);
    }
    if (files.empty())
        throw Error(Problem::Missing, address);
    return files;
}

} // namespace rowmend
