#include "engine/snowflake/client/rest_client.h"

#include "engine/base/ascii.h"
#include "engine/snowflake/client/errors.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace rowmend {
namespace {

QJsonObject objectInReply(const std::string& body)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(body)).object();
}

std::string requestBody(const std::string& method, const QJsonObject& body)
{
    return method == "GET" || method == "DELETE"
               ? ""
               : QJsonDocument(body).toJson(QJsonDocument::Compact).toStdString();
}

// Snowflake's documentation shows these replies both as JSON and as bare text.
std::string valueOrText(const std::string& body, QStringView key)
{
    const QJsonValue value = objectInReply(body).value(key);
    return value.isString() ? value.toString().toStdString() : std::string(trimmed(body));
}

bool isDenial(const HttpReply& reply)
{
    return reply.status == 401 || reply.status == 403;
}

std::string asHostName(std::string name)
{
    std::ranges::replace(name, '_', '-');
    return name;
}

} // namespace

RestClient::RestClient(const RestAccount& account, std::string passphrase, std::string label, Control control)
    : m_key(account, std::move(passphrase)), m_label(std::move(label)), m_control(std::move(control)),
      m_accountUrl(account.endpoint.empty()
                       ? "https://" + asHostName(lowered(account.account)) + ".snowflakecomputing.com"
                       : account.endpoint)
{
    if (m_accountUrl.ends_with('/'))
        m_accountUrl.pop_back();
}

QJsonObject RestClient::callAccount(const std::string& method, const std::string& path,
                                    const QJsonObject& body)
{
    return objectInReply(send({Host::Account, method, path, requestBody(method, body)}));
}

QJsonObject RestClient::callIngest(const std::string& method, const std::string& path,
                                   const QJsonObject& body)
{
    return objectInReply(send({Host::Ingest, method, path, requestBody(method, body)}));
}

QJsonObject RestClient::postRows(const std::string& path, std::string_view ndjson)
{
    return objectInReply(send({Host::Ingest, "POST", path, ndjson, "application/x-ndjson", false}));
}

void RestClient::signInToIngest()
{
    static const QRegularExpression hostName(QStringLiteral(R"(\A[A-Za-z0-9.-]+(:\d+)?\z)"));
    static const QRegularExpression token(QStringLiteral(R"(\A[!-~]+\z)"));
    m_accountToken.clear(); // It may be as old as the expired ingest token.
    const std::string host =
        asHostName(valueOrText(send({Host::Account, "GET", "/v2/streaming/hostname"}), u"hostname"));
    m_ingestUrl = (m_accountUrl.starts_with("http://") ? "http://" : "https://") + host;
    if (!hostName.match(QString::fromStdString(host)).hasMatch() || !isConfidential(m_ingestUrl))
        throw RestError(SnowflakeError::RestRefused, m_label, "/v2/streaming/hostname", 200);
    const std::string form = "grant_type=urn:ietf:params:oauth:grant-type:jwt-bearer&scope=" + host;
    const std::string given = valueOrText(
        send({Host::Account, "POST", "/oauth/token", form, "application/x-www-form-urlencoded"}), u"token");
    if (!token.match(QString::fromStdString(given)).hasMatch())
        throw RestError(SnowflakeError::RestRefused, m_label, "/oauth/token", 200);
    m_ingestToken = given;
}

HttpReply RestClient::sendOnce(const Call& call)
{
    const bool ingests = call.host == Host::Ingest;
    if (ingests && m_ingestToken.empty())
        signInToIngest();
    if (!ingests && m_accountToken.empty())
        m_accountToken = m_key.token(QDateTime::currentDateTimeUtc());
    HttpRequest request{call.method,
                        (ingests ? m_ingestUrl : m_accountUrl) + call.path,
                        {{"authorization", "Bearer " + (ingests ? m_ingestToken : m_accountToken)},
                         {"content-type", call.contentType},
                         {"user-agent", "Rowmend/" ROWMEND_VERSION}},
                        call.body};
    if (!ingests)
        request.headers["x-snowflake-authorization-token-type"] = "KEYPAIR_JWT";
    return m_http.send(request, m_control);
}

std::string RestClient::send(const Call& call)
{
    constexpr int mostTries = 6;
    bool renewed = false;
    for (int tries = 1;; ++tries) {
        HttpReply reply = sendOnce(call);
        if (reply.status / 100 == 2)
            return std::move(reply.body);
        if (isDenial(reply) && !std::exchange(renewed, true))
            (call.host == Host::Ingest ? m_ingestToken : m_accountToken).clear();
        else if (reply.isTransient() && tries < mostTries && (reply.status != 0 || call.mayRepeat))
            backOff(tries - 1, m_control);
        else
            fail(reply);
    }
}

void RestClient::fail(const HttpReply& reply) const
{
    QString detail =
        reply.status == 0 ? QString::fromStdString(reply.body) : QStringLiteral("HTTP %1").arg(reply.status);
    const QJsonObject answer = objectInReply(reply.body);
    for (const QStringView key : {u"code", u"message"}) {
        if (const QString text = answer[key].toString(); !text.isEmpty())
            detail += QStringLiteral(", ") + text;
    }
    for (const std::string* const token : {&m_accountToken, &m_ingestToken}) {
        if (!token->empty())
            detail.replace(QString::fromStdString(*token), QStringLiteral("…"));
    }
    const ErrorCode errorCode =
        reply.isTransient() ? SnowflakeError::RestUnreachable : SnowflakeError::RestRefused;
    throw RestError(isDenial(reply) ? SnowflakeError::RestDenied : errorCode, m_label, detail.toStdString(),
                    reply.status);
}

} // namespace rowmend
