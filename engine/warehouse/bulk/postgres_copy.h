#pragma once

#include "engine/warehouse/bulk/bulk_text.h"

#include <functional>
#include <memory>

// PostgreSQL's ODBC driver cannot feed COPY, but it talks to the server through libpq. Rowmend notes the
// libpq connection that the driver opens, and runs COPY on it, and thus in the driver's transaction.
namespace rowmend {

class PostgresCopy {
public:
    struct Outcome {
        std::int64_t copied = 0;
        std::string state; // It is the SQLSTATE of an error, or empty.
        std::string error;
    };
    struct Connection;

    // Returns null unless `connect` opens a libpq connection on this thread.
    static std::unique_ptr<PostgresCopy> openedBy(const std::function<void()>& connect);

    explicit PostgresCopy(std::shared_ptr<const Connection> connection) : m_connection(std::move(connection))
    {
    }

    // `sql` is COPY … FROM STDIN. The driver must be connected and in a transaction. An error undoes only
    // this statement.
    Outcome run(const std::string& sql, BulkText& text) const;
    // Any thread may call it.
    void cancel() const;

private:
    std::shared_ptr<const Connection> m_connection;
};

} // namespace rowmend
