#pragma once

#include "engine/text/error.h"

#include <toml++/toml.h>

namespace rowmend {

// What recipes and destinations share: `format = 1`, and errors that name their line.
class TomlReader {
public:
    TomlReader(std::string_view toml, std::string source);

    const toml::table& root() const { return m_root; }
    [[noreturn]] void fail(Problem problem, const toml::node& node, std::string_view detail) const;

    template <typename Type>
    const auto& as(const toml::node& node, std::string_view expected) const
    {
        if (!node.is<Type>())
            fail(Problem::BadSettingValue, node, expected);
        return *node.as<Type>();
    }
    bool flag(const toml::node& node) const { return as<bool>(node, "true|false").get(); }
    std::string text(const toml::node& node) const { return as<std::string>(node, "\"…\"").get(); }
    const toml::table& table(const toml::node& node) const { return as<toml::table>(node, "[…]"); }
    const toml::array& list(const toml::node& node) const { return as<toml::array>(node, "[\"…\", …]"); }

private:
    std::string m_source;
    toml::table m_root;
};

// The library would sort the keys, so it only writes the strings. Each of these is empty for an empty value.
std::string tomlString(std::string_view text);
std::string tomlKey(std::string_view key);
std::string tomlLine(std::string_view key, const std::string& value);
std::string tomlSection(const std::string& heading, const std::string& body);

} // namespace rowmend
