#include "engine/workspace/recipe.h"

#include "engine/base/ascii.h"
#include "engine/base/qt/qt_text.h"
#include "engine/warehouse/names.h"
#include "engine/workspace/column_toml.h"
#include "engine/workspace/errors.h"
#include "engine/workspace/schedule.h"
#include "engine/workspace/toml_reader.h"

namespace rowmend {
namespace {

class RecipeReader : TomlReader {
public:
    using TomlReader::TomlReader;

    Recipe read()
    {
        for (const auto& [key, node] : root())
            readTopLevel(key.str(), node);
        if (!marksAreDistinct(m_recipe.reading.heal.dialect))
            fail(WorkspaceError::BadSettingValue, *root().get("read"), "delimiter ≠ quote, escape");
        return std::move(m_recipe);
    }

private:
    Kind kind(const toml::node& node) const
    {
        const auto named = kindNamed(text(node));
        if (!named)
            fail(WorkspaceError::BadSettingValue, node, "split_record|extra_delimiter|…");
        return *named;
    }

    template <typename Options>
    void readOption(std::type_identity_t<std::span<const OptionSpec<Options>>> all, std::string_view key,
                    const toml::node& node, Options& into) const
    {
        const auto words = std::ranges::find(all, key, &OptionSpec<Options>::key);
        if (words == all.end())
            fail(WorkspaceError::UnknownSetting, node, key);
        if (!words->take(into,
                         node.is_integer() ? std::to_string(node.value_or<std::int64_t>(0)) : text(node)))
            fail(WorkspaceError::BadSettingValue, node, words->expected);
    }

    void readTopLevel(std::string_view key, const toml::node& node)
    {
        if (key == "files") {
            m_recipe.filePatterns = toQt(texts(node));
        } else if (key == "columns") {
            m_recipe.columns = texts(node);
        } else if (key == "match_header") {
            m_recipe.matchesHeader = flag(node);
        } else if (key == "read") {
            for (const auto& [option, value] : table(node))
                readReadOption(option.str(), value);
        } else if (key == "push") {
            for (const auto& [option, value] : table(node))
                readPushOption(option.str(), value);
        } else if (key == "typed") {
            m_recipe.push.isTyped = flag(node);
        } else if (key == "locale") {
            readOption({&localeSpec(), 1}, key, node, m_recipe.push);
        } else if (key == "expect") {
            for (const auto& [option, value] : table(node))
                readExpectation(option.str(), value);
        } else if (key == "accept") {
            for (const toml::node& entry : as<toml::array>(node, "[[accept]]"))
                m_recipe.accepts.push_back(readAccept(table(entry)));
        } else if (key == "column") {
            for (const auto& [column, entry] : table(node))
                m_recipe.choose(std::string(column.str()), readColumnChoice(*this, table(entry)));
        } else if (key != "format") {
            fail(WorkspaceError::UnknownSetting, node, key);
        }
    }

    void readReadOption(std::string_view key, const toml::node& node)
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
            readOption(readOptionSpecs(), key, node, m_recipe.reading);
        }
    }

    void readPushOption(std::string_view key, const toml::node& node)
    {
        PushOptions& push = m_recipe.push;
        if (key == "key")
            push.key = node.is_string() ? std::vector{text(node)} : texts(node);
        else if (key == "add_columns")
            push.addsColumns = flag(node);
        else
            readOption(key == "duplicates" ? std::span(&duplicatesSpec(), 1) : pushOptionSpecs(), key, node,
                       push);
    }

    void readExpectation(std::string_view key, const toml::node& node)
    {
        Expectation& expected = m_recipe.expected;
        if (key == "every") {
            expected.every = text(node);
            if (!isGap(expected.every))
                fail(WorkspaceError::BadSettingValue, node, "\"30m\"|\"26h\"|\"8d\"");
        } else if (key == "by") {
            expected.by = text(node);
            if (!Schedule::parse(toQt(expected.by)))
                fail(WorkspaceError::BadSettingValue, node, "\"0 6 * * mon-fri Europe/Berlin\"");
        } else if (key == "size_within") {
            const QString words = toQt(text(node));
            expected.sizeWithin = words.endsWith(u'%') ? words.chopped(1).toInt() : 0;
            if (expected.sizeWithin <= 0)
                fail(WorkspaceError::BadSettingValue, node, "\"50%\"");
        } else {
            fail(WorkspaceError::UnknownSetting, node, key);
        }
    }

    StandingChoice readAccept(const toml::table& entry) const
    {
        if (!entry.contains("kind"))
            fail(WorkspaceError::BadSettingValue, entry, "kind = \"…\"");
        StandingChoice choice;
        for (const auto& [key, node] : entry) {
            if (key == "kind")
                choice.kind = kind(node);
            else if (key == "column")
                choice.column = text(node);
            else
                fail(WorkspaceError::UnknownSetting, node, key.str());
        }
        return choice;
    }

    Recipe m_recipe;
};

template <typename Options>
std::string tomlOptions(std::span<const OptionSpec<Options>> all, const Options& options)
{
    std::string text;
    for (const OptionSpec<Options>& words : all) {
        const std::string value = words.give(options);
        const bool number = (words.key == "header" || words.key == "columns" || words.key == "section") &&
                            !value.empty() && std::ranges::all_of(value, isDigit);
        text += number ? std::string(words.key) + " = " + value + '\n' : tomlLine(words.key, value);
    }
    return text;
}

} // namespace

Recipe parseRecipe(std::string_view toml, const std::string& source)
{
    return RecipeReader(toml, source).read();
}

std::string recipeToml(const Recipe& recipe)
{
    std::vector<std::string> patterns;
    for (const QString& pattern : recipe.filePatterns)
        patterns.push_back(pattern.toStdString());
    const HealOptions& heal = recipe.reading.heal;
    std::vector<std::string> repairsOff;
    heal.repairsOff.forEach([&](Kind kind) { repairsOff.emplace_back(nameOf(kind)); });

    std::string text = "format = 1\n" + tomlList("files", patterns) + tomlList("columns", recipe.columns) +
                       (recipe.matchesHeader ? "" : "match_header = false\n");
    const PushOptions& push = recipe.push;
    text += (push.isTyped ? "typed = true\n" : "") + tomlLine("locale", push.locale);
    text += tomlSection("read", tomlOptions(readOptionSpecs(), recipe.reading) +
                                    tomlList("no_repair", repairsOff) +
                                    (heal.fixMojibake ? "fix_mojibake = true\n" : "") +
                                    (heal.acceptSuggestions ? "accept_suggestions = true\n" : ""));
    text += tomlSection("push", tomlOptions(pushOptionSpecs(), push) + tomlList("key", push.key) +
                                    tomlLine("duplicates", duplicatesSpec().give(push)) +
                                    (push.addsColumns ? "add_columns = true\n" : ""));
    const Expectation& expected = recipe.expected;
    text += tomlSection("expect", tomlLine("every", expected.every) + tomlLine("by", expected.by) +
                                      tomlLine("size_within", expected.sizeWithin > 0
                                                                  ? std::to_string(expected.sizeWithin) + '%'
                                                                  : ""));
    for (const StandingChoice& choice : recipe.accepts)
        text += tomlSection("[accept]", tomlLine("kind", std::string(nameOf(choice.kind))) +
                                            tomlLine("column", choice.column));
    for (const auto& [column, choice] : recipe.choices)
        text += tomlSection("column." + tomlKey(column), columnChoiceToml(choice));
    return text;
}

} // namespace rowmend
