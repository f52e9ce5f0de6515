#include "engine/base/ascii.h"
#include "engine/warehouse/dialects.h"
#include "engine/warehouse/errors.h"

#include <QByteArray>

#include <filesystem>

namespace rowmend {
namespace {

// SQLite keeps 15 digits of a decimal. Numbers with so many decimals were doubles before they were text.
ColumnType sqliteStoredType(ColumnType type)
{
    constexpr int digitsKept = 15;
    constexpr int leastDecimalsOfDouble = 10;
    if (type.base == ColumnType::Base::Decimal && type.size > digitsKept + 3 &&
        type.scale >= leastDecimalsOfDouble)
        type = {ColumnType::Base::Float};
    type.convertsNumbers = type.base != ColumnType::Base::Text;
    return type;
}

std::string findSqliteDriver()
{
    const std::vector<std::string> drivers = installedOdbcDrivers();
    const auto driver = std::ranges::find_if(
        drivers, [](const std::string& name) { return contains(lowered(name), "sqlite3"); });
    if (driver == drivers.end())
        throw Error(WarehouseError::DriverMissing);
    return *driver;
}

class SqliteDialect : public SqlDialect {
public:
    explicit SqliteDialect(OdbcConnection& connection) : SqlDialect(connection)
    {
        connection.query("PRAGMA foreign_keys = ON");
        connection.useLockTimeoutForCommit();
    }

    DialectTraits traits() const override
    {
        return {.hasCreateIfNotExists = true,
                .hasSavepoints = true,
                .ddlIsTransactional = true,
                .enforcesTypes = false,
                .hasOneWriter = true,
                .canMerge = true,
                .canWiden = true,
                .storedType = sqliteStoredType,
                .valuesPerInsert = 3000,
                .deferForeignKeys = "PRAGMA defer_foreign_keys = ON"};
    }
    NameRules nameRules() const override { return {}; }
    std::string quoted(std::string_view name) const override { return enclosed(name, '"'); }
    std::string textType() const override { return "TEXT"; }
    std::string timeType() const override { return "TEXT"; }

    // An index keeps its name when its table is renamed, so the name must not be the table's.
    std::string deliveryIndex(const WarehouseTable& table, const Load& load) const override
    {
        return "CREATE INDEX IF NOT EXISTS " + quoted("_rowmend_" + load.delivery.id) + " ON " +
               sqlName(table) + " (_delivery_id)";
    }

    std::vector<std::string> cascadesFrom(const WarehouseTable& table, bool withItself) const override
    {
        return firstColumnOf(
            {"SELECT DISTINCT m.name FROM sqlite_master m, pragma_foreign_key_list(m.name) k WHERE "
             "k.[table] = ? COLLATE NOCASE AND k.on_delete IN ('CASCADE', 'SET NULL', 'SET DEFAULT')" +
                 std::string(withItself ? "" : " AND m.name <> k.[table] COLLATE NOCASE"),
             {table.name}});
    }

    // Any write locks the whole database, even one that reads no row.
    Statement lock(const WarehouseTable& /*table*/, const WarehouseTable& deliveries) const override
    {
        return {"UPDATE " + sqlName(deliveries) + " SET records = records WHERE 0"};
    }

    std::vector<Statement> temporaryTableCreation(const WarehouseTable& table,
                                                  const std::vector<std::string>& key,
                                                  const std::string& query) const override
    {
        std::vector<Statement> statements = SqlDialect::temporaryTableCreation(table, key, query);
        statements.push_back({"CREATE INDEX IF NOT EXISTS " + quoted(table.name + "_key") + " ON " +
                              sqlName(table) + " (" + sqlNames(table, key) + ')'});
        return statements;
    }

    MergeSyntax mergeSyntax() const override
    {
        return {.deleteMatching = "DELETE FROM {TEMPORARY} WHERE _rowid_ IN "
                                  "(SELECT s._rowid_ FROM {TABLE} t JOIN {TEMPORARY} s ON {MATCH})",
                .insert = "INSERT OR ABORT INTO {TABLE} ({COLUMNS}) SELECT {COLUMNS} FROM {TEMPORARY}"};
    }

