// Snowflake's SQL in SQLite's words, and the functions that SQLite lacks.
#include "tests/stand_ins/snowflake/account.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <functional>
#include <sqlite3.h>

namespace standin {
namespace {

using namespace Qt::StringLiterals;

constexpr QStringView errorTableView =
    uR"((SELECT 0 AS timestamp, job AS query_id, CODE AS error_code, json_object('service', 'copy', 'error_message', ERROR,
    'details', json_object('file_name', FILE, 'row_number', 0 + ROW_NUMBER, 'row_start_line', 0 + ROW_START_LINE)) AS error_metadata,
    json_object('$1', REJECTED_RECORD) AS error_data FROM standin_errors WHERE tbl = '\1' 
    UNION ALL SELECT timestamp, query_id, error_code, error_metadata, error_data FROM standin_logged WHERE tbl = '\1'))";

constexpr QStringView usageView =
    uR"((SELECT last_load_time AS start_time, row_parsed * 0.0000037 AS credits_used, row_count * 1000 AS bytes_inserted,
    1 AS files_inserted FROM standin_history WHERE pipe_name IS NOT NULL))";

QString argument(sqlite3_value* value)
{
    return QString::fromUtf8(' ' + QByteArray(reinterpret_cast<const char*>(sqlite3_value_text(value))))
        .sliced(1);
}

void give(sqlite3_context* context, const QString& text)
{
    sqlite3_result_text(context, text.toUtf8().constData(), -1, SQLITE_TRANSIENT);
}

QString translated(const QStringList& given)
{
    QString text;
    for (const QChar c : given[0]) {
        const qsizetype place = given[1].indexOf(c);
        text += place < 0 ? QString(c) : given[2].mid(place, 1);
    }
    return text;
}

using Gathered = std::map<std::int64_t, QString>;

void gather(sqlite3_context* context, int /*count*/, sqlite3_value** values)
{
    auto*& all = *static_cast<Gathered**>(sqlite3_aggregate_context(context, sizeof(void*)));
    all = all != nullptr ? all : new Gathered;
    (*all)[sqlite3_value_int64(values[2])] = argument(values[1]) + argument(values[0]);
}

void giveGathered(sqlite3_context* context)
{
    const std::unique_ptr<Gathered> all(
        *static_cast<Gathered**>(sqlite3_aggregate_context(context, sizeof(void*))));
    QString text;
    for (const auto& [order, piece] : all ? *all : Gathered())
        text += piece;
    give(context, text.mid(1));
}

} // namespace

QString unquoted(const QString& token)
{
    if (!token.startsWith(u'\''))
        return token;
    QString text;
    for (qsizetype at = 1; at + 1 < token.size(); ++at) {
        const bool escape = token[at] == u'\\';
        at += escape || token[at] == u'\'' ? 1 : 0;
        // An unknown escape loses its backslash.
        const qsizetype named = escape ? u"nrt"_s.indexOf(token[at]) : -1;
        text += named < 0 ? token[at] : u"\n\r\t"_s[named];
    }
    return text;
}

