// A command of many files does not read the whole delivery log for each, and still sends no record twice.
#include "engine/delivery/log_index.h"
#include "tests/support/databases.h"

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;

class ManyFiles : public EachDatabase {
protected:
    // Sends the file as one of a command.
    rowmend::Run sendNext(const std::string& name, const std::string& bytes) const
    {
        return send(name, bytes, {.table = u"orders"_s, .logIndexes = m_indexes});
    }

    void sendSome() const
    {
        for (unsigned number = 1; number <= 3; ++number)
            ASSERT_EQ(sendNext("day_" + std::to_string(number) + ".csv", fileOf(orders(5, number))).loaded,
                      5);
    }

private:
    std::shared_ptr<LogIndexes> m_indexes = std::make_shared<LogIndexes>();
};

TEST_P(ManyFiles, ACopyAGrownFileAndAResendAreRecognised)
{
    sendSome();
    EXPECT_EQ(sendNext("other.csv", fileOf(orders(5, 3))).status, RunStatus::AlreadyDelivered);
    const std::string grown = fileOf(orders(5, 2)) + linesOf(orders(9, 7)).back() + '\n';
    EXPECT_EQ(sendNext("longer.csv", grown).loaded, 1);
    EXPECT_EQ(sendNext("day_3 (1).csv", fileOf(orders(6, 8))).status, RunStatus::Waiting);
    EXPECT_EQ(count("orders"), "16");
}

TEST_P(ManyFiles, WhatAnotherCommandSendsMeanwhileIsRecognised)
{
    sendSome();
    ASSERT_EQ(send("theirs.csv", fileOf(orders(4, 9)), {.table = u"orders"_s}).loaded, 4);
    EXPECT_EQ(sendNext("ours.csv", fileOf(orders(4, 9))).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(count("orders"), "19");
}

TEST_P(ManyFiles, AKeyHoldsFromItsLoadUntilItsWithdrawal)
{
    const auto sendIds = [&](const std::string& name, const std::string& ids) {
        return sendNext(name, "id,kind\n" + ids);
    };
    const rowmend::Run keyed =
        send("keyed.csv", "id,kind\n1,car\n2,bus\n", {.table = u"orders"_s, .key = {"id"}});
    ASSERT_EQ(keyed.loaded, 2);
    for (const char* const id : {"3", "4", "5"})
        ASSERT_EQ(sendIds(std::string("new_") + id + ".csv", id + std::string(",van\n")).loaded, 1);
    sendIds("repeats.csv", "1,tram\n");
    EXPECT_EQ(count("orders WHERE id = '1'"), "1");
    sql("UPDATE _rowmend_deliveries SET withdrawn_at = '2026-01-01T00:00:00Z'");
    sql("DELETE FROM orders");
    EXPECT_EQ(sendIds("free.csv", "7,car\n7,bus\n").loaded, 2);
}

TEST_P(ManyFiles, ANewFileReadsNoEarlierEntry)
{
    sendSome();
    sql("UPDATE _rowmend_deliveries SET format = 99");
    EXPECT_EQ(sendNext("day_4.csv", fileOf(orders(5, 4))).loaded, 5);
    EXPECT_EQ(sendNext("other.csv", fileOf(orders(5, 1))).status, RunStatus::Failed);
}

TEST_P(ManyFiles, ATableThatWasDroppedMeanwhileIsMadeAgain)
{
    sendSome();
    sql("DROP TABLE orders");
    EXPECT_EQ(sendNext("day_4.csv", fileOf(orders(5, 4))).loaded, 5);
    EXPECT_EQ(sendNext("day_1.csv", fileOf(orders(5, 1))).loaded, 5);
    EXPECT_EQ(count("orders"), "10");
}

INSTANTIATE_TEST_SUITE_P(On, ManyFiles, testing::Values(Dbms::Sqlite, Dbms::PostgreSql, Dbms::MariaDb),
                         dbmsName);

} // namespace
} // namespace rowmend::test
