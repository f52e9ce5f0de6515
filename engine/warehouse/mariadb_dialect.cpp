#include "engine/warehouse/mariadb_dialect.h"

#include "engine/text/ascii.h"
#include "engine/text/error.h"

#include <QRegularExpression>

namespace rowmend {

MariaDbDialect::MariaDbDialect(OdbcConnection& connection) : SqlDialect(connection)
{
    connection.query("SET character_set_client = utf8mb4, character_set_connection = utf8mb4, "
                     "character_set_results = utf8mb4");
    connection.query("SET SESSION sql_mode = 'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,"
                     "NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION', foreign_key_checks = 1");
    const std::string seconds = std::to_string(connection.limits().lock.count());
    connection.query("SET SESSION lock_wait_timeout = " + seconds +
                     ", innodb_lock_wait_timeout = " + seconds);
}

std::string MariaDbDialect::literal(std::string_view text) const
{
    std::string escaped;
    for (const char c : text)
        escaped.append(c == '\\' ? 2 : 1, c);
    return enclosed(escaped, '\'');
}

// Returns an SQL expression for the name of the table's database.
std::string MariaDbDialect::schemaSql(const WarehouseTable& table) const
{
    if (table.schema.empty())
        return "DATABASE()";
    std::string name = table.schema.substr(1, table.schema.size() - 3);
    for (auto at = name.find("``"); at != std::string::npos; at = name.find("``", at + 1))
        name.erase(at, 1);
    return literal(name);
}

void MariaDbDialect::describe(WarehouseTable& table) const
{
    // A table of exactly that name comes before those that have it in another case.
    const SqlRows rows = connection().query(
        "SELECT table_name, column_name, column_type, is_nullable, column_default, extra FROM "
        "information_schema.columns WHERE table_schema = " +
            schemaSql(table) +
            " AND lower(table_name) = lower(?) ORDER BY BINARY table_name <> BINARY ?, BINARY table_name, "
            "ordinal_position",
        {table.name, table.name});
    for (const std::vector<std::string>& row : rows) {
        const std::string extra = lowered(row[5]);
        if (row[0] != rows.front()[0] || contains(extra, "virtual generated") ||
            contains(extra, "stored generated"))
            continue;
        std::string words = row[2].substr(0, row[2].find(" unsigned"));
        words = words.ends_with("text") ? "text" : words;
        ColumnType type = ColumnType::ofColumn(words);
        // Times have no fraction of a second unless their type says so, and FLOAT has single precision.
        type.secondDigits = contains(words, '(') ? type.secondDigits : 0;
        type.isSinglePrecision = words.starts_with("float");
        // A BIT column would store the codes of a value's characters.
        if (words.starts_with("bit("))
            type.changedValues = std::make_shared<const QRegularExpression>(QStringLiteral("."));
        const bool isSerial = contains(extra, "auto_increment");
        type.required = row[3] == "NO" && !isSerial;
        table.name = row[0];
        table.columns.push_back({row[1], type, isSerial || fillsItself(row[4])});
    }
}

std::string MariaDbDialect::deliveryIndex(const WarehouseTable& table, const Load& /*load*/) const
{
    return "CREATE INDEX _rowmend_delivery ON " + sqlName(table) + " (_delivery_id(32))";
}

void MariaDbDialect::requireRollback(const WarehouseTable& table) const
{
    const std::vector<std::string> engines = firstColumnOf(
        {"SELECT t.engine FROM information_schema.tables t JOIN information_schema.engines e ON e.engine = "
         "t.engine WHERE e.transactions <> 'YES' AND t.table_schema = " +
             schemaSql(table) + " AND t.table_name = ?",
         {table.name}});
    if (!engines.empty())
        throw Error(Problem::CannotRollBack, table.name, "ENGINE=" + engines.front());
}

std::vector<std::string> MariaDbDialect::cascadesFrom(const WarehouseTable& table, bool withItself) const
{
    return firstColumnOf(
        {"SELECT DISTINCT table_name FROM information_schema.referential_constraints WHERE "
         "delete_rule IN ('CASCADE', 'SET NULL', 'SET DEFAULT') AND unique_constraint_schema = " +
             schemaSql(table) + " AND BINARY referenced_table_name = BINARY ?" +
             (withItself ? "" : " AND table_name <> referenced_table_name"),
         {table.name}});
}

// The lock lasts until the push disconnects.
Statement MariaDbDialect::lock(const WarehouseTable& table, const WarehouseTable& /*deliveries*/) const
{
    return {"SELECT GET_LOCK(concat('rowmend ', md5(?)), 31536000)", {lowered(table.name)}};
}

void MariaDbDialect::beginLocked(const WarehouseTable& table, const WarehouseTable& deliveries) const
{
    connection().begin();
    // It gives NULL, and no error, where the wait was killed.
    if (firstColumnOf(lock(table, deliveries)).at(0) != "1")
        throw Error(Problem::Overtaken, table.name);
}

bool MariaDbDialect::isAboutTheRow(const OdbcError& error) const
{
    enum Code : std::uint16_t {
        DataTruncated = 1265,
        IncorrectValue = 1366,
        ViewCheck = 1369,
        Signal = 1644,
        Check = 3819
    };
    const int code = error.code();
    return SqlDialect::isAboutTheRow(error) || code == DataTruncated || code == IncorrectValue ||
           code == ViewCheck || code == Signal || code == Check;
}

} // namespace rowmend
