#pragma once

#include "engine/warehouse/odbc.h"

#include <atomic>

// The bare calls into unixODBC. They block, so only a connection's DriverThread makes them.
namespace rowmend {

using OdbcHandle = std::unique_ptr<void, void (*)(void*)>;

class OdbcSession {
public:
    explicit OdbcSession(OdbcLogin login);
    OdbcSession(const OdbcSession&) = delete;
    OdbcSession& operator=(const OdbcSession&) = delete;
    // Rolls back whatever is open.
    ~OdbcSession();

    void connect();
    std::string info(unsigned short what) const;
    bool hasTransactions() const;
    void setAutoCommit(bool on);
    void endTransaction(bool commits);

private:
    friend class OdbcCursor;
    OdbcError lastError(short handleType, void* handle, Problem problem) const;
    void check(short result, Problem problem = Problem::Warehouse) const;

    OdbcLogin m_login;
    OdbcHandle m_environment;
    OdbcHandle m_connection;
};

// A statement with text parameters, and its result.
class OdbcCursor {
public:
    OdbcCursor(std::shared_ptr<OdbcSession> session, std::size_t parameters);

    // Copies them. It calls no driver, so the caller's own thread may do it between two calls.
    void setValues(std::span<const SqlValue> values);
    void executeDirectly(const std::string& sql);
    void prepare(const std::string& sql);
    void executePrepared();
    void listColumns(const std::string& schema, const std::string& table);
    void listTypes(short sqlType);
    // Adds up to so many rows to `result`.
    void fetch(std::size_t mostRows);
    // Any thread may call it.
    void cancel() const;

    SqlResult result;
    bool hasMoreRows = false;

private:
    struct Parameter {
        std::vector<char> buffer;
        long length = 0;
        bool isBound = false;
    };

    void* open();
    void check(short outcome) const;
    void readNames();
    std::string readColumn(unsigned short column);

    std::shared_ptr<OdbcSession> m_session;
    std::vector<Parameter> m_parameters;
    OdbcHandle m_statement;
    std::atomic<void*> m_cancellable = nullptr;
};

} // namespace rowmend
