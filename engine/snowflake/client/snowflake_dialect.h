#pragma once

#include "engine/warehouse/sql_dialect.h"

namespace rowmend {

// Returns whether the path is that name, with or without leading folders.
bool isFileNamed(const std::string& path, const std::string& name);

// Rows come from a stage by COPY INTO, and never pass through the connection.
class SnowflakeDialect : public SqlDialect {
public:
    explicit SnowflakeDialect(OdbcConnection& connection);

    // Snowflake's defaults would take a backslash for an escape, \N for NULL and quotes for data.
    static constexpr std::string_view losslessFormat =
        "TYPE = CSV COMPRESSION = GZIP FIELD_DELIMITER = ',' FIELD_OPTIONALLY_ENCLOSED_BY = '\"' "
        "ESCAPE = NONE ESCAPE_UNENCLOSED_FIELD = NONE NULL_IF = () EMPTY_FIELD_AS_NULL = TRUE "
        "TRIM_SPACE = FALSE ENCODING = 'UTF8'";

    DialectTraits traits() const override
    {
        return {.hasCreateIfNotExists = true,
                .loadsFromStage = true,
                .hasCostlyLogin = true,
                .canMerge = true,
                .storedType = storedType,
                .mostNameParts = 3,
                .valuesPerInsert = 12'000,
                .timestampType = "TIMESTAMP_NTZ"};
    }
    NameRules nameRules() const override
    {
        return {.longestBytes = 255, .mostColumns = 10'000, .upperCase = true};
    }
    std::string quoted(std::string_view name) const override { return enclosed(name, '"'); }
    std::string literal(std::string_view text) const override;
    std::string textType() const override { return "VARCHAR"; }
    std::string timeType() const override { return "TIMESTAMP_LTZ"; }
    std::string declaredType(const ColumnType& type) const override
    {
        return type.base == ColumnType::Base::Timestamp && type.hasOffset ? "TIMESTAMP_TZ"
                                                                          : SqlDialect::declaredType(type);
    }
    MergeSyntax mergeSyntax() const override { return {.temporaryTablesHaveSchema = true}; }

    QuerySyntax querySyntax() const override;

    // Converts the name to upper case, and completes it with the session's database and schema.
    QualifiedName objectNamed(const std::string& name) const;
    // Works like objectNamed(), but an existing table keeps its own spelling.
    QualifiedName tableNamed(const std::string& name) const;
    // Returns "@stage/path/" as SQL, quoted if necessary.
    std::string location(const std::string& stagePath) const;
    void sendMail(const std::string& integration, const std::string& recipients, const std::string& subject,
                  const std::string& body) const;

    // Returns what follows FROM in a COPY of the load's parts. `sequenceColumns` get their next values.
    std::string copySource(const Load& load, const std::string& folder,
                           const std::vector<const TableColumn*>& sequenceColumns = {}) const;
    std::vector<std::string> insertSql(const WarehouseTable& table, const Load& load) const override;
    Loaded insert(const WarehouseTable& table, const Load& load, const RowSource& rows,
                  const Control& control) const override;

    // Adds the `rejects` that come from the load's parts and can be parsed.
    static void keepRejects(Loaded& loaded, const Load& load, const std::vector<Reject>& rejects);
    void requireRollback(const WarehouseTable& /*table*/) const override {}

    std::string lockTableSql(const WarehouseTable& table) const;
    Statement lock(const WarehouseTable& table, const WarehouseTable& deliveries) const override;
    void beginLocked(const WarehouseTable& table, const WarehouseTable& deliveries) const override;
    std::vector<Statement> lockCreation(const WarehouseTable& table) const override;
    void prepareInsert(const WarehouseTable& table, const Load& load) const override;
    HealSyntax healSyntax() const override
    {
        return {"regexp_like({TEXT}, {PATTERN})", "",
                "listagg(line_text, ' ') WITHIN GROUP (ORDER BY line_number)", false};
    }
    std::unique_ptr<SqlHealBackend> healBackend(const SqlHealer& healer,
                                                const SqlHealSource& source) const override;

protected:
    SnowflakeDialect() = default;

    void describe(WarehouseTable& table) const override;

private:
    static ColumnType storedType(ColumnType type);
    std::string copyOptions(const Load& load) const;
    WarehouseTable validationTable(const WarehouseTable& table, const Load& load) const;
    void fetchRejects(Loaded& loaded, const WarehouseTable& table, const Load& load, Count refused,
                      const std::string& firstError) const;
};

bool isSnowflake(OdbcConnection& connection);

// A staged file's checksum changes with each upload, so the fingerprint hashes its lines instead.
inline constexpr const char* landedFingerprintSql =
    "SELECT 'lines:' || HASH_AGG(line_number, line_text) || ':' || count(*) FROM rowmend_raw";

// Returns the COPY that loads each line of a staged file into rowmend_raw.
std::string landingCopySql(const SnowflakeDialect& sql, const std::string& folder, const std::string& name,
                           std::string encoding);

} // namespace rowmend
