#pragma once

#include "engine/warehouse/sql_dialect.h"

#include <filesystem>

namespace rowmend {

class SqliteDialect : public SqlDialect {
public:
    explicit SqliteDialect(OdbcConnection& connection);

    // Throws DriverMissing where no SQLite 3 driver is installed. An empty path is an empty database.
    static OdbcLogin loginTo(const std::filesystem::path& database);

    Brand brand() const override { return Brand::Sqlite; }
    NameRules nameRules() const override { return {}; }
    bool ddlIsTransactional() const override { return true; }
    std::string quoted(std::string_view name) const override { return enclosed(name, '"'); }
    std::string textType() const override { return "TEXT"; }
    std::string timeType() const override { return "TEXT"; }
    std::string deliveryIndex(const WarehouseTable& table, const Load& load) const override;
    std::vector<std::string> cascadesFrom(const WarehouseTable& table, bool withItself) const override;
    std::size_t valuesPerInsert() const override { return 3000; }

protected:
    std::vector<std::string> partsOf(const std::string& name) const override { return {name}; }
    void describe(WarehouseTable& table) const override;
    std::string insertHead(const WarehouseTable& table, const Load& load) const override;
    bool isAboutTheRow(const OdbcError& error) const override;
};

} // namespace rowmend
