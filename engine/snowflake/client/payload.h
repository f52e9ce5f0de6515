#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// A payload is a streamed row, as one JSON object. No library reads broken ones, and Qt rounds long numbers.
namespace rowmend {

struct PayloadField {
    enum class Form : std::uint8_t { Null, Text, Literal, Nested };

    std::string key;
    Form form = Form::Null;
    std::string value; // A string is unescaped. Any other value is kept as it was written.
};

using Payload = std::vector<PayloadField>;

// Returns std::nullopt unless the text is one valid JSON object in UTF-8, with no duplicate key.
std::optional<Payload> readPayload(std::string_view json);

// Also accepts single or missing quotes; bare quotes, backslashes and line breaks in a string; extra or
// missing commas; Python's literals; and a missing closing brace. Fails if the last value may be truncated.
std::optional<Payload> readBrokenPayload(std::string_view json);

std::string payloadJson(const Payload& payload, bool onOneLine);

void appendJsonString(std::string& json, std::string_view text);

} // namespace rowmend
