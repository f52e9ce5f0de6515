// An UPDATE that changes no row locks nothing, and a session may not yet see what another has just committed.
// So the lock is the one row of a table of its own, and is taken by compare-and-set.
#include "engine/snowflake/client/snowflake_dialect.h"

#include "engine/snowflake/client/errors.h"
#include "engine/warehouse/errors.h"

namespace rowmend {
namespace {

constexpr const char* lockTableName = "_rowmend_locks";

} // namespace

std::string SnowflakeDialect::lockTableSql(const WarehouseTable& table) const
{
    return sqlName(ownTable(table, lockTableName));
}

std::vector<Statement> SnowflakeDialect::lockCreation(const WarehouseTable& table) const
{
    if (findBeside(table, lockTableName).exists())
        return {};
    return {{"CREATE TABLE IF NOT EXISTS " + lockTableSql(table) +
             " AS SELECT CAST(0 AS BIGINT) AS lock_version"}};
}

Statement SnowflakeDialect::lock(const WarehouseTable& table, const WarehouseTable& /*deliveries*/) const
{
    return {"UPDATE " + lockTableSql(table) + " SET lock_version = lock_version + 1"};
}

void SnowflakeDialect::beginLocked(const WarehouseTable& table, const WarehouseTable& deliveries) const
{
    if (connection().isInTransaction())
        return;
    constexpr int mostLockAttempts = 100;
    const auto deadline = std::chrono::steady_clock::now() + connection().limits().statement;
    for (int lost = 0; lost < mostLockAttempts;) {
        const SqlRows seen = connection().query("SELECT lock_version FROM " + lockTableSql(table));
        if (seen.size() != 1)
            throw Error(SnowflakeError::LockTableDamaged, lockTableSql(table));
        connection().begin();
        try {
            // No load has committed since the SELECT, so what this session reads next is current.
            if (connection()
                    .run({lock(table, deliveries).sql +
                          " WHERE lock_version = " + std::to_string(std::stoll(seen[0][0]))})
                    .changed == 1)
                return;
            ++lost;
        } catch (const OdbcError& error) {
            if (error.errorCode() != WarehouseError::TimedOut || std::chrono::steady_clock::now() > deadline)
                throw;
        }
        connection().rollBack();
    }
    throw Error(WarehouseError::ConcurrentModification, table.name);
}

} // namespace rowmend
