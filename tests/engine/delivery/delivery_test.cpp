#include "engine/base/qt/qt_text.h"
#include "engine/jobs/audit/audit_job.h"
#include "engine/jobs/push/push_job.h"
#include "engine/jobs/review/decide_job.h"
#include "engine/stage/part_reader.h"
#include "engine/stage/parts.h"
#include "tests/support/sandbox.h"

#include "engine/heal/inspect_text.h"
#include "tests/support/audit_runs.h"

namespace rowmend::test {
namespace {

using testing::HasSubstr;

class Delivering : public Sandbox {
protected:
    rowmend::Run send(const std::string& name, const std::string& bytes,
                      const PushOptions& options = {}) const
    {
        return pushFile(write(name, bytes), {}, options, workspace(), {});
    }

    OpenedFile open(const std::string& name) const { return inspectFile(path(name), {}, workspace(), {}); }
    Table loaded() const
    {
        return warehouse("SELECT id, day, customer, qty, note, amount, status FROM orders ORDER BY id");
    }

    static std::string split(const Table& table, std::size_t row)
    {
        std::vector<std::string> lines = linesOf(table);
        lines[row][lines[row].rfind(' ')] = '\n';
        return fileOf(lines);
    }
};

TEST_F(Delivering, LoadsEachRowWithItsSourceAndLine)
{
    const rowmend::Run run = send("orders_2026-03.csv", split(orders(250), 2));
    EXPECT_EQ(run.status, RunStatus::Loaded) << run.error.toStdString();
    EXPECT_EQ(run.loaded, 250);
    EXPECT_EQ(loaded(), without(orders(250), 0));
    EXPECT_EQ(warehouse("SELECT _source_file, _source_line, _delivery_id FROM orders WHERE id = 'SO-10002'"),
              (Table{{"orders_2026-03.csv", "5", run.deliveryId.toStdString()}}));
    const Table part = readCsv(gunzipped(
        path("workspace/stage/orders/orders_2026-03." + run.deliveryId.toStdString() + ".0001.csv.gz")));
    EXPECT_EQ(part.size(), 251U);
    EXPECT_EQ(part[0].back(), "_staged_at");
}

TEST_F(Delivering, TheSameContentIsSentOnceUnderAnyNameOrPacking)
{
    const QString id = send("orders.csv", fileOf(orders(9))).deliveryId;
    for (const rowmend::Run& run :
         {send("orders.csv", fileOf(orders(9))), send("orders_2.csv.gz", gzipped(fileOf(orders(9))))}) {
        EXPECT_EQ(run.status, RunStatus::AlreadyDelivered);
        EXPECT_EQ(run.deliveryId, id);
    }
    EXPECT_EQ(rowsIn("orders"), "9");
    EXPECT_EQ(pushFile(path("orders.csv"), {}, {}, Workspace(toQt(path("colleague"))), {}).deliveryId, id);
    EXPECT_EQ(totalsOf(auditRuns(workspace())).counts.records, 9);
}

TEST_F(Delivering, AGrownFileSendsItsTail)
{
    std::string first = fileOf(orders(9));
    first.pop_back();
    send("orders.csv", first);
    const rowmend::Run run = send("orders.csv", fileOf(orders(14)));
    EXPECT_EQ(run.sent, 5);
    EXPECT_EQ(run.conflicts, 0);
    EXPECT_EQ(send("orders.csv", first).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(loaded(), without(orders(14), 0));
}

TEST_F(Delivering, ARecordThatGrewAfterDeliveryIsAConflictNotASecondRow)
{
    const std::string whole = fileOf(orders(9));
    send("orders.csv", whole.substr(0, whole.size() - 3));
    EXPECT_EQ(send("orders.csv", whole).status, RunStatus::Waiting);
    EXPECT_EQ(rowsIn("orders"), "9");
    EXPECT_EQ(send("orders.csv", whole, {.resent = Resent::Replace}).status, RunStatus::Loaded);
    EXPECT_EQ(loaded(), without(orders(9), 0));
}

TEST_F(Delivering, OtherContentUnderAnOldNameWaitsForAChoice)
{
    send("orders.csv", fileOf(orders(9)));
    send("orders_1.csv", fileOf(orders(2, 5)));
    const std::string corrected = fileOf(orders(7, 2));
    EXPECT_EQ(send("orders.csv", corrected).status, RunStatus::Waiting);
    EXPECT_EQ(send("orders.csv", corrected, {.resent = Resent::Skip}).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(rowsIn("orders"), "11");
    send("orders.csv", corrected, {.resent = Resent::Replace});
    EXPECT_EQ(rowsIn("orders"), "9");
    EXPECT_EQ(auditRuns(workspace()).at(0).status, RunStatus::Withdrawn);
    EXPECT_EQ(send("orders.csv", fileOf(orders(9)), {.resent = Resent::Append}).loaded, 9);
    EXPECT_EQ(rowsIn("orders"), "18");
}

TEST_F(Delivering, ReplaceModeSwapsTheContents)
{
    const PushOptions replace{.mode = LoadMode::Replace};
    send("orders_1.csv", fileOf(orders(9)));
    send("orders_2.csv", fileOf(orders(4, 2)), replace);
    EXPECT_EQ(send("orders_2.csv", fileOf(orders(4, 2)), replace).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(loaded(), without(orders(4, 2), 0));
    send("orders_1.csv", fileOf(orders(9)), replace);
    EXPECT_EQ(loaded(), without(orders(9), 0));
}

TEST_F(Delivering, HeldBackRecordsAreKeptAndFollowOnceResolved)
{
    write("orders.csv", split(orders(40), 2));
    OpenedFile file = open("orders.csv");
    commit(file.review, quarantine(file.review, file.review.findFrom(0, true, {}).value().firstLine),
           workspace());
    const rowmend::Run first = push(file, {}, workspace(), {});
    EXPECT_EQ(first.loaded, 39);
    EXPECT_EQ(query("workspace/rowmend.sqlite", "SELECT first_line, kind, CAST(header AS TEXT) FROM "
                                                "held_records JOIN held_sources USING (source_id)"),
              (Table{{"3", "split_record", fileOf(orders(0))}}));

    commit(file.review, acceptReading(file.review, file.review.findFrom(0, true, {}).value().firstLine),
           workspace());
    const rowmend::Run second = push(file, {}, workspace(), {});
    EXPECT_EQ(second.sent, 1);
    EXPECT_NE(second.deliveryId, first.deliveryId);
    EXPECT_EQ(loaded(), without(orders(40), 0));
    EXPECT_TRUE(query("workspace/rowmend.sqlite", "SELECT 1 FROM held_records").empty());

    commit(file.review, quarantine(file.review, file.review.findFrom(0, true, {}).value().firstLine),
           workspace());
    EXPECT_EQ(push(file, {}, workspace(), {}).status, RunStatus::Waiting);
}

TEST_F(Delivering, ACancelledPushLeavesTheTableAloneAndItsRetryIsTheSameDelivery)
{
    write("orders.csv", fileOf(orders(20'000)));
    for (const double when : {0.0, 0.5}) {
        std::stop_source stop;
        const Control control{stop.get_token(), [&](Phase phase, double share) {
                                  if (phase == Phase::Loading && share >= when)
                                      stop.request_stop();
                              }};
        EXPECT_EQ(push(open("orders.csv"), {}, workspace(), control).status, RunStatus::Cancelled);
    }
    EXPECT_TRUE(warehouse("SELECT name FROM sqlite_master WHERE name = 'orders'").empty());
    EXPECT_EQ(rowsIn("_rowmend_deliveries"), "0");
    EXPECT_EQ(push(open("orders.csv"), {}, workspace(), {}).deliveryId,
              auditRuns(workspace()).at(1).deliveryId);
    EXPECT_EQ(rowsIn("orders"), "20000");
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(path("workspace/stage/orders"))), 1);
}

TEST_F(Delivering, AFormBetweenTwoDeliveredOnesIsNeverSentUnasked)
{
    send("orders.csv", fileOf(orders(10)));
    send("orders.csv", fileOf(orders(20)));
    EXPECT_EQ(send("orders.csv", fileOf(orders(15))).status, RunStatus::Waiting);
    EXPECT_EQ(send("orders.csv", fileOf(orders(15)), {.resent = Resent::Replace}).loaded, 15);
    EXPECT_EQ(loaded(), without(orders(15), 0));
}

TEST_F(Delivering, TheWarehouseIsTheTruthAfterACrashJustPastItsCommit)
{
    send("orders.csv", fileOf(orders(9)));
    query("workspace/rowmend.sqlite", "UPDATE runs SET status = 'failed', loaded = 0");
    EXPECT_EQ(send("orders.csv", fileOf(orders(9))).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(auditRuns(workspace()).at(0).loaded, 9);
    warehouse("DROP TABLE orders");
    EXPECT_EQ(send("orders.csv", fileOf(orders(9))).loaded, 9);
}

TEST_F(Delivering, ASourceThatChangedSinceItsReviewIsRefused)
{
    write("orders.csv", fileOf(orders(9)));
    const OpenedFile file = open("orders.csv");
    write("orders.csv", replaced(fileOf(orders(9)), "SO-", "PO-"));
    std::filesystem::last_write_time(path("orders.csv"),
                                     std::filesystem::file_time_type::clock::now() + std::chrono::hours(1));
    EXPECT_THAT(push(file, {}, workspace(), {}).error.toStdString(), HasSubstr("has changed since"));
    write("orders.csv", fileOf(orders(9)));
    EXPECT_EQ(push(file, {}, workspace(), {}).status, RunStatus::Loaded);
}

TEST_F(Delivering, RowsAreCountedAgainstRowsSent)
{
    send("orders_1.csv", fileOf(orders(3)));
    warehouse("CREATE TRIGGER lose BEFORE INSERT ON orders WHEN new.id = 'SO-10005' BEGIN SELECT "
              "RAISE(IGNORE); END");
    EXPECT_THAT(send("orders_2.csv", fileOf(orders(9, 2))).error.toStdString(), HasSubstr("8 / 9"));
    EXPECT_EQ(rowsIn("orders"), "3");
}

TEST_F(Delivering, ColumnsAreMatchedByNameAndDriftStopsThePush)
{
    send("t_1.csv", "a,b\n1,2\n");
    send("t_2.csv", "B,a\n4,3\n");
    EXPECT_THAT(send("t_3.csv", "a,c\n5,6\n").error.toStdString(),
                HasSubstr("new in the file: c; missing from the file: b"));
    EXPECT_EQ(warehouse("SELECT a, b FROM t"), (Table{{"1", "2"}, {"3", "4"}}));
}

TEST_F(Delivering, NamesAndValuesStayText)
{
    const PushOptions options{.table = QStringLiteral("../x\"; --?")};
    const rowmend::Run run =
        send("it's \"a\".csv",
             "id,ID,,\"a\"\"b?\",_source_line,50% {x}\n007,,\"\",'); DROP TABLE t;--,é東,\\N\n8,1,2,3,4,5\n",
             options);
    EXPECT_EQ(run.status, RunStatus::Loaded) << run.error.toStdString();
    EXPECT_EQ(
        warehouse(
            R"sql(SELECT id, ID_2, column_3, "a""b?", _source_line_2, "50% {x}", _source_file FROM "../x""; --?" LIMIT 1)sql"),
        (Table{{"007", "<null>", "", "'); DROP TABLE t;--", "é東", "\\N", "it's \"a\".csv"}}));
    EXPECT_TRUE(std::filesystem::exists(path("workspace/stage/___x___--_")));
    EXPECT_EQ(pushFile(path("it's \"a\".csv"), {}, {}, Workspace(toQt(path("a;b c"))), {}).loaded, 2);
    EXPECT_TRUE(std::filesystem::exists(path("a;b c/warehouse.sqlite")));
}

TEST_F(Delivering, LargeDeliveriesAreCutIntoParts)
{
    const Table table = orders(3000);
    const Review review(inspectText(textOf(fileOf(table)), {}, {}, {}, {.chunkBytes = 9000}));
    Load load{.delivery = {.id = "id",
                           .table = "t",
                           .sourceName = "s.csv",
                           .ranges = {{0, review.inspection().text().size()}},
                           .records = 3000},
              .columns = table[0]};
    StagedParts parts(review, load, path("stage"), {}, 20'000);
    EXPECT_TRUE(std::filesystem::is_empty(path("stage/t")));
    for (const std::string& name : parts.names())
        parts.publish(name);
    ASSERT_GT(parts.names().size(), 2U);
    for (const std::string& name : parts.names()) {
        EXPECT_LE(std::filesystem::file_size(path("stage/" + name)), 20'000U);
        EXPECT_EQ(readCsv(gunzipped(path("stage/" + name))).at(0), load.partColumns());
    }
    std::size_t row = 0;
    readParts(path("stage"), parts.names(), load.partColumns().size(),
              [&](std::span<const SqlValue> values) { EXPECT_EQ(values[0], table.at(++row)[0]); }, {});
    EXPECT_EQ(row, 3000U);
}

TEST(TableNames, LoseDatesAndRunningNumbers)
{
    const std::map<std::string, std::string> names{{"claims_2026-03.psv", "claims"},
                                                   {"adlog_0311.tsv.gz", "adlog"},
                                                   {"orders_part2.csv", "orders"},
                                                   {"2026-03-01 Sales EU (2).csv", "sales_eu"},
                                                   {"export20260301.txt", "export"},
                                                   {"h1b_visas.csv", "h1b_visas"},
                                                   {"12.csv", "data"},
                                                   {"sales_jan_2026.csv", "sales"},
                                                   {"Umsatz März 2026.csv", "umsatz"},
                                                   {"sales_15Feb2026.csv", "sales"},
                                                   {"salesMar26.csv", "sales"},
                                                   {"sales_2026_dec.csv", "sales"},
                                                   {"sales_april.csv", "sales"},
                                                   {"tab_sep.csv", "tab_sep"},
                                                   {"market_2026.csv", "market"},
                                                   {"denmark2026.csv", "denmark"},
                                                   {"may_2026.csv", "may"},
                                                   {"sqlite_x.csv", "t_sqlite_x"}};
    for (const auto& [file, table] : names)
        EXPECT_EQ(defaultTableName(toQt(file)).toStdString(), table);
}

TEST(ErrorPolicies, FollowSnowflakesWords)
{
    const auto refuses = [](const char* words, Count held) {
        return ErrorPolicy::parse(words).value().refuses({.records = 100 - held, .quarantined = held});
    };
    EXPECT_FALSE(refuses("continue", 99));
    EXPECT_TRUE(refuses("skip_file", 1));
    EXPECT_FALSE(refuses("skip_file_3", 2));
    EXPECT_TRUE(refuses("SKIP_FILE_3", 3));
    EXPECT_FALSE(refuses("skip_file_5%", 5));
    EXPECT_TRUE(refuses("skip_file_5%", 6));
    for (const char* const wrong : {"skip", "skip_file_", "skip_file_x", "skip_file_101%", "skip_file_1.5"})
        EXPECT_FALSE(ErrorPolicy::parse(wrong)) << wrong;
}

} // namespace
} // namespace rowmend::test
