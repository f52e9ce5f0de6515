// Data and secrets reach nobody who could not read them before.
#include "engine/stage/aws_access.h"
#include "engine/stage/errors.h"
#include "engine/warehouse/connection_string.h"
#include "tests/support/databases.h"

#include <sys/xattr.h>

namespace rowmend::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Privacy : public WithDatabase {
protected:
    static std::string withACutRecord(unsigned seed = 1)
    {
        std::vector<std::string> lines = linesOf(orders(60, seed));
        lines[20].resize(lines[20].find(',') + 11);
        return fileOf(lines);
    }
    std::string modesOf(const std::string& names) const
    {
        return shell("stat -c %a " + names + " | xargs").out;
    }
};

TEST_F(Privacy, AWorkspaceThatExistsBecomesItsOwnersAlone)
{
    write("orders.csv", withACutRecord());
    shell("mkdir -p -m 755 workspace; chmod 644 orders.csv; umask 022; rowmend push orders.csv; rowmend "
          "rejects --table orders -o out");
    EXPECT_EQ(rowsIn("orders"), "59");
    EXPECT_EQ(shell("find workspace out -perm /077").out, "");
    EXPECT_THAT(shell("mkdir -m 1777 common; rowmend push orders.csv --workspace common").err,
                HasSubstr("a folder of your own"));
    EXPECT_EQ(modesOf("common"), "1777\n");
}

TEST_F(Privacy, NothingIsMoreOpenThanItsSource)
{
    destination.stage = path("lake");
    save();
    const std::string all = "out.csv out.csv.quarantine.jsonl report.json page.html lake/orders/*";
    unsigned seed = 0;
    for (const auto& [mode, mask, expected] : {std::tuple("644", "022", "644"),
                                               {"600", "022", "600"},
                                               {"640", "002", "640"},
                                               {"666", "077", "600"}}) {
        write("orders.csv", withACutRecord(++seed));
        shell(std::string("rm -rf lake; chmod ") + mode + " orders.csv; umask " + mask +
              "; rowmend heal orders.csv -o out.csv --report report.json; rowmend report orders.csv -o "
              "page.html; "
              "rowmend push orders.csv --to dw --resent append");
        EXPECT_EQ(shell("stat -c %a " + all + " | sort -u").out, expected + std::string("\n")) << mode;
        // The first outputs stay, so that more private ones are written over them.
        shell(seed == 1 ? "true" : "rm " + all);
    }
    shell("rm -r lake; umask 022; rowmend push orders.csv --to dw --table other");
    EXPECT_EQ(modesOf("lake lake/other"), "755 755\n");
}

TEST_F(Privacy, ASourceWithAnAclGivesItsGroupNothing)
{
    // The kernel's form of user::rw-, user:12345:r--, group::---, mask::r-- and other::---.
    const QByteArray acl = QByteArray::fromHex("02000000 01000600ffffffff 0200040039300000 04000000ffffffff "
                                               "10000400ffffffff 20000000ffffffff");
    if (::setxattr(write("orders.csv", withACutRecord()).c_str(), "system.posix_acl_access", acl.data(),
                   static_cast<std::size_t>(acl.size()), 0) != 0)
        GTEST_SKIP() << "This file system has no ACLs.";
    shell("umask 022; rowmend heal orders.csv -o out.csv");
    EXPECT_EQ(modesOf("orders.csv out.csv out.csv.quarantine.jsonl"), "640 600 600\n");
}

TEST_F(Privacy, AlertsAndTheSharedLogGiveThePlaceAndNoValue)
{
    connect(Dbms::PostgreSql);
    destination.keepsAuditLog = true;
    save();
    createTable("t (name TEXT CHECK (name <> 'Secret Smith'), pay INTEGER)");
    int number = 0;
    for (const std::string policy : {"continue", "skip_file", "skip_file_1%"}) {
        const std::string command = "rowmend push --to dw --on-error " + policy + ' ';
        for (const std::string row : {"Secret Smith,5", "Oak,Secret"}) {
            const std::string name = "t_" + std::to_string(++number) + ".csv";
            write(name, "name,pay\nElm," + std::to_string(number) + '\n' + row + '\n');
            EXPECT_THAT(shell(command + name).err, HasSubstr(row.ends_with('5') ? "constraint" : "Secret"));
        }
    }
    const std::string alerts = shell("rowmend alerts --json").out;
    const std::string log = shell("rowmend audit --shared dw --json").out;
    for (const std::string& text : {alerts, log})
        EXPECT_THAT(text, AllOf(HasSubstr("line 3, column pay: a value that does not fit its type"),
                                Not(HasSubstr("Secret"))));
    EXPECT_THAT(shell("rowmend audit --json").out, HasSubstr("Secret"));
}

