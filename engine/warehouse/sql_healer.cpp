#include "engine/warehouse/sql_healer.h"

#include "engine/dialect/decoration.h"
#include "engine/text/ascii.h"
#include "engine/text/spelt_bytes.h"

#include <map>
#include <ranges>

namespace rowmend {
namespace {

// Each makes the temporary table that it is paired with. {NAMES} are filled in by expand().
constexpr auto healingSteps = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"rowmend_marked", R"(-- Each line with its delimiters counted, and what makes it unsure.
SELECT line_number, line_text, cut, length(cut) - length(replace(cut, {MARK}, '')) AS marks,
    CASE WHEN line_number < {HEADER_LINE} THEN 'title' WHEN line_number = {HEADER_LINE} THEN 'header'
        WHEN {BARE_LINE} = {BARE_HEADER} THEN 'repeated' ELSE 'body' END AS kind,
    CASE WHEN {WELL_QUOTED_LINE} AND line_text = translate(line_text, {ODD_CHARACTERS}, '')
        AND replace({BARE_LINE}, {BARE_HEADER}, '') = {BARE_LINE} THEN 0 ELSE 1 END AS unreadable,
    CASE WHEN {OPEN_QUOTE} THEN line_number END AS open_quote,
    CASE WHEN {BARE_FIRST} IN ({BARE_NAMES}) AND {BARE_SECOND} IN ({BARE_NAMES}) THEN 1 ELSE 0 END AS names_columns
FROM (SELECT line_number, coalesce(line_text, '') AS line_text, {CUT_RAW} AS cut FROM rowmend_raw) AS landed)"},
    {"rowmend_lines",
     R"(-- Nothing is sure between two open quotes, below a header with other columns, or in a total.
SELECT line_number, line_text, cut, marks, kind, unsure, is_total, CASE WHEN {MAY_CHANGE} THEN 1 ELSE 0 END AS may_change,
    CASE WHEN kind = 'body' AND (marks <> {MARKS} OR unsure = 1) THEN 1 ELSE 0 END AS odd
FROM (
    SELECT line_number, line_text, cut, marks, kind, is_total,
        CASE WHEN unreadable = 1
            OR max(CASE WHEN kind = 'body' THEN names_columns ELSE 0 END) OVER (ORDER BY line_number) = 1
            OR min(open_quote) OVER (ORDER BY line_number DESC) - max(open_quote) OVER (ORDER BY line_number) <= 50
            OR is_total = 1
            THEN 1 ELSE 0 END AS unsure
    FROM (
        SELECT marked.*, CASE WHEN kind = 'body' AND ({LOOKS_LIKE_TOTAL}) THEN 1 ELSE 0 END AS is_total FROM rowmend_marked AS marked
    ) AS labelled
) AS judged)"},
    {"rowmend_odd", R"(-- A region is a run of odd lines. Its delimiters are added up from its start.
SELECT line_number, line_text, cut, marks, unsure, region, earlier % {MARKS} AS phase, earlier - earlier % {MARKS} AS record_key
FROM (
    SELECT line_number, line_text, cut, marks, unsure, region,
        sum(marks) OVER (PARTITION BY region ORDER BY line_number) - marks AS earlier
    FROM (
        SELECT line_number, line_text, cut, marks, unsure, line_number - row_number() OVER (ORDER BY line_number) AS region
        FROM rowmend_lines WHERE odd = 1
    ) AS numbered
) AS summed)"},
    {"rowmend_joined",
     R"(-- Each line break becomes one space. A blank line between records is part of neither.
SELECT region, line_number, line_text, {CUT_LINE} AS cut
FROM (
    SELECT region, min(line_number) AS line_number, {JOINED} AS line_text
    FROM rowmend_odd WHERE NOT (phase = 0 AND line_text = '') GROUP BY region, record_key
) AS records)"},
    {"rowmend_sample",
     R"(-- Whole records from all over the file.
SELECT cut FROM rowmend_lines WHERE kind = 'body' AND odd = 0 ORDER BY (line_number * 7919) % 100003, line_number LIMIT 2000)"},
    {"rowmend_places", R"(SELECT column1 AS place FROM (VALUES {PLACES}) AS places)"},
    {"rowmend_doubts",
     R"(-- Regions that have no reading, or more than one. A line with no delimiter could belong to either neighbour.
SELECT region FROM rowmend_odd GROUP BY region
HAVING sum(marks) % {MARKS} <> 0
    OR max(CASE WHEN unsure = 1 OR phase + marks > {MARKS} OR (phase = 0 AND marks = 0 AND line_text <> '') THEN 1 ELSE 0 END) = 1
UNION
SELECT region FROM rowmend_joined WHERE NOT ({WELL_QUOTED_LINE}) OR {MAY_CHANGE}
UNION
-- Two records that were cut short can add up. The second then starts as many records do,
SELECT region FROM rowmend_odd WHERE phase > 0 AND marks > 0 AND {FIRST_SHAPE} IN (
    SELECT shape FROM (SELECT {FIRST_SHAPE} AS shape FROM rowmend_sample) AS shapes
    GROUP BY shape HAVING count(*) * 25 >= (SELECT count(*) FROM rowmend_sample)
    UNION
    SELECT {FIRST_SHAPE} FROM rowmend_joined WHERE (SELECT count(*) FROM rowmend_sample) < 20
)
UNION
-- and puts words where whole records have numbers, or the reverse.
SELECT joined.region
FROM (SELECT region, place, {VALUE_CLASS} AS value_class FROM rowmend_joined CROSS JOIN rowmend_places) AS joined
LEFT JOIN (SELECT DISTINCT place, {VALUE_CLASS} AS value_class FROM rowmend_sample CROSS JOIN rowmend_places) AS usual
    ON joined.place = usual.place AND joined.value_class = usual.value_class
WHERE usual.place IS NULL AND joined.value_class <> 'empty' AND (SELECT count(*) FROM rowmend_sample) >= 20)"},
    {"rowmend_fates", R"(SELECT lines.line_number, lines.line_text, lines.cut, lines.kind, lines.is_total,
    CASE WHEN lines.kind = 'header' THEN 'header' WHEN lines.kind <> 'body' THEN 'dropped'
        WHEN held.line_number IS NOT NULL OR (lines.odd = 0 AND lines.may_change = 1) THEN 'to_review' WHEN lines.odd = 0 THEN 'clean'
        WHEN odd.phase = 0 AND odd.line_text = '' THEN 'dropped' ELSE 'healed' END AS fate
FROM rowmend_lines AS lines
LEFT JOIN rowmend_odd AS odd ON lines.line_number = odd.line_number
LEFT JOIN (
    SELECT DISTINCT line_number + column1 AS line_number
    FROM rowmend_odd CROSS JOIN (VALUES (-1), (0), (1)) AS beside
    WHERE region IN (SELECT region FROM rowmend_doubts)
) AS held ON lines.line_number = held.line_number)"},
    {"rowmend_healed", R"(SELECT line_number, cut, 0 AS joined FROM rowmend_fates WHERE fate = 'clean'
UNION ALL
SELECT line_number, cut, 1 AS joined FROM rowmend_joined WHERE region NOT IN (SELECT region FROM rowmend_doubts))"},
});

