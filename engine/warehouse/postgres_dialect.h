#pragma once

#include "engine/warehouse/sql_dialect.h"

namespace rowmend {

// Its ODBC driver cannot feed COPY, and is slow with many parameters. So each batch goes as one text, and a
// temporary function unpacks it on the server. That also tries a failing batch again row by row.
class PostgresDialect : public SqlDialect {
public:
    explicit PostgresDialect(OdbcConnection& connection);

    Brand brand() const override { return Brand::PostgreSql; }
    NameRules nameRules() const override;
    std::string characterSet() const override;
    bool ddlIsTransactional() const override { return true; }
    std::string quoted(std::string_view name) const override { return enclosed(name, '"'); }
    std::string textType() const override { return "text"; }
    std::string timeType() const override { return "timestamptz"; }

    std::string deliveryIndex(const WarehouseTable& table, const Load& load) const override;
    std::vector<std::string> cascadesFrom(const WarehouseTable& table, bool withItself) const override;
    Statement lock(const WarehouseTable& table, const WarehouseTable& deliveries) const override;
    void beginLocked(const WarehouseTable& table, const WarehouseTable& deliveries) const override;
    std::vector<std::string> insertSql(const WarehouseTable& table, const Load& load) const override;
    Loaded insert(const WarehouseTable& table, const Load& load, const RowSource& rows,
                  const Control& control) const override;

    // For rows that are on the server already: `batches` is a query whose column `batch` holds arrays of
    // their ROW(…)::text.
    std::vector<std::string> insertSqlFrom(const WarehouseTable& table, const Load& load,
                                           const std::string& batches) const;
    Loaded insertFrom(const WarehouseTable& table, const Load& load, const std::string& batches) const;

protected:
    void describe(WarehouseTable& table) const override;
    std::string schemaNamed(const std::string& name) const override;

private:
    std::string spellingOf(const WarehouseTable& table) const;
    std::vector<std::string> loaderSql(const WarehouseTable& table, const Load& load) const;
};

} // namespace rowmend
