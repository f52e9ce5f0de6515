#include "engine/base/ascii.h"
#include "engine/warehouse/bulk_insert.h"
#include "engine/warehouse/dialects.h"
#include "engine/warehouse/errors.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace rowmend {
namespace {

// No type keeps an offset, so such times are stored in UTC, and the column's comment says so.
ColumnType mariaDbStoredType(ColumnType type)
{
    type.holdsUtc = std::exchange(type.hasOffset, false);
    return usualStoredType(type);
}

// Serves MariaDB and MySQL. Their defaults would cut, round and garble values, so each session sets its own.
class MariaDbDialect : public SqlDialect {
public:
    explicit MariaDbDialect(OdbcConnection& connection) : SqlDialect(connection)
    {
        connection.query("SET character_set_client = utf8mb4, character_set_connection = utf8mb4, "
                         "character_set_results = utf8mb4");
        connection.query("SET SESSION sql_mode = 'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,"
                         "NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION', foreign_key_checks = 1");
        const std::string seconds = std::to_string(connection.limits().lock.count());
        connection.query("SET SESSION lock_wait_timeout = " + seconds +
                         ", innodb_lock_wait_timeout = " + seconds);
    }

    DialectTraits traits() const override
    {
        return {.hasCreateIfNotExists = true,
                .hasSavepoints = true,
                .canMerge = true,
                .canWiden = true,
                .storedType = mariaDbStoredType,
                .timestampType = "DATETIME(3)"};
    }
    std::string quoted(std::string_view name) const override { return enclosed(name, '`'); }

    std::string literal(std::string_view text) const override
    {
        std::string escaped;
        for (const char c : text)
            escaped.append(c == '\\' ? 2 : 1, c);
        return enclosed(escaped, '\'');
    }

    std::string textType() const override { return "LONGTEXT"; }
    std::string timeType() const override { return "DATETIME(3)"; }
    std::string declaredType(const ColumnType& type) const override
    {
        if (type.base == ColumnType::Base::Timestamp)
            return type.holdsUtc ? "DATETIME(6) COMMENT 'UTC'" : "DATETIME(6)";
        return type.base == ColumnType::Base::Time ? "TIME(6)" : SqlDialect::declaredType(type);
    }
    std::string asText(const std::string& expression) const override
    {
        return "CAST(" + expression + " AS CHAR) COLLATE utf8mb4_bin";
    }
    std::string tableOptions() const override
    {
        return " ENGINE=InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin";
    }

    std::string deliveryIndex(const WarehouseTable& table, const Load& /*load*/) const override
    {
        return "CREATE INDEX _rowmend_delivery ON " + sqlName(table) + " (_delivery_id(32))";
    }

    void requireRollback(const WarehouseTable& table) const override
    {
        const std::string query =
            "SELECT t.engine FROM information_schema.tables t JOIN information_schema.engines e "
            "ON e.engine = t.engine WHERE e.transactions <> 'YES' AND ";
        const std::string isThis = "table_schema = " + schemaSql(table) + " AND table_name = ?";
        std::vector<std::string> engines = firstColumnOf({query + isThis, {table.name}});
        // A view's definition names its tables in full.
        for (const std::string& view : firstColumnOf(
                 {"SELECT view_definition FROM information_schema.views WHERE " + isThis, {table.name}}))
            engines = firstColumnOf(
                {query + "locate(concat('`', table_schema, '`.`', table_name, '`'), ?) > 0", {view}});
        if (!engines.empty())
            throw Error(WarehouseError::CannotRollBack, table.name, "ENGINE=" + engines.front());
    }

    // The driver silently connects without TLS if the server has none.
    void requireTls() const override
    {
        if (connection().query("SHOW SESSION STATUS LIKE 'Ssl_cipher'").at(0).at(1).empty())
            throw Error(WarehouseError::NoTls, connection().label(), "FORCETLS=0");
    }

    std::vector<std::string> cascadesFrom(const WarehouseTable& table, bool withItself) const override
    {
        return firstColumnOf(
            {"SELECT DISTINCT table_name FROM information_schema.referential_constraints "
             "WHERE delete_rule IN ('CASCADE', 'SET NULL', 'SET DEFAULT') AND unique_constraint_schema = " +
                 schemaSql(table) + " AND BINARY referenced_table_name = BINARY ?" +
                 (withItself ? "" : " AND table_name <> referenced_table_name"),
             {table.name}});
    }

