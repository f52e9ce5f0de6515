#include "engine/text/ascii.h"
#include "engine/text/error.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/recipe.h"

#include <toml++/toml.h>

#include <sstream>

namespace rowmend {
namespace {

constexpr std::int64_t formatVersion = 1;

class RecipeReader {
public:
    explicit RecipeReader(std::string source) : m_source(std::move(source)) {}

    Recipe read(const toml::table& root)
    {
        // First, so that a newer recipe is not blamed for its new keys.
        if (const toml::node* format = root.get("format");
            format != nullptr && format->value_exact<std::int64_t>() != formatVersion)
            fail(format->value_or(0) > formatVersion ? Problem::RecipeTooNew : Problem::BadSettingValue,
                 *format, "format = 1");
        for (const auto& [key, node] : root)
            readTop(key.str(), node);
        if (!marksAreDistinct(m_recipe.reading.heal.dialect))
            fail(Problem::BadSettingValue, *root.get("read"), "delimiter ≠ quote, escape");
        return std::move(m_recipe);
    }

private:
    [[noreturn]] void fail(Problem problem, const toml::node& node, std::string_view detail) const
    {
        throw Error(problem, m_source + ':' + std::to_string(node.source().begin.line), std::string(detail));
    }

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

    Kind kind(const toml::node& node) const
    {
        const auto named = kindNamed(text(node));
        if (!named)
            fail(Problem::BadSettingValue, node, "split_record|extra_delimiter|…");
        return *named;
    }

    template <typename Options>
    void readWords(std::span<const OptionWords<Options>> all, std::string_view key, const toml::node& node,
                   Options& into) const
    {
        const auto words = std::ranges::find(all, key, &OptionWords<Options>::key);
        if (words == all.end())
            fail(Problem::UnknownSetting, node, key);
        if (!words->take(into,
                         node.is_integer() ? std::to_string(node.value_or<std::int64_t>(0)) : text(node)))
            fail(Problem::BadSettingValue, node, words->expected);
    }

    void readTop(std::string_view key, const toml::node& node)
    {
        if (key == "files") {
            for (const toml::node& pattern : list(node))
                m_recipe.filePatterns += toQt(text(pattern));
        } else if (key == "columns") {
            for (const toml::node& column : list(node))
                m_recipe.columns.push_back(text(column));
        } else if (key == "match_header") {
            m_recipe.matchesHeader = flag(node);
        } else if (key == "read") {
            for (const auto& [option, value] : table(node))
                readReading(option.str(), value);
        } else if (key == "push") {
            for (const auto& [option, value] : table(node))
                readWords(pushOptionWords(), option.str(), value, m_recipe.push);
        } else if (key == "accept") {
            for (const toml::node& entry : as<toml::array>(node, "[[accept]]"))
                m_recipe.accepts.push_back(readAccept(table(entry)));
        } else if (key == "column") {
            for (const auto& [column, entry] : table(node))
                m_recipe.choose(std::string(column.str()), readColumn(table(entry)));
        } else if (key != "format") {
            fail(Problem::UnknownSetting, node, key);
        }
    }

    void readReading(std::string_view key, const toml::node& node)
    {
        HealOptions& heal = m_recipe.reading.heal;
        if (key == "fix_mojibake") {
            heal.fixMojibake = flag(node);
        } else if (key == "accept_suggestions") {
            heal.acceptSuggestions = flag(node);
        } else if (key == "no_repair") {
            for (const toml::node& name : list(node))
                heal.repairsOff.add(kind(name));
        } else {
            readWords(readOptionWords(), key, node, m_recipe.reading);
        }
    }

    StandingChoice readAccept(const toml::table& entry) const
    {
        if (!entry.contains("kind"))
            fail(Problem::BadSettingValue, entry, "kind = \"…\"");
        StandingChoice choice;
        for (const auto& [key, node] : entry) {
            if (key == "kind")
                choice.kind = kind(node);
            else if (key == "column")
                choice.column = text(node);
            else
                fail(Problem::UnknownSetting, node, key.str());
        }
        return choice;
    }

