#pragma once

#include "engine/text/open_text.h"
#include "engine/workspace/workspace.h"

namespace rowmend {

bool isS3Address(const std::filesystem::path& path);

// openText(), and for s3://bucket/key too. The store is reached as a destination in the same bucket reaches
// it, or else by AWS's own variables and files.
std::shared_ptr<const Text> openSource(const std::filesystem::path& path, const OpenOptions& options,
                                       const Workspace& workspace, const Control& control);

// The addresses of the objects below s3://bucket/prefix/, sorted. Any other address is its only file.
std::vector<std::filesystem::path> s3FilesAt(const std::string& address, const Workspace& workspace,
                                             const Control& control);

} // namespace rowmend
