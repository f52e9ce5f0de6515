#pragma once

#include "engine/text/position.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

// A thin layer over unixODBC. All text is UTF-8 through the narrow API. Failures throw an Error.
namespace rowmend {

using SqlValue = std::optional<std::string_view>;
using SqlRows = std::vector<std::vector<std::string>>; // NULL reads as empty.
using OdbcHandle = std::unique_ptr<void, void (*)(void*)>;

std::vector<std::string> installedOdbcDrivers();

class OdbcConnection {
public:
    // `label` names the database in errors. The connection string never appears in one.
    OdbcConnection(const std::string& connectionString, std::string label);
    OdbcConnection(const OdbcConnection&) = delete;
    OdbcConnection& operator=(const OdbcConnection&) = delete;
    ~OdbcConnection();

    SqlRows query(const std::string& sql, std::initializer_list<SqlValue> values = {});

    void begin();
    void commit();
    void rollBack() noexcept;

private:
    friend class OdbcStatement;

    std::string m_label;
    OdbcHandle m_environment;
    OdbcHandle m_connection;
};

// Prepared once and run many times, with text parameters.
class OdbcStatement {
public:
    OdbcStatement(OdbcConnection& connection, const std::string& sql, std::size_t parameters);

    void execute(std::span<const SqlValue> values);
    SqlRows fetchAll();

private:
    struct Parameter {
        std::vector<char> buffer;
        long length = 0;
    };

    void check(short result) const;
    std::string readColumn(unsigned short column);

    const std::string& m_label;
    OdbcHandle m_statement;
    std::vector<Parameter> m_parameters;
};

} // namespace rowmend
