#include "engine/warehouse/sqlite_dialect.h"

#include "engine/text/ascii.h"

#include <QByteArray>

namespace rowmend {

OdbcLogin SqliteDialect::loginTo(const std::filesystem::path& database)
{
    const std::vector<std::string> drivers = installedOdbcDrivers();
    const auto driver = std::ranges::find_if(
        drivers, [](const std::string& name) { return contains(lowered(name), "sqlite3"); });
    if (driver == drivers.end())
        throw Error(Problem::DriverMissing);
    // The driver knows no quoting, so a semicolon in the path can only be written as part of a URI.
    const std::string path = database.empty() ? ":memory:" : std::filesystem::absolute(database);
    const std::string name =
        contains(path, ';') ? "file:" + QByteArray::fromStdString(path).toPercentEncoding("/").toStdString()
                            : path;
    return {"Driver=" + *driver + ";Database=" + name + ";Timeout=30000;SyncPragma=FULL;BigInt=1", path};
}

SqliteDialect::SqliteDialect(OdbcConnection& connection) : SqlDialect(connection)
{
    connection.query("PRAGMA foreign_keys = ON");
    connection.useLockTimeoutForCommit();
}

// An index keeps its name when its table is renamed, so the name must not be the table's.
std::string SqliteDialect::deliveryIndex(const WarehouseTable& table, const Load& load) const
{
    return "CREATE INDEX IF NOT EXISTS " + quoted("_rowmend_" + load.delivery.id) + " ON " + sqlName(table) +
           " (_delivery_id)";
}

std::vector<std::string> SqliteDialect::cascadesFrom(const WarehouseTable& table, bool withItself) const
{
    return firstColumnOf(
        {"SELECT DISTINCT m.name FROM sqlite_master m, pragma_foreign_key_list(m.name) k WHERE "
         "k.[table] = ? COLLATE NOCASE AND k.on_delete IN ('CASCADE', 'SET NULL', 'SET DEFAULT')" +
             std::string(withItself ? "" : " AND m.name <> k.[table] COLLATE NOCASE"),
         {table.name}});
}

void SqliteDialect::describe(WarehouseTable& table) const
{
    for (
        auto& row : connection().query(
            R"(SELECT m.name, c.name, c.type, c."notnull", c.dflt_value, c.pk FROM sqlite_master m, pragma_table_info(m.name) c )"
            "WHERE m.name = ? COLLATE NOCASE AND m.type IN ('table', 'view') ORDER BY c.cid",
            {table.name})) {
        ColumnType type = ColumnType::parse(row[2]).value_or(ColumnType());
        const std::string words = lowered(row[2]);
        type.convertsNumbers =
            !words.empty() && std::ranges::none_of(std::array{"char", "clob", "text", "blob"},
                                                   [&](const char* word) { return contains(words, word); });
        if (words == "money" || words == "currency")
            type.base = ColumnType::Base::Decimal;
        const bool isRowId = words == "integer" && row[5] == "1";
        type.required = row[3] != "0";
        table.name = row[0];
        table.columns.push_back({std::move(row[1]), type, isRowId || fillsItself(row[4])});
    }
    // A dot is part of a name here, except after the one schema that there is.
    if (constexpr std::string_view schema = "main."; !table.exists() &&
                                                     lowered(table.name).starts_with(schema) &&
                                                     isLegalTableName(table.name.substr(schema.size()))) {
        table.name.erase(0, schema.size());
        describe(table);
    }
}

std::string SqliteDialect::insertHead(const WarehouseTable& table, const Load& load) const
{
    // SQLite matches a list of columns anew for each statement, name against name.
    const bool inOrder =
        !table.exists() || std::ranges::equal(load.tableColumns(), table.columns, {}, {}, &TableColumn::name);
    // A table's own choice of FAIL or ROLLBACK would keep half a batch, or end the transaction.
    return "INSERT OR ABORT INTO " + sqlName(table) +
           (inOrder ? "" : " (" + sqlNames(table, load.tableColumns()) + ')');
}

bool SqliteDialect::isAboutTheRow(const OdbcError& error) const
{
    enum Code : std::uint8_t { Constraint = 19, Mismatch = 20 };
    return error.code() == Constraint || error.code() == Mismatch;
}

} // namespace rowmend
