#include "engine/jobs/audit/reconciliation.h"
#include "engine/jobs/loads/loads_job.h"
#include "engine/warehouse/errors.h"
#include "tests/support/databases.h"

#include <random>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::HasSubstr;

class Merging : public EachDatabase {
protected:
    // `records` are such as "1=a 2=b".
    rowmend::Run merge(const std::string& name, const std::string& records, PushOptions options = {}) const
    {
        const std::string lines = replaced(replaced(records, " ", "\nK"), "=", ",");
        const rowmend::Run run = send(name, "id,v\nK" + lines + '\n',
                                      layered(std::move(options), {.table = u"t"_s,
                                                                   .onError = ErrorPolicy::tolerant(),
                                                                   .mode = LoadMode::Merge,
                                                                   .key = {"ID"}}));
        EXPECT_TRUE(reconciles(run)) << records;
        return run;
    }

    std::string rows() const
    {
        Record all;
        for (const auto& row : sql("SELECT id, v FROM t ORDER BY id"))
            all.push_back(row[0].substr(1) + '=' + row[1]);
        return joined(all, " ");
    }

    static std::string countsOf(const rowmend::Run& run)
    {
        return u"+%1 ~%2 =%3 duplicates %4 rejected %5"_s.arg(run.inserted())
            .arg(run.updated)
            .arg(run.unchanged)
            .arg(run.duplicates)
            .arg(run.rejected)
            .toStdString();
    }

    std::optional<ErrorCode> withdraw(const rowmend::Run& run) const
    {
        try {
            withdrawDelivery({u"dw"_s, u"t"_s}, run.deliveryId, workspace(), {});
            return std::nullopt;
        } catch (const Error& error) {
            return error.errorCode();
        }
    }
};

TEST_P(Merging, RowsAreInsertedUpdatedOrLeftUnchanged)
{
    EXPECT_EQ(countsOf(merge("a.csv", "1=a 2=b 3= 4=d")), "+4 ~0 =0 duplicates 0 rejected 0");
    const rowmend::Run run = merge("a.csv", "1=A 2=b 3= 4= 5=e");
    EXPECT_EQ(countsOf(run), "+1 ~2 =2 duplicates 0 rejected 0") << run.error.toStdString();
    EXPECT_EQ(rows(), "1=A 2=b 3= 4= 5=e");
    EXPECT_EQ(count("t WHERE _delivery_id = '" + run.deliveryId.toStdString() + '\''), "3");
}

TEST_P(Merging, DuplicatesInAFileLoadOnceOrAreHeld)
{
    const std::string records = "1=a 2=b 1=a 2=c 3=d";
    const rowmend::Run held = merge("a.csv", records);
    EXPECT_EQ(countsOf(held), "+2 ~0 =0 duplicates 1 rejected 2");
    EXPECT_THAT(held.error.toStdString(), HasSubstr("--duplicates"));
    EXPECT_EQ(rows(), "1=a 3=d");
    EXPECT_EQ(countsOf(merge("a.csv", records, {.onDuplicate = OnDuplicate::Last})),
              "+1 ~0 =0 duplicates 2 rejected 0");
    EXPECT_EQ(countsOf(merge("b.csv", "4=x 4=y", {.onDuplicate = OnDuplicate::First})),
              "+1 ~0 =0 duplicates 1 rejected 0");
    EXPECT_EQ(rows(), "1=a 2=c 3=d 4=x");
}

TEST_P(Merging, AnAppendByKeyChangesNoRowUnasked)
{
    merge("a.csv", "1=a 2=b 3=c");
    EXPECT_EQ(countsOf(merge("b.csv", "1=a 2=x 4=d", {.mode = LoadMode::Append})),
              "+1 ~0 =1 duplicates 0 rejected 1");
    EXPECT_EQ(
        countsOf(merge("c.csv", "3=y 5=e", {.mode = LoadMode::Append, .onDuplicate = OnDuplicate::First})),
        "+1 ~0 =0 duplicates 1 rejected 0");
    EXPECT_EQ(rows(), "1=a 2=b 3=c 4=d 5=e");
    const Finished restaged =
        shell("rowmend rejects --to dw --table t -o out; rowmend restage out/*.csv --duplicates last");
    EXPECT_EQ(rows(), "1=a 2=x 3=c 4=d 5=e") << restaged.err;
}

