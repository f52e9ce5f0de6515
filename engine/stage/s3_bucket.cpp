#include "engine/stage/s3_bucket.h"

#include "engine/base/ascii.h"
#include "engine/stage/errors.h"
#include "engine/text/errors.h"

#include <QCryptographicHash>
#include <QScopeGuard>
#include <QUrl>
#include <QXmlStreamReader>

namespace rowmend {
namespace {

enum HttpStatus : std::int16_t { Conflict = 409, PreconditionFailed = 412 };

constexpr int mostAttempts = 5;

std::string xmlText(const std::string& xml, QStringView element)
{
    for (QXmlStreamReader reader(QByteArray::fromStdString(xml)); !reader.atEnd();) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == element)
            return reader.readElementText().toStdString();
    }
    return {};
}

std::vector<S3Object> objectsOnPage(const std::string& xml)
{
    std::vector<S3Object> objects;
    for (QXmlStreamReader reader(QByteArray::fromStdString(xml)); !reader.atEnd();) {
        if (reader.readNext() != QXmlStreamReader::StartElement || reader.name() != u"Contents")
            continue;
        std::map<QString, QString> fields;
        while (reader.readNextStartElement()) {
            const QString name = reader.name().toString();
            fields[name] = reader.readElementText(QXmlStreamReader::SkipChildElements);
        }
        objects.push_back({fields[QStringLiteral("Key")].toStdString(), fields[QStringLiteral("ETag")],
                           QDateTime::fromString(fields[QStringLiteral("LastModified")], Qt::ISODateWithMs)});
    }
    return objects;
}

} // namespace

std::optional<S3Url> S3Url::parse(std::string_view url)
{
    constexpr std::string_view scheme = "s3://";
    if (!url.starts_with(scheme))
        return std::nullopt;
    url.remove_prefix(scheme.size());
    const std::string_view bucket = url.substr(0, url.find('/'));
    const auto isLegal = [](char c) {
        return isAscii(c) && (isLetter(c) || isDigit(c) || contains(".-_", c));
    };
    if (bucket.empty() || !std::ranges::all_of(bucket, isLegal))
        return std::nullopt;
    return S3Url{std::string(bucket), std::string(url.substr(std::min(url.size(), bucket.size() + 1)))};
}

S3Bucket::S3Bucket(std::string name, AwsAccess access, Control control, Sizes sizes)
    : m_name(std::move(name)), m_access(std::move(access)), m_control(std::move(control)), m_sizes(sizes)
{
}

HttpRequest S3Bucket::signedRequest(const std::string& method, const std::string& key, const Query& query,
                                    const HttpHeaders& headers, std::string_view body) const
{
    // A bucket name with a dot would not match AWS's certificate, and other stores seldom have bucket hosts.
    const bool bucketInHost = m_access.endpoint.empty() && !contains(m_name, '.');
    const std::string aws = "https://" + (bucketInHost ? m_name + '.' : "") + "s3." + m_access.region +
                            (m_access.region.starts_with("cn-") ? ".amazonaws.com.cn" : ".amazonaws.com");
    const QUrl server(QString::fromStdString(m_access.endpoint.empty() ? aws : m_access.endpoint));
    const std::string host = server.authority().toStdString();
    const std::string path = (bucketInHost ? "/" : '/' + m_name + '/') + percentEncoded(key, "/");
    std::string sorted;
    for (const auto& [name, value] : query)
        sorted.append(sorted.empty() ? "" : "&").append(name).append("=").append(percentEncoded(value));
    const std::string url =
        server.scheme().toStdString() + "://" + host + path + (sorted.empty() ? "" : '?' + sorted);

    HttpRequest request{method, url, headers, body};
    request.headers["host"] = host;
    if (method == "PUT" || method == "POST")
        request.headers["content-type"] = "application/octet-stream";
    // A bucket with Object Lock refuses uploads without Content-MD5.
    if (method == "PUT")
        request.headers["content-md5"] =
            QCryptographicHash::hash(body, QCryptographicHash::Md5).toBase64().toStdString();
    if (const bool startsObject = (method == "PUT" && query.empty()) || query.contains("uploads");
        startsObject && !m_access.kmsKey.empty()) {
        const bool usesS3ManagedKey = m_access.kmsKey == "AES256";
        request.headers["x-amz-server-side-encryption"] = usesS3ManagedKey ? "AES256" : "aws:kms";
        if (!usesS3ManagedKey)
            request.headers["x-amz-server-side-encryption-aws-kms-key-id"] = m_access.kmsKey;
    }
    signRequest(request, path, sorted, m_access, QDateTime::currentDateTimeUtc());
    return request;
}