    // The lock lasts until the push disconnects.
    Statement lock(const WarehouseTable& table, const WarehouseTable& /*deliveries*/) const override
    {
        return {"SELECT GET_LOCK(concat('rowmend ', md5(?)), 31536000)", {lowered(table.name)}};
    }

    void beginLocked(const WarehouseTable& table, const WarehouseTable& deliveries) const override
    {
        connection().begin();
        // GET_LOCK returns NULL, and no error, if the wait was killed.
        if (firstColumnOf(lock(table, deliveries)).at(0) != "1")
            throw Error(WarehouseError::ConcurrentModification, table.name);
    }

    std::vector<std::string> insertSql(const WarehouseTable& table, const Load& load) const override
    {
        std::vector<std::string> sql = SqlDialect::insertSql(table, load);
        if (loadsInBulk(table)) {
            sql.front().insert(0, "-- Only if LOAD DATA is refused:\n");
            sql.insert(sql.begin(), loadDataSql(table, load));
        }
        return sql;
    }

    Loaded insert(const WarehouseTable& table, const Load& load, const RowSource& rows,
                  const Control& control) const override
    {
        if (!loadsInBulk(table))
            return SqlDialect::insert(table, load, rows, control);
        const InsertBatch insertBatch = std::bind_front(&MariaDbDialect::loadData, this,
                                                        loadDataSql(table, load), load.tableColumns().size());
        Count inBulk = 0;
        Loaded loaded = SqlDialect::insert(
            table, load, [&](const RowSink& fallback) { inBulk = insertInBulk(rows, insertBatch, fallback); },
            control);
        loaded.rows += inBulk;
        return loaded;
    }

    MergeSyntax mergeSyntax() const override
    {
        return {.update = "UPDATE {TABLE} t JOIN {TEMPORARY} s ON {MATCH} SET {ASSIGNMENTS} WHERE {DIFFERS}",
                .assignment = "t.{NAME} = s.{NAME}",
                .deleteMatching = "DELETE s FROM {TEMPORARY} s JOIN {TABLE} t ON {MATCH}",
                .valueDiffers = "NOT (s.{NAME} <=> t.{NAME})",
                .textDiffers = "NOT (BINARY s.{NAME} <=> BINARY t.{NAME})",
                .temporaryTablesHaveSchema = true};
    }

    // Without an index, a join compares every pair of rows. Long text can be indexed only by its start.
    std::vector<Statement> temporaryTableCreation(const WarehouseTable& table,
                                                  const std::vector<std::string>& key,
                                                  const std::string& query) const override
    {
        const int longest = 750 / static_cast<int>(key.size());
        const auto indexed = [&](const std::string& name) {
            const TableColumn* const column = table.column(name);
            const bool isLong = column == nullptr || column->declaredType.ends_with("text") ||
                                (column->type.base == ColumnType::Base::Text && column->type.size > longest);
            return sqlNames(table, {name}) +
                   (isLong ? '(' + std::to_string(std::min(longest, 250)) + ')' : "");
        };
        return {{"CREATE TEMPORARY TABLE IF NOT EXISTS " + sqlName(table) + " (INDEX (" +
                 commaList(key, indexed) + ")) ENGINE=InnoDB AS " + query}};
    }

