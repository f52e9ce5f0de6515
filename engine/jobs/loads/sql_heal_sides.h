#pragma once

#include "engine/jobs/push/link.h"
#include "engine/warehouse/sql_healer.h"
#include "engine/workspace/recipe.h"

namespace rowmend {

// How lines get into rowmend_raw and records out of rowmend_healed, which differs by database.
class SqlHealSide {
public:
    SqlHealSide() = default;
    SqlHealSide(const SqlHealSide&) = delete;
    SqlHealSide& operator=(const SqlHealSide&) = delete;
    virtual ~SqlHealSide() = default;

    // Its fingerprint and size. It may have to land the file.
    virtual Delivery describeSource() = 0;
    // The fingerprint that an earlier release stored for this upload, if that differs.
    virtual std::string formerFingerprint() const { return {}; }
    virtual std::string landingSql() const = 0;
    // Makes rowmend_raw and fills it, unless that has been done.
    virtual void land() = 0;
    // Before the transaction. It names the load's parts.
    virtual std::vector<std::string> unloadSql(const Load& /*load*/) const { return {}; }
    virtual void unload(Load& /*load*/) {}
    virtual void removeUnloaded(const Load& /*load*/) {}
    virtual std::vector<std::string> insertSql(const WarehouseTable& table, const Load& load) const = 0;
    virtual Loaded insert(const WarehouseTable& table, const Load& load) = 0;
};

// A stage's checksum changes with each upload, so a landed file is known by its lines.
inline constexpr const char* landedFingerprintSql =
    "SELECT 'lines:' || HASH_AGG(line_number, line_text) || ':' || count(*) FROM rowmend_raw";

// Throws where SQL cannot follow the recipe.
SqlFeed sqlFeedOf(const Recipe& recipe);
// How the desktop is to read the lines that SQL holds back.
std::string heldLineSettings(const Recipe& recipe);
// Lands each line of a staged file in rowmend_raw.
std::string landingCopySql(const SnowflakeDialect& sql, const std::string& folder, const std::string& name,
                           std::string encoding);

// Throws for any database but PostgreSQL and Snowflake. All the arguments must outlive it.
std::unique_ptr<SqlHealSide> sqlHealSide(const Link& link, const SqlHealer& healer, const Recipe& recipe,
                                         const QString& source, const Workspace& workspace,
                                         const Control& control);

} // namespace rowmend
