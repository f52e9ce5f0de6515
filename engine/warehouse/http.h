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
};

struct HttpReply {
    long status = 0; // 0 where none came, and `body` then says why.
    HttpHeaders headers;
    std::string body;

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
void prepareTransfer(void* curl, const std::string& url, const Control& control);

// Throws Cancelled as soon as `control` is stopped.
void sleepFor(std::chrono::milliseconds time, const Control& control);
// Waits twice as long for each attempt, less a random share so that many clients do not retry in step.
void backOff(int attempt, const Control& control);

} // namespace rowmend
