#include "engine/stage/aws_access.h"

#include "engine/stage/errors.h"

#include <QDir>
#include <QMessageAuthenticationCode>
#include <QSettings>
#include <QUrl>

namespace rowmend {
namespace {

std::string firstNonEmpty(std::initializer_list<std::string> values)
{
    const auto* const found =
        std::ranges::find_if(values, [](const std::string& each) { return !each.empty(); });
    return found == values.end() ? "" : *found;
}

std::string environmentValue(const char* name)
{
    return qgetenv(name).toStdString();
}

std::string awsProfileValue(const std::string& profile, const char* key)
{
    const auto read = [&](const char* variable, const char* usual, const std::string& section) {
        const QSettings file(qEnvironmentVariable(variable, QDir::homePath() + QLatin1String(usual)),
                             QSettings::IniFormat);
        return file.value(QString::fromStdString(section + '/' + key)).toString().toStdString();
    };
    return firstNonEmpty(
        {read("AWS_SHARED_CREDENTIALS_FILE", "/.aws/credentials", profile),
         read("AWS_CONFIG_FILE", "/.aws/config", profile == "default" ? profile : "profile " + profile)});
}

std::string sha256Hex(std::string_view bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString();
}

} // namespace

AwsAccess findAwsAccess(const S3Settings& settings)
{
    const std::string profile = firstNonEmpty({settings.profile, environmentValue("AWS_PROFILE"), "default"});
    AwsAccess access{environmentValue("AWS_ACCESS_KEY_ID"), environmentValue("AWS_SECRET_ACCESS_KEY"),
                     environmentValue("AWS_SESSION_TOKEN")};
    if (access.keyId.empty() || !settings.profile.empty())
        access = {awsProfileValue(profile, "aws_access_key_id"),
                  awsProfileValue(profile, "aws_secret_access_key"),
                  awsProfileValue(profile, "aws_session_token")};
    if (access.keyId.empty() || access.secret.empty())
        throw Error(StageError::NoAwsKeys, profile);
    access.region = firstNonEmpty({settings.region, environmentValue("AWS_REGION"),
                                   environmentValue("AWS_DEFAULT_REGION"), awsProfileValue(profile, "region"),
                                   "us-east-1"});
    access.endpoint =
        firstNonEmpty({settings.endpoint, environmentValue("AWS_ENDPOINT_URL_S3"),
                       environmentValue("AWS_ENDPOINT_URL"), awsProfileValue(profile, "endpoint_url")});
    if (!access.endpoint.empty() && !isConfidential(access.endpoint) && !settings.allowsHttp)
        throw Error(
            StageError::PlainHttp,
            QUrl(QString::fromStdString(access.endpoint)).toString(QUrl::RemoveUserInfo).toStdString());
    access.kmsKey = settings.kmsKey;
    return access;
}

void signRequest(HttpRequest& request, const std::string& path, const std::string& query,
                 const AwsAccess& access, const QDateTime& now)
{
    const std::string time = now.toUTC().toString(u"yyyyMMdd'T'HHmmss'Z'").toStdString();
    const std::string bodyHash = sha256Hex(request.body);
    request.headers["x-amz-date"] = time;
    request.headers["x-amz-content-sha256"] = bodyHash;
    if (!access.sessionToken.empty())
        request.headers["x-amz-security-token"] = access.sessionToken;

    std::string canonical = request.method + '\n' + path + '\n' + query + '\n';
    std::string names;
    for (const auto& [name, value] : request.headers) {
        canonical.append(name).append(":").append(value) += '\n';
        names.append(names.empty() ? "" : ";").append(name);
    }
    canonical += '\n' + names + '\n' + bodyHash;
    const std::string day = time.substr(0, 8);
    const std::string scope = day + '/' + access.region + "/s3/aws4_request";
    const std::string toSign = "AWS4-HMAC-SHA256\n" + time + '\n' + scope + '\n' + sha256Hex(canonical);
    QByteArray key = QByteArray::fromStdString("AWS4" + access.secret);
    for (const std::string& step :
         std::initializer_list<std::string>{day, access.region, "s3", "aws4_request", toSign})
        key = QMessageAuthenticationCode::hash(QByteArray::fromStdString(step), key,
                                               QCryptographicHash::Sha256);
    request.headers["authorization"] = "AWS4-HMAC-SHA256 Credential=" + access.keyId + '/' + scope +
                                       ",SignedHeaders=" + names + ",Signature=" + key.toHex().toStdString();
}

} // namespace rowmend
