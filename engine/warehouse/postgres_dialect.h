#pragma once

#include "engine/warehouse/sql_dialect.h"

namespace rowmend {

// Rows are loaded with COPY. That stops at the first bad row, and does not suit every table. The rest then
// goes in batches, each as one string, to a temporary function, which retries a failing batch row by row.
class PostgresDialect : public SqlDialect {
public:
    explicit PostgresDialect(OdbcConnection& connection);

    DialectTraits traits() const override
    {
        return {.hasCreateIfNotExists = true,
                .ddlIsTransactional = true,
                .tableNamesKeepCase = true,
                .canMerge = true,
                .canWiden = true};
    }
    NameRules nameRules() const override;
    std::string characterSet() const override;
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

    MergeSyntax mergeSyntax() const override
    {
        // Some types, such as json, can be compared only as text.
        return {
            .insert =
                "INSERT INTO {TABLE} ({COLUMNS}) OVERRIDING SYSTEM VALUE SELECT {COLUMNS} FROM {TEMPORARY}",
            .textDiffers = "s.{NAME}::text IS DISTINCT FROM t.{NAME}::text",
            .needsAnalyze = true};
    }

    QuerySyntax querySyntax() const override;
    void beginReadOnly() const override;

    // These two insert rows that are already on the server. `batches` is a query whose column `batch` holds
    // arrays of ROW(…)::text.
    std::vector<std::string> insertSqlFrom(const WarehouseTable& table, const Load& load,
                                           const std::string& batches) const;
    Loaded insertFrom(const WarehouseTable& table, const Load& load, const std::string& batches) const;
    std::unique_ptr<SqlHealBackend> healBackend(const SqlHealer& healer,
                                                const SqlHealSource& source) const override;

protected:
    void describe(WarehouseTable& table) const override;
    std::string schemaNamed(const std::string& name) const override;

private:
    std::string storedNameOf(const WarehouseTable& table) const;
    bool loadsInBulk(const WarehouseTable& table) const;
    std::string copySql(const WarehouseTable& table, const Load& load) const;
    Count copyRows(const WarehouseTable& table, const Load& load, const RowSource& rows,
                   const RowSink& fallback) const;
    std::vector<std::string> loaderSql(const WarehouseTable& table, const Load& load) const;
};

} // namespace rowmend
