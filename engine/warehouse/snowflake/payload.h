#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// A streamed row: one JSON object. No library reads the broken ones, and Qt's would round long numbers.
namespace rowmend {

struct PayloadField {
    enum class Form : std::uint8_t { Null, Text, Literal, Nested };

    std::string key;
    Form form = Form::Null;
    std::string value; // A text's characters; anything else as it was written.
};

using Payload = std::vector<PayloadField>;

// Nothing unless it is one valid JSON object in UTF-8, with no key twice.
std::optional<Payload> readPayload(std::string_view json);

// Also reads single or missing quotes, bare quotes, backslashes and line breaks in a text, a comma too many
// or too few, Python's words and a missing closing brace. Nothing where the last value may have been cut
// short.
std::optional<Payload> readBrokenPayload(std::string_view json);

// With a line for each field, or all on one.
std::string payloadJson(const Payload& payload, bool onOneLine);

void appendJsonString(std::string& json, std::string_view text);

} // namespace rowmend
