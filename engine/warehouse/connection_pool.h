#pragma once

#include "engine/warehouse/warehouse.h"

#include <QDeadlineTimer>

#include <mutex>

namespace rowmend {

// Keeps sessions for later jobs, since a login may take a browser or a second factor. Any thread may use it.
class ConnectionPool {
public:
    // `key` is a digest of the login. Returns null unless a session for it is still alive.
    std::unique_ptr<Warehouse> take(const std::string& key, const Control& control);
    // Closes the session instead if it is broken or inside a transaction.
    void keep(const std::string& key, std::unique_ptr<Warehouse> warehouse);

private:
    struct Idle {
        std::unique_ptr<Warehouse> warehouse;
        QDeadlineTimer expiry;
    };

    std::mutex m_mutex;
    std::map<std::string, Idle> m_sessions;
};

} // namespace rowmend
