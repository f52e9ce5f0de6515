#pragma once

#include "engine/base/file.h"
#include "engine/workspace/errors.h"

#include <toml++/toml.h>

namespace rowmend {

// Reads no more of a file than it takes to see that it is too large.
std::string readSettings(const File& file);

// Parses a recipe or destinations.toml. It checks `format = 1`, and its errors name their line.
class TomlReader {
public:
    TomlReader(std::string_view toml, std::string source);

    const toml::table& root() const { return m_root; }
    [[noreturn]] void fail(ErrorCode errorCode, const toml::node& node, std::string_view detail) const;

    template <typename Type>
    const auto& as(const toml::node& node, std::string_view expected) const
    {
        if (!node.is<Type>())
            fail(WorkspaceError::BadSettingValue, node, expected);
        return *node.as<Type>();
    }
    bool flag(const toml::node& node) const { return as<bool>(node, "true|false").get(); }
    std::string text(const toml::node& node) const { return as<std::string>(node, "\"…\"").get(); }
    const toml::table& table(const toml::node& node) const { return as<toml::table>(node, "[…]"); }
    const toml::array& list(const toml::node& node) const { return as<toml::array>(node, "[\"…\", …]"); }

    std::vector<std::string> texts(const toml::node& node) const;
    // Returns "file:line".
    std::string placeOf(const toml::node& node) const
    {
        return m_source + ':' + std::to_string(node.source().begin.line);
    }

    // `texts` pairs each key with the string that receives its value. Returns false for any other key.
    bool readText(const auto& texts, std::string_view key, const toml::node& node) const
    {
        const auto found = std::ranges::find_if(texts, [&](const auto& each) { return key == each.first; });
        if (found != texts.end())
            *found->second = text(node);
        return found != texts.end();
    }

private:
    std::string m_source;
    toml::table m_root;
};

// toml++ would sort the keys, so it formats only strings. An empty line, list or section is omitted.
std::string tomlString(std::string_view text);
std::string tomlKey(std::string_view key);
std::string tomlLine(std::string_view key, const std::string& value);
std::string tomlList(std::string_view key, const std::vector<std::string>& values);
std::string tomlSection(const std::string& heading, const std::string& body);

// Writes the pairs that readText() reads.
std::string tomlLines(const auto& texts)
{
    std::string lines;
    for (const auto& [key, text] : texts)
        lines += tomlLine(key, *text);
    return lines;
}

} // namespace rowmend
