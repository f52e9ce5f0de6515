// 127.1 is this machine too, but Rowmend does not know it by that name, so it stands for another host.
#include "tests/support/databases.h"

namespace rowmend::test {
namespace {

using testing::HasSubstr;

class Tls : public WithDatabase, public testing::WithParamInterface<Dbms> {
protected:
    void SetUp() override { connect(GetParam()); }

    void aimAt(const std::string& host, bool withTls, const std::string& more = {})
    {
        const bool isPostgres = dbms == Dbms::PostgreSql;
        const int port = (isPostgres ? Server::postgres(withTls) : Server::mariaDb(withTls))->port();
        destination.odbc = std::string(isPostgres ? "Driver=PostgreSQL Unicode;Database=postgres"
                                                  : "Driver=MariaDB Unicode") +
                           ";UID=loader;Server=" + host + ";Port=" + std::to_string(port) + more;
        save();
    }

    bool isEncrypted() const
    {
        return dbms == Dbms::PostgreSql ? count("pg_stat_ssl WHERE ssl AND pid = pg_backend_pid()") == "1"
                                        : !sql("SHOW SESSION STATUS LIKE 'Ssl_cipher'").at(0).at(1).empty();
    }

    std::string optOut() const { return dbms == Dbms::PostgreSql ? "SSLMode=disable" : "FORCETLS=0"; }
};

TEST_P(Tls, IsUsedWhereverTheServerHasIt)
{
    for (const char* const host : {"127.0.0.1", "127.1"}) {
        aimAt(host, true);
        EXPECT_TRUE(isEncrypted()) << host;
    }
    aimAt("127.0.0.1", false);
    EXPECT_FALSE(isEncrypted());
}

TEST_P(Tls, AnotherHostWithoutItIsRefusedUntilTheSettingAllowsIt)
{
    aimAt("127.1", false);
    const Finished refused = shell("rowmend destination test dw");
    EXPECT_EQ(refused.code, 3);
    EXPECT_THAT(refused.err, HasSubstr(optOut()));
    aimAt("127.1", false, ';' + optOut());
    EXPECT_EQ(shell("rowmend destination test dw").code, 0);
}

TEST_P(Tls, ADataSourceHasItsOwnWord)
{
    aimAt("127.1", false);
    const std::string source = "[dw]\n" +
                               replaced(replaced(destination.odbc, ";", "\n"),
                                        "Server=", dbms == Dbms::PostgreSql ? "Servername=" : "Server=") +
                               '\n';
    destination.odbc = "DSN=dw;UID=loader";
    save();
    const std::string test = "ODBCINI=$PWD/odbc.ini rowmend destination test dw";
    write("odbc.ini", source);
    EXPECT_THAT(shell(test).err, HasSubstr("offers no TLS"));
    write("odbc.ini", source + optOut() + '\n');
    EXPECT_EQ(shell(test).code, 0);
}

INSTANTIATE_TEST_SUITE_P(, Tls, testing::Values(Dbms::PostgreSql, Dbms::MariaDb), dbmsName);

} // namespace
} // namespace rowmend::test
