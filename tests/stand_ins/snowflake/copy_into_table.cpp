#include "tests/stand_ins/snowflake/staged_files.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QUuid>

namespace standin {
namespace {

using namespace Qt::StringLiterals;

struct CopiedColumn {
    QString name;
    QString type;
    bool required = false;
    bool hasSequence = false;
};

struct RowFault {
    QString code;
    QString message;
    std::size_t column = 0;
};

class Copy {
public:
    Copy(Account& account, const QString& sql)
        : m_account(account), m_options(sql.mid(sql.lastIndexOf(u"FILES = ") - 1))
    {
        const QString name = uR"("(?:[^"]|"")*+"|\w+)"_s;
        const auto match =
            QRegularExpression(u"^COPY INTO (?:(?:"_s + name + uR"()\.)*()"_s + name + uR"()\s*(?:\(((?:)"_s +
                               name + uR"(|[, ])*)\))?\s*FROM (?:\(SELECT (.*) FROM )?()"_s +
                               literalPattern.toString() + uR"(|@[^\s)]+))"_s)
                .match(sql);
        const auto bare = [](QString text) {
            return text.startsWith(u'"') ? text.replace(u"\"\""_s, u"\""_s).mid(1).chopped(1)
                                         : text.toUpper();
        };
        m_table = bare(match.captured(1));
        m_selected = match.captured(3).split(u", "_s, Qt::SkipEmptyParts);
        m_location = unquoted(match.captured(4));
        for (
            const Row& row :
            account
                .query(
                    uR"(SELECT name, type, "notnull", dflt_value LIKE '%.NEXTVAL_' FROM pragma_table_info(?))"_s,
                    {m_table})
                .rows)
            m_columns.push_back({*row[0], *row[1], row[2] == u"1"_s, row[3] == u"1"_s});
        if (m_columns.empty())
            throw SqlFailure{u"SQL compilation error: Table '%1' does not exist"_s.arg(m_table)};
        m_checksCount = match.captured(2).isEmpty() && m_selected.isEmpty();
        std::vector<CopiedColumn> named;
        for (const QRegularExpressionMatch& each : QRegularExpression(name).globalMatch(match.captured(2))) {
            const auto column = std::ranges::find(m_columns, bare(each.captured()), &CopiedColumn::name);
            if (column == m_columns.end())
                throw SqlFailure{u"SQL compilation error: invalid identifier "_s + each.captured()};
            named.push_back(*column);
        }
        for (const CopiedColumn& column : m_columns) {
            if (column.hasSequence && !named.empty() &&
                std::ranges::count(named, column.name, &CopiedColumn::name) == 0)
                throw SqlFailure{
                    u"SQL compilation error: a column that is left out cannot default to a sequence"_s};
        }
        m_columns = named.empty() ? m_columns : named;
        account.lastCopy = QUuid::createUuid().toString(QUuid::WithoutBraces);
    }

    Result run(const QString& pipe)
    {
        if (!m_options.text("VALIDATION_MODE", "").isEmpty())
            return validate();
        Result result{
            u"file status rows_parsed rows_loaded error_limit errors_seen first_error"_s.split(u' ')};
        if (m_account.failsOnce("copy_finds_nothing"))
            return {{u"status"_s}, {{u"Copy executed with 0 files processed."_s}}};
        for (const QString& file : m_options.list("FILES", {})) {
            const Row& row = result.rows.emplace_back(loadFile(m_location + file));
            // The history splits a path after the pipe's location, and for a COPY after the stage.
            const QString path = m_location.section(u'/', 1) + file;
            const qsizetype split = pipe.isEmpty() ? 0 : path.size() - file.size();
            m_account.query(u"INSERT INTO standin_history VALUES (?, CASE ? WHEN 'LOADED' THEN 'Loaded' WHEN "
                            u"'PARTIALLY_LOADED' THEN 'Partially loaded' ELSE 'Load failed' END, "
                            "unixepoch(), ?, ?, ?, ?, nullif(?, ''), ?)"_s,
                            {path.sliced(split), row[1], row[2], row[3], row[6], m_firstErrorLine, pipe,
                             u"stages/"_s + lastNameIn(m_location.section(u'/', 0, 0).sliced(1)) + u'/' +
                                 path.first(split)});
        }
        return result;
    }

private:
    Result validate() const
    {
        if (!m_checksCount)
            throw SqlFailure{
                u"SQL compilation error: VALIDATION_MODE does not support COPY with transform"_s};
        Result result{u"ERROR FILE LINE CODE COLUMN_NAME ROW_START_LINE REJECTED_RECORD"_s.split(u' ')};
        for (const QString& file : m_options.list("FILES", {})) {
            for (const CsvRecord& record : readStagedCsv(m_account.stagePath(m_location + file), m_options)) {
                if (const auto fault = faultIn(record, record.values))
                    result.rows.push_back({fault->message, m_location.section(u'/', 1) + file,
                                           QString::number(record.lastLine), fault->code,
                                           placeOf(fault->column), QString::number(record.firstLine),
                                           record.text});
            }
        }
        return result;
    }

    Row valuesOf(const CsvRecord& record, const QString& file, std::size_t number) const
    {
        Row values;
        for (const QString& item : m_selected) {
            if (item.startsWith(u'$'))
                values.push_back(item.mid(1).toULongLong() <= record.values.size()
                                     ? record.values[item.mid(1).toULongLong() - 1]
                                     : Value());
            else if (item == u"METADATA$START_SCAN_TIME")
                values.emplace_back(QDateTime::currentDateTimeUtc().toString(Qt::ISODate));
            else
                values.emplace_back(item == u"METADATA$FILENAME" ? file : QString::number(number));
        }
        values = m_selected.isEmpty() ? record.values : values;
        if (!m_checksCount)
            values.resize(m_columns.size());
        return values;
    }

    std::optional<RowFault> faultIn(const CsvRecord& record, const Row& values) const
    {
        if (!record.fault.isEmpty())
            return RowFault{u"100065"_s, record.fault};
        if (values.size() < m_columns.size())
            return RowFault{
                u"100068"_s,
                u"End of record reached while expected to parse column '%1'"_s.arg(placeOf(values.size())),
                values.size()};
        if (values.size() > m_columns.size())
            return RowFault{u"100016"_s,
                            u"Field delimiter ',' found while expecting record delimiter '\\n'"_s,
                            m_columns.size() - 1};
        for (std::size_t place = 0; place < values.size(); ++place) {
            const CopiedColumn& column = m_columns[place];
            const QString value = values[place].value_or(QString());
            bool isNumber = false;
            value.toDouble(&isNumber);
            if (!values[place] && column.required)
                return RowFault{u"100088"_s, u"NULL result in a non-nullable column"_s, place};
            if (values[place] && !isNumber &&
                (column.type.contains(u"INT") || column.type.startsWith(u"NUMBER")))
                return RowFault{u"100038"_s, u"Numeric value '%1' is not recognized"_s.arg(value), place};
            if (const int most =
                    column.type.startsWith(u"VARCHAR(") ? column.type.mid(8).chopped(1).toInt() : INT_MAX;
                value.size() > most)
                return RowFault{
                    u"100074"_s,
                    u"User character length limit (%1) exceeded by string '%2'"_s.arg(most).arg(value),
                    place};
        }
        return std::nullopt;
    }

    QString placeOf(std::size_t column) const
    {
        return u"\"%1\"[\"%2\":%3]"_s.arg(m_table, m_columns[column].name, QString::number(column + 1));
    }

    void insert(const std::vector<Row>& rows) const
    {
        const auto quoted = [](QString name) { return u'"' + name.replace(u'"', u"\"\""_s) + u'"'; };
        QStringList names;
        for (const CopiedColumn& column : m_columns)
            names += quoted(column.name);
        for (const Row& row : rows)
            m_account.query(u"INSERT INTO "_s + quoted(m_table) + u" ("_s + names.join(u',') +
                                u") VALUES (?"_s + u",?"_s.repeated(names.size() - 1) + u')',
                            row);
    }

    Row loadFile(const QString& location)
    {
        const QString file = location.section(u'/', 1);
        const QString onError = m_options.text("ON_ERROR", "ABORT_STATEMENT");
        const auto outcome = [&](const QString& status, std::size_t parsed, std::size_t loaded,
                                 const Value& error) {
            return Row{u"stage/"_s + file,
                       status,
                       QString::number(parsed),
                       QString::number(loaded),
                       u"1"_s,
                       QString::number(parsed - loaded),
                       error};
        };
        if (!std::filesystem::exists(m_account.stagePath(location))) {
            const QString missing = u"Remote file '%1' was not found."_s.arg(file);
            return onError == u"ABORT_STATEMENT" ? throw SqlFailure{missing, u"22000"_s}
                                                 : outcome(u"LOAD_FAILED"_s, 0, 0, missing);
        }
        if (m_account.failsOnce("copy_skips") ||
            (!m_options.flag("FORCE", false) &&
             !m_account.query(u"SELECT 1 FROM standin_loaded WHERE tbl = ? AND file = ?"_s, {m_table, file})
                  .rows.empty()))
            return outcome(u"LOAD_SKIPPED"_s, 0, 0, u"File was loaded before."_s);
        std::vector<Row> good;
        Value firstError;
        std::size_t parsed = 0;
        for (const CsvRecord& record : readStagedCsv(m_account.stagePath(location), m_options)) {
            Row values = valuesOf(record, file, ++parsed);
            const auto fault = faultIn(record, values);
            if (!fault) {
                good.push_back(std::move(values));
                continue;
            }
            if (onError == u"ABORT_STATEMENT")
                throw SqlFailure{fault->message + u"\n  File '%1', line %2"_s.arg(file).arg(record.lastLine),
                                 u"22000"_s};
            m_firstErrorLine = firstError ? m_firstErrorLine : QString::number(record.lastLine);
            firstError = firstError.value_or(fault->message);
            m_account.query(u"INSERT INTO standin_errors VALUES (?, ?, 0 + ?, ?, ?, ?, ?, ?, ?, ?, ?)"_s,
                            {m_account.lastCopy, m_table, QString::number(int{!m_checksCount}),
                             fault->message, file, QString::number(record.lastLine), fault->code,
                             placeOf(fault->column), QString::number(parsed),
                             QString::number(record.firstLine), record.text});
        }
        if (firstError && (onError == u"SKIP_FILE" || good.empty()))
            return outcome(u"LOAD_FAILED"_s, parsed, 0, firstError);
        insert(good);
        m_account.query(u"INSERT INTO standin_loaded VALUES (?, ?)"_s, {m_table, file});
        return outcome(firstError ? u"PARTIALLY_LOADED"_s : u"LOADED"_s, parsed, good.size(), firstError);
    }

    Account& m_account;
    Options m_options;
    QString m_table;
    QString m_location;
    QStringList m_selected;
    std::vector<CopiedColumn> m_columns;
    Value m_firstErrorLine;
    bool m_checksCount = true;
};

} // namespace

Result copyIntoTable(Account& account, const QString& sql, const QString& pipe)
{
    return Copy(account, sql).run(pipe);
}

} // namespace standin
