#pragma once

#include "engine/warehouse/http.h"
#include "engine/warehouse/snowflake/key_pair.h"

#include <QJsonObject>

namespace rowmend {

// Its status is 0 where no answer came.
class RestError : public Error {
public:
    RestError(Problem problem, std::string label, std::string said, long status)
        : Error(problem, std::move(label), std::move(said)), m_status(status)
    {
    }

    long status() const { return m_status; }

private:
    long m_status;
};

// Snowflake's REST services. It backs off and tries again on 408, 429, 5xx and a lost connection, and renews
// its token once on 401 or 403. What still fails throws a RestError.
class RestClient {
public:
    // `label` names the destination in errors.
    RestClient(const RestAccount& account, std::string passphrase, std::string label, Control control);

    // Throws unless the account accepts the key.
    void test() { send({Host::Account, "GET", "/v2/streaming/hostname"}); }
    // Snowpipe, at the account's host.
    QJsonObject callAccount(const std::string& method, const std::string& path, const QJsonObject& body = {});
    // Snowpipe Streaming, at its own.
    QJsonObject callIngest(const std::string& method, const std::string& path, const QJsonObject& body = {});
    // Not tried again once the connection is lost, since the rows may have arrived.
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
