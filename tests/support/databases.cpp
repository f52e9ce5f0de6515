#include "tests/support/databases.h"

#include "engine/base/qt/qt_text.h"
#include "engine/warehouse/connection_string.h"

namespace rowmend::test {

void skipAloud(const char* missing)
{
    if (qEnvironmentVariableIsSet("ROWMEND_SKIP_NOTHING"))
        FAIL() << missing << " is not installed.";
    GTEST_SKIP() << missing << " is not installed.";
}

std::string dbmsName(const testing::TestParamInfo<Dbms>& info)
{
    return std::array{"Sqlite", "PostgreSql", "Snowflake", "MariaDb", "Other"}.at(
        static_cast<std::size_t>(info.param));
}

std::string WithDatabase::postgresLogin(int port, const std::string& database)
{
    return "Driver=PostgreSQL Unicode;Server=127.0.0.1;SSLMode=disable;UID=loader;Port=" +
           std::to_string(port) + ";Database=" + database;
}

void WithDatabase::connect(Dbms wanted)
{
    dbms = wanted;
    destination.stage = path("stage");
    if (dbms == Dbms::Sqlite) {
        destination.odbc = "Driver=SQLite3;Database=" + path("dw.sqlite");
    } else if (dbms == Dbms::Snowflake && isLive()) {
        destination.stage = "@ROWMEND_TEST.PARTS/in/";
        destination.odbc = qgetenv("ROWMEND_LIVE_SNOWFLAKE").toStdString() + ";SCHEMA=ROWMEND_TEST";
        destination.passwordVariable =
            qEnvironmentVariableIsSet("ROWMEND_LIVE_SECRET") ? "ROWMEND_LIVE_SECRET" : "";
        for (const char* const statement :
             {"CREATE OR REPLACE SCHEMA ROWMEND_TEST", "USE SCHEMA ROWMEND_TEST", "CREATE STAGE PARTS"})
            sql(statement);
    } else if (dbms == Dbms::Snowflake) {
        std::filesystem::create_directories(path("account/stages/PARTS"));
        destination.stage = "@DW.PUBLIC.PARTS/in/";
        destination.odbc = "Driver=" ROWMEND_SNOWFLAKE_STANDIN ";SERVER=" + path("account");
    } else if (dbms == Dbms::MariaDb) {
        if (Server::mariaDb() == nullptr) {
            skipAloud("MariaDB");
            return;
        }
        static int serial = 0;
        databaseName = "test" + std::to_string(++serial);
        qputenv("DW_PASSWORD", Server::password);
        const std::string login = "Driver=MariaDB Unicode;Server=127.0.0.1;UID=loader;Port=" +
                                  std::to_string(Server::mariaDb()->port());
        OdbcConnection({withSecret(login, Server::password)}).query("CREATE DATABASE " + databaseName);
        destination.odbc = login + ";Database=" + databaseName;
        destination.passwordVariable = "DW_PASSWORD";
    } else if (const Server* const server = Server::postgres()) {
        static int serial = 0;
        databaseName = "test" + std::to_string(++serial);
        qputenv("DW_PASSWORD", Server::password);
        OdbcConnection({withSecret(postgresLogin(server->port(), "postgres"), Server::password)})
            .query("CREATE DATABASE " + databaseName);
        destination.odbc = postgresLogin(server->port(), databaseName);
        if (dbms == Dbms::Other)
            destination.odbc = replaced(destination.odbc, "PostgreSQL Unicode", ROWMEND_UNKNOWN_DRIVER);
        destination.passwordVariable = "DW_PASSWORD";
    } else {
        skipAloud("PostgreSQL");
        return;
    }
    save();
}

SqlRows WithDatabase::sql(const std::string& statement) const
{
    return openDestination(destination, workspace(), DestinationSession::Purpose::Write, {})
        ->warehouse()
        ->sql()
        .connection()
        .query(dbms == Dbms::MariaDb ? replaced(replaced(statement, "VARCHAR", "TEXT"), "TEXT(", "VARCHAR(")
                                     : statement);
}

void WithDatabase::createOrders(const std::string& more) const
{
    // SQLite takes any value for any type, so there a constraint does the rejecting.
    const std::string number = dbms == Dbms::Sqlite ? "VARCHAR CHECK (qty NOT GLOB '*[^0-9]*')" : "INTEGER";
    const std::string columns = "id VARCHAR, day VARCHAR, customer VARCHAR, qty @, note VARCHAR, amount "
                                "VARCHAR, status VARCHAR NOT NULL" +
                                more;
    sql(dbms == Dbms::Snowflake ? upperCased("CREATE TABLE orders (" + replaced(columns, "@", number) + ')')
                                : "CREATE TABLE orders (" + replaced(columns, "@", number) + ')');
}

rowmend::Run WithDatabase::send(const std::string& name, const std::string& bytes, PushOptions options) const
{
    options.destination = destination.name;
    return pushFile(write(name, bytes), {}, options, workspace(), {});
}

} // namespace rowmend::test
