#pragma once

#include "engine/warehouse/sql_dialect.h"

namespace rowmend {

// Rows come from a stage by COPY INTO, and never pass through the connection.
class SnowflakeDialect : public SqlDialect {
public:
    using SqlDialect::SqlDialect;

    // Snowflake's defaults would take a backslash for an escape, \N for NULL and quotes for data.
    static constexpr std::string_view losslessFormat =
        "TYPE = CSV COMPRESSION = GZIP FIELD_DELIMITER = ',' FIELD_OPTIONALLY_ENCLOSED_BY = '\"' ESCAPE = "
        "NONE "
        "ESCAPE_UNENCLOSED_FIELD = NONE NULL_IF = () EMPTY_FIELD_AS_NULL = TRUE TRIM_SPACE = FALSE ENCODING "
        "= 'UTF8'";

    Brand brand() const override { return Brand::Snowflake; }
    NameRules nameRules() const override
    {
        return {.longestBytes = 255, .mostColumns = 10'000, .upperCase = true};
    }
    std::string quoted(std::string_view name) const override { return enclosed(name, '"'); }
    std::string literal(std::string_view text) const override;
    std::string textType() const override { return "VARCHAR"; }
    std::string timeType() const override { return "TIMESTAMP_LTZ"; }

    // "@stage/path/", in quotes where it needs them.
    std::string location(const std::string& stagePath) const;

    std::vector<std::string> insertSql(const WarehouseTable& table, const Load& load) const override;
    Loaded insert(const WarehouseTable& table, const Load& load, const RowSource& rows,
                  const Control& control) const override;

protected:
    void describe(WarehouseTable& table) const override;

private:
    std::vector<Reject> rejectedByLastCopy(const WarehouseTable& table, const Load& load) const;
};

} // namespace rowmend
