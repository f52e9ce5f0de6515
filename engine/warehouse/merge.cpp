#include "engine/warehouse/merge.h"

#include "engine/base/fingerprint.h"
#include "engine/base/qt/messages.h"
#include "engine/warehouse/batch_insert.h"
#include "engine/warehouse/errors.h"

namespace rowmend {
namespace {

constexpr const char* matchingRows = "{TABLE} t JOIN {TEMPORARY} s ON {MATCH}";
constexpr const char* differingRows = "{TABLE} t JOIN {TEMPORARY} s ON {MATCH} WHERE {DIFFERS}";

// The terms are nested in halves, since SQLite limits an expression's depth.
std::string joinedBy(std::span<const std::string> terms, const char* word)
{
    if (terms.size() == 1)
        return terms.front();
    return '(' + joinedBy(terms.first(terms.size() / 2), word) + word +
           joinedBy(terms.subspan(terms.size() / 2), word) + ')';
}

// A session can outlive a push, so the name changes with the columns.
WarehouseTable temporaryTableFor(const SqlDialect& sql, const WarehouseTable& table, const Load& load)
{
    std::vector<std::string> form = load.key;
    form.push_back(table.name);
    for (const TableColumn& column : table.columns)
        form.push_back(column.name + ' ' + column.type.words());
    WarehouseTable temporary =
        sql.ownTable(sql.mergeSyntax().temporaryTablesHaveSchema ? table : WarehouseTable(),
                     "_rowmend_merge_" + digestOfAll(form, 16));
    for (const TableColumn& column : table.columns)
        temporary.columns.push_back({column.name, column.type, column.isGenerated, column.declaredType});
    return temporary;
}

} // namespace

Merge::Merge(const SqlDialect& sql, const WarehouseTable& table, const Load& load)
    : m_sql(sql), m_table(table), m_load(load), m_temporary(temporaryTableFor(sql, table, load))
{
    const MergeSyntax syntax = sql.mergeSyntax();
    const auto nameOf = [&](const std::string& column) { return sql.sqlNames(table, {column}); };
    std::vector<std::string> matches;
    std::vector<std::string> differences;
    std::vector<std::string> assigned;
    for (const std::string& column : load.tableColumns()) {
        const std::string name = nameOf(column);
        if (std::ranges::count(load.key, column) > 0) {
            // SQLite compares by the collation of the left side.
            matches.push_back(filledIn("t.{NAME} = s.{NAME}", {{"NAME", name}}));
            continue;
        }
        assigned.push_back(filledIn(syntax.assignment, {{"NAME", name}}));
        const TableColumn* const described = table.column(column);
        const bool isText = described == nullptr || described->type.base == ColumnType::Base::Text;
        if (std::ranges::count(load.columns, column) > 0)
            differences.push_back(
                filledIn(isText ? syntax.textDiffers : syntax.valueDiffers, {{"NAME", name}}));
    }
    m_words = {{"TABLE", sql.sqlName(table)},
               {"TEMPORARY", sql.sqlName(m_temporary)},
               {"ALL_COLUMNS",
                commaList(table.columns, [&](const TableColumn& each) { return sql.quoted(each.name); })},
               {"COLUMNS", sql.sqlNames(table, load.tableColumns())},
               {"KEY", sql.sqlNames(table, load.key)},
               {"MATCH", joinedBy(matches, " AND ")},
               {"DIFFERS", differences.empty() ? "1 = 0" : joinedBy(differences, " OR ")},
               {"ASSIGNMENTS", commaList(assigned, std::identity())},
               {"DELIVERY", table.column("_delivery_id") != nullptr ? "t." + nameOf("_delivery_id") : "''"}};
}

std::vector<Statement> Merge::creation() const
{
    return m_sql.temporaryTableCreation(m_temporary, m_load.key,
                                        filled("SELECT {ALL_COLUMNS} FROM {TABLE} WHERE 1 = 0"));
}

std::vector<Statement> Merge::changes() const
{
    const MergeSyntax syntax = m_sql.mergeSyntax();
    std::vector<Statement> statements;
    if (m_load.onMatch == OnMatch::Update && m_load.columns.size() > m_load.key.size())
        statements.push_back({filled(syntax.update)});
    statements.insert(statements.end(), {{filled(syntax.deleteMatching)}, {filled(syntax.insert)}});
    return statements;
}

Count Merge::countOf(const std::string& from) const
{
    return std::stoll(m_sql.connection().query(filled("SELECT count(*) FROM " + from)).at(0).at(0));
}

Count Merge::countMatching() const
{
    return countOf(matchingRows);
}

// The file's keys differ as text, but the database may compare them without case, or as instants.
void Merge::requireUniqueKeys() const
{
    const std::string key = commaList(m_load.key, std::identity());
    if (countOf("(SELECT 1 AS one FROM {TEMPORARY} GROUP BY {KEY} HAVING count(*) > 1) repeated") > 0)
        throw Error(WarehouseError::KeysCollide, m_table.name, key);
    const std::string sent = commaList(
        m_load.key, [&](const std::string& name) { return "s." + m_sql.sqlNames(m_table, {name}); });
    const std::string repeated = "SELECT count(*) FROM (SELECT 1 AS one FROM " + filled(matchingRows) +
                                 " GROUP BY " + sent + " HAVING count(*) > 1) repeated";
    if (m_sql.connection().query(repeated).at(0).at(0) != "0")
        throw Error(WarehouseError::KeyNotUnique, m_table.name, key);
}

// Returns the number of rows that differ.
Count Merge::countMatches(MergeOutcome& outcome) const
{
    Count differing = 0;
    const std::string sql =
        "SELECT delivery, differs, count(*) FROM (SELECT {DELIVERY} AS delivery, CASE WHEN {DIFFERS} "
        "THEN 1 ELSE 0 END AS differs FROM " +
        std::string(matchingRows) + ") matches GROUP BY delivery, differs";
    for (const auto& row : m_sql.connection().query(filled(sql))) {
        const Count rows = std::stoll(row[2]);
        const bool differs = row[1] == "1";
        (differs ? differing : outcome.unchanged) += rows;
        if (row[0] == m_load.delivery.id)
            continue;
        if (!differs)
            outcome.reliesOn.insert(row[0]);
        else if (m_load.onMatch == OnMatch::Update)
            outcome.overwritten[row[0]] += rows;
    }
    return differing;
}

void Merge::rejectDiffering(Loaded& loaded) const
{
    const std::vector<std::string> columns =
        m_load.provenance == Provenance::Columns ? m_load.tableColumns() : m_load.columns;
    const std::string values =
        commaList(columns, [&](const std::string& name) { return "s." + m_sql.sqlNames(m_table, {name}); });
    const Reject reject{.code = "duplicate_key",
                        .error =
                            Messages::tr("The table has this key already, with other values").toStdString(),
                        .column = m_load.key.front()};
    std::vector<SqlValue> row(columns.size());
    const std::string limit = " LIMIT " + std::to_string(mostRejects + 1);
    m_sql.connection().run({"SELECT " + values + " FROM " + filled(differingRows) + limit},
                           [&](const SqlRow& found) {
                               for (std::size_t column = 0; column < row.size(); ++column)
                                   row[column] = found.result.nulls[found.index][column]
                                                     ? SqlValue()
                                                     : found.result.rows[found.index][column];
                               addReject(loaded, m_load, row, reject);
                           });
}

MergeOutcome& Merge::apply(Loaded& loaded) const
{
    OdbcConnection& connection = m_sql.connection();
    if (m_sql.mergeSyntax().needsAnalyze)
        connection.query(filled("ANALYZE {TEMPORARY}"));
    requireUniqueKeys();
    MergeOutcome& outcome = loaded.merge.emplace();
    const Count sent = countOf("{TEMPORARY}");
    const Count differing = countMatches(outcome);
    const Count inserted = sent - differing - outcome.unchanged;
    if (m_load.onMatch == OnMatch::Reject)
        rejectDiffering(loaded);
    else
        (m_load.onMatch == OnMatch::Update ? outcome.updated : outcome.skipped) = differing;

    // A trigger or a row policy can drop a change without an error.
    const auto require = [&](Count found, Count expected) {
        if (found != expected)
            throw Error(WarehouseError::RowCountDiffers, m_table.name,
                        std::to_string(found) + " / " + std::to_string(expected));
    };
    const std::vector<Statement> statements = changes();
    if (outcome.updated > 0) {
        connection.run(statements.front());
        require(outcome.updated - countOf(differingRows), outcome.updated);
    }
    for (const Statement& statement : std::span(statements).last(2))
        connection.run(statement);
    require(countMatching(), inserted);
    connection.run(emptying());
    outcome.ownRows = inserted;
    loaded.rows = inserted + outcome.updated + outcome.unchanged;
    return outcome;
}

Count countKeysIn(const SqlDialect& sql, const WarehouseTable& table, const std::vector<std::string>& key,
                  const RowSource& keys)
{
    WarehouseTable keyColumns{table.schema, table.name};
    for (const std::string& name : key) {
        if (table.column(name) == nullptr)
            return 0;
        keyColumns.columns.push_back(*table.column(name));
    }
    const Load onlyKeys{.columns = key, .provenance = Provenance::None, .key = key};
    const Merge merge(sql, keyColumns, onlyKeys);
    OdbcConnection& connection = sql.connection();
    for (const Statement& statement : merge.creation())
        connection.run(statement);
    connection.run(merge.emptying());
    const std::string temporary = sql.sqlName(merge.temporaryTable());
    BatchInsert insert(connection, "INSERT INTO " + temporary, key.size(), sql.traits().valuesPerInsert);
    keys([&](std::span<const SqlValue> row) { insert.add(row); });
    insert.flush();
    return merge.countMatching();
}

} // namespace rowmend
