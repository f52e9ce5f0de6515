#include "engine/jobs/audit/audit_job.h"
#include "tests/support/databases.h"
#include "tests/support/python_server.h"

#include <QUuid>

#include <random>

namespace rowmend::test {
namespace {

using testing::HasSubstr;

class S3 : public WithDatabase {
protected:
    void SetUp() override
    {
        if (Server::minio() == nullptr)
            return skipAloud("MinIO (minio-server on conda-forge)");
        // So that nothing here can reach AWS, or read the keys of whoever runs the tests.
        for (const char* const name :
             {"AWS_SESSION_TOKEN", "AWS_PROFILE", "AWS_REGION", "AWS_DEFAULT_REGION", "AWS_ENDPOINT_URL_S3"})
            qunsetenv(name);
        qputenv("AWS_ENDPOINT_URL", endpointAt(Server::minio()->port()).c_str());
        qputenv("AWS_SHARED_CREDENTIALS_FILE", path("credentials").c_str());
        qputenv("AWS_CONFIG_FILE", path("config").c_str());
        qputenv("AWS_ACCESS_KEY_ID", Server::user);
        qputenv("AWS_SECRET_ACCESS_KEY", Server::password);
        stageOnS3();
    }

    static std::string endpointAt(int port) { return "http://127.0.0.1:" + std::to_string(port); }
    static S3Bucket bucket(int port = Server::minio()->port())
    {
        return {"lake",
                findAwsAccess({.endpoint = endpointAt(port)}),
                {},
                {.pieceBytes = 5 * mebibyte, .keysPerPage = 2}};
    }
    static File holding(std::string_view bytes)
    {
        File file = File::temporary();
        file.append(bytes);
        return file;
    }
    static std::string contentOf(const std::string& key)
    {
        const File file = bucket().download(key);
        return file.readAt(0, file.stamp().size);
    }
    void stageOnS3()
    {
        destination.stage = "s3://lake/" + prefix;
        save();
    }

