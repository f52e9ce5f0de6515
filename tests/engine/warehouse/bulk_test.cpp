// COPY and LOAD DATA are used where they can be, and give the table what INSERT would.
#include "tests/support/databases.h"

#include "engine/warehouse/connection_string.h"
#include "engine/warehouse/errors.h"

#include <QScopeGuard>

namespace rowmend::test {
namespace {

class BulkLoads : public EachDatabase {
protected:
    // The rows make several batches.
    static std::string longNotes(int count)
    {
        std::string text = "id,note\n";
        for (int id = 1; id <= count; ++id)
            text.append(std::to_string(id)).append(",").append(3000, 'n').append("\n");
        return text;
    }
};

TEST_P(BulkLoads, TheirOwnMarksStayText)
{
    const Table table{{"note"}, {"\\."}, {"\\N"}, {"a\tb"}, {"c\r\nd"}, {"C:\\temp\\"}, {"NULL"}, {"é"}};
    createTable("t (note TEXT)");
    const rowmend::Run run = send("t.csv", validCsv(table, ',', true));
    ASSERT_EQ(run.loaded, 7) << run.error.toStdString();
    EXPECT_THAT(sql("SELECT note FROM t"), testing::UnorderedElementsAreArray(without(table, 0)));
}

TEST_P(BulkLoads, ARowThatALaterBatchRepeatsIsTheOneRejected)
{
    createTable("t (id INTEGER PRIMARY KEY, note TEXT)");
    const rowmend::Run run =
        send("t.csv", replaced(longNotes(4500), "\n2000,n", "\n7,x"), {.onError = ErrorPolicy::tolerant()});
    EXPECT_EQ(std::pair(run.loaded, run.rejected), std::pair(Count{4499}, Count{1}))
        << run.error.toStdString();
    EXPECT_EQ(count("t WHERE note LIKE 'n%'"), "4499");
    EXPECT_EQ(sql("SELECT source_line FROM _rowmend_rejects"), Table{{"2001"}});
}

INSTANTIATE_TEST_SUITE_P(On, BulkLoads, testing::Values(Dbms::PostgreSql, Dbms::MariaDb), dbmsName);

class PostgresCopying : public WithDatabase {
protected:
    void SetUp() override { connect(Dbms::PostgreSql); }
};

TEST_F(PostgresCopying, RowsArriveByCopy)
{
    sql("CREATE TABLE t (id text, note text, statement text)");
    sql("CREATE FUNCTION noted() RETURNS trigger LANGUAGE plpgsql AS "
        "'BEGIN NEW.statement = current_query(); RETURN NEW; END'");
    sql("CREATE TRIGGER noting BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION noted()");
    ASSERT_EQ(send("t.csv", "id,note,statement\n1,a,\n2,b,\n").loaded, 2);
    EXPECT_EQ(count("t WHERE statement LIKE '%COPY %'"), "2");
}

TEST_F(PostgresCopying, ATablesRulesStillApply)
{
    sql("CREATE TABLE t (id text, note text)");
    sql("CREATE TABLE seen (id text)");
    sql("CREATE RULE noting AS ON INSERT TO t DO ALSO INSERT INTO seen VALUES (NEW.id)");
    EXPECT_EQ(send("t.csv", "id,note\n1,a\n2,b\n").loaded, 2);
    EXPECT_EQ(count("seen"), "2");
}

class MariaDbLoading : public WithDatabase {
protected:
    void SetUp() override { connect(Dbms::MariaDb); }
    int loadsRun() const { return std::stoi(sql("SHOW GLOBAL STATUS LIKE 'Com_load'").at(0).at(1)); }
};

TEST_F(MariaDbLoading, RowsArriveByLoadDataOrElseByInsert)
{
    const int before = loadsRun();
    EXPECT_EQ(send("orders_1.csv", fileOf(orders(5, 1))).loaded, 5);
    EXPECT_GT(loadsRun(), before);

    sql("SET GLOBAL local_infile = 0");
    const auto allowAgain = qScopeGuard([this] { sql("SET GLOBAL local_infile = 1"); });
    EXPECT_EQ(send("orders_2.csv", fileOf(orders(6, 2))).loaded, 6);
    EXPECT_EQ(count("orders"), "11");
}

TEST_F(MariaDbLoading, AValueThatLoadDataWouldGarbleIsRejected)
{
    sql("CREATE TABLE t (id text, note text CHARACTER SET latin1)");
    const rowmend::Run run =
        send("t.csv", "id,note\n1,oak\n2,дуб\n3,elm\n", {.onError = ErrorPolicy::tolerant()});
    EXPECT_EQ(run.rejected, 1) << run.error.toStdString();
    EXPECT_EQ(sql("SELECT note FROM t ORDER BY id"), (Table{{"oak"}, {"elm"}}));
}

TEST_F(MariaDbLoading, ATriggersErrorIsNotLost)
{
    sql("CREATE TABLE t (id text, note text)");
    sql("CREATE TABLE seen (note varchar(3) PRIMARY KEY)");
    sql("CREATE TRIGGER noting AFTER INSERT ON t FOR EACH ROW INSERT INTO seen VALUES (NEW.note)");
    const rowmend::Run run =
        send("t.csv", "id,note\n1,oak\n2,oak\n3,elm\n", {.onError = ErrorPolicy::tolerant()});
    EXPECT_EQ(std::pair(run.loaded, run.rejected), std::pair(Count{2}, Count{1})) << run.error.toStdString();
}

TEST_F(MariaDbLoading, AViewOfATableWithoutTransactionsIsRefused)
{
    sql("CREATE TABLE kept (id text, note text) ENGINE=MyISAM");
    sql("CREATE VIEW t AS SELECT * FROM kept");
    EXPECT_EQ(send("t.csv", "id,note\n1,oak\n").errorCode, WarehouseError::CannotRollBack);
    sql("ALTER TABLE kept ENGINE=InnoDB");
    EXPECT_EQ(send("t.csv", "id,note\n1,oak\n").loaded, 1);
}

TEST_F(MariaDbLoading, TheServerGetsNoLocalFile)
{
    sql("CREATE TABLE t (line text)");
    OdbcConnection connection({withSecret(destination.odbc, Server::password)});
    EXPECT_THROW(
        connection.query("LOAD DATA LOCAL INFILE '" + write("private.txt", "private\n") + "' INTO TABLE t"),
        OdbcError);
    EXPECT_EQ(count("t"), "0");
}

} // namespace
} // namespace rowmend::test