// In a regular expression, inside brackets or out.
std::string patternOf(char c)
{
    return contains("\\.^$|?*+()[]{}-", c) ? std::string{'\\', c} : std::string(1, c);
}

// Returns a pattern for the values that the column might round, cut or guess at, or for those that it surely
// keeps. It errs towards the desktop, whose test is ColumnType::checkUnchanged().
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
    const std::string whole = m_sql.literal('^' + pattern + '$');
    return m_sql.brand() == Brand::Snowflake ? "regexp_like(" + text + ", " + whole + ')'
                                             : '(' + text + ") ~ " + whole;
}

std::string SqlHealer::fieldPattern() const
{
    const std::string quote = patternOf(m_feed.quote);
    const std::string delimiter = patternOf(m_feed.delimiter);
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

// The text with a mark for each delimiter, and one more at its end where the quotes had to be read.
std::string SqlHealer::cutSql(const std::string& text) const
{
    const std::string delimiter = m_sql.literal({&m_feed.delimiter, 1});
    std::string plain = "replace(" + text + ", " + delimiter + ", " + m_mark + ')';
    if (m_feed.quote == 0)
        return plain;
    const std::string marked = "regexp_replace(" + text + " || " + delimiter + ", " +
                               m_sql.literal(fieldPattern()) + ", " + m_sql.literal("\\1") + " || " + m_mark +
                               (m_sql.brand() == Brand::Snowflake ? ")" : ", 'g')");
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
    const SqlWords words{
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
        {"JOINED", m_sql.brand() == Brand::Snowflake
                       ? "listagg(line_text, ' ') WITHIN GROUP (ORDER BY line_number)"
                       : "string_agg(line_text, ' ' ORDER BY line_number)"},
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
    for (const auto& [table, query] : healingSteps) {
        sql.push_back("DROP TABLE IF EXISTS " + std::string(table));
        sql.push_back("CREATE TEMPORARY TABLE " + std::string(table) + " AS\n" + expand(std::string(query)));
        // Nothing else tells its planner how large a temporary table is.
        if (m_sql.brand() == Brand::PostgreSql)
            sql.push_back("ANALYZE " + std::string(table));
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

std::string SqlHealer::tallySql()
{
    return "SELECT fate, kind, count(*) FROM rowmend_fates GROUP BY fate, kind "
           "UNION ALL SELECT 'records', CASE WHEN joined = 1 THEN 'joined' ELSE 'whole' END, count(*) FROM "
           "rowmend_healed GROUP BY joined";
}

std::string SqlHealer::heldSql()
{
    return "SELECT line_number, line_text, is_total FROM rowmend_fates WHERE fate = 'to_review' ORDER BY "
           "line_number";
}

std::string SqlHealer::headerCheckSql() const
{
    return expand(
        "SELECT 1 FROM rowmend_raw WHERE line_number = {HEADER_LINE} AND {BARE_LINE} = {BARE_HEADER}");
}

} // namespace rowmend
