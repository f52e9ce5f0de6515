#pragma once

#include "engine/text/control.h"

#include <chrono>
#include <map>
#include <memory>
#include <string>

namespace rowmend {

using HttpHeaders = std::map<std::string, std::string>; // By their names in lower case.

struct HttpRequest {
    std::string method;
    std::string url;
    HttpHeaders headers;
    std::string_view body;
    std::chrono::milliseconds timeLimit = std::chrono::minutes(15);
};

struct HttpReply {
    long status = 0; // 0 where none came, and `body` then says why.
    HttpHeaders headers;
    std::string body;
    bool hasTimedOut = false;

    // The same request may succeed later.
    bool mayPass() const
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
// Fit to carry a secret: HTTPS, or HTTP that never leaves this machine.
bool isConfidential(const std::string& url);

// Sets what every transfer shares, whatever its protocol: time limits, cancelling, and no proxy for loopback.
// It must live until the transfer ends.
class Transfer {
public:
    Transfer(void* curl, const std::string& url, std::chrono::milliseconds timeLimit, const Control& control);
    Transfer(const Transfer&) = delete;
    Transfer& operator=(const Transfer&) = delete;
    ~Transfer() = default;

private:
    static int follow(void* transfer, long toGet, long got, long toSend, long sent);

    const Control& m_control;
    long m_bytes = 0;
    std::chrono::steady_clock::time_point m_movedAt = std::chrono::steady_clock::now();
};

// Throws Cancelled as soon as `control` is stopped.
void sleepFor(std::chrono::milliseconds time, const Control& control);
// Waits twice as long for each attempt, less a random share so that many clients do not retry in step.
void backOff(int attempt, const Control& control);

} // namespace rowmend
