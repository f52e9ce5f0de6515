#include "engine/snowflake/client/payload.h"

#include "engine/base/ascii.h"
#include "engine/text/utf8.h"

#include <QJsonDocument>

#include <set>

namespace rowmend {
namespace {

QJsonDocument parsedJson(std::string_view json)
{
    return QJsonDocument::fromJson(QByteArray(json.data(), static_cast<qsizetype>(json.size())));
}

// Qt accepts line breaks in a string and escapes that JSON lacks, so they are checked here.
bool hasValidStrings(std::string_view json)
{
    bool inText = false;
    for (std::size_t at = 0; at < json.size(); ++at) {
        if (inText && static_cast<unsigned char>(json[at]) < ' ')
            return false;
        if (json[at] == '"')
            inText = !inText;
        if (json[at] != '\\')
            continue;
        ++at;
        if (at == json.size() || !contains("\"\\/bfnrtu", json[at]))
            return false;
    }
    return true;
}

bool isJsonValue(std::string_view text)
{
    return hasValidStrings(text) && parsedJson('[' + std::string(text) + ']').array().size() == 1;
}

class PayloadReader {
public:
    explicit PayloadReader(std::string_view json) : m_rest(trimmed(json)) {}

    std::optional<Payload> read()
    {
        if (!take('{'))
            return std::nullopt;
        Payload payload;
        std::set<std::string> keys;
        for (skipCommas(); !m_rest.empty() && m_rest.front() != '}'; skipCommas()) {
            const auto key = isAtQuote() ? quotedText(":") : bareText(":,{}");
            auto field = key && take(':') ? value() : std::nullopt;
            if (!field || !keys.insert(lowered(*key)).second)
                return std::nullopt;
            field->key = *key;
            payload.push_back(std::move(*field));
        }
        take('}');
        skipCommas();
        return m_rest.empty() ? std::optional(payload) : std::nullopt;
    }

private:
    bool take(char mark)
    {
        const bool found = m_rest.starts_with(mark);
        m_rest = trimmed(m_rest.substr(found ? 1 : 0));
        return found;
    }

    void skipCommas()
    {
        while (take(',')) {
        }
    }

    bool isAtQuote() const { return m_rest.starts_with('"') || m_rest.starts_with('\''); }

    // A quote closes a string only before one of the `followers`, or before the next key.
    static bool closesText(std::string_view after, char quote, std::string_view followers)
    {
        const std::string_view next = trimmed(after);
        if (next.empty() || contains(followers, next.front()))
            return true;
        const std::size_t end = next.find(quote, 1);
        return next.front() == quote && next.size() < after.size() && end != std::string_view::npos &&
               trimmed(next.substr(end + 1)).starts_with(':');
    }

    std::optional<std::string> quotedText(std::string_view followers)
    {
        const char quote = m_rest.front();
        std::string json;
        for (std::size_t at = 1; at < m_rest.size(); ++at) {
            const std::string_view after = m_rest.substr(at + 1);
            if (m_rest[at] == quote && closesText(after, quote, followers)) {
                m_rest = trimmed(after);
                const QJsonValue text = parsedJson("[\"" + json + "\"]")[0];
                return text.isString() ? std::optional(text.toString().toStdString()) : std::nullopt;
            }
            if (m_rest[at] == '\\' && after.starts_with('\'')) {
                json += m_rest[++at];
            } else if (m_rest[at] == '\\' && !after.empty() && contains("\"\\/bfnrtu", after.front())) {
                json += m_rest.substr(at++, 2);
            } else {
                std::string escaped;
                appendJsonString(escaped, m_rest.substr(at, 1));
                json.append(escaped, 1, escaped.size() - 2);
            }
        }
        return std::nullopt;
    }

    std::optional<std::string> bareText(std::string_view enders)
    {
        const std::size_t end = m_rest.find_first_of(enders);
        if (end == std::string_view::npos)
            return std::nullopt;
        const std::string text(trimmed(m_rest.substr(0, end)));
        m_rest.remove_prefix(end);
        return contains(text, '"') ? std::nullopt : std::optional(text);
    }

    std::optional<PayloadField> nestedValue()
    {
        int depth = 0;
        bool inText = false;
        for (std::size_t at = 0; at < m_rest.size(); ++at) {
            const char c = m_rest[at];
            at += inText && c == '\\' ? 1 : 0;
            inText = inText != (c == '"');
            depth += inText ? 0 : int{c == '{' || c == '['} - int{c == '}' || c == ']'};
            if (depth == 0) {
                const PayloadField field{.form = PayloadField::Form::Nested,
                                         .value = std::string(m_rest.substr(0, at + 1))};
                m_rest = trimmed(m_rest.substr(at + 1));
                return isJsonValue(field.value) ? std::optional(field) : std::nullopt;
            }
        }
        return std::nullopt;
    }

    std::optional<PayloadField> value()
    {
        using enum PayloadField::Form;
        if (m_rest.starts_with('{') || m_rest.starts_with('['))
            return nestedValue();
        const bool quoted = isAtQuote();
        const auto text = quoted ? quotedText(",}") : bareText(",}");
        if (!text)
            return std::nullopt;
        const std::string word = lowered(*text);
        if (!quoted && (word.empty() || word == "null" || word == "none" || word == "undefined"))
            return PayloadField();
        if (!quoted && isJsonValue(word))
            return PayloadField{.form = Literal, .value = isLetter(word.front()) ? word : *text};
        return PayloadField{.form = Text, .value = *text};
    }

    std::string_view m_rest;
};

} // namespace

std::optional<Payload> readPayload(std::string_view json)
{
    return hasValidStrings(json) && parsedJson(json).isObject() ? readBrokenPayload(json) : std::nullopt;
}

std::optional<Payload> readBrokenPayload(std::string_view json)
{
    return isValidUtf8(json) ? PayloadReader(json).read() : std::nullopt;
}

std::string payloadJson(const Payload& payload, bool onOneLine)
{
    std::string json = "{";
    for (const PayloadField& field : payload) {
        const bool isFirst = json.size() == 1;
        json.append(isFirst ? "" : ",").append(onOneLine ? (isFirst ? "" : " ") : "\n  ");
        appendJsonString(json, field.key);
        json += ": ";
        if (field.form == PayloadField::Form::Text)
            appendJsonString(json, field.value);
        else
            json += field.form == PayloadField::Form::Null ? "null" : field.value;
    }
    return json + (onOneLine ? "}" : "\n}");
}

void appendJsonString(std::string& json, std::string_view text)
{
    constexpr std::string_view hexadecimal = "0123456789abcdef";
    json += '"';
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (c == '"' || c == '\\')
            json.append(1, '\\').append(1, c);
        else if (c == '\n')
            json += "\\n";
        else if (byte < ' ')
            json.append("\\u00").append(1, hexadecimal[byte / 16]).append(1, hexadecimal[byte % 16]);
        else
            json += c;
    }
    json += '"';
}

} // namespace rowmend
