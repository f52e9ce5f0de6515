#pragma once

#include "engine/stage/s3_bucket.h"
#include "engine/text/open/open_text.h"
#include "engine/workspace/workspace.h"

namespace rowmend {

// Uses the access settings of a destination in the same bucket, or else AWS's own variables and files.
S3Bucket bucketAt(const S3Url& url, const Workspace& workspace, const Control& control);
// Returns the objects below the prefix that may be delimited text.
std::vector<S3Object> dataObjectsBelow(const S3Url& url, const Workspace& workspace, const Control& control);

// Works like openText(), but also accepts s3://bucket/key.
std::shared_ptr<const Text> openSource(const std::filesystem::path& path, const OpenOptions& options,
                                       const Workspace& workspace, const Control& control);

// Works like listContents(), but also accepts s3://bucket/key. Of objects, it fetches only those that are
// named like an archive or a workbook.
Contents contentsOf(const std::filesystem::path& path, const Workspace& workspace, const Control& control);

// Returns the sorted URLs of the objects below s3://bucket/prefix/. Any other address is returned as it is.
std::vector<std::filesystem::path> s3FilesAt(const std::string& address, const Workspace& workspace,
                                             const Control& control);

} // namespace rowmend
