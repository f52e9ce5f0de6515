#include "engine/warehouse/http.h"

#include "engine/text/ascii.h"

#include <QRandomGenerator>
#include <QUrl>

#include <curl/curl.h>
#include <thread>

namespace rowmend {
namespace {

std::size_t takeBody(char* bytes, std::size_t /*one*/, std::size_t size, void* reply)
{
    static_cast<HttpReply*>(reply)->body.append(bytes, size);
    return size;
}

std::size_t takeHeader(char* bytes, std::size_t /*one*/, std::size_t size, void* reply)
{
    const std::string_view line(bytes, size);
    if (const std::size_t colon = line.find(':'); colon != std::string_view::npos)
        static_cast<HttpReply*>(reply)->headers[lowered(line.substr(0, colon))] =
            trimmed(line.substr(colon + 1));
    return size;
}

int stopsTransfer(void* control, curl_off_t /*toGet*/, curl_off_t /*got*/, curl_off_t /*toSend*/,
                  curl_off_t /*sent*/)
{
    return static_cast<const Control*>(control)->stop.stop_requested() ? 1 : 0;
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
    prepareTransfer(curl, request.url, control);
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_PATH_AS_IS, 1L);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request.method.c_str());
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(curl, CURLOPT_NOBODY, long{request.method == "HEAD"});
    if (request.method == "PUT" || request.method == "POST") {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body.empty() ? "" : request.body.data());
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
    }
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, takeBody);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, takeHeader);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, &reply);

    const CURLcode result = curl_easy_perform(curl);
    control.throwIfStopped();
    if (result != CURLE_OK)
        return {.body = curl_easy_strerror(result)};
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

void prepareTransfer(void* curl, const std::string& url, const Control& control)
{
    curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
    if (isLoopback(url))
        curl_easy_setopt(curl, CURLOPT_NOPROXY, "*");
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 20L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, 60L);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, stopsTransfer);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &control);
}

void sleepFor(std::chrono::milliseconds time, const Control& control)
{
    // In slices: a signal handler asks for the stop, and may not wake a condition variable.
    constexpr std::chrono::milliseconds slice(50);
    for (; time.count() > 0; time -= slice) {
        control.throwIfStopped();
        std::this_thread::sleep_for(std::min(time, slice));
    }
    control.throwIfStopped();
}

void backOff(int attempt, const Control& control)
{
    const int most = 200 << attempt;
    sleepFor(std::chrono::milliseconds(QRandomGenerator::global()->bounded(most / 2, most)), control);
}

} // namespace rowmend
