// A value arrives as it was written or is rejected, and a table's own rules never cost a row in silence.
#include "tests/support/databases.h"

#include "engine/warehouse/errors.h"

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::HasSubstr;

const PushOptions tolerating{.onError = ErrorPolicy::tolerant()};

class Values : public EachDatabase {
protected:
    // Expects that a column of the type takes the first value and rejects the second.
    void expectRejected(const std::string& type, const std::string& taken, const std::string& rejected)
    {
        const std::string table = "t_" + std::string(1, static_cast<char>('a' + m_tables++));
        createTable(table + " (name TEXT, v " + type + ')');
        std::string text = "name,v\n";
        for (int row = 0; row < 20; ++row)
            text += "oak,\"" + taken + "\"\n";
        const rowmend::Run run = send(table + ".csv", text + "elm,\"" + rejected + "\"\n", tolerating);
        EXPECT_EQ(std::pair(run.loaded, run.rejected), std::pair(Count{20}, Count{1}))
            << type << run.error.toStdString();
        EXPECT_EQ(sql("SELECT DISTINCT name FROM " + table), Table{{"oak"}}) << type;
    }

private:
    int m_tables = 0;
};

TEST_P(Values, OneThatWouldBeRoundedCutOrGuessedAtIsRejected)
{
    expectRejected("DATE", "2026-04-03", "03/04/2026");
    expectRejected("DATE", "2026-04-03", "2026-04-03 14:05:00");
    expectRejected("NUMERIC(10,2)", "2.90", "2.999");
    expectRejected("NUMERIC(10,2)", "12.50", "12.50 each");
    expectRejected("INTEGER", "4", "4.6");
    expectRejected("VARCHAR(3)", "abc", "abc  ");
    if (dbms == Dbms::Sqlite) {
        expectRejected("STRING", "1234", "01234");
        expectRejected("STRING", "1.1", "1.10");
        expectRejected("NUMERIC", "123456789012345678", "12345678901234567891");
        return;
    }
    const std::string timestamp = dbms == Dbms::MariaDb ? "DATETIME" : "TIMESTAMP(0)";
    expectRejected(timestamp, "2026-04-03 14:05:00", "2026-04-03 14:05:00+02:00");
    expectRejected(timestamp, "2026/04/03 9:05:00", "03/04/2026 09:05:00");
    expectRejected(timestamp, "2026-04-03 14:05:00.000", "2026-04-03 14:05:00.6");
    expectRejected(dbms == Dbms::MariaDb ? "FLOAT" : "REAL", "1.25", "16777217");
    if (dbms == Dbms::MariaDb) {
        expectRejected("ENUM('open', 'paid')", "paid", "lost");
        expectRejected("ENUM('10', '2', 'x')", "2", "3");
        expectRejected("DOUBLE(10,2)", "2.50", "2.999");
        expectRejected("YEAR", "2026", "2026.5");
        return;
    }
    sql("CREATE DOMAIN price AS numeric(10,2)");
    for (const char* const type : {"price", "money"})
        expectRejected(type, "2.50", "2.999");
    expectRejected("NUMERIC(5,-2)", "1200", "1234");
    expectRejected("NUMERIC(10,2)[]", "{2.5}", "{2.999}");
    expectRejected("DATERANGE", "[2026-04-03,2026-04-05)", "[03/04/2026,05/04/2026)");
}

