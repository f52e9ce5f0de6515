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

void SqliteDialect::describe(WarehouseTable& table) const
{
    for (
        auto& row : connection().query(
            R"(SELECT m.name, c.name, c.type, c."notnull", c.dflt_value FROM sqlite_master m, pragma_table_info(m.name) c )"
            "WHERE m.name = ? COLLATE NOCASE AND m.type IN ('table', 'view') ORDER BY c.cid",
            {table.name})) {
        ColumnType type = ColumnType::parse(row[2]).value_or(ColumnType());
        type.required = row[3] != "0";
        table.name = row[0];
        table.columns.push_back({std::move(row[1]), type, fillsItself(row[4])});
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