    std::string prefix = QUuid::createUuid().toString(QUuid::Id128).toStdString() + "/a b+ü&/";
};

TEST(Signatures, AgreeWithTheExampleInAwsDocumentation)
{
    HttpRequest request{"GET", "", {{"host", "examplebucket.s3.amazonaws.com"}, {"range", "bytes=0-9"}}};
    signRequest(request, "/test.txt", "",
                {"AKIAIOSFODNN7EXAMPLE", "wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY", "", "us-east-1"},
                QDateTime({2013, 5, 24}, {0, 0}, Qt::UTC));
    EXPECT_THAT(request.headers["authorization"],
                HasSubstr("f0e8bdb87c964420e857bd35b5d6ed310bd44f0170aba48dd91039c6036bdb41"));
}

TEST_F(S3, ObjectsGoUpInPiecesAreListedInPagesAndAreNeverOverwritten)
{
    std::string large(11 * mebibyte, '\0');
    std::ranges::generate(large,
                          [random = std::mt19937(1)]() mutable { return static_cast<char>(random()); });
    for (const char* const name : {"1", "2", "3 %2F?#", "4"})
        EXPECT_TRUE(bucket().upload(prefix + name, holding(name)));
    EXPECT_TRUE(bucket().upload(prefix + "large", holding(large)));
    EXPECT_FALSE(bucket().upload(prefix + "1", holding("other")));
    EXPECT_EQ(bucket().list(prefix),
              (Record{prefix + "1", prefix + "2", prefix + "3 %2F?#", prefix + "4", prefix + "large"}));
    EXPECT_EQ(contentOf(prefix + "1"), "1");
    EXPECT_TRUE(contentOf(prefix + "large") == large);
}

TEST_F(S3, ABusyStoreAndALostAnswerAreTriedAgain)
{
    Relay relay(Server::minio()->port());
    relay.busyAnswers = 2;
    relay.cutAt("PUT ", true);
    bucket(relay.port()).upload(prefix + "x", holding("once"));
    EXPECT_EQ(contentOf(prefix + "x"), "once");
    relay.busyAnswers = 99;
    EXPECT_THROW(bucket(relay.port()).list(prefix), Error);
    EXPECT_EQ(relay.busyAnswers, 94);
}

TEST_F(S3, KeysComeFromAProfileAndASessionTokenIsSignedButNeverShown)
{
    write("credentials",
          std::string(
              "[default]\naws_access_key_id = x\naws_secret_access_key = y\n[team]\naws_access_key_id = ") +
              Server::user + "\naws_secret_access_key = \"" + Server::password + "\"\n");
    write("config", "[profile team]\nregion = eu-west-1\n");
    EXPECT_EQ(findAwsAccess({.profile = "team"}).region, "eu-west-1");
    const std::string withoutKeys = "unset AWS_ACCESS_KEY_ID; ";
    EXPECT_EQ(shell(withoutKeys + "AWS_PROFILE=team rowmend destination test dw").code, 0);
    EXPECT_THAT(shell(withoutKeys + "rowmend destination test dw").err, HasSubstr("InvalidAccessKeyId"));
    EXPECT_THAT(shell(withoutKeys + "AWS_PROFILE=other rowmend destination test dw").err,
                HasSubstr("No AWS keys"));
    EXPECT_THAT(shell("AWS_SESSION_TOKEN=t0ps3cret rowmend destination test dw").err,
                testing::AllOf(HasSubstr("InvalidToken"), testing::Not(HasSubstr("t0ps3cret"))));
}

TEST_F(S3, AStrictBucketInAnotherRegionGetsItsChecksumAndItsKey)
{
    const PythonServer strict("strict_s3.py", {});
    destination.s3.endpoint = strict.url("http");
    save();
    EXPECT_THAT(send("orders.csv", fileOf(orders(9))).error.toStdString(), HasSubstr("HTTP 403"));
    destination.s3.kmsKey = "alias/pay";
    save();
    EXPECT_EQ(send("orders.csv", fileOf(orders(9))).status, RunStatus::Staged);
}

TEST_F(S3, ASilentStoreIsNamedAndCanBeCancelled)
{
    Relay relay(Server::minio()->port());
    relay.isSilent = true;
    destination.s3.endpoint = endpointAt(relay.port());
    save();
    std::stop_source stop;
    const Control control{stop.get_token(), [&](Phase phase, double) {
                              if (phase == Phase::WaitingForServer)
                                  stop.request_stop();
                          }};
    EXPECT_EQ(pushFile(write("orders.csv", fileOf(orders(9))), {}, {.destination = destination.name},
                       workspace(), control)
                  .status,
              RunStatus::Cancelled);
}

TEST_F(S3, ABareStageGetsEachRecordOnceFromAnyone)
{
    const rowmend::Run run = send("orders.csv", fileOf(orders(9)));
    EXPECT_EQ(std::tuple(run.status, run.sent, run.loaded), std::tuple(RunStatus::Staged, 9, 0))
        << run.error.toStdString();
    EXPECT_EQ(send("orders.csv", fileOf(orders(9))).status, RunStatus::AlreadyDelivered);
    saveDestinations(Workspace(toQt(path("colleague"))), {destination});
    EXPECT_EQ(
        jsonAt(
            shell(
                "cp orders.csv orders_2.csv; rowmend push orders_2.csv --to dw --workspace colleague --json")
                .out,
            "0.status"),
        "already_delivered");
    EXPECT_EQ(send("orders.csv", fileOf(orders(12))).sent, 3);
    EXPECT_THAT(send("orders.csv", fileOf(orders(4, 2)), {.resent = Resent::Replace}).error.toStdString(),
                HasSubstr("only stages"));
    EXPECT_EQ(bucket().list(prefix).size(), 2U);
    const std::string part =
        contentOf(prefix + "orders/orders." + run.deliveryId.toStdString() + ".0001.csv.gz");
    EXPECT_EQ(readCsv(gunzipped(write("part.gz", part))).size(), 10U);
}

TEST_F(S3, RawFilesAreOpenedFromItAndPartsGoOnToAWarehouse)
{
    connect(Dbms::Sqlite);
    stageOnS3();
    bucket().upload(prefix + "raw/orders_1.csv.gz", holding(gzipped(fileOf(orders(9)))));
    bucket().upload(prefix + "raw/orders_2.csv", holding(fileOf(orders(4, 2))));
    bucket().upload(prefix + "empty.csv", holding(""));
    EXPECT_EQ(shell("rowmend push '" + destination.stage + "raw/' --to dw").code, 0);
    EXPECT_EQ(sql("SELECT _source_file, count(*) FROM orders GROUP BY 1"),
              (Table{{"orders_1.csv.gz", "9"}, {"orders_2.csv", "4"}}));
    EXPECT_EQ(bucket().list(prefix + "orders/").size(), 2U);
    EXPECT_THAT(shell("rowmend inspect '" + destination.stage + "none.csv'").err, HasSubstr("NoSuchKey"));
    EXPECT_THAT(shell("rowmend inspect '" + destination.stage + "empty.csv'").err, HasSubstr("is empty"));
}

TEST_F(S3, APrefixIsWatchedAndLoadedPartsAreCleared)
{
    connect(Dbms::Sqlite);
    destination.keepDays = 0;
    stageOnS3();
    const auto watch = [&](const std::string& more = {}) {
        return shell(more + "rowmend watch '" + destination.stage + "' --to dw --table orders --once --json");
    };
    for (const int number : {1, 2, 3})
        bucket().upload(prefix + "raw/" + std::to_string(number) + ".csv",
                        holding(fileOf(orders(5, number))));
    EXPECT_EQ(watch("AWS_SECRET_ACCESS_KEY=wrong ").code, 3);
    EXPECT_EQ(jsonAt(watch().out, "2.status"), "loaded");
    EXPECT_EQ(watch().out, "[\n]\n");
    bucket().remove(prefix + "raw/2.csv");
    bucket().upload(prefix + "raw/2.csv", holding(fileOf(orders(8, 2))));
    EXPECT_EQ(jsonAt(watch().out, "0.sent"), "3");
    EXPECT_EQ(count("orders"), "18");
    EXPECT_EQ(bucket().list(prefix).size(), 3U);
}

} // namespace
} // namespace rowmend::test