// Switches to the region that the reply names, and returns whether it did. It switches only once.
bool S3Bucket::followRegion(HttpReply& reply)
{
    const std::string& named = reply.headers["x-amz-bucket-region"];
    const std::string region =
        named.empty() && reply.status / 100 == 4 ? xmlText(reply.body, u"Region") : named;
    const bool isRegion =
        std::ranges::all_of(region, [](char c) { return isLower(c) || isDigit(c) || c == '-'; });
    if (reply.status / 100 == 2 || region.empty() || !isRegion || region == m_access.region ||
        std::exchange(m_hasFollowedRegion, true))
        return false;
    m_access.region = region;
    return true;
}

HttpReply S3Bucket::send(const std::string& method, const std::string& key, const Query& query,
                         const HttpHeaders& headers, std::string_view body)
{
    for (int attempt = 1;; ++attempt) {
        HttpReply reply = m_http.send(signedRequest(method, key, query, headers, body), m_control);
        if (followRegion(reply))
            reply = m_http.send(signedRequest(method, key, query, headers, body), m_control);
        // Completing an upload can fail after its status has been sent.
        if (method == "POST" && reply.status == 200 && contains(reply.body, "<Error>"))
            reply.status = contains(reply.body, "PreconditionFailed") ? PreconditionFailed : 500;
        const bool mayRetry =
            reply.isTransient() || (reply.status == 400 && contains(reply.body, "RequestTimeout"));
        if (!mayRetry || attempt >= (reply.hasTimedOut ? 2 : mostAttempts))
            return reply;
        backOff(attempt - 1, m_control);
    }
}

HttpReply S3Bucket::requireSuccess(HttpReply reply, const std::string& key) const
{
    const std::string url = "s3://" + m_name + '/' + key;
    if (reply.status == 0)
        throw Error(StageError::S3Unreachable, url, reply.body);
    if (reply.status / 100 == 2)
        return reply;
    // Only these two elements are shown, since the rest repeats the request with its session token.
    std::string detail = "HTTP " + std::to_string(reply.status);
    for (const QStringView element : {u"Code", u"Message"}) {
        if (const std::string text = xmlText(reply.body, element); !text.empty())
            detail.append(", ").append(text);
    }
    if (const std::string& region = reply.headers["x-amz-bucket-region"];
        !region.empty() && region != m_access.region)
        detail += ", region " + region;
    throw Error(StageError::S3Refused, url, detail);
}

std::vector<S3Object> S3Bucket::objects(const std::string& prefix, Pages pages)
{
    std::vector<S3Object> found;
    Query query{{"list-type", "2"}, {"prefix", prefix}, {"max-keys", std::to_string(m_sizes.keysPerPage)}};
    do {
        const std::string page = requireSuccess(send("GET", "", query), prefix).body;
        std::ranges::move(objectsOnPage(page), std::back_inserter(found));
        query["continuation-token"] = xmlText(page, u"NextContinuationToken");
    } while (!query["continuation-token"].empty() && pages == Pages::All);
    return found;
}

std::vector<std::string> S3Bucket::list(const std::string& prefix)
{
    std::vector<std::string> keys;
    std::ranges::transform(objects(prefix), std::back_inserter(keys), &S3Object::key);
    return keys;
}

