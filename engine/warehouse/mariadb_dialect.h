#pragma once

#include "engine/warehouse/sql_dialect.h"

namespace rowmend {

// Serves MariaDB and MySQL. Their defaults would cut, round and garble values, so each session sets its own.
class MariaDbDialect : public SqlDialect {
public:
    explicit MariaDbDialect(OdbcConnection& connection);

    Brand brand() const override { return Brand::MariaDb; }
    NameRules nameRules() const override { return {.longestBytes = 63, .mostColumns = 1000}; }
    std::string quoted(std::string_view name) const override { return enclosed(name, '`'); }
    std::string literal(std::string_view text) const override;
    std::string textType() const override { return "LONGTEXT"; }
    std::string timeType() const override { return "DATETIME(3)"; }
    std::string asText(const std::string& expression) const override
    {
        return "CAST(" + expression + " AS CHAR)";
    }
    std::string tableOptions() const override
    {
        return " ENGINE=InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin";
    }
    std::string deliveryIndex(const WarehouseTable& table, const Load& load) const override;
    void requireRollback(const WarehouseTable& table) const override;
    std::vector<std::string> cascadesFrom(const WarehouseTable& table, bool withItself) const override;
    Statement lock(const WarehouseTable& table, const WarehouseTable& deliveries) const override;
    void beginLocked(const WarehouseTable& table, const WarehouseTable& deliveries) const override;

protected:
    void describe(WarehouseTable& table) const override;
    bool isAboutTheRow(const OdbcError& error) const override;

private:
    std::string schemaSql(const WarehouseTable& table) const;
};

} // namespace rowmend
