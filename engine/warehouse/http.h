#pragma once

#include "engine/text/control.h"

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
};

// Keeps its connection open between requests, and follows no redirect.
class HttpClient {
public:
    HttpClient();

    HttpReply send(const HttpRequest& request, const Control& control);

private:
    std::unique_ptr<void, void (*)(void*)> m_curl;
};

// Waits twice as long for each attempt, less a random share so that many clients do not retry in step.
void backOff(int attempt, const Control& control);

} // namespace rowmend
