#pragma once

#include "engine/stage/s3_bucket.h"
#include "engine/text/open_text.h"
#include "engine/workspace/workspace.h"

namespace rowmend {

bool isS3Address(const std::filesystem::path& path);
// Returns an S3 address as it is, and any other path as an absolute one.
std::filesystem::path wholePath(const std::filesystem::path& path);

// It is reached as a destination in the same bucket reaches it, or else by AWS's own variables and files.
S3Bucket bucketAt(const S3Url& url, const Workspace& workspace, const Control& control);
// Those below the prefix that may be delimited text.
std::vector<S3Object> dataObjectsBelow(const S3Url& url, const Workspace& workspace, const Control& control);

// openText(), and for s3://bucket/key too.
std::shared_ptr<const Text> openSource(const std::filesystem::path& path, const OpenOptions& options,
                                       const Workspace& workspace, const Control& control);

// The addresses of the objects below s3://bucket/prefix/, sorted. Any other address is its only file.
std::vector<std::filesystem::path> s3FilesAt(const std::string& address, const Workspace& workspace,
                                             const Control& control);

} // namespace rowmend
