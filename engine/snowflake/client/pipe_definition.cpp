#include "engine/snowflake/client/pipe_definition.h"

#include "engine/base/ascii.h"
#include "engine/snowflake/client/errors.h"

#include <QRegularExpression>

#include <map>

namespace rowmend {
namespace {

using FormatOptions = std::map<std::string, std::string>;

constexpr auto inAnyCase =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption;

// Returns the identifiers as Snowflake resolves them: in upper case unless they are quoted.
std::vector<std::string> identifiersIn(const QString& text)
{
    static const QRegularExpression identifier(QStringLiteral(R"re("((?:[^"]|"")*)"|([\w$]+))re"));
    std::vector<std::string> names;
    for (const QRegularExpressionMatch& match : identifier.globalMatch(text))
        names.push_back((match.captured(1).replace(QStringLiteral("\"\""), QStringLiteral("\"")) +
                         match.captured(2).toUpper())
                            .toStdString());
    return names;
}

// Names in a pipe's COPY are relative to the pipe's own schema.
QualifiedName nameBeside(const QualifiedName& pipe, const QString& text)
{
    const std::vector<std::string> parts = identifiersIn(text);
    const auto fromEnd = [&](std::size_t place, const std::string& otherwise) {
        return parts.size() >= place ? parts[parts.size() - place] : otherwise;
    };
    return {fromEnd(3, pipe.database), fromEnd(2, pipe.schema), fromEnd(1, "")};
}

// Strips the quotes and brackets that differ between a COPY and DESCRIBE.
std::string bareOption(QString value)
{
    static const QRegularExpression marks(QStringLiteral(R"(^[\['(\s]+|[\]')\s]+$|\\(?="))"));
    // A list that holds an empty string is not an empty list.
    return QString(value).remove(u' ') == u"('')" ? "''" : value.remove(marks).toStdString();
}

FormatOptions formatOf(const SnowflakeDialect& sql, const PipeDefinition& pipe)
{
    static const QRegularExpression option(
        QStringLiteral(R"re((\w+)\s*=\s*(?!\(\s*\w+\s*=)('(?:[^']|'')*'|\([^)]*\)|[^\s,)]+))re"), inAnyCase);
    FormatOptions options{{"escape_unenclosed_field", "\\"}, {"null_if", "\\N"},
                          {"field_delimiter", ","},          {"escape", "NONE"},
                          {"trim_space", "false"},           {"empty_field_as_null", "true"}};
    for (const QRegularExpressionMatch& match : option.globalMatch(QString::fromStdString(pipe.options)))
        options[match.captured(1).toLower().toStdString()] = bareOption(match.captured(2));
    const std::string named = options["format_name"] + options["file_format"];
    if (named.empty())
        return options;
    const SqlResult described = sql.connection().run(
        {"DESCRIBE FILE FORMAT " + nameBeside(pipe.pipe, QString::fromStdString(named)).sql()});
    for (std::size_t row = 0; row < described.rows.size(); ++row)
        options[lowered(described.at(row, "property"))] =
            bareOption(QString::fromStdString(described.at(row, "property_value")));
    return options;
}

void requireOfPipe(bool holds, const PipeDefinition& pipe, const std::string& expected)
{
    if (!holds)
        throw Error(SnowflakeError::PipeDoesNotFit, pipe.pipe.dotted(), expected);
}

} // namespace

std::optional<std::string> PipeDefinition::pathTo(const std::string& folder) const
{
    const std::size_t own = location.find('/');
    const std::size_t other = folder.find('/');
    if (location.empty() || nameBeside(pipe, QString::fromStdString(location.substr(0, own))) !=
                                nameBeside(pipe, QString::fromStdString(folder.substr(0, other))))
        return std::nullopt;
    const std::string_view path = std::string_view(folder).substr(other);
    return path.starts_with(location.substr(own))
               ? std::optional(std::string(path.substr(location.size() - own)))
               : std::nullopt;
}

PipeDefinition parsePipeDefinition(const QualifiedName& pipe, const QString& text)
{
    static const QRegularExpression copy(
        QStringLiteral(
            R"re(COPY\s+INTO\s+((?:"(?:[^"]|"")*"|[\w$.])+)\s*(\((?:"(?:[^"]|"")*"|[^)"])*\))?\s*FROM\s+(?:[^@]*?(?:'@([^']*)'|@([^\s)]+)))?(.*))re"),
        inAnyCase);
    const QRegularExpressionMatch match = copy.match(text);
    PipeDefinition definition{.pipe = pipe,
                              .table = nameBeside(pipe, match.captured(1)),
                              .columns = identifiersIn(match.captured(2)),

                              .options = match.captured(5).toStdString()};
    if (const QString source = match.captured(3) + match.captured(4); !source.isEmpty()) {
        const QString path = source.section(u'/', 1, -1, QString::SectionSkipEmpty);
        definition.location = '@' + nameBeside(pipe, source.section(u'/', 0, 0)).dotted() + '/' +
                              path.toStdString() + (path.isEmpty() ? "" : "/");
    }
    return definition;
}

PipeDefinition describePipe(const SnowflakeDialect& sql, const QualifiedName& pipe)
{
    const SqlResult result = sql.connection().run({"DESCRIBE PIPE " + pipe.sql()});
    PipeDefinition definition = parsePipeDefinition(pipe, QString::fromStdString(result.at(0, "definition")));
    definition.autoIngests = !result.at(0, "notification_channel").empty();
    return definition;
}

void requirePipeInto(const SnowflakeDialect& sql, const PipeDefinition& pipe, const std::string& table)
{
    const std::string wanted = sql.objectNamed(table).dotted();
    requireOfPipe(lowered(pipe.table.dotted()) == lowered(wanted), pipe, "COPY INTO " + wanted);
}

void requirePipeFits(const SnowflakeDialect& sql, const PipeDefinition& pipe, const WarehouseTable& table,
                     const Load& load, const std::string& folder)
{
    requirePipeInto(sql, pipe, load.delivery.table);
    requireOfPipe(pipe.pathTo(folder).has_value(), pipe, "FROM " + folder);
    FormatOptions format = formatOf(sql, pipe);
    const bool byName = lowered(format["parse_header"]) == "true" &&
                        lowered(format["match_by_column_name"]).starts_with("case");
    std::vector<std::string> columns = pipe.columns;
    if (columns.empty())
        std::ranges::transform(table.columns, std::back_inserter(columns), &TableColumn::name);
    requireOfPipe(byName || std::ranges::equal(columns, load.tableColumns(), {}, lowered, lowered), pipe,
                  "COPY INTO " + table.name + " (" + sql.sqlNames(table, load.tableColumns()) + ')');
    requireOfPipe(byName || format["skip_header"] == "1", pipe, "SKIP_HEADER = 1");
    for (const auto& [key, spelt] : {std::pair("FIELD_DELIMITER", "','"),
                                     {"FIELD_OPTIONALLY_ENCLOSED_BY", "'\"'"},
                                     {"ESCAPE", "NONE"},
                                     {"ESCAPE_UNENCLOSED_FIELD", "NONE"},
                                     {"NULL_IF", "()"},
                                     {"TRIM_SPACE", "FALSE"},
                                     {"EMPTY_FIELD_AS_NULL", "TRUE"}})
        requireOfPipe(lowered(format[lowered(key)]) == lowered(bareOption(QLatin1String(spelt))), pipe,
                      std::string(key) + " = " + spelt);
}

} // namespace rowmend