QString toSqlite(const QString& sql)
{
    static const QRegularExpression token(uR"(--[^\n]*|"(?:[^"]|"")*+"|)"_s + literalPattern.toString(),
                                          QRegularExpression::DotMatchesEverythingOption);
    QString text;
    qsizetype at = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(sql)) {
        const QString found = match.captured();
        text += sql.mid(at, match.capturedStart() - at) +
                (found.startsWith(u'\'') ? u'\'' + unquoted(found).replace(u'\'', u"''"_s) + u'\'' : found);
        at = match.capturedEnd();
    }
    text += sql.mid(at);
    const QString errors =
        u"(SELECT ERROR, FILE, LINE, CODE, COLUMN_NAME, ROW_NUMBER, ROW_START_LINE, REJECTED_RECORD FROM standin_errors WHERE "_s;
    for (
        const auto& [pattern, replacement] : std::initializer_list<std::pair<QString, QString>>{
            {uR"( PRIMARY KEY)"_s, QString()},
            {uR"(("\w+"\.)?"PUBLIC"\.)"_s, QString()},
            {uR"(CURRENT_SCHEMA\(\))"_s, u"'PUBLIC'"_s},
            {uR"(listagg\((.*?)\) WITHIN GROUP \(ORDER BY (\w+)\))"_s, u"listagg(\\1, \\2)"_s},
            {uR"(\bchr\()"_s, u"char("_s},
            {uR"(TABLE\(VALIDATE\(.*, JOB_ID => (.*)\)\))"_s, errors + u"job = \\1)"_s},
            {uR"(TABLE\(VALIDATE_PIPE_LOAD\(.*)"_s, errors + u"TRUE)"_s},
            {uR"re(ERROR_TABLE\("(.*)"\))re"_s, errorTableView.toString()},
            {uR"(CURRENT_DATABASE\(\))"_s, u"'DW'"_s},
            {uR"(DATE_PART\(EPOCH_SECOND, (\w+)\))"_s, u"\\1"_s},
            {uR"(TABLE\("DW"\.INFORMATION_SCHEMA\.COPY_HISTORY\(.*\)\))"_s,
             u"(SELECT *, iif(pipe_name IS NULL, NULL, last_load_time) AS pipe_received_time FROM standin_history)"_s},
            // Without an end, the usage stops before today.
            {uR"(TABLE\("DW"\.INFORMATION_SCHEMA\.PIPE_USAGE_HISTORY\(.*DATE_RANGE_END.*)"_s,
             usageView.toString()},
            {uR"(TABLE\("DW"\.INFORMATION_SCHEMA\.PIPE_USAGE_HISTORY\(.*)"_s,
             usageView.toString() + u" WHERE FALSE"_s},
            {uR"(HASH_AGG\(line_number, line_text\))"_s,
             u"md5(listagg(coalesce(line_text, ''), '|', line_number))"_s},
            {uR"(\bPARSE_JSON\()"_s, u"json("_s},
            {uR"(\biff\()"_s, u"iif("_s},
            {uR"(\bsysdate\(\))"_s, u"strftime('%Y-%m-%d %H:%M:%f')"_s},
            {uR"(\bcurrent_user\(\))"_s, u"'SYSTEM'"_s}})
        text.replace(QRegularExpression(pattern), replacement);
    return text;
}

void addFunctions(sqlite3* database)
{
    using Function = QString (*)(const QStringList&);
    static const std::map<const char*, Function> functions{
        {"translate", translated},
        {"md5",
         [](const QStringList& given) {
             return QString::fromLatin1(
                 QCryptographicHash::hash(given[0].toUtf8(), QCryptographicHash::Md5).toHex());
         }},
        {"split_part",
         [](const QStringList& given) { return given[0].split(given[1]).value(given[2].toInt() - 1); }},
        {"regexp_replace",
         [](const QStringList& given) {
             return QString(given[0]).replace(QRegularExpression(given[1]), given[2]);
         }},
        {"regexp_like", [](const QStringList& given) {
             return QString::number(int{QRegularExpression(QRegularExpression::anchoredPattern(given[1]))
                                            .match(given[0])
                                            .hasMatch()});
         }}};
    const auto call = [](sqlite3_context* context, int count, sqlite3_value** values) {
        QStringList given;
        for (int index = 0; index < count; ++index) {
            if (sqlite3_value_type(values[index]) == SQLITE_NULL)
                return;
            given += argument(values[index]);
        }
        give(context, (*static_cast<const Function*>(sqlite3_user_data(context)))(given));
    };
    for (const auto& [name, function] : functions)
        sqlite3_create_function(database, name, -1, SQLITE_UTF8,
                                static_cast<void*>(const_cast<Function*>(&function)), call, nullptr, nullptr);
    sqlite3_create_function(database, "listagg", 3, SQLITE_UTF8, nullptr, nullptr, gather, giveGathered);
}

} // namespace standin
