#include "engine/base/qt/http.h"

#include "engine/base/ascii.h"

#include <QRandomGenerator>
#include <QUrl>

#include <condition_variable>
#include <curl/curl.h>
#include <mutex>

namespace rowmend {
namespace {

std::size_t onBody(char* bytes, std::size_t /*one*/, std::size_t size, void* reply)
{
    static_cast<HttpReply*>(reply)->body.append(bytes, size);
    return size;
}

std::size_t onHeader(char* bytes, std::size_t /*one*/, std::size_t size, void* reply)
{
    const std::string_view line(bytes, size);
    if (const std::size_t colon = line.find(':'); colon != std::string_view::npos)
        static_cast<HttpReply*>(reply)->headers[lowered(line.substr(0, colon))] =
            trimmed(line.substr(colon + 1));
    return size;
}

} // namespace

HttpClient::HttpClient() : m_curl(curl_easy_init(), curl_easy_cleanup) {}

HttpReply HttpClient::send(const HttpRequest& request, const Control& control)
{
    CURL* const curl = m_curl.get();
    curl_easy_reset(curl);
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(curl_slist_append(nullptr, "Expect:"),
                                                               curl_slist_free_all);
    for (const auto& [name, value] : request.headers)
        curl_slist_append(headers.get(), std::string(name).append(": ").append(value).c_str());
    HttpReply reply;
    Transfer transfer(curl, request.url, request.timeLimit,
                      control); // NOLINT(misc-const-correctness): libcurl changes it.
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_PATH_AS_IS, 1L);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request.method.c_str());
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(curl, CURLOPT_NOBODY, long{request.method == "HEAD"});
    if (request.method == "PUT" || request.method == "POST") {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body.empty() ? "" : request.body.data());
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
    }
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, onBody);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, onHeader);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, &reply);

    const CURLcode result = curl_easy_perform(curl);
    control.throwIfStopped();
    if (result != CURLE_OK)
        return {.body = curl_easy_strerror(result), .hasTimedOut = result == CURLE_OPERATION_TIMEDOUT};
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
    return reply;
}

std::string percentEncoded(const std::string& text, const char* kept)
{
    return QByteArray::fromStdString(text).toPercentEncoding(kept).toStdString();
}

bool isLoopback(const std::string& url)
{
    const QString host = QUrl(QString::fromStdString(url), QUrl::StrictMode).host();
    return host == u"localhost" || host == u"127.0.0.1" || host == u"::1";
}

bool isConfidential(const std::string& url)
{
    return url.starts_with("https://") || (url.starts_with("http://") && isLoopback(url));
}

int Transfer::onProgress(void* transfer, long /*toGet*/, long got, long /*toSend*/, long sent)
{
    auto& self = *static_cast<Transfer*>(transfer);
    const auto now = std::chrono::steady_clock::now();
    if (std::exchange(self.m_bytes, got + sent) != got + sent)
        self.m_lastActivity = now;
    if (now - self.m_lastActivity > noticeableWait)
        self.m_control.reportWait(Phase::WaitingForServer);
    return self.m_control.stop.stop_requested() ? 1 : 0;
}

Transfer::Transfer(void* curl, const std::string& url, std::chrono::milliseconds timeLimit,
                   const Control& control)
    : m_control(control)
{
    curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
    if (isLoopback(url))
        curl_easy_setopt(curl, CURLOPT_NOPROXY, "*");
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 20L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, 30L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, long{timeLimit.count()});
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, &Transfer::onProgress);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, this);
}

void sleepFor(std::chrono::milliseconds time, const Control& control)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, control.stop, time, [] { return false; });
    control.throwIfStopped();
}

void backOff(int attempt, const Control& control)
{
    const int most = 200 << attempt;
    sleepFor(std::chrono::milliseconds(QRandomGenerator::global()->bounded(most / 2, most)), control);
}

} // namespace rowmend