    ColumnChoice readColumn(const toml::table& entry) const
    {
        ColumnChoice choice;
        bool required = false;
        for (const auto& [key, node] : entry) {
            if (key == "type") {
                choice.type = ColumnType::parse(text(node));
                if (!choice.type)
                    fail(Problem::BadSettingValue, node,
                         "text|text(N)|integer|decimal(P,S)|float|boolean|date|time|timestamp");
            } else if (key == "required") {
                required = flag(node);
            } else if (key == "load_as") {
                choice.loadAs = text(node);
            } else if (key == "load") {
                choice.leftOut = !flag(node);
            } else {
                fail(Problem::UnknownSetting, node, key.str());
            }
        }
        if (required)
            choice.type.emplace(choice.type.value_or(ColumnType())).required = true;
        return choice;
    }

    std::string m_source;
    Recipe m_recipe;
};

// The library would sort the keys, so it only writes the strings.
std::string literal(std::string_view text)
{
    std::ostringstream out;
    out << toml::toml_formatter(toml::value(toQt(text).toStdString()),
                                toml::format_flags::allow_unicode_strings);
    return out.str();
}

std::string assignment(std::string_view key, const std::string& value)
{
    return value.empty() ? "" : std::string(key) + " = " + literal(value) + '\n';
}

std::string assignment(std::string_view key, const std::vector<std::string>& values)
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
        text += literal(value);
    }
    return values.empty() ? "" : text + "]\n";
}

template <typename Options>
std::string assignments(std::span<const OptionWords<Options>> all, const Options& options)
{
    std::string text;
    for (const OptionWords<Options>& words : all) {
        const std::string value = words.give(options);
        const bool number = (words.key == "header" || words.key == "columns") && isDigit(value[0]);
        text += number ? std::string(words.key) + " = " + value + '\n' : assignment(words.key, value);
    }
    return text;
}

std::string section(const std::string& heading, const std::string& body)
{
    return body.empty() ? "" : "\n[" + heading + "]\n" + body;
}

} // namespace

Recipe parseRecipe(std::string_view toml, const std::string& source)
{
    try {
        return RecipeReader(source).read(toml::parse(toml));
    } catch (const toml::parse_error& error) {
        throw Error(Problem::BadToml, source + ':' + std::to_string(error.source().begin.line),
                    std::string(error.description()));
    }
}

std::string recipeToml(const Recipe& recipe)
{
    std::vector<std::string> patterns;
    for (const QString& pattern : recipe.filePatterns)
        patterns.push_back(pattern.toStdString());
    const HealOptions& heal = recipe.reading.heal;
    std::vector<std::string> repairsOff;
    heal.repairsOff.forEach([&](Kind kind) { repairsOff.emplace_back(nameOf(kind)); });

    std::string text = "format = 1\n" + assignment("files", patterns) +
                       assignment("columns", recipe.columns) +
                       (recipe.matchesHeader ? "" : "match_header = false\n");
    text +=
        section("read", assignments(readOptionWords(), recipe.reading) + assignment("no_repair", repairsOff) +
                            (heal.fixMojibake ? "fix_mojibake = true\n" : "") +
                            (heal.acceptSuggestions ? "accept_suggestions = true\n" : ""));
    text += section("push", assignments(pushOptionWords(), recipe.push));
    for (const StandingChoice& choice : recipe.accepts)
        text += section("[accept]", assignment("kind", std::string(nameOf(choice.kind))) +
                                        assignment("column", choice.column));
    for (const auto& [column, choice] : recipe.choices) {
        const bool bare = !column.empty() && std::ranges::all_of(column, [](char c) {
            return isLower(toLower(c)) || isDigit(c) || c == '_';
        });
        text += section("column." + (bare ? column : literal(column)),
                        assignment("type", choice.type ? choice.type->words() : "") +
                            (choice.type && choice.type->required ? "required = true\n" : "") +
                            assignment("load_as", choice.loadAs) + (choice.leftOut ? "load = false\n" : ""));
    }
    return text;
}

} // namespace rowmend
