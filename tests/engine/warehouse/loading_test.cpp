#include "engine/jobs/audit/audit_job.h"
#include "engine/jobs/audit/reconciliation.h"
#include "engine/jobs/audit/shared_log_job.h"
#include "engine/jobs/destinations_job.h"
#include "engine/jobs/loads/loads_job.h"
#include "engine/jobs/review/decide_job.h"
#include "tests/support/audit_runs.h"
#include "tests/support/databases.h"

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::HasSubstr;

class Loading : public EachDatabase {
protected:
    const TableRef place{u"dw"_s, u"orders"_s};
};

TEST_P(Loading, AwkwardNamesAndValuesArriveExactly)
{
    // Plain ODBC cannot ask which names a database keeps for itself.
    const char* const reserved = dbms == Dbms::Other ? "select" : "xmin";
    const std::string longName(300, 'n');
    const Record values{"a \"b\"",      "C:\\dir\\",  "\\N",  "'; DROP TABLE t; --",
                        "two\r\nlines", " größe 😀 ", "NULL", "(1,{2})?$1",
                        "\\.",          "''",         "007"};
    Table table{{"order", "Order", "a\"b", "größe", "'; DROP", "back\\slash?", reserved, "", "_source_file",
                 longName + '1', longName + '2'},
                values};
    table.emplace_back(values.rbegin(), values.rend());
    const std::string nulls = "\"\"" + std::string(values.size() - 1, ',') + '\n';
    const rowmend::Run run =
        send("o'dd \\ \"ü\".csv", validCsv(table, ',', true) + nulls, {.table = u"sel\"ect'; --"_s});
    ASSERT_EQ(run.status, RunStatus::Loaded) << run.error.toStdString();

    const auto session = openDestination(destination, workspace(), DestinationSession::Purpose::Read, {});
    const SqlDialect& dialect = session->warehouse()->sql();
    const WarehouseTable made = dialect.find("sel\"ect'; --");
    ASSERT_EQ(made.columns.size(), values.size() + 4);
    EXPECT_EQ(upperCased(made.columns[2].name + made.columns[3].name + made.columns[5].name),
              "A\"BGRößEBACK\\SLASH?");
    SqlRows rows = sql("SELECT * FROM " + dialect.sqlName(made) + " ORDER BY _source_line");
    EXPECT_EQ(rows.at(0).at(values.size()), "o'dd \\ \"ü\".csv");
    for (auto& row : rows)
        row.resize(values.size());
    EXPECT_EQ(rows, (Table{table[1], table[2], Record(values.size())}));
    EXPECT_EQ(count(dialect.sqlName(made) + " WHERE " + dialect.quoted(made.columns[0].name) + " = '' AND " +
                    dialect.quoted(made.columns[1].name) + " IS NULL"),
              "1");
}

TEST_P(Loading, AFileIsSentOnceAndThenOnlyWhatItGains)
{
    std::vector<std::string> lines = linesOf(orders(300));
    lines[5].resize(15);
    EXPECT_EQ(send("orders.csv", fileOf(lines)).loaded, 299);
    EXPECT_EQ(send("orders.csv.gz", gzipped(fileOf(lines))).status, RunStatus::AlreadyDelivered);
    lines.push_back(joined(orders(301).back()));
    EXPECT_EQ(send("orders.csv", fileOf(lines)).loaded, 1);

    OpenedFile file = inspectFile(path("orders.csv"), {}, workspace(), {});
    CellRows mended(1);
    const Record whole = orders(300)[5];
    std::ranges::transform(whole, std::back_inserter(mended[0]),
                           [](const std::string& value) { return Cell{value}; });
    commit(file.review, editRecords(file.review, 6, mended), workspace());
    EXPECT_EQ(push(file, {.destination = u"dw"_s}, workspace(), {}).loaded, 1);
    EXPECT_EQ(loadedOrders(), without(orders(301), 0));

    EXPECT_EQ(send("orders.csv", fileOf(orders(5, 2))).status, RunStatus::Waiting);
    EXPECT_EQ(send("orders.csv", fileOf(orders(5, 2)), {.resent = Resent::Replace}).loaded, 5);
    EXPECT_EQ(loadedOrders(), without(orders(5, 2), 0));
    EXPECT_EQ(send("orders_2.csv", fileOf(orders(3, 3)), {.mode = LoadMode::Replace}).loaded, 3);
    EXPECT_EQ(count("orders"), "3");
    EXPECT_TRUE(std::ranges::all_of(auditRuns(workspace()), reconciles));
}