    // The server runs what a comment holds if that starts with an exclamation mark.
    QuerySyntax querySyntax() const override
    {
        return {.quotedText =
                    R"('(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+"|`[^`]*`|(?:#|--(?=[\x00-\x20\x7f]))[^\n]*|)"
                    R"(/\*(?!M?!).*?\*/)",
                .refusedWords = R"(\binto\b|/\*M?!)",
                .refusedCalls = "outfile|dumpfile",
                .tableNames = "SELECT table_name AS name FROM information_schema.tables "
                              "WHERE table_schema = DATABASE()",
                .limit = limitAndOffset,
                .stableOrder = std::vector<const char*>()};
    }
    void beginReadOnly() const override
    {
        connection().query("SET SESSION TRANSACTION READ ONLY");
        connection().begin();
    }
    void limitResults(std::size_t mostRows) const override
    {
        connection().query("SET SESSION sql_select_limit = " + std::to_string(mostRows));
    }

protected:
    std::vector<Statement> columnWidening(const WarehouseTable& table, const std::string& column,
                                          const std::string& type) const override
    {
        return {{"ALTER TABLE " + sqlName(table) + " MODIFY " + column + ' ' + type}};
    }

    void describe(WarehouseTable& table) const override
    {
        // An exact match of the table name sorts before matches in another case.
        const SqlRows rows = connection().query(
            "SELECT table_name, column_name, column_type, is_nullable, column_default, extra, column_comment "
            "FROM information_schema.columns WHERE table_schema = " +
                schemaSql(table) +
                " AND lower(table_name) = lower(?) "
                "ORDER BY BINARY table_name <> BINARY ?, BINARY table_name, ordinal_position",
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
            type.holdsUtc = type.base == ColumnType::Base::Timestamp && row[6] == "UTC";
            // A BIT column would store the codes of a value's characters.
            if (words.starts_with("bit("))
                type.changedValues = std::make_shared<const QRegularExpression>(QStringLiteral("."));
            const bool isSerial = contains(extra, "auto_increment");
            type.required = row[3] == "NO" && !isSerial;
            table.name = row[0];
            table.columns.push_back({row[1], type, isSerial || isGenerated(row[4]), row[2]});
        }
    }

    bool isRowError(const OdbcError& error) const override
    {
        enum Code : std::uint16_t {
            DataTruncated = 1265,
            IncorrectValue = 1366,
            ViewCheck = 1369,
            Signal = 1644,
            Check = 3819
        };
        const int code = error.code();
        return SqlDialect::isRowError(error) || code == DataTruncated || code == IncorrectValue ||
               code == ViewCheck || code == Signal || code == Check;
    }

private:
    std::string loadDataSql(const WarehouseTable& table, const Load& load) const
    {
        return "LOAD DATA LOCAL INFILE 'rows' INTO TABLE " + sqlName(table) + " CHARACTER SET utf8mb4 (" +
               sqlNames(table, load.tableColumns()) + ')';
    }

    // LOAD DATA LOCAL turns errors into warnings, and a trigger's warnings are lost. A view may hide a
    // trigger, and MySQL and older MariaDB releases hide all triggers from most users.
    bool loadsInBulk(const WarehouseTable& table) const
    {
        const std::string version = firstColumnOf({"SELECT version()"}).at(0);
        return connection().canLoadInBulk() && contains(version, "MariaDB") &&
               QVersionNumber::fromString(QString::fromStdString(version)) >= QVersionNumber(10, 11) &&
               firstColumnOf({"SELECT 1 FROM information_schema.triggers WHERE event_object_schema = " +
                                  schemaSql(table) +
                                  " AND event_object_table = ? UNION "
                                  "SELECT 1 FROM information_schema.views WHERE table_schema = " +
                                  schemaSql(table) + " AND table_name = ?",
                              {table.name, table.name}})
                   .empty();
    }

    std::optional<Count> loadData(const std::string& sql, std::size_t columns,
                                  const std::shared_ptr<const RowBatch>& rows) const
    {
        connection().query("SAVEPOINT rowmend_bulk");
        try {
            const Count loaded = connection().loadInBulk(sql, rows, columns);
            if (firstColumnOf({"SELECT @@warning_count"}).at(0) == "0" &&
                std::cmp_equal(loaded, rows->rows()))
                return loaded;
        } catch (const OdbcError& error) {
            constexpr int deadlock = 1213; // It has ended the transaction.
            if (error.errorCode() != WarehouseError::StatementFailed || error.code() == deadlock)
                throw;
        }
        connection().query("ROLLBACK TO SAVEPOINT rowmend_bulk");
        return std::nullopt;
    }

    // Returns an SQL expression for the name of the table's database.
    std::string schemaSql(const WarehouseTable& table) const
    {
        if (table.schema.empty())
            return "DATABASE()";
        std::string name = table.schema.substr(1, table.schema.size() - 3);
        for (auto at = name.find("``"); at != std::string::npos; at = name.find("``", at + 1))
            name.erase(at, 1);
        return literal(name);
    }
};

} // namespace

std::unique_ptr<SqlDialect> mariaDbDialect(OdbcConnection& connection)
{
    return std::make_unique<MariaDbDialect>(connection);
}

} // namespace rowmend