    QuerySyntax querySyntax() const override
    {
        return {.quotedText = R"('[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|--[^\n]*|/\*.*?\*/)",
                .refusedWords = R"(\b(into|update|delete)\b)",
                .refusedCalls = R"(\b(load_extension|blob_export)\b)",
                .needsBackticks = true,
                .tableNames = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')",
                .limit = limitAndOffset,
                .rowId = "_rowid_",
                .stableOrder = std::vector<const char*>()};
    }
    // The driver streams rows only outside a transaction.
    void beginReadOnly() const override { connection().query("PRAGMA query_only = ON"); }

protected:
    // SQLite cannot change a column's type, so the column is replaced, and becomes the table's last.
    std::vector<Statement> columnWidening(const WarehouseTable& table, const std::string& column,
                                          const std::string& type) const override
    {
        const std::string alter = "ALTER TABLE " + sqlName(table);
        const char* const timeOfDay = type.starts_with("TIMESTAMP") ? " || 'T00:00:00'" : "";
        return {{alter + " ADD _rowmend_wider " + type},
                {"UPDATE " + sqlName(table) + " SET _rowmend_wider = " + column + timeOfDay},
                {alter + " DROP COLUMN " + column},
                {alter + " RENAME COLUMN _rowmend_wider TO " + column}};
    }

    std::vector<std::string> partsOf(const std::string& name) const override { return {name}; }

    void describe(WarehouseTable& table) const override
    {
        const SqlRows rows = connection().query(
            R"(SELECT m.name, c.name, c.type, c."notnull", c.dflt_value, c.pk )"
            "FROM sqlite_master m, pragma_table_info(m.name) c "
            "WHERE m.name = ? COLLATE NOCASE AND m.type IN ('table', 'view') ORDER BY c.cid",
            {table.name});
        for (const std::vector<std::string>& row : rows) {
            ColumnType type = ColumnType::parse(row[2]).value_or(ColumnType());
            const std::string words = lowered(row[2]);
            type.convertsNumbers =
                !words.empty() &&
                std::ranges::none_of(std::array{"char", "clob", "text", "blob"},
                                     [&](const char* word) { return contains(words, word); });
            if (words == "money" || words == "currency")
                type.base = ColumnType::Base::Decimal;
            type.hasOffset = contains(words, "with time zone");
            const bool isRowId = words == "integer" && row[5] == "1";
            type.required = row[3] != "0";
            table.name = row[0];
            table.columns.push_back({row[1], type, isRowId || isGenerated(row[4])});
        }
        // In SQLite a dot is part of the table's name, except in the prefix "main.".
        constexpr std::string_view schema = "main.";
        if (!table.exists() && lowered(table.name).starts_with(schema) &&
            isLegalTableName(table.name.substr(schema.size()))) {
            table.name.erase(0, schema.size());
            describe(table);
        }
    }

    std::string insertHead(const WarehouseTable& table, const Load& load) const override
    {
        // A long column list is slow to compile, so the list is omitted if possible.
        const bool inOrder = !table.exists() || std::ranges::equal(load.tableColumns(), table.columns, {}, {},
                                                                   &TableColumn::name);
        // A table's ON CONFLICT FAIL or ROLLBACK would keep half a batch, or end the transaction.
        return "INSERT OR ABORT INTO " + sqlName(table) +
               (inOrder ? "" : " (" + sqlNames(table, load.tableColumns()) + ')');
    }

    bool isRowError(const OdbcError& error) const override
    {
        enum Code : std::uint8_t { Constraint = 19, Mismatch = 20 };
        return error.code() == Constraint || error.code() == Mismatch;
    }
};

} // namespace

std::unique_ptr<SqlDialect> sqliteDialect(OdbcConnection& connection)
{
    return std::make_unique<SqliteDialect>(connection);
}

OdbcLogin sqliteLogin(const std::filesystem::path& database)
{
    // Each listing of the drivers slows unixODBC's later look-ups down, so the name is kept once it is found.
    static const std::string driver = findSqliteDriver();
    // The driver has no quoting, so a semicolon in the path can only be written in a URI.
    const std::string path = database.empty() ? ":memory:" : std::filesystem::absolute(database);
    const std::string name =
        contains(path, ';') ? "file:" + QByteArray::fromStdString(path).toPercentEncoding("/").toStdString()
                            : path;
    return {"Driver=" + driver + ";Database=" + name + ";Timeout=30000;SyncPragma=FULL;BigInt=1", path};
}

} // namespace rowmend