TEST_P(Values, ManyScatteredRejectsArriveOnceWhenTheirColumnIsWidened)
{
    std::string text = "id,amount\n";
    for (int row = 0; row < 22'000; ++row)
        text += std::to_string(row) + (row % 2 == 0 ? ",1.25\n" : ",1.255\n");
    createTable("t (id TEXT, amount NUMERIC(10,2))");
    EXPECT_EQ(send("t.csv", text, tolerating).rejected, 11'000);
    EXPECT_EQ(jsonAt(shell("rowmend rejects --to dw --table t --json").out, "0.count"), "11000");
    sql("ALTER TABLE t DROP COLUMN amount");
    sql("ALTER TABLE t ADD amount NUMERIC(10,3)");
    EXPECT_EQ(send("t.csv", text, tolerating).loaded, 11'000);
    EXPECT_EQ(sql("SELECT count(*), count(DISTINCT id) FROM t"), (Table{{"22000", "22000"}}));
}

TEST_P(Values, AnOrphanIsRejectedAndAReplacementNeverCascades)
{
    createTable("parent (id INTEGER PRIMARY KEY, name TEXT)");
    createTable("child (id INTEGER, name TEXT, FOREIGN KEY (id) REFERENCES parent (id) ON DELETE CASCADE" +
                std::string(dbms == Dbms::PostgreSql ? " DEFERRABLE INITIALLY DEFERRED)" : ")"));
    send("parent.csv", "id,name\n1,oak\n2,elm\n");
    EXPECT_EQ(send("child.csv", "id,name\n1,leaf\n9,twig\n", tolerating).rejected, 1);
    const rowmend::Run run = send("parent.csv", "id,name\n1,ash\n", {.mode = LoadMode::Replace});
    EXPECT_THAT(run.error.toStdString(), HasSubstr("rows of child"));
    EXPECT_EQ(count("child"), "1");
}

TEST_P(Values, RowsThatReferToTheirOwnTableAreNotDeletedWithOthers)
{
    createTable("t (id INTEGER PRIMARY KEY, up INTEGER, _source_file TEXT, _source_line BIGINT, _delivery_id "
                "TEXT, _staged_at TEXT, FOREIGN KEY (up) REFERENCES t (id) ON DELETE CASCADE)");
    send("t_1.csv", "id,up\n1,\n2,1\n");
    send("t_2.csv", "id,up\n3,1\n4,2\n");
    EXPECT_EQ(send("t_1.csv", "id,up\n1,\n2,1\n", {.again = true}).errorCode, WarehouseError::WouldCascade);
    EXPECT_EQ(count("t"), "4");
}

TEST_P(Values, ASerialColumnMayBeLeftOutOrGiven)
{
    const char* const serial = dbms == Dbms::PostgreSql ? " GENERATED ALWAYS AS IDENTITY"
                                                        : (dbms == Dbms::MariaDb ? " AUTO_INCREMENT" : "");
    createTable("t (id INTEGER PRIMARY KEY" + std::string(serial) + ", name TEXT, qty TEXT)");
    EXPECT_EQ(send("t_1.csv", "name,qty\noak,1\n").loaded, 1);
    EXPECT_EQ(send("t_2.csv", "id,name,qty\n7,elm,2\n").loaded, 1);
    EXPECT_EQ(sql("SELECT id FROM t ORDER BY id"), (Table{{"1"}, {"7"}}));
}

TEST_P(Values, ColumnsAreMatchedByTheirOwnNames)
{
    send("t_1.csv", "name,u,U,Numéro\nA1,0.5,10,x\n");
    const rowmend::Run run = send("t_2.csv", "name,U,u,NUMÉRO\nA3,30,0.7,y\n");
    EXPECT_EQ(sql("SELECT u FROM t ORDER BY name"), (Table{{"0.5"}, {"0.7"}})) << run.error.toStdString();
}

TEST_P(Values, ATableIsFoundInAnyCase)
{
    const std::string name = dbms == Dbms::MariaDb ? "Claims" : "\"Claims\"";
    createTable(name + " (id TEXT, name TEXT)");
    send("Claims.csv", "id,name\n1,oak\n");
    EXPECT_EQ(count(name), "1");
}

INSTANTIATE_TEST_SUITE_P(, Values, testing::Values(Dbms::Sqlite, Dbms::PostgreSql, Dbms::MariaDb), dbmsName);

class Rules : public WithDatabase {};

TEST_F(Rules, ASqliteTriggerThatEndsTheTransactionLoadsNothing)
{
    connect(Dbms::Sqlite);
    createOrders();
    sql("CREATE TRIGGER halt BEFORE INSERT ON orders WHEN new.id = 'SO-10500' BEGIN SELECT RAISE(ROLLBACK, "
        "'no'); END");
    for (int times = 0; times < 2; ++times) {
        EXPECT_EQ(send("orders.csv", fileOf(orders(1000))).errorCode, WarehouseError::TransactionEnded);
        EXPECT_EQ(count("orders"), "0");
    }
}

TEST_F(Rules, ATableThatKeepsDeletedRowsIsLeftAsItWas)
{
    connect(Dbms::Sqlite);
    const std::string id = send("orders.csv", fileOf(orders(9))).deliveryId.toStdString();
    sql("CREATE TRIGGER keep BEFORE DELETE ON orders BEGIN SELECT RAISE(IGNORE); END");
    EXPECT_EQ(send("orders.csv", fileOf(orders(5, 2)), {.resent = Resent::Replace}).errorCode,
              WarehouseError::RowsNotDeleted);
    EXPECT_EQ(send("orders.csv", fileOf(orders(5, 2)), {.mode = LoadMode::Replace}).errorCode,
              WarehouseError::RowsNotDeleted);
    EXPECT_EQ(shell("rowmend deliveries --to dw --table orders --yes --withdraw " + id).code, 3);
    EXPECT_EQ(loadedOrders(), without(orders(9), 0));
}

TEST_F(Rules, MainIsSqlitesSchema)
{
    connect(Dbms::Sqlite);
    send("t.csv", "id,name\n1,oak\n", {.table = u"main.t"_s});
    EXPECT_EQ(send("t.csv", "id,name\n1,oak\n").status, RunStatus::AlreadyDelivered);
    createTable("\"main.old\" (id TEXT, name TEXT)");
    send("t.csv", "id,name\n1,oak\n", {.table = u"main.old"_s});
    EXPECT_EQ(count("t") + count("\"main.old\""), "11");
}

TEST_F(Rules, ALetterThatTheDatabaseLacksRejectsOnlyItsRow)
{
    connect(Dbms::PostgreSql);
    sql("CREATE DATABASE latin ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0");
    destination.odbc = postgresLogin(Server::postgres()->port(), "latin");
    save();
    const rowmend::Run run = send("t.csv", "id,name\n1,Müller\n2,Łukasz\n", tolerating);
    EXPECT_EQ(run.rejected, 1) << run.error.toStdString();
    EXPECT_EQ(sql("SELECT name FROM t"), Table{{"Müller"}});
    EXPECT_THAT(shell("rowmend rejects --to dw --table t").out, HasSubstr("Łukasz"));
}

TEST_F(Rules, MariaDbFindsHeaderRows)
{
    connect(Dbms::MariaDb);
    send("t.csv", "id,name\n1,oak\n");
    sql("INSERT INTO t (id, name) VALUES ('id', 'name')");
    EXPECT_EQ(shell("rowmend rejects --to dw --table t --header-rows --remove --yes").code, 0);
    EXPECT_EQ(count("t"), "1");
}

TEST_F(Rules, AParentTableCanBeReplacedByTheSameKeys)
{
    connect(Dbms::Sqlite);
    createTable("parent (id INTEGER PRIMARY KEY, name TEXT)");
    createTable("child (id INTEGER REFERENCES parent (id), name TEXT)");
    send("parent.csv", "id,name\n1,oak\n");
    send("child.csv", "id,name\n1,leaf\n");
    EXPECT_EQ(send("parent.csv", "id,name\n1,ash\n2,elm\n", {.mode = LoadMode::Replace}).loaded, 2);
}

TEST_F(Rules, MariaDbKeepsTheRestOfABatchWithOneBadValue)
{
    connect(Dbms::MariaDb);
    createTable("orders (id TEXT, day DATE, customer TEXT, qty INTEGER, note TEXT, amount DECIMAL(10,2), "
                "status TEXT)");
    Table table = orders(1000);
    table[450][5] = "12.50 each";
    EXPECT_EQ(send("orders.csv", fileOf(table)).loaded, 999);
    EXPECT_EQ(count("orders"), "999");
}

TEST_F(Rules, AMariaDbTableWithoutTransactionsIsRefused)
{
    connect(Dbms::MariaDb);
    createTable("t (id TEXT, name TEXT) ENGINE=MyISAM");
    EXPECT_EQ(send("t.csv", "id,name\n1,oak\n").errorCode, WarehouseError::CannotRollBack);
    sql("ALTER TABLE t ENGINE=InnoDB");
    EXPECT_EQ(
        send("t.csv", "id,name\n1,oak\n", {.table = QString::fromStdString(databaseName + ".t")}).loaded, 1);
    EXPECT_EQ(count("t"), "1");
}

TEST_F(Rules, PostgreSqlLogsDeliveriesInTheSchemaOfTheirTable)
{
    connect(Dbms::PostgreSql);
    send("other.csv", "a,b\n1,2\n");
    sql("CREATE SCHEMA loader");
    send("orders.csv", fileOf(orders(20)));
    send("orders.csv", fileOf(orders(25)));
    EXPECT_EQ(count("loader.orders"), "25");
}

TEST_F(Rules, APostgreSqlViewRejectsOnlyTheRowThatFailsItsCheck)
{
    connect(Dbms::PostgreSql);
    createTable("t (name TEXT, qty INTEGER)");
    sql("CREATE VIEW v AS SELECT * FROM t WHERE qty > 0 WITH CHECK OPTION");
    EXPECT_EQ(send("v.csv", "name,qty\noak,1\nelm,-1\n", tolerating).rejected, 1);
    EXPECT_EQ(count("t"), "1");
}

} // namespace
} // namespace rowmend::test
