#pragma once

#include "engine/base/qt/http.h"

#include <QDateTime>

namespace rowmend {

// Holds a destination's S3 settings. An empty region, endpoint or profile comes from AWS's configuration.
struct S3Settings {
    std::string region;
    std::string endpoint;
    std::string profile;
    std::string kmsKey; // This KMS key encrypts uploads. "AES256" selects S3-managed keys.
    bool allowsHttp = false;
};

struct AwsAccess {
    std::string keyId;
    std::string secret;
    std::string sessionToken;
    std::string region;
    std::string endpoint; // It is empty for AWS itself.
    std::string kmsKey;
};

// Never asks a metadata service. Throws if no keys are found, or the endpoint is unencrypted and not allowed.
AwsAccess findAwsAccess(const S3Settings& settings);

// Signs with Signature Version 4, which Debian 12's libcurl gets wrong for uploads and queries. `path` and
// `query` must be as sent, with the query sorted, and the headers must include the host.
void signRequest(HttpRequest& request, const std::string& path, const std::string& query,
                 const AwsAccess& access, const QDateTime& now);

} // namespace rowmend