TEST_F(Privacy, EverySpellingOfASecretIsRefusedAndUnknownValuesAreNotPrinted)
{
    for (const std::string pair : {"Passwd=hunter2", "AccessToken=hunter2", "ApiKey=hunter2",
                                   "Auth_Client_Secret=hunter2", "PWD=hunter2;PWD=", "UID=me,PWD=hunter2",
                                   "proxy=http://me:hunter2@proxy:80", "pqopt={password=hunter2}"})
        EXPECT_NE(secretKeyIn("DSN=x;" + pair), "") << pair;
    EXPECT_EQ(
        secretKeyIn(
            "DSN=x;UID=me@example.com;PRIV_KEY_FILE=/k.p8;CLIENT_STORE_TEMPORARY_CREDENTIAL=true;ApiKey=?"),
        "");
    EXPECT_EQ(
        secretKeyIn("UID=IAM:me@corp.com;TokenCacheDir=/t;CredentialsProviderClass=a.B;url=https://me@host"),
        "");
    EXPECT_EQ(withSecret("ApiKey={?};UID=me", "a"), "ApiKey={a};UID=me");
    EXPECT_EQ(withSecret("DSN=x;ApiKey=?;UID=me", "a}b"), "DSN=x;ApiKey={a}}b};UID=me");
    destination.stage = "parts";
    destination.odbc = "DSN=x;UID=me;Sesame=hunter2";
    save();
    EXPECT_THAT(shell("rowmend destination list; rowmend destination list --json").out,
                AllOf(HasSubstr("DSN=x;UID=me;Sesame=***"), Not(HasSubstr("hunter2"))));
}

TEST_F(Privacy, ControlCharactersInANameNeverReachTheTerminal)
{
    write("orders_\x1B]0;x\a\xC2\x9B.csv", fileOf(orders(3)));
    const Finished all = shell(
        "rowmend push orders_* --show-sql; rowmend push orders_* --json; rowmend audit --csv; rowmend audit; "
        "rowmend deliveries --table orders_x --json");
    EXPECT_THAT(all.out, HasSubstr("INSERT"));
    EXPECT_THAT(all.out + all.err,
                Not(testing::AnyOf(HasSubstr("\x1B"), HasSubstr("\a"), HasSubstr("\xC2\x9B"))));
}

TEST_F(Privacy, AnotherSourcesQuarantineIsKept)
{
    write("a.csv", withACutRecord());
    write("b.csv", fileOf(orders(9)));
    shell("rowmend heal a.csv -o out.csv");
    const std::string held = readFile(path("out.csv.quarantine.jsonl"));
    EXPECT_THAT(shell("rowmend heal b.csv -o out.csv").err, HasSubstr("out.csv.quarantine.1.jsonl"));
    EXPECT_EQ(readFile(path("out.csv.quarantine.1.jsonl")), held);
    // The same content replaces its own file, and new content under the same path does not.
    shell("rowmend heal a.csv -o out.csv; rowmend heal a.csv -o out.csv; rowmend heal a.csv -o o "
          "--quarantine q.txt");
    shell("cp b.csv a.csv; rowmend heal a.csv -o out.csv; rowmend heal b.csv -o o --quarantine q.txt");
    EXPECT_EQ(shell("ls out.* q.*").out,
              "out.csv\nout.csv.quarantine.1.jsonl\nout.csv.quarantine.2.jsonl\nq.1.txt\nq.txt\n");
    EXPECT_EQ(readFile(path("q.1.txt")), held);
}

TEST_F(Privacy, AnUnencryptedEndpointOnAnotherHostIsRefusedUnlessAllowed)
{
    qputenv("AWS_ACCESS_KEY_ID", "a");
    qputenv("AWS_SECRET_ACCESS_KEY", "b");
    S3Settings settings;
    settings.endpoint = "http://store.invalid";
    EXPECT_THAT([&] { findAwsAccess(settings); },
                testing::Throws<Error>(testing::Property(&Error::errorCode, StageError::PlainHttp)));
    settings.allowsHttp = true;
    EXPECT_EQ(findAwsAccess(settings).endpoint, settings.endpoint);
    qunsetenv("AWS_ACCESS_KEY_ID");
    qunsetenv("AWS_SECRET_ACCESS_KEY");
}

TEST_F(Privacy, ARecordThatWasTakenForAHeaderIsNotSharedAsDrift)
{
    connect(Dbms::Sqlite);
    destination.keepsAuditLog = true;
    save();
    write("a.csv", "name,town,job\nAnn,Ely,cook\nBob,Rye,nurse\n");
    write("b.csv", "Secret Smith,Secretville,spy\nCy,Ayr,clerk\nDi,Wem,judge\n");
    shell("rowmend push a.csv --to dw --table t; rowmend recipe save r a.csv --files 'b*'");
    for (const std::string recipe : {"r", "none"})
        EXPECT_THAT(shell("rowmend push b.csv --header 1 --to dw --table t --recipe " + recipe).err,
                    HasSubstr("Secret Smith"));
    for (const char* const command : {"rowmend alerts --json", "rowmend audit --shared dw --json"})
        EXPECT_THAT(shell(command).out, AllOf(HasSubstr("columns are unknown"), Not(HasSubstr("Secret"))));
}

TEST_F(Privacy, SettingsPastTheirLimitsAreRefused)
{
    std::string key = "a";
    for (int part = 0; part < 50'000; ++part)
        key += ".a";
    std::filesystem::create_directories(path("workspace/recipes"));
    for (const std::string& toml :
         {key + " = 1\n", "x = \"\"\"a\"\"\"\"\n[" + key + "]\n", "#" + std::string(5'000'000, ' ')}) {
        write("workspace/recipes/r.toml", toml);
        const Finished shown = shell("rowmend recipe show r");
        EXPECT_EQ(shown.code, 3);
        EXPECT_THAT(shown.err, HasSubstr("exceeds the limits"));
    }
    write("workspace/recipes/r.toml", "# " + key + "\nfiles = [\"" + key + "\\\"\"]\n");
    EXPECT_EQ(shell("rowmend recipe show r").code, 0);
}

} // namespace
} // namespace rowmend::test
