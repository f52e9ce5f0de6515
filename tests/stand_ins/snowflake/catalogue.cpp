// The statements that only ask or change what the account knows of its objects.
#include "tests/stand_ins/snowflake/staged_files.h"

#include <QRegularExpression>

namespace standin {
namespace {

using namespace Qt::StringLiterals;

Result describeTable(const Account& account, const QString& table)
{
    return account.query(
        uR"(SELECT name, iif(type = 'VARCHAR', 'VARCHAR(16777216)', iif(type LIKE '%INT%', 'NUMBER(38,0)', type)) AS type,
        'COLUMN' AS kind, iif("notnull", 'N', 'Y') AS "null?", iif(dflt_value LIKE '%.NEXTVAL_', trim(dflt_value, char(39)), dflt_value) AS "default" FROM pragma_table_info(?))"_s,
        {table});
}

Result describeFormat(const Account& account, const QString& name)
{
    const Options format(formatNamed(account, name));
    Result result{u"property property_value"_s.split(u' ')};
    for (const auto& [key, otherwise] : {std::pair("FIELD_DELIMITER", ","),
                                         {"SKIP_HEADER", "0"},
                                         {"FIELD_OPTIONALLY_ENCLOSED_BY", ""},
                                         {"ESCAPE", ""},
                                         {"ESCAPE_UNENCLOSED_FIELD", "\\"},
                                         {"TRIM_SPACE", "false"},
                                         {"EMPTY_FIELD_AS_NULL", "true"}}) {
        QString value = format.text(key, otherwise).replace(u'\\', uR"(\\)"_s).replace(u'"', uR"(\")"_s);
        result.rows.push_back({QLatin1String(key), value.isEmpty() ? u"NONE"_s : value.toLower()});
    }
    result.rows.push_back({u"NULL_IF"_s, u'[' + format.list("NULL_IF", {uR"(\\N)"_s}).join(u',') + u']'});
    return result;
}

// With error logging on, a bad row is logged and the statement succeeds.
Result insertLogged(const Account& account, const QString& table, const QString& sql, const Row& values)
{
    const QStringList columns = sql.section(u'(', 1).section(u')', 0, 0).remove(u'"').split(u", "_s);
    const QStringList items = sql.section(u" SELECT "_s, 1).split(u", "_s);
    for (std::size_t place = 0, bound = 0; std::cmp_less(place, columns.size()); ++place) {
        const QString& column = columns[static_cast<qsizetype>(place)];
        const Value value = items[static_cast<qsizetype>(place)] == u"NULL" ? Value() : values.at(bound++);
        if (value &&
            !account
                 .query(
                     u"SELECT 1 FROM pragma_table_info(?) WHERE name = ? AND type LIKE '%INT%' AND ? GLOB '*[^0-9]*'"_s,
                     {table, column, value})
                 .rows.empty()) {
            account.query(
                u"INSERT INTO standin_logged VALUES (?1, unixepoch(), hex(randomblob(8)), 100038, "
                u"json_object('error_source', ?2, 'error_message', "
                "'Numeric value ''' || ?3 || ''' is not recognized'), json_object(?2, json_array(?3)))"_s,
                {table, column, value});
            return {.changed = 0};
        }
    }
    return account.query(toSqlite(sql), values);
}

} // namespace

QString lastNameIn(const QString& name)
{
    const QString last = name.section(u'.', -1);
    return last.startsWith(u'"') ? last.sliced(1).chopped(1) : last.toUpper();
}

QString formatNamed(const Account& account, const QString& name)
{
    const Result found =
        account.query(u"SELECT options FROM standin_formats WHERE name = ?"_s, {lastNameIn(name)});
    if (found.rows.empty())
        throw SqlFailure{
            u"SQL compilation error: File format '%1' does not exist or not authorized."_s.arg(name)};
    return *found.rows[0][0];
}

std::optional<Result> askCatalogue(const Account& account, const QString& sql, const Row& values)
{
    QRegularExpressionMatch match;
    const auto is = [&](const QString& pattern) {
        return (match =
                    QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).match(sql))
            .hasMatch();
    };
    const auto logs = [&] {
        return !account.query(u"SELECT 1 FROM error_logging WHERE tbl = ?"_s, {lastNameIn(match.captured(1))})
                    .rows.empty();
    };
    if (is(u"^SHOW TABLES LIKE ("_s + literalPattern.toString() + u") IN SCHEMA"_s))
        return account.query(
            u"SELECT name, iif(name IN error_logging, 'ON', 'OFF') AS error_logging FROM sqlite_master WHERE type = 'table' AND name LIKE ? AND name NOT LIKE 'standin%' AND name <> 'error_logging'"_s,
            {unquoted(match.captured(1))});
    if (is(uR"re(^DESCRIBE TABLE (?:"\w+"\.)*"(.*)"$)re"_s))
        return describeTable(account, match.captured(1).replace(u"\"\""_s, u"\""_s));
    if (is(uR"(^DESCRIBE FILE FORMAT (\S+))"_s))
        return describeFormat(account, match.captured(1));
    if (is(uR"(^CREATE FILE FORMAT IF NOT EXISTS (\S+)(.*))"_s))
        return account.query(u"INSERT INTO standin_formats VALUES (?, ?)"_s,
                             {lastNameIn(match.captured(1)), match.captured(2)});
    if (is(uR"(^CALL SYSTEM\$SEND_EMAIL\(\?, \?, \?, \?, 'text/plain'\)$)"_s))
        return account.query(u"INSERT INTO standin_mail VALUES (?, ?, ?, ?)"_s, values);
    if (is(uR"(^ALTER TABLE (\S+) SET ERROR_LOGGING = TRUE)"_s))
        return account.query(u"INSERT INTO error_logging VALUES (?)"_s, {lastNameIn(match.captured(1))});
    if (is(uR"(ERROR_TABLE\((.*?)\))"_s) && !logs())
        throw SqlFailure{u"SQL compilation error: Error logging is not enabled on table "_s +
                         match.captured(1)};
    if (is(uR"(^TRUNCATE ERROR_TABLE\((.*)\))"_s)) {
        account.query(u"DELETE FROM standin_errors WHERE tbl = ?"_s, {lastNameIn(match.captured(1))});
        return account.query(u"DELETE FROM standin_logged WHERE tbl = ?"_s, {lastNameIn(match.captured(1))});
    }
    if (is(uR"(^INSERT INTO (\S+) \([^)]*\) SELECT (\?|NULL|PARSE_JSON))"_s) && logs())
        return insertLogged(account, lastNameIn(match.captured(1)), sql, values);
    return std::nullopt;
}

} // namespace standin
