#include "engine/workspace/toml_reader.h"

#include "engine/base/ascii.h"
#include "engine/base/qt/qt_text.h"
#include "engine/text/size_limits.h"

#include <sstream>

namespace rowmend {
namespace {

constexpr std::size_t mostSettingsBytes = 4 * mebibyte;
constexpr int mostKeyParts = 8;

// Returns the offset after the string that starts at `at`.
std::size_t endOfString(std::string_view toml, std::size_t at)
{
    const char quote = toml[at];
    const std::string closer(toml.substr(at).starts_with(std::string(3, quote)) ? 3 : 1, quote);
    at += closer.size();
    while (at < toml.size() && !toml.substr(at).starts_with(closer))
        at += quote == '"' && toml[at] == '\\' ? 2 : 1;
    // A multi-line string may end in quotes of its own.
    return closer.size() == 1 ? at + 1 : std::min(toml.size(), toml.find_first_not_of(quote, at));
}

// The parser makes a table of each part of a key, and runs out of stack on thousands.
bool hasTooDeepKey(std::string_view toml)
{
    int parts = 1;
    for (std::size_t at = 0; at < toml.size() && parts <= mostKeyParts;) {
        const char c = toml[at];
        parts = contains("\n=,", c) ? 1 : parts + (c == '.' ? 1 : 0);
        if (c == '"' || c == '\'')
            at = endOfString(toml, at);
        else
            at = c == '#' ? toml.find('\n', at) : at + 1;
    }
    return parts > mostKeyParts;
}

} // namespace

std::string readSettings(const File& file)
{
    return file.readAt(0, std::min<std::size_t>(file.stamp().size, mostSettingsBytes + 1));
}

TomlReader::TomlReader(std::string_view toml, std::string source) : m_source(std::move(source))
{
    if (toml.size() > mostSettingsBytes || hasTooDeepKey(toml))
        throw Error(WorkspaceError::SettingsTooLarge, m_source);
    try {
        m_root = toml::parse(toml);
    } catch (const toml::parse_error& error) {
        throw Error(WorkspaceError::BadToml, m_source + ':' + std::to_string(error.source().begin.line),
                    std::string(error.description()));
    }
    // The format is checked first, so that a newer file is not blamed for its new keys.
    if (const toml::node* format = m_root.get("format");
        format != nullptr && format->value_exact<std::int64_t>() != 1)
        fail(format->value_or(0) > 1 ? WorkspaceError::SettingsTooNew : WorkspaceError::BadSettingValue,
             *format, "format = 1");
}

void TomlReader::fail(ErrorCode errorCode, const toml::node& node, std::string_view detail) const
{
    throw Error(errorCode, placeOf(node), std::string(detail));
}

std::vector<std::string> TomlReader::texts(const toml::node& node) const
{
    std::vector<std::string> all;
    for (const toml::node& each : list(node))
        all.push_back(text(each));
    return all;
}

std::string tomlString(std::string_view text)
{
    std::ostringstream out;
    out << toml::toml_formatter(toml::value(toQt(text).toStdString()),
                                toml::format_flags::allow_unicode_strings);
    return out.str();
}

std::string tomlKey(std::string_view key)
{
    const auto isBare = [](char c) { return isLower(toLower(c)) || isDigit(c) || c == '_' || c == '-'; };
    return !key.empty() && std::ranges::all_of(key, isBare) ? std::string(key) : tomlString(key);
}

std::string tomlLine(std::string_view key, const std::string& value)
{
    return value.empty() ? "" : std::string(key) + " = " + tomlString(value) + '\n';
}

std::string tomlList(std::string_view key, const std::vector<std::string>& values)
{
    constexpr std::size_t widest = 100;
    std::string text = std::string(key) + " = [";
    std::size_t lineStart = 0;
    for (const std::string& value : values) {
        if (text.back() != '[' && text.size() - lineStart + value.size() > widest) {
            lineStart = text.append(",\n").size();
            text += "    ";
        } else if (text.back() != '[') {
            text += ", ";
        }
        text += tomlString(value);
    }
    return values.empty() ? "" : text + "]\n";
}

std::string tomlSection(const std::string& heading, const std::string& body)
{
    return body.empty() ? "" : "\n[" + heading + "]\n" + body;
}

} // namespace rowmend
