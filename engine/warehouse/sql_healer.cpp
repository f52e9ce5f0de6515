#include "engine/warehouse/sql_healer.h"

#include "engine/base/ascii.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/dialect/decoration.h"
#include "engine/text/spelt_bytes.h"

#include <ranges>

namespace rowmend {
namespace {

// The escape is valid both inside and outside brackets.
std::string regexEscaped(char c)
{
    return contains("\\.^$|?*+()[]{}-", c) ? std::string{'\\', c} : std::string(1, c);
}

// Matches either the values that a column might change or those that it surely keeps. A doubtful value is
// held for the desktop, which uses ColumnType::checkUnchanged().
struct ValuePattern {
    std::string pattern;
    bool matchesSafeValues = false;
};

ValuePattern valuePatternOf(const ColumnType& type)
{
    const std::string date = "[0-9]{4}-[0-9]{2}-[0-9]{2}";
    const std::string time = "[0-9]{2}:[0-9]{2}(:[0-9]{2}([.][0-9]{0," + std::to_string(type.secondDigits) +
                             "}0*)?)?" + (type.dropsOffset ? "" : "(Z|[+-][0-9:]+)?");
    switch (type.base) {
    case ColumnType::Base::Text: return {type.size > 0 ? ".* " : ""};
    case ColumnType::Base::Integer:
    case ColumnType::Base::Decimal:
        return {type.base == ColumnType::Base::Decimal && type.size == 0
                    ? ""
                    : ".*([.][0-9]{" + std::to_string(type.scale) + "}0*[1-9]|[0-9][eE]).*"};
    case ColumnType::Base::Float:
        return {std::string(".*[1-9]([.]?[0-9]){") + (type.isSinglePrecision ? "5" : "16") + ",}[.]?[1-9].*"};
    case ColumnType::Base::Date: return {date, true};
    case ColumnType::Base::Time: return {time, true};
    case ColumnType::Base::Timestamp: return {date + "([T ]" + time + ")?", true};
    case ColumnType::Base::Boolean: break;
    }
    return {};
}

} // namespace

SqlHealer::SqlHealer(const SqlDialect& sql, SqlFeed feed)
    : m_sql(sql), m_feed(std::move(feed)), m_mark(m_feed.delimiter == '\x1F' ? "chr(30)" : "chr(31)")
{
}

std::string SqlHealer::matches(const std::string& text, const std::string& pattern) const
{
    return filledIn(m_sql.healSyntax().matches,
                    {{"TEXT", text}, {"PATTERN", m_sql.literal('^' + pattern + '$')}});
}

std::string SqlHealer::fieldPattern() const
{
    const std::string quote = regexEscaped(m_feed.quote);
    const std::string delimiter = regexEscaped(m_feed.delimiter);
    return '(' + quote + "([^" + quote + "]|" + quote + quote + ")*" + quote + "|[^" + quote + delimiter +
           "]*)" + delimiter;
}

std::string SqlHealer::wellQuotedSql(const std::string& text) const
{
    if (m_feed.quote == 0)
        return "1 = 1";
    return "(replace(" + text + ", " + m_sql.literal({&m_feed.quote, 1}) + ", '') = " + text + " OR " +
           matches(text + " || " + m_sql.literal({&m_feed.delimiter, 1}), '(' + fieldPattern() + ")*") + ')';
}

// Returns SQL that replaces each unquoted delimiter in the text with m_mark.
std::string SqlHealer::cutSql(const std::string& text) const
{
    const std::string delimiter = m_sql.literal({&m_feed.delimiter, 1});
    std::string plain = "replace(" + text + ", " + delimiter + ", " + m_mark + ')';
    if (m_feed.quote == 0)
        return plain;
    const std::string marked = "regexp_replace(" + text + " || " + delimiter + ", " +
                               m_sql.literal(fieldPattern()) + ", " + m_sql.literal("\\1") + " || " + m_mark +
                               m_sql.healSyntax().replaceAllFlag + ')';
    return "CASE WHEN replace(" + text + ", " + m_sql.literal({&m_feed.quote, 1}) + ", '') = " + text +
           " THEN " + plain + " ELSE substr(" + marked + ", 1, length(" + text + ")) END";
}

std::string SqlHealer::bareSql(const std::string& text) const
{
    return "lower(translate(" + text + ", " +
           m_sql.literal("\"'\xEF\xBB\xBF" + std::string(m_feed.delimiter == ' ' ? "" : " ")) + ", ''))";
}

std::string SqlHealer::mayChangeSql() const
{
    std::string sql = "1 = 0";
    for (const auto& [column, type] : m_tableTypes) {
        const auto [pattern, matchesSafeValues] = valuePatternOf(type);
        if (!pattern.empty())
            sql += (matchesSafeValues ? " OR NOT " : " OR ") + matches(valueSql(column), '(' + pattern + ')');
    }
    return '(' + sql + ')';
}

std::string SqlHealer::expand(std::string sql) const
{
    const std::size_t width = m_feed.columns.size();
    std::string header;
    for (const std::string& name : m_feed.columns)
        header.append(header.empty() ? 0 : 1, m_feed.delimiter).append(name);
    const auto field = [&](const std::string& place) {
        return "split_part(cut, " + m_mark + ", " + place + ')';
    };
    const std::string quote = m_sql.literal({&m_feed.quote, 1});
    // A total has a label as its first value, or ends the file with the first value left out.
    const std::string label =
        "lower(ltrim(cut, " + m_mark + " || " + m_sql.literal("\" *=") + ")) || " + m_mark;
    std::string labels;
    for (const std::string_view word : totalWords())
        labels.append(labels.empty() ? "" : "|").append(word);
    const std::string totalSql =
        matches("split_part(" + label + ", " + m_mark + ", 1)",
                "([a-z]+[ -]|sub|zwischen|ins|gesamt)?(" + labels + ")s?( general| for .*)?[:* \"]*") +
        " OR (" + field("1") +
        " = '' AND line_number = (SELECT max(line_number) FROM rowmend_marked WHERE line_text <> ''))";
    const SqlFragments words{
        {"MARK", m_mark},
        {"MARKS", std::to_string(width - 1)},
        {"HEADER_LINE", std::to_string(m_feed.headerLine)},
        {"BARE_LINE", bareSql("line_text")},
        {"BARE_HEADER", bareSql(m_sql.literal(header))},
        {"BARE_FIRST", bareSql(field("1"))},
        {"BARE_SECOND", bareSql(field("2"))},
        {"BARE_NAMES",
         commaList(m_feed.columns, [&](const std::string& name) { return bareSql(m_sql.literal(name)); })},
        {"MAY_CHANGE", mayChangeSql()},
        {"LOOKS_LIKE_TOTAL", totalSql},
        {"ODD_CHARACTERS",
         m_mark + " || chr(13) || chr(26) || chr(65279) || chr(" + std::to_string(speltByteMark) + ')'},
        {"WELL_QUOTED_LINE", wellQuotedSql("line_text")},
        {"OPEN_QUOTE", m_feed.quote == 0
                           ? "1 = 0"
                           : "(length(line_text) - length(replace(line_text, " + quote + ", ''))) % 2 = 1"},
        {"CUT_RAW", cutSql("coalesce(line_text, '')")},
        {"CUT_LINE", cutSql("line_text")},
        {"JOINED", m_sql.healSyntax().joinLines},
        {"PLACES", commaList(std::views::iota(1UL, width + 1),
                             [](std::size_t place) { return '(' + std::to_string(place) + ')'; })},
        {"FIRST_SHAPE", "translate(" + field("1") +
                            ", '012345678bcdefghijklmnopqrstuvwxyzBCDEFGHIJKLMNOPQRSTUVWXYZ', '" +
                            std::string(9, '9') + std::string(25, 'a') + std::string(25, 'A') + "')"},
        {"VALUE_CLASS", "CASE WHEN translate(" + field("place") +
                            ", '\" ', '') = '' THEN 'empty' WHEN translate(" + field("place") +
                            ", '0123456789+-.,:/\" ', '') = '' THEN 'number' ELSE 'words' END"},
    };
    return filledIn(std::move(sql), words);
}

std::vector<std::string> SqlHealer::landingSql() const
{
    const std::string text = m_sql.textType();
    return {"DROP TABLE IF EXISTS rowmend_raw", "CREATE TEMPORARY TABLE rowmend_raw (file_name " + text +
                                                    ", line_number BIGINT, line_text " + text + ')'};
}

std::vector<std::string> SqlHealer::healingSql() const
{
    std::vector<std::string> sql;
    for (const QString& step :
         toQt(resourceText("sql/heal-steps.sql")).split(QStringLiteral(";\n"), Qt::SkipEmptyParts)) {
        const std::string table =
            step.section(u' ', 3, 3).toStdString(); // The name follows CREATE TEMPORARY TABLE.
        sql.push_back("DROP TABLE IF EXISTS " + table);
        sql.push_back(expand(step.trimmed().toStdString()));
        if (m_sql.healSyntax().needsAnalyze)
            sql.push_back("ANALYZE " + table);
    }
    return sql;
}

std::string SqlHealer::valueSql(std::size_t column) const
{
    const std::string field = "split_part(cut, " + m_mark + ", " + std::to_string(column + 1) + ')';
    if (m_feed.quote == 0)
        return "nullif(" + field + ", '')";
    const std::string quote = m_sql.literal({&m_feed.quote, 1});
    std::string unquoted = "replace(substr(" + field + ", 2, length(" + field + ") - 2), " +
                           m_sql.literal(std::string(2, m_feed.quote)) + ", " + quote + ')';
    // Only a text column has an empty string.
    if (const auto type = m_tableTypes.find(column);
        type != m_tableTypes.end() && type->second.base != ColumnType::Base::Text)
        unquoted = "nullif(" + unquoted + ", '')";
    return "CASE WHEN substr(" + field + ", 1, 1) = " + quote + " THEN " + unquoted + " ELSE nullif(" +
           field + ", '') END";
}

std::string SqlHealer::headerCheckSql() const
{
    return expand(
        "SELECT 1 FROM rowmend_raw WHERE line_number = {HEADER_LINE} AND {BARE_LINE} = {BARE_HEADER}");
}

bool SqlHealer::headerMatches() const
{
    return m_feed.headerLine == 0 || !m_sql.connection().query(headerCheckSql()).empty();
}

Ledger SqlHealer::heal(const Control& control) const
{
    OdbcConnection& connection = m_sql.connection();
    const std::vector<std::string> steps = healingSql();
    for (std::size_t step = 0; step < steps.size(); ++step) {
        control.report(Phase::Inspecting, step, steps.size());
        connection.run({steps[step]});
    }
    Ledger ledger{.rawLines = std::stoll(connection.query("SELECT count(*) FROM rowmend_raw").at(0).at(0))};
    const Statement tally{"SELECT fate, kind, count(*) AS total FROM rowmend_fates GROUP BY fate, kind UNION "
                          "ALL SELECT 'records', CASE WHEN joined = 1 THEN 'joined' ELSE 'whole' END, "
                          "count(*) FROM rowmend_healed GROUP BY joined"};
    connection.run(tally, [&](const SqlRow& row) {
        const Count count = row.number("total");
        if (const auto fate = choiceNamed<Fate>(toQt(row.text("fate")), fateNames))
            ledger.lines.at(static_cast<std::size_t>(*fate)) += count;
        ledger.records += row["fate"] == "records" ? count : 0;
        ledger.healed += row["kind"] == "joined" ? count : 0;
        ledger.findings[indexOf(Kind::RepeatedHeader)] += row["kind"] == "repeated" ? count : 0;
    });
    ledger.findings[indexOf(Kind::SplitRecord)] = ledger.healed;
    ledger.toReview = ledger.linesOf(Fate::ToReview); // SQL cannot tell how many records these lines are.
    return ledger;
}

std::vector<Reject> SqlHealer::heldLines(const std::string& file, const std::string& settings) const
{
    std::vector<Reject> held;
    const Statement query{"SELECT line_number, line_text, is_total FROM rowmend_fates WHERE fate = "
                          "'to_review' ORDER BY line_number"};
    m_sql.connection().run(query, [&](const SqlRow& row) {
        // Outside its file a total line looks valid, so it gets a code that makes it wait for review.
        const bool isTotal = row["is_total"] == "1";
        const QString why = isTotal ? Messages::tr("SQL takes this line for a total")
                                    : Messages::tr("SQL is not sure of this line, or of one beside it");
        held.push_back({.file = file,
                        .line = row.number("line_number"),
                        .code = isTotal ? std::string(nameOf(Kind::Total)) : heldBySql,
                        .error = why.toStdString(),
                        .record = row.text("line_text"),
                        .settings = settings,
                        .isRawLine = true});
    });
    return held;
}

std::string SqlHealer::partValuesSql(const Load& load) const
{
    const Delivery& delivery = load.delivery;
    const std::string values = commaList(load.sources, [&](std::size_t column) { return valueSql(column); });
    return !load.partsHaveProvenance
               ? values
               : values + ", " + m_sql.literal(delivery.sourceName) + ", line_number, " +
                     m_sql.literal(delivery.id) + ", " + m_sql.literal(delivery.stagedAt);
}

} // namespace rowmend
