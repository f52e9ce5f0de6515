#include "engine/jobs/alerts/alert_routes.h"
#include "engine/jobs/alerts/alert_rules.h"
#include "engine/workspace/destinations.h"
#include "tests/support/databases.h"
#include "tests/support/keychain.h"
#include "tests/support/watched.h"

#include <QStandardPaths>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Alerting : public WithInbox {
protected:
    std::string kindsRaised() const
    {
        return commaList(loadAlerts(workspace()), [](const Alert& alert) {
            return wordFor(alert.kind, alertKindNames).toStdString();
        });
    }
};

TEST_F(Alerting, HeldBackRecordsDriftAndAnOddSize)
{
    writeRecipe("[expect]\nsize_within = '50%'\n");
    std::vector<std::string> lines = linesOf(orders(60, 4));
    lines[20].resize(lines[20].find(',') + 11);
    for (const int number : {1, 2, 3})
        arrive("orders_" + std::to_string(number) + ".csv", fileOf(orders(50 + number, number)));
    arrive("orders_4.csv", fileOf(lines));
    arrive("orders_5.csv", replaced(fileOf(orders(50, 5)), "amount", "total"));
    arrive("orders_6.csv", fileOf(orders(9, 6)));
    EXPECT_EQ(watchOnce().code, 1);
    EXPECT_EQ(kindsRaised(), "held_back, drift, odd_size");
    EXPECT_THAT(jsonAt(mails(), "0.body"), HasSubstr("First error: Line 21: "));
    EXPECT_THAT(jsonAt(mails(), "1.body"),
                HasSubstr("new in the file: total; missing from the file: amount"));
    EXPECT_THAT(jsonAt(mails(), "2.body"),
                HasSubstr("It has 9 records, where the feed's files usually have about 52."));
    shell("rowmend push in/*");
    EXPECT_EQ(mailCount(), 3U);
}

TEST_F(Alerting, AFeedIsLateOnceForEachGap)
{
    arrive("orders_1.csv", fileOf(orders(30)));
    watchOnce();
    // A Friday, ten minutes before its deadline.
    query("workspace/rowmend.sqlite", "UPDATE runs SET run_time = '2026-01-02T05:50:00.000Z'");
    const auto checkAt = [&](const char* time) {
        raiseLateAlerts(QDateTime::fromString(toQt(time), Qt::ISODate), workspace());
        return kindsRaised();
    };
    writeRecipe("[expect]\nby = '0 6 * * mon-fri UTC'\n");
    EXPECT_EQ(checkAt("2026-01-05T05:59:00Z"), "");
    EXPECT_EQ(checkAt("2026-01-05T06:01:00Z"), "late");
    EXPECT_EQ(checkAt("2026-01-09T06:01:00Z"), "late");
    query("workspace/rowmend.sqlite", "UPDATE runs SET run_time = '2026-01-10T00:00:00.000Z'");
    writeRecipe("[expect]\nevery = '26h'\n");
    EXPECT_EQ(checkAt("2026-01-11T01:59:00Z"), "late");
    watchOnce();
    EXPECT_THAT(jsonAt(mails(), "1.body"),
                AllOf(HasSubstr("was due by 2026-01-11T02:00:00Z"), HasSubstr("orders_1.csv")));
    writeRecipe("[expect]\nevery = '26'\n");
    EXPECT_THAT(shell("rowmend recipe show orders").err, HasSubstr("orders.toml:6"));
}

