#pragma once

#include "engine/warehouse/http.h"

#include <QDateTime>

namespace rowmend {

// What a destination says of its store. What is empty comes from AWS's own variables and files.
struct S3Settings {
    std::string region;
    std::string endpoint;
    std::string profile;
    std::string kmsKey; // The key that uploads are encrypted with, or AES256 for S3's own.
    bool allowsHttp = false;
};

struct AwsAccess {
    std::string keyId;
    std::string secret;
    std::string sessionToken;
    std::string region;
    std::string endpoint; // Empty for AWS itself.
    std::string kmsKey;
};

// Never asks a metadata service. Throws where no keys are found, or the endpoint is not encrypted.
AwsAccess findAwsAccess(const S3Settings& settings);

// Signature Version 4, which the libcurl of Debian 12 gets wrong for uploads and queries. `path` and `query`
// are as they are sent, the query sorted; the headers must hold the host.
void signRequest(HttpRequest& request, const std::string& path, const std::string& query,
                 const AwsAccess& access, const QDateTime& now);

} // namespace rowmend
