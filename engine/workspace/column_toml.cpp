#include "engine/workspace/column_toml.h"

#include "engine/base/ascii.h"
#include "engine/warehouse/names.h"

#include <charconv>
#include <sstream>

namespace rowmend {
namespace {

// Returns a string, or a TOML number, date or boolean as plain text.
std::string plainTextOf(const TomlReader& reader, const toml::node& node)
{
    if (const auto* const number = node.as_floating_point()) {
        std::array<char, 400> digits{};
        return {digits.data(),
                std::to_chars(digits.begin(), digits.end(), number->get(), std::chars_format::fixed).ptr};
    }
    if (const auto* const number = node.as_integer())
        return std::to_string(number->get());
    if (!node.is_value() || node.is_string())
        return reader.text(node);
    std::ostringstream text;
    text << toml::toml_formatter(node);
    return text.str();
}

std::vector<std::string> plainTextsOf(const TomlReader& reader, const toml::node& node)
{
    if (!node.is_array())
        return {plainTextOf(reader, node)};
    std::vector<std::string> texts;
    for (const toml::node& each : reader.list(node))
        texts.push_back(plainTextOf(reader, each));
    return texts;
}

bool readFormat(const TomlReader& reader, std::string_view key, const toml::node& node, ValueFormat& format)
{
    if (key == "format") {
        for (const std::string& pattern : plainTextsOf(reader, node)) {
            const auto parsed = DateFormat::parse(pattern);
            if (!parsed)
                reader.fail(WorkspaceError::BadSettingValue, node,
                            R"("dd.MM.yyyy"|"MM/dd/yy hh:mm a"|"excel"|…)");
            format.dateFormats.push_back(*parsed);
        }
    } else if (key == "decimal_mark" || key == "group_mark") {
        const std::string mark = charactersNamed(reader.text(node));
        const bool isGroup = key == "group_mark";
        if (mark.size() > 1 || (mark.empty() ? !isGroup : !contains(isGroup ? ".,' " : ".,", mark[0])))
            reader.fail(WorkspaceError::BadSettingValue, node,
                        isGroup ? R"("."|","|" "|"'"|"")" : R"("."|",")");
        (isGroup ? format.groupMark.emplace() : format.decimalMark) = mark[0];
        if (format.decimalMark != 0 && format.groupMark == format.decimalMark)
            reader.fail(WorkspaceError::BadSettingValue, node, "decimal_mark ≠ group_mark");
    } else if (key == "null_words") {
        format.nullWords = plainTextsOf(reader, node);
    } else if (key == "trim") {
        format.trims = reader.flag(node);
    } else if (key == "leading_zeros") {
        format.rejectsLeadingZeros = reader.text(node) == "reject";
        if (!format.rejectsLeadingZeros && reader.text(node) != "drop")
            reader.fail(WorkspaceError::BadSettingValue, node, R"("drop"|"reject")");
    } else if (key == "replace") {
        for (const auto& [from, to] : reader.table(node))
            format.replacements[std::string(from.str())] = plainTextOf(reader, to);
    } else {
        return false;
    }
    return true;
}

bool readRule(const TomlReader& reader, std::string_view key, const toml::node& node, ColumnRules& rules)
{
    if (key == "required") {
        rules.isRequired = reader.flag(node);
    } else if (key == "unique") {
        rules.isUnique = reader.flag(node);
    } else if (key == "min" || key == "max") {
        std::string& bound = key == "min" ? rules.min : rules.max;
        bound = plainTextOf(reader, node);
        if (!ColumnRules::isBound(bound))
            reader.fail(WorkspaceError::BadSettingValue, node, "-1000.5|2026-01-31");
    } else if (key == "one_of") {
        rules.oneOf = plainTextsOf(reader, node);
    } else if (key == "pattern") {
        rules.pattern = reader.text(node);
        if (!ColumnRules::isPattern(rules.pattern))
            reader.fail(WorkspaceError::BadSettingValue, node, R"('RE-\d{5}')");
    } else {
        return false;
    }
    return true;
}

std::string formatToml(const ValueFormat& format)
{
    const std::vector<std::string> patterns = format.patterns();
    std::string text =
        patterns.size() == 1 ? tomlLine("format", patterns.front()) : tomlList("format", patterns);
    if (format.decimalMark != 0)
        text += tomlLine("decimal_mark", {format.decimalMark});
    if (format.groupMark)
        text += "group_mark = " + tomlString({&*format.groupMark, *format.groupMark == 0 ? 0U : 1U}) + '\n';
    if (format.nullWords)
        text += format.nullWords->empty() ? "null_words = []\n" : tomlList("null_words", *format.nullWords);
    if (format.trims)
        text += *format.trims ? "trim = true\n" : "trim = false\n";
    text += tomlLine("leading_zeros", format.rejectsLeadingZeros ? "reject" : "");
    const auto pair = [](const auto& entry) {
        return tomlString(entry.first) + " = " + tomlString(entry.second);
    };
    return format.replacements.empty()
               ? text
               : text + "replace = { " + commaList(format.replacements, pair) + " }\n";
}

} // namespace

ColumnChoice readColumnChoice(const TomlReader& reader, const toml::table& entry)
{
    ColumnChoice choice;
    for (const auto& [key, node] : entry) {
        if (key == "type") {
            choice.type = ColumnType::parse(reader.text(node));
            if (!choice.type)
                reader.fail(WorkspaceError::BadSettingValue, node,
                            "text|text(N)|integer|decimal(P,S)|float|boolean|date|time|timestamp");
        } else if (key == "load_as") {
            choice.loadAs = reader.text(node);
        } else if (key == "load") {
            choice.leftOut = !reader.flag(node);
        } else if (!readFormat(reader, key.str(), node, choice.format) &&
                   !readRule(reader, key.str(), node, choice.rules)) {
            reader.fail(WorkspaceError::UnknownSetting, node, key.str());
        }
    }
    return choice;
}

std::string columnChoiceToml(const ColumnChoice& choice)
{
    const ColumnRules& rules = choice.rules;
    return tomlLine("type", choice.type ? choice.type->words() : "") + formatToml(choice.format) +
           (rules.isRequired ? "required = true\n" : "") + (rules.isUnique ? "unique = true\n" : "") +
           tomlLine("min", rules.min) + tomlLine("max", rules.max) + tomlList("one_of", rules.oneOf) +
           tomlLine("pattern", rules.pattern) + tomlLine("load_as", choice.loadAs) +
           (choice.leftOut ? "load = false\n" : "");
}

} // namespace rowmend