TEST_F(Alerting, OneThatFailsIsSentAgainOnThatRouteAlone)
{
    std::filesystem::create_directories(path("hook"));
    const PythonServer hook("mail.py", {toQt(path("hook")), u"webhook"_s});
    serveMail("plain", "webhook_env = 'HOOK'\n");
    qputenv("HOOK", QByteArray::fromStdString(hook.url("http") + "/secret-path"));
    write("hook/refuse", "");
    write("refuse", "");
    arrive("orders_<!channel>.csv", hopelessOrders());
    EXPECT_THAT(watchOnce().err, AllOf(HasSubstr("will be tried again"), HasSubstr("HTTP 503"),
                                       Not(HasSubstr("secret-path"))));
    std::filesystem::remove(path("hook/refuse"));
    EXPECT_EQ(shell("rowmend alerts --send").code, 3);
    std::filesystem::remove(path("refuse"));
    for (int looks = 0; looks < 2; ++looks)
        watchOnce();
    EXPECT_EQ(mailCount(), 1U);
    const std::string posted = readFile(path("hook/mail.jsonl"));
    EXPECT_EQ(countOf(posted, "\n"), 1U);
    EXPECT_THAT(jsonAt(posted, "text"), HasSubstr("orders_&lt;!channel&gt;.csv"));
    EXPECT_EQ(jsonAt(posted, "kind"), "too_broken");
    EXPECT_EQ(jsonAt(shell("rowmend alerts --json").out, "0.sendings.0.attempts"), "3");
    EXPECT_EQ(shell("grep -rl secret-path workspace").out, "");
    EXPECT_THAT(shell("HOOK=ftp://127.0.0.1:1/ rowmend alerts --test").err,
                HasSubstr("must start with https://"));
}

TEST_F(Alerting, MailGoesOverTlsWithALoginOrNotAtAll)
{
    const std::string login = "user = 'ops'\npassword_env = 'MAIL_PASSWORD'\n";
    const std::string trust = "ca_file = '../ca.pem'\n";
    for (const char* const mode : {"starttls", "smtps"}) {
        serveMail(mode, login + trust);
        const Finished sent = shell("MAIL_PASSWORD=s3cret-pw rowmend alerts --test");
        EXPECT_EQ(sent.code, 0) << sent.err;
        EXPECT_THAT(shell("MAIL_PASSWORD=wrong-pw rowmend alerts --test").err,
                    AllOf(HasSubstr("not sent"), Not(HasSubstr("wrong-pw"))));
    }
    EXPECT_EQ(jsonAt(mails(), "0.tls") + jsonAt(mails(), "1.tls"), "truetrue");
    serveMail("smtps", login);
    EXPECT_THAT(shell("MAIL_PASSWORD=s3cret-pw rowmend alerts --test").err, HasSubstr("certificate"));
    serveMail("plain", trust);
    EXPECT_THAT(shell("rowmend alerts --test").err, HasSubstr("STARTTLS"));
    EXPECT_EQ(mailCount(), 2U);
    EXPECT_TRUE(mailNeedsTls({.smtp = "smtp://mail.example.com"}));
    EXPECT_TRUE(mailNeedsTls({.smtp = "smtp://127.0.0.1.example.com"}));
}

TEST_F(Alerting, TheMailPasswordIsKeptInTheKeychainAndInNoFileOfOurs)
{
    if (QStandardPaths::findExecutable(u"gnome-keyring-daemon"_s).isEmpty())
        return skipAloud("gnome-keyring");
    serveMail("smtps", "user = 'ops'\nkeychain = true\nca_file = '../ca.pem'\n");
    write("script.sh", "rowmend alerts --test >&2; before=$?; echo s3cret-pw | rowmend alerts --secret\n"
                       "rowmend alerts --test >&2; echo $before $?");
    const Finished run = shell(withOwnKeychain() + "; grep -rl s3cret-pw workspace home");
    EXPECT_EQ(run.out, "3 0\n") << run.err;
    EXPECT_EQ(mailCount(), 1U);
}

TEST_F(Alerting, ARefusedRecipientIsNamedAndTheOthersGetTheMail)
{
    const std::string settings = "workspace/destinations.toml";
    write(settings, replaced(readFile(path(settings)), "['ops@", "['gone@example.com', 'ops@"));
    arrive("orders_1.csv", hopelessOrders());
    EXPECT_THAT(watchOnce().err, HasSubstr("refused these recipients: gone@example.com"));
    watchOnce();
    EXPECT_EQ(mailCount(), 1U);
    EXPECT_EQ(jsonAt(mails(), "0.to"), R"(["ops@example.com"])");
}

