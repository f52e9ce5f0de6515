#pragma once

#include "engine/base/file.h"
#include "engine/stage/aws_access.h"
#include "engine/text/size_limits.h"

#include <vector>

namespace rowmend {

struct S3Url {
    std::string bucket;
    std::string key;

    static std::optional<S3Url> parse(std::string_view url);
};

struct S3Object {
    std::string key;
    QString etag;
    QDateTime modified;
};

// Accesses one bucket, and retries transient failures with back-off.
class S3Bucket {
public:
    enum class Pages : std::uint8_t { All, First };

    struct Sizes {
        std::size_t pieceBytes = 16 * mebibyte; // A larger file is transferred in pieces of this size.
        int keysPerPage = 1000;
    };

    S3Bucket(std::string name, AwsAccess access, Control control, Sizes sizes);
    S3Bucket(const std::string& name, const S3Settings& settings, const Control& control)
        : S3Bucket(name, findAwsAccess(settings), control, {})
    {
    }

    std::vector<std::string> list(const std::string& prefix);
    std::vector<S3Object> objects(const std::string& prefix, Pages pages = Pages::All);
    void remove(const std::string& key);
    // Returns false if the key exists, and never overwrites it.
    bool upload(const std::string& key, const File& file);
    // Downloads to an unnamed temporary file. Throws if the object changes meanwhile.
    File download(const std::string& key);

private:
    using Query = std::map<std::string, std::string>;

    HttpReply send(const std::string& method, const std::string& key, const Query& query = {},
                   const HttpHeaders& headers = {}, std::string_view body = {});
    HttpRequest signedRequest(const std::string& method, const std::string& key, const Query& query,
                              const HttpHeaders& headers, std::string_view body) const;
    bool followRegion(HttpReply& reply);
    HttpReply requireSuccess(HttpReply reply, const std::string& key) const;
    HttpReply uploadInPieces(const std::string& key, const File& file);

    std::string m_name;
    AwsAccess m_access;
    Control m_control;
    Sizes m_sizes;
    HttpClient m_http;
    bool m_hasFollowedRegion = false;
};

bool isS3Address(const std::filesystem::path& path);

// Returns an S3 address as it is, and any other path as an absolute one.
std::filesystem::path wholePath(const std::filesystem::path& path);

} // namespace rowmend