TEST_P(Merging, AWithdrawalNeverLosesAnotherFilesRows)
{
    const rowmend::Run first = merge("a.csv", "1=a 2=b");
    const rowmend::Run second = merge("b.csv", "2=b 3=c");
    EXPECT_EQ(withdraw(first), WarehouseError::MergeReliesOnRows);
    EXPECT_EQ(withdraw(second), std::nullopt);
    EXPECT_EQ(rows(), "1=a 2=b");

    const rowmend::Run update = merge("c.csv", "2=wrong 4=d");
    EXPECT_EQ(withdraw(update), WarehouseError::MergeUpdatedRows);
    EXPECT_EQ(merge("c.csv", "2=other", {.resent = Resent::Replace}).errorCode,
              WarehouseError::MergeUpdatedRows);
    EXPECT_THAT(merge("a.csv", "1=a 2=b").notes.join(u' ').toStdString(), HasSubstr("--again"));
    EXPECT_EQ(countsOf(merge("a.csv", "1=a 2=b", {.again = true})), "+0 ~1 =1 duplicates 0 rejected 0");
    EXPECT_EQ(rows(), "1=a 2=b 4=d");
    EXPECT_THAT(merge("a.csv", "1=a 2=b").notes, testing::IsEmpty());
}

TEST_P(Merging, AFileOfUnchangedRowsIsNotCalledDeliveredOnceTheTableIsEmpty)
{
    merge("a.csv", "1=a 2=b");
    merge("b.csv", "2=b 1=a");
    sql("DELETE FROM t");
    EXPECT_EQ(merge("b.csv", "2=b 1=a").status, RunStatus::Waiting);
    EXPECT_EQ(merge("b.csv", "2=b 1=a", {.again = true}).inserted(), 2);
}

TEST_P(Merging, AUsersTableKeepsItsOtherColumnsAndNeedsUniqueKeys)
{
    createTable("t (id VARCHAR(9) NOT NULL, v VARCHAR(3), own INTEGER)");
    sql("INSERT INTO t VALUES ('K1', 'a', 7), ('K9', 'x', 1), ('K9', 'y', 2)");
    EXPECT_EQ(countsOf(merge("a.csv", "1=b 2=c 3=long", {.acceptDrift = true})),
              "+1 ~1 =0 duplicates 0 rejected 1");
    EXPECT_EQ(sql("SELECT v, own FROM t WHERE id = 'K1'"), (Table{{"b", "7"}}));
    EXPECT_EQ(merge("b.csv", "9=z 4=d", {.acceptDrift = true}).errorCode, WarehouseError::KeyNotUnique);
    EXPECT_EQ(count("t"), "4");
}

TEST_P(Merging, ThePreviewCountsKnownKeysAndAReplacementOfSeveralFilesUsesTheKey)
{
    merge("a.csv", "1=a 2=b");
    const OpenedFile file = inspectFile(write("b.csv", "id,v\nK2,b\nK3,c\nK3,c\n"), {}, workspace(), {});
    const PushPreview preview =
        previewPush(file, {.destination = u"dw"_s, .table = u"t"_s, .mode = LoadMode::Merge, .key = {"id"}},
                    workspace(), {});
    EXPECT_EQ(std::tuple(preview.keysInTable, preview.duplicates, preview.toSend), std::tuple(1, 1, 2));
    EXPECT_THAT(preview.sql.toLower().toStdString(), HasSubstr("_rowmend_merge_"));
    const Finished replaced = shell("rowmend push a.csv b.csv --to dw --table t --mode replace --key id");
    EXPECT_EQ(rows(), "1=a 2=b 3=c") << replaced.err;
}

TEST_P(Merging, RandomMergesLeaveWhatAMapWould)
{
    std::mt19937 random(5); // NOLINT(cert-msc51-cpp)
    std::map<std::string, std::string> model;
    for (int file = 0; file < 12; ++file) {
        Record records{"9" + std::to_string(10 + file) + "=new"};
        for (int count = 0; count < 8; ++count)
            records.push_back(std::to_string(10 + (random() % 15)) + '=' +
                              std::array{"", "a", "A", "b"}.at(random() % 4));
        for (const std::string& record : records)
            model[record.substr(0, record.find('='))] = record;
        ASSERT_EQ(merge("a.csv", joined(records, " "), {.onDuplicate = OnDuplicate::Last}).status,
                  RunStatus::Loaded);
        Record expected;
        std::ranges::transform(model, std::back_inserter(expected),
                               [](const auto& entry) { return entry.second; });
        ASSERT_EQ(rows(), joined(expected, " "));
    }
    Count logged = 0;
    for (const Delivery& delivery : loadsOf({u"dw"_s, u"t"_s}, workspace(), {}).deliveries)
        logged += delivery.rows();
    EXPECT_EQ(logged, std::ssize(model));
}

INSTANTIATE_TEST_SUITE_P(, Merging,
                         testing::Values(Dbms::Sqlite, Dbms::PostgreSql, Dbms::MariaDb, Dbms::Snowflake),
                         dbmsName);

} // namespace
} // namespace rowmend::test