TEST_F(Alerting, ASlowWebhookHoldsNoFileUp)
{
    std::filesystem::create_directories(path("hook"));
    const PythonServer hook("mail.py", {toQt(path("hook")), u"webhook"_s});
    write("hook/stall", "");
    write("workspace/destinations.toml", "[alerts]\nwebhook_env = 'HOOK'\n");
    arrive("orders_1.csv", hopelessOrders(), std::chrono::minutes(2));
    arrive("orders_2.csv", fileOf(orders(9)));
    QProcess watch;
    start(watch, "HOOK=" + hook.url("http") + " exec rowmend watch in");
    EXPECT_TRUE(eventually([&] { return audited() == "orders_1.csv too_broken, orders_2.csv loaded"; }));
    EXPECT_EQ(loadAlerts(workspace()).at(0).sendings.at(0).attempts, 0);
    watch.terminate();
    watch.waitForFinished(-1);
    EXPECT_EQ(watch.exitCode(), 0);
}

TEST_F(Alerting, AFilesNameStaysTextInTheMailsHeaders)
{
    arrive("orders_größe\r\nBcc: x@example.com\r\n.\r\n" + std::string(120, 'n') + ".csv", hopelessOrders());
    watchOnce();
    EXPECT_EQ(jsonAt(mails(), "0.subject"),
              "[Rowmend] Too broken: orders_größe Bcc: x@example.com . " + std::string(120, 'n') + ".csv");
    EXPECT_THAT(jsonAt(mails(), "0.headers"), Not(HasSubstr("Bcc")));
    EXPECT_EQ(jsonAt(mails(), "0.to"), R"(["ops@example.com"])");
}

TEST_F(Alerting, SnowflakeMailsAndTheDesktopShowsThem)
{
    std::filesystem::create_directories(path("account/stages/PARTS"));
    write("workspace/destinations.toml", "[alerts]\nto = 'ops@example.com'\nsnowflake = 'dw'\nintegration = "
                                         "'MAIL'\ndesktop = true\n[destinations.dw]\nstage = '@PARTS/'\n"
                                         "odbc = 'Driver=" ROWMEND_SNOWFLAKE_STANDIN ";SERVER=" +
                                             path("account") + "'\n");
    saveDestinations(workspace(), loadDestinations(workspace()));
    arrive("orders_<b>'.csv", hopelessOrders());
    const Finished watched = shell("dbus-run-session -- /usr/bin/python3 -B " ROWMEND_SOURCE_DIR
                                   "/tests/stand_ins/servers/notifications.py rowmend watch in --once");
    EXPECT_THAT(watched.out,
                AllOf(HasSubstr("Too broken: orders_<b>'.csv"), HasSubstr("File: orders_&lt;b&gt;'.csv")))
        << watched.err;
    EXPECT_EQ(query("account/account.sqlite", "SELECT integration, recipients, subject FROM standin_mail"),
              (Table{{"MAIL", "ops@example.com", "[Rowmend] Too broken: orders_<b>'.csv"}}));
    EXPECT_TRUE(loadUnsentAlerts(workspace()).empty());
}

TEST_F(Alerting, BadSettingsNameTheirLineAndHoldNoSecret)
{
    for (const char* const settings :
         {"smtp = 'smtp://me:hunter2@host'", "webhook_env = 'https://hooks.example/hunter2'",
          "smtp = 'smtp://host'\nfrom = 'a@b'\nto = [\"c@d\\nBcc: e@f\"]", "password = 'hunter2'"}) {
        write("workspace/destinations.toml", std::string("[alerts]\n") + settings);
        const Finished watched = watchOnce();
        EXPECT_EQ(watched.code, 3);
        EXPECT_THAT(watched.err, AllOf(HasSubstr("destinations.toml:"), Not(HasSubstr("hunter2"))));
    }
}

} // namespace
} // namespace rowmend::test
