#pragma once

#include "engine/warehouse/sql_dialect.h"

namespace rowmend {

// A table, a pipe or a stage, as Snowflake stores its name.
struct ObjectName {
    std::string database;
    std::string schema;
    std::string name;

    std::string dotted() const { return database + '.' + schema + '.' + name; }
    std::string sql() const
    {
        return enclosed(database, '"') + '.' + enclosed(schema, '"') + '.' + enclosed(name, '"');
    }
    bool operator==(const ObjectName&) const = default;
};

// Whether a file that Snowflake names with some path before it is this one.
bool isFileNamed(const std::string& path, const std::string& name);

// Rows come from a stage by COPY INTO, and never pass through the connection.
class SnowflakeDialect : public SqlDialect {
public:
    explicit SnowflakeDialect(OdbcConnection& connection);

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

    // In upper case, and in the session's database and schema where it names none.
    ObjectName objectNamed(const std::string& name) const;
    // The same, but a table that exists keeps its own spelling.
    ObjectName tableNamed(const std::string& name) const;
    // "@stage/path/", in quotes where it needs them.
    std::string location(const std::string& stagePath) const;

    // What follows FROM in a COPY of the load's parts. The `sequenceColumns` columns get their sequences'
    // values.
    std::string copySource(const Load& load, const std::string& folder,
                           const std::vector<const TableColumn*>& sequenceColumns = {}) const;
    std::vector<std::string> insertSql(const WarehouseTable& table, const Load& load) const override;
    Loaded insert(const WarehouseTable& table, const Load& load, const RowSource& rows,
                  const Control& control) const override;

    // Adds those of the `rejects` that come from the load's parts, as far as they can be read back.
    static void keepRejects(Loaded& loaded, const Load& load, const std::vector<Reject>& rejects);
    void requireRollback(const WarehouseTable& /*table*/) const override {}

    std::size_t valuesPerInsert() const override { return 12'000; }

    std::string lockTableSql(const WarehouseTable& table) const;
    Statement lock(const WarehouseTable& table, const WarehouseTable& deliveries) const override;
    void beginLocked(const WarehouseTable& table, const WarehouseTable& deliveries) const override;
    std::vector<Statement> lockCreation(const WarehouseTable& table) const override;
    void prepareInsert(const WarehouseTable& table, const Load& load) const override;

protected:
    SnowflakeDialect() = default;

    void describe(WarehouseTable& table) const override;

private:
    std::string copyOptions(const Load& load) const;
    WarehouseTable validationTable(const WarehouseTable& table, const Load& load) const;
    void fetchRejects(Loaded& loaded, const WarehouseTable& table, const Load& load, Count refused,
                      const std::string& firstError) const;
};

} // namespace rowmend