void S3Bucket::remove(const std::string& key)
{
    requireSuccess(send("DELETE", key), key);
}

HttpReply S3Bucket::uploadInPieces(const std::string& key, const File& file)
{
    const std::string id =
        xmlText(requireSuccess(send("POST", key, {{"uploads", ""}}), key).body, u"UploadId");
    // The pieces of an unfinished upload cost money until it is aborted.
    auto abort = qScopeGuard([&] {
        HttpRequest request = signedRequest("DELETE", key, {{"uploadId", id}}, {}, {});
        request.timeLimit =
            m_control.stop.stop_requested() ? std::chrono::milliseconds(700) : std::chrono::seconds(30);
        m_http.send(request, {});
    });
    std::string pieces = "<CompleteMultipartUpload>";
    const std::uint64_t size = file.stamp().size;
    for (ByteOffset at = 0; at < size; at += m_sizes.pieceBytes) {
        m_control.report(Phase::Uploading, at, size);
        const std::string number = std::to_string(1 + (at / m_sizes.pieceBytes));
        HttpReply reply = requireSuccess(send("PUT", key, {{"partNumber", number}, {"uploadId", id}}, {},
                                              file.readAt(at, m_sizes.pieceBytes)),
                                         key);
        pieces.append("<Part><PartNumber>")
            .append(number)
            .append("</PartNumber><ETag>")
            .append(reply.headers["etag"])
            .append("</ETag></Part>");
    }
    HttpReply reply = send("POST", key, {{"uploadId", id}}, {{"if-none-match", "*"}},
                           pieces + "</CompleteMultipartUpload>");
    if (reply.status == 200)
        abort.dismiss();
    return reply;
}

bool S3Bucket::upload(const std::string& key, const File& file)
{
    const std::uint64_t size = file.stamp().size;
    for (int attempt = 1;; ++attempt) {
        // Not every store honours If-None-Match.
        const HttpReply head = send("HEAD", key);
        if (head.status == 0)
            requireSuccess(head, key);
        if (head.status == 200)
            return false;
        m_control.report(Phase::Uploading, 0, size);
        const HttpReply reply = size > m_sizes.pieceBytes
                                    ? uploadInPieces(key, file)
                                    : send("PUT", key, {}, {{"if-none-match", "*"}}, file.readAt(0, size));
        if (reply.status == PreconditionFailed)
            return false;
        // After a race, or a completion whose answer was lost, the upload starts over.
        const bool startsOver = reply.status == Conflict || contains(reply.body, "NoSuchUpload");
        if (!startsOver || attempt == mostAttempts)
            return requireSuccess(reply, key).status != 0;
        backOff(attempt - 1, m_control);
    }
}

File S3Bucket::download(const std::string& key)
{
    File file = File::temporary();
    HttpHeaders headers;
    for (std::uint64_t at = 0, size = 1; at < size;) {
        m_control.report(Phase::Downloading, at, size);
        headers["range"] = "bytes=" + std::to_string(at) + '-' + std::to_string(at + m_sizes.pieceBytes - 1);
        HttpReply reply = send("GET", key, {}, headers);
        if (reply.status == PreconditionFailed)
            throw Error(TextError::SourceChanged, "s3://" + m_name + '/' + key);
        if (at == 0 && contains(reply.body, "<Code>InvalidRange<") && reply.status / 100 == 4)
            break; // The object is empty.
        reply = requireSuccess(std::move(reply), key);
        file.append(reply.body);
        at += reply.body.size();
        const std::string& range = reply.headers["content-range"];
        size = range.empty() || reply.body.empty() ? at : std::stoull(range.substr(range.find('/') + 1));
        headers["if-match"] = reply.headers["etag"];
    }
    return file;
}

bool isS3Address(const std::filesystem::path& path)
{
    return S3Url::parse(path.native()).has_value();
}

std::filesystem::path wholePath(const std::filesystem::path& path)
{
    return isS3Address(path) ? path : std::filesystem::absolute(path).lexically_normal();
}

} // namespace rowmend
