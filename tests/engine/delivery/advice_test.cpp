// Doing what a message advises ends the trouble. Each test takes the flag from the message itself.
#include "tests/support/databases.h"

#include <QRegularExpression>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::HasSubstr;

class Advice : public EachDatabase {
protected:
    // Runs a command that must fail or wait, and then `retry` with the last flag that its message has in
    // brackets.
    Finished follow(const std::string& command, const std::string& retry = {}) const
    {
        const Finished first = shell(command);
        EXPECT_NE(first.code, 0) << command;
        static const QRegularExpression hint(uR"(.*\((--[a-z-]+(?: [a-z]+)?)[,)])"_s,
                                             QRegularExpression::DotMatchesEverythingOption);
        const std::string flag = hint.match(toQt(first.err)).captured(1).toStdString();
        EXPECT_NE(flag, "") << first.err;
        return shell((retry.empty() ? command : retry) + ' ' + flag);
    }

    const std::string push = "rowmend push orders.csv --to dw";
};

TEST_P(Advice, ForRowsThatAreGone)
{
    send("orders.csv", fileOf(orders(9)));
    sql("DELETE FROM orders");
    EXPECT_EQ(follow(push).code, 0);
    sql("DELETE FROM orders WHERE id = 'SO-10003'");
    EXPECT_THAT(shell(push).err,
                HasSubstr("no longer in table orders. Send it again if they are to come back (--again)"));
    EXPECT_EQ(shell(push + " --again").code, 0);
    EXPECT_EQ(loadedOrders(), without(orders(9), 0));
}

TEST_P(Advice, ForAResentFile)
{
    send("orders.csv", fileOf(orders(9)));
    write("orders.csv", fileOf(orders(7, 2)));
    EXPECT_EQ(follow(push).code, 0);
    EXPECT_EQ(loadedOrders(), without(orders(7, 2), 0));
}

TEST_P(Advice, ForRowsThatCannotBeWithdrawn)
{
    createOrders("");
    const std::string id = send("orders.csv", fileOf(orders(9))).deliveryId.toStdString();
    send("orders_2.csv", fileOf(orders(5, 2)));
    EXPECT_EQ(follow("rowmend deliveries --to dw --table orders --yes --withdraw " + id, push).code, 0);
    EXPECT_EQ(loadedOrders(), without(orders(9), 0));
    write("orders.csv", fileOf(orders(7, 3)));
    EXPECT_EQ(follow(push + " --resent replace").code, 0);
    EXPECT_EQ(loadedOrders(), without(orders(7, 3), 0));
}

TEST_P(Advice, ForAReplacementWithoutRecords)
{
    send("orders.csv", fileOf(orders(9)));
    write("orders.csv", fileOf(orders(0)));
    EXPECT_EQ(follow(push + " --mode replace").code, 0);
    EXPECT_EQ(count("orders"), "0");
}

TEST_P(Advice, ForTooManyRejectedRows)
{
    createOrders();
    Table table = orders(9);
    table[2][3] = table[3][3] = "many";
    write("orders.csv", fileOf(table));
    EXPECT_EQ(follow(push).code, 1);
    EXPECT_EQ(count("orders"), "7");
    sql("ALTER TABLE orders RENAME TO KEPT");
    EXPECT_THAT(shell(push + " --table KEPT").err, HasSubstr("still missing: 2"));
    shell("rowmend rejects --to dw --table KEPT -o out; sed -i s/many/3/ out/*.csv");
    EXPECT_EQ(shell("rowmend restage out/*.csv").code, 0);
    EXPECT_EQ(shell(push + " --table KEPT").code, 0);
    EXPECT_EQ(count("KEPT"), "9");
}

TEST_P(Advice, ForAColumnThatOnlyTheTableHas)
{
    send("orders.csv", "id,name,note\n1,oak,tall\n");
    write("orders_2.csv", "id,name\n2,elm\n");
    EXPECT_EQ(follow("rowmend push orders_2.csv --to dw").code, 0);
    EXPECT_EQ(count("orders"), "2");
}

TEST_P(Advice, ForATableThatAWrongFileMade)
{
    const std::string id = send("orders.csv", "town,size\nUlm,4\n").deliveryId.toStdString();
    const std::string deliveries = "rowmend deliveries --to dw --table orders --yes ";
    EXPECT_EQ(shell(deliveries + "--drop-table").code, 3);
    EXPECT_THAT(shell(deliveries + "--withdraw " + id).err, HasSubstr("--drop-table"));
    write("orders.csv", fileOf(orders(9)));
    EXPECT_THAT(shell(push + " --mode replace").err, HasSubstr("--drop-table"));
    EXPECT_EQ(shell(deliveries + "--drop-table").code, 0);
    EXPECT_EQ(shell(push).code, 0);
    EXPECT_EQ(loadedOrders(), without(orders(9), 0));
}

TEST_P(Advice, NeverDropsATableThatAPersonMade)
{
    createOrders();
    const std::string id = send("orders.csv", fileOf(orders(9))).deliveryId.toStdString();
    EXPECT_EQ(shell("rowmend deliveries --to dw --table orders --yes --drop-table --withdraw " + id).code, 3);
    EXPECT_EQ(count("orders"), "0");
}

INSTANTIATE_TEST_SUITE_P(, Advice,
                         testing::Values(Dbms::Sqlite, Dbms::PostgreSql, Dbms::Snowflake, Dbms::MariaDb),
                         dbmsName);

} // namespace
} // namespace rowmend::test
