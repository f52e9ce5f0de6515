#pragma once

#include "engine/base/qt/http.h"
#include "engine/workspace/destinations.h"

#include <QDateTime>
#include <QJsonObject>

struct evp_pkey_st;

namespace rowmend {

// Holds a user's RSA key. OpenSSL is needed to decrypt it and derive the public key, so it also signs tokens.
class KeyPair {
public:
    KeyPair(const RestAccount& account, std::string passphrase);

    // Returns a JWT for Snowflake's key-pair authentication.
    std::string token(const QDateTime& now) const;

private:
    std::string m_subject;
    std::string m_file;
    std::unique_ptr<evp_pkey_st, void (*)(evp_pkey_st*)> m_key;
};

// The status is 0 if no reply came.
class RestError : public Error {
public:
    RestError(ErrorCode errorCode, std::string label, std::string detail, long status)
        : Error(errorCode, std::move(label), std::move(detail)), m_status(status)
    {
    }

    long status() const { return m_status; }

private:
    long m_status;
};

// Calls Snowflake's REST services. It retries with back-off on 408, 429, 5xx and a lost connection, and
// renews its token once on 401 or 403. Any remaining failure throws a RestError.
class RestClient {
public:
    // `label` names the destination in errors.
    RestClient(const RestAccount& account, std::string passphrase, std::string label, Control control);

    // Throws unless the account accepts the key.
    void test() { send({Host::Account, "GET", "/v2/streaming/hostname"}); }
    // Calls Snowpipe, on the account's host.
    QJsonObject callAccount(const std::string& method, const std::string& path, const QJsonObject& body = {});
    // Calls Snowpipe Streaming, on its ingest host.
    QJsonObject callIngest(const std::string& method, const std::string& path, const QJsonObject& body = {});
    // Does not retry after a lost connection, since the rows may have arrived.
    QJsonObject postRows(const std::string& path, std::string_view ndjson);

private:
    enum class Host : std::uint8_t { Account, Ingest };

    struct Call {
        Host host;
        std::string method;
        std::string path;
        std::string_view body;
        const char* contentType = "application/json";
        bool mayRepeat = true;
    };

    std::string send(const Call& call);
    HttpReply sendOnce(const Call& call);
    void signInToIngest();
    [[noreturn]] void fail(const HttpReply& reply) const;

    KeyPair m_key;
    std::string m_label;
    Control m_control;
    std::string m_accountUrl;
    std::string m_ingestUrl;
    std::string m_accountToken;
    std::string m_ingestToken;
    HttpClient m_http;
};

} // namespace rowmend