TEST_P(Loading, AnExistingTableIsMatchedByNameAndADroppedOneStartsAfresh)
{
    createTable("t (b VARCHAR, a VARCHAR, loaded TIMESTAMP DEFAULT CURRENT_TIMESTAMP)");
    const rowmend::Run run = send("t.csv", "A,b\n1,2\n");
    EXPECT_EQ(sql("SELECT a, b FROM t WHERE loaded IS NOT NULL"), (Table{{"1", "2"}}))
        << run.error.toStdString();
    EXPECT_THROW(withdrawDelivery({u"dw"_s, u"t"_s}, run.deliveryId, workspace(), {}), Error);
    EXPECT_THAT(send("t_2.csv", "a,c\n1,2\n").error.toStdString(), HasSubstr("Column drift"));
    sql("DROP TABLE t");
    EXPECT_EQ(send("t.csv", "A,b\n1,2\n").loaded, 1);
    EXPECT_EQ(send("t.csv", "A,b\n1,2\n").status, RunStatus::AlreadyDelivered);
}

TEST_P(Loading, RejectedRowsAreGroupedMendedAndRestagedOnce)
{
    createOrders();
    const Table truth = orders(400);
    Table table = truth;
    table[3][3] = "some";
    table[250][3] = "many";
    table[250][noteColumn] = "a \"b\",\n\\c";
    table[399][6] = "";
    const rowmend::Run first = send("orders.csv", validCsv(table), {.onError = ErrorPolicy::tolerant()});
    EXPECT_EQ(std::tuple(first.status, first.sent, first.loaded, first.rejected),
              std::tuple(RunStatus::PartlyLoaded, 400, 397, 3))
        << first.error.toStdString();
    if (dbms == Dbms::Sqlite)
        return; // Its NOT NULL is checked before the record is sent, so that one is held back instead.
    const std::vector<RejectGroup> groups = loadsOf(place, workspace(), {}).rejects;
    ASSERT_EQ(groups.size(), 2U);
    EXPECT_EQ(std::tuple(groups[0].count, upperCased(groups[0].column), groups[0].examples[1].line),
              std::tuple(2, "QTY", 251));

    const std::string file = saveRejects(place, std::nullopt, {}, workspace(), {}).at(0);
    OpenedFile opened = inspectFile(file, {}, workspace(), {});
    EXPECT_EQ(written(opened.review).rows.at(2), table[250]);
    CellRows records = recordsToEdit(opened.review, 3);
    records[0][3] = {truth[250][3]};
    commit(opened.review, editRecords(opened.review, 3, records), workspace());
    commit(opened.review, quarantine(opened.review, 2), workspace());
    const rowmend::Run second = push(opened, {}, workspace(), {});
    EXPECT_EQ(std::tuple(second.loaded, second.rejected, second.quarantined), std::tuple(1, 1, 1))
        << second.error.toStdString();
    EXPECT_EQ(push(opened, {}, workspace(), {}).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(sql("SELECT _source_file, _source_line, note FROM orders WHERE id = 'SO-10249'"),
              (Table{{"orders.csv", "251", table[250][noteColumn]}}));

    const std::filesystem::path rest = saveRejects(place, std::nullopt, path("out"), workspace(), {}).at(0);
    write("out/" + rest.filename().string(),
          replaced(replaced(readFile(rest), "some", "1"), ",\n", ",OPEN\n"));
    EXPECT_EQ(pushFile(rest, {}, {}, workspace(), {}).loaded, 2);
    EXPECT_EQ(sql("SELECT count(*), count(DISTINCT id), max(_source_line) FROM orders"),
              (Table{{"400", "400", "402"}}));
    EXPECT_TRUE(loadsOf(place, workspace(), {}).rejects.empty());

    EXPECT_EQ(withdrawDelivery(place, first.deliveryId, workspace(), {}), 400)
        << "with what was restaged from it";
    EXPECT_EQ(send("orders.csv", fileOf(truth)).loaded, 400);
    EXPECT_EQ(loadedOrders(), without(truth, 0));
}

TEST_P(Loading, HeldBackRecordsAreMendedAndSentOnceAfterTheirSourceIsGone)
{
    std::vector<std::string> lines = linesOf(orders(60), "|");
    const std::string whole = lines[5];
    lines[5].resize(15);
    lines[30].resize(15);
    EXPECT_EQ(send("orders.psv", fileOf(lines)).loaded, 58);
    std::filesystem::remove(path("orders.psv"));
    EXPECT_EQ(loadsOf(place, workspace(), {}).rejects.at(0).count, 2);

    const std::filesystem::path file = saveRejects(place, std::nullopt, path("out"), workspace(), {}).at(0);
    EXPECT_EQ(pushFile(file, {}, {}, workspace(), {}).status, RunStatus::Waiting);
    write("out/" + file.filename().string(), replaced(readFile(file), lines[5], whole));
    EXPECT_EQ(pushFile(file, {}, {}, workspace(), {}).loaded, 1);
    EXPECT_EQ(pushFile(file, {}, {}, workspace(), {}).status, RunStatus::AlreadyDelivered);
    EXPECT_EQ(loadedOrders(), without(without(orders(60), 30), 0));
    EXPECT_EQ(sql("SELECT _source_file, _source_line FROM orders WHERE id = 'SO-10004'"),
              (Table{{"orders.psv", "6"}}));
    EXPECT_EQ(loadsOf(place, workspace(), {}).rejects.at(0).examples.at(0).line, 31);

    const rowmend::Run again = send("orders.psv", fileOf(lines));
    EXPECT_EQ(std::tuple(again.status, again.conflicts), std::tuple(RunStatus::AlreadyDelivered, 0));
    EXPECT_EQ(send("orders.psv", fileOf(orders(60), "|"), {.resent = Resent::Replace}).loaded, 60);
    EXPECT_EQ(count("orders"), "60");
    EXPECT_TRUE(loadsOf(place, workspace(), {}).rejects.empty());
}

TEST_P(Loading, AHeldBackRecordThatLooksSoundByItselfStillWaitsForAPerson)
{
    const Table table = orders(60);
    const std::string drifted = "id,day,customer,qty,note,tax,region\n" + joined(orders(61).back()) + '\n';
    EXPECT_EQ(send("orders.csv", fileOf(table) + drifted).quarantined, 1);
    OpenedFile copy =
        inspectFile(saveRejects(place, std::nullopt, {}, workspace(), {}).at(0), {}, workspace(), {});
    EXPECT_EQ(push(copy, {}, workspace(), {}).status, RunStatus::Waiting);
    commit(copy.review, acceptReading(copy.review, 2), workspace());
    EXPECT_EQ(pushFile(copy.review.inspection().text().origin().path, {}, {}, workspace(), {}).loaded, 1);
    EXPECT_EQ(loadedOrders(), without(orders(61), 0));
}

TEST_P(Loading, UnderSkipFileALoadIsAllOrNothing)
{
    createOrders();
    Table table = orders(200);
    table[150][3] = "some";
    for (const char* const policy : {"skip_file", "abort_statement"})
        EXPECT_EQ(send("orders.csv", fileOf(table), {.onError = ErrorPolicy::parse(policy)}).status,
                  RunStatus::Failed);
    EXPECT_EQ(count("orders"), "0");
    EXPECT_EQ(send("orders.csv", fileOf(table)).loaded, 199);
    EXPECT_EQ(loadsOf(place, workspace(), {}).rejects.at(0).examples.at(0).record, joined(table[150]));
}

TEST_P(Loading, AWithdrawnDeliveryLeavesTheOthersAndCanBeSentAgain)
{
    const rowmend::Run first = send("orders_1.csv", fileOf(orders(5)));
    send("orders_2.csv", fileOf(orders(7, 2)));
    EXPECT_EQ(withdrawDelivery(place, first.deliveryId, workspace(), {}), 5);
    EXPECT_THROW(withdrawDelivery(place, first.deliveryId, workspace(), {}), Error);
    EXPECT_EQ(loadedOrders(), without(orders(7, 2), 0));
    EXPECT_EQ(auditRuns(workspace()).at(0).status, RunStatus::Withdrawn);
    EXPECT_NE(send("orders_1.csv", fileOf(orders(5))).deliveryId, first.deliveryId);
    EXPECT_EQ(count("orders"), "12");
    EXPECT_EQ(tablesOf(u"dw"_s, workspace(), {}).loaded.size(), 1);
}

TEST_P(Loading, HeaderRowsThatGotInAreFoundAndRemoved)
{
    send("t.csv", "id,Customer Name,note\n1,id,note x\n2,x,note\n");
    sql("INSERT INTO t VALUES ('ID', 'customer_name', '\"note\"', 'old.csv', 1, NULL, NULL)");
    EXPECT_EQ(headerRowsIn({u"dw"_s, u"t"_s}, HeaderRowAction::Find, workspace(), {}).count, 1);
    EXPECT_EQ(count("t"), "3");
    headerRowsIn({u"dw"_s, u"t"_s}, HeaderRowAction::Remove, workspace(), {});
    EXPECT_EQ(sql("SELECT id FROM t ORDER BY id"), (Table{{"1"}, {"2"}}));
}

TEST_P(Loading, ATeamSharesOneAuditLog)
{
    destination.keepsAuditLog = true;
    save();
    const rowmend::Run first = send("orders.csv", fileOf(orders(9)) + '\n');
    EXPECT_THAT(first.notes.join(u' ').toStdString(), testing::Not(HasSubstr("not updated")));
    send("orders_2.csv", "");
    const Workspace colleague(toQt(path("colleague")));
    saveDestinations(colleague, {destination});
    EXPECT_EQ(pushFile(path("orders.csv"), {}, {.destination = u"dw"_s}, colleague, {}).deliveryId,
              first.deliveryId);
    withdrawDelivery(place, first.deliveryId, workspace(), {});
    EXPECT_EQ(
        sql("SELECT file_name, raw_count, healed_count, status FROM pipeline_audit_log ORDER BY run_time"),
        (Table{{"orders.csv", "11", "9", "withdrawn"},
               {"orders_2.csv", "0", "0", "failed"},
               {"orders.csv", "11", "9", "already_delivered"}}));
    const rowmend::Run logged = readSharedLog(u"dw"_s, colleague, {}).at(0);
    EXPECT_EQ(std::tuple(logged.time, logged.lines, logged.findings),
              std::tuple(first.time, first.lines, first.findings));
}

TEST_P(Loading, ThePreviewShowsTheSqlAndChangesNothing)
{
    const OpenedFile file = inspectFile(write("orders.csv", fileOf(orders(9))), {}, workspace(), {});
    const std::string shown = previewPush(file, {.destination = u"dw"_s}, workspace(), {}).sql.toStdString();
    EXPECT_THAT(shown,
                testing::AllOf(HasSubstr(dbms == Dbms::Other ? "CREATE TABLE" : "CREATE TABLE IF NOT EXISTS"),
                               HasSubstr("COMMIT;")));
    EXPECT_TRUE(tablesOf(u"dw"_s, workspace(), {}).loaded.isEmpty());
    EXPECT_THAT(shown,
                HasSubstr(push(file, {.destination = u"dw"_s}, workspace(), {}).deliveryId.toStdString()));
    EXPECT_THAT(testDestination(destination, workspace(), {}).toStdString(), HasSubstr("Connected to"));
}

INSTANTIATE_TEST_SUITE_P(, Loading,
                         testing::Values(Dbms::Sqlite, Dbms::PostgreSql, Dbms::Snowflake, Dbms::MariaDb,
                                         Dbms::Other),
                         dbmsName);

} // namespace
} // namespace rowmend::test
