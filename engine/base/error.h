#pragma once

#include "engine/base/sentence.h"

#include <cstdint>
#include <exception>
#include <string>
#include <utility>

namespace rowmend {

// Says whether a watch retries the file by itself, or only after the user has changed something.
enum class Retry : std::uint8_t { Later, Never };
enum class Detail : std::uint8_t { Harmless, MayQuoteValues };

// Each layer's errors.h declares these constants, so that every error has a message and a retry rule.
struct ErrorInfo {
    // In the message, %1 is the error's subject and %2 its detail.
    constexpr ErrorInfo(Retry when, Sentence text, Detail kind = Detail::Harmless)
        : retry(when), message(text), detail(kind)
    {
    }
    ErrorInfo(const ErrorInfo&) = delete; // An ErrorCode identifies it by its address.
    ErrorInfo& operator=(const ErrorInfo&) = delete;

    Retry retry;
    Sentence message;
    Detail detail;
};

// Identifies an ErrorInfo constant.
class ErrorCode {
public:
    constexpr ErrorCode(const ErrorInfo& info) : m_info(&info) {}

    const ErrorInfo& info() const { return *m_info; }
    bool isPermanent() const { return m_info->retry == Retry::Never; }
    bool operator==(const ErrorCode&) const = default;

private:
    const ErrorInfo* m_info;
};

class Error : public std::exception {
public:
    // `subject` is the file, table or name concerned; `detail` is what the system said of it.
    explicit Error(ErrorCode errorCode, std::string subject = {}, std::string detail = {})
        : m_code(errorCode), m_subject(std::move(subject)), m_detail(std::move(detail))
    {
    }

    ErrorCode errorCode() const { return m_code; }
    const std::string& subject() const { return m_subject; }
    const std::string& detail() const { return m_detail; }
    const char* what() const noexcept override
    {
        return m_detail.empty() ? m_subject.c_str() : m_detail.c_str();
    }

private:
    ErrorCode m_code;
    std::string m_subject;
    std::string m_detail;
};

class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace rowmend
