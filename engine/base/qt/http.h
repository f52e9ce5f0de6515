#pragma once

#include "engine/base/control.h"

#include <chrono>
#include <map>
#include <memory>
#include <string>

namespace rowmend {

using HttpHeaders = std::map<std::string, std::string>; // The names are in lower case.

struct HttpRequest {
    std::string method;
    std::string url;
    HttpHeaders headers;
    std::string_view body;
    std::chrono::milliseconds timeLimit = std::chrono::minutes(15);
};

struct HttpReply {
    long status = 0; // It is 0 if no reply came, and `body` then says why.
    HttpHeaders headers;
    std::string body;
    bool hasTimedOut = false;

    // Returns whether the same request may succeed later.
    bool isTransient() const
    {
        return status == 0 || status == 408 || status == 429 || (status >= 500 && status != 501);
    }
};

// Keeps its connection open between requests, and follows no redirect.
class HttpClient {
public:
    HttpClient();

    HttpReply send(const HttpRequest& request, const Control& control);

private:
    std::unique_ptr<void, void (*)(void*)> m_curl;
};

std::string percentEncoded(const std::string& text, const char* kept = "");
bool isLoopback(const std::string& url);
// Returns whether the URL may carry a secret: it is HTTPS, or HTTP that never leaves this machine.
bool isConfidential(const std::string& url);

// Sets the libcurl options that all protocols share: time limits, cancellation, and no proxy for loopback. It
// must live until the transfer ends.
class Transfer {
public:
    Transfer(void* curl, const std::string& url, std::chrono::milliseconds timeLimit, const Control& control);
    Transfer(const Transfer&) = delete;
    Transfer& operator=(const Transfer&) = delete;

private:
    static int onProgress(void* transfer, long toGet, long got, long toSend, long sent);

    const Control& m_control;
    long m_bytes = 0;
    std::chrono::steady_clock::time_point m_lastActivity = std::chrono::steady_clock::now();
};

// Throws Cancelled as soon as `control` is stopped.
void sleepFor(std::chrono::milliseconds time, const Control& control);
// Sleeps twice as long for each attempt, less a random share so that many clients do not retry in step.
void backOff(int attempt, const Control& control);

} // namespace rowmend
