#include "engine/warehouse/connection_pool.h"

namespace rowmend {

std::unique_ptr<Warehouse> ConnectionPool::take(const std::string& key, const Control& control)
{
    std::unique_lock lock(m_mutex);
    std::erase_if(m_sessions, [](const auto& entry) { return entry.second.expiry.hasExpired(); });
    auto idle = m_sessions.extract(key);
    lock.unlock();
    if (!idle)
        return nullptr;
    OdbcConnection& connection = idle.mapped().warehouse->sql().connection();
    connection.setControl(control);
    return connection.isAlive() ? std::move(idle.mapped().warehouse) : nullptr;
}

void ConnectionPool::keep(const std::string& key, std::unique_ptr<Warehouse> warehouse)
{
    // Snowflake itself ends a session that has been idle for this long.
    constexpr std::chrono::hours longestIdle(4);
    OdbcConnection& connection = warehouse->sql().connection();
    if (connection.isBroken() || connection.isInTransaction() || warehouse->isInGroup())
        return;
    connection.setControl({});
    const std::scoped_lock lock(m_mutex);
    m_sessions[key] = {std::move(warehouse), QDeadlineTimer(longestIdle)};
}

} // namespace rowmend
