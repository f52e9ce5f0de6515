#include "tests/widgets/destinations/destinations_test.h"

#include "engine/workspace/destinations.h"
#include "tests/widgets/support/loads_driver.h"
#include "tests/widgets/support/suites.h"
#include "widgets/audit/run_table.h"

#include <QPlainTextEdit>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

const Suite<DestinationsTests> destinationsSuite("destinations");

QString textIn(const WindowDriver& driver, const char* name)
{
    return driver.get<QPlainTextEdit>(name).toPlainText();
}

void addDestination(const LoadsDriver& driver, const char* name)
{
    driver.click("addDestination");
    typeInto(driver, "destinationName", name);
}

} // namespace

void DestinationsTests::oneIsAddedTestedAndPushedTo()
{
    const LoadsDriver driver;
    driver.open(driver.write("orders.csv", checkedOrders()));
    driver.click("pushButton");
    driver.click("editDestinations");
    addDestination(driver, "new");
    driver.click("saveDestinations");
    QVERIFY(driver.text("destinationStatus").startsWith(u"Give the stage"));
    typeInto(driver, "stageAddress", qPrintable(driver.pathOf("")));
    QVERIFY(!driver.shown("s3Region") && !driver.shown("secretPlace"));
    pickIn(driver, "odbcSource", "Driver: SQLite3");
    QVERIFY(textIn(driver, "odbcText").startsWith(u"Driver={SQLite3};"));
    typeInto(driver, "odbcText", qPrintable(u"Driver={SQLite3};Database="_s + driver.pathOf("team.sqlite")));
    pickIn(driver, "provenance", "Add nothing: loads cannot be withdrawn");
    driver.click("testDestination");
    QTRY_VERIFY2(driver.text("destinationStatus").startsWith(u"Connected to SQLite"),
                 qPrintable(driver.text("destinationStatus")));
    driver.clickItem("destinationList", u"drop"_s);
    driver.click("removeDestination");
    driver.click("saveDestinations");
    QTRY_VERIFY(!driver.shown("destinationsDialog"));
    QVERIFY(driver.destinationsFile(".bak").startsWith("# Ours."));
    QVERIFY(driver.destinationsFile().contains("audit_log = true") &&
            !driver.destinationsFile().contains("destinations.drop"));

    pickIn(driver, "pushDestination", "new");
    QTRY_VERIFY(driver.shown("cannotWithdraw"));
    driver.click("foldSql");
    driver.click("copySql");
    QVERIFY(QApplication::clipboard()->text().contains(u"CREATE TABLE"));
    QCOMPARE(textIn(driver, "pushSql"), QApplication::clipboard()->text());
    driver.approve();
    QCOMPARE(driver.ask("team", "SELECT count(*) FROM orders"), u"100"_s);
}

void DestinationsTests::snowflakeLoginsFillInTheirKeys()
{
    const LoadsDriver driver;
    driver.command("destinations");
    addDestination(driver, "snow");
    QVERIFY(!driver.shown("snowflakeLogin"));
    pickIn(driver, "stageKind", "Snowflake stage");
    typeInto(driver, "stageAddress", "@DB.RAW.IN/feeds/");
    typeInto(driver, "odbcText", "Driver={None;such};UID=ann");
    pickIn(driver, "snowflakeLogin", "Key pair");
    QCOMPARE(textIn(driver, "odbcText"),
             u"Driver={None;such};UID=ann;AUTHENTICATOR=SNOWFLAKE_JWT;PRIV_KEY_FILE="_s);
    pickIn(driver, "snowflakeLogin", "Browser (single sign-on)");
    QVERIFY(!driver.shown("secretPlace"));
    pickIn(driver, "snowflakeLogin", "Access token");
    pickIn(driver, "secretPlace", "In the system keychain");
    QCOMPARE(driver.get<QLineEdit>("secretText").echoMode(), QLineEdit::Password);
    typeInto(driver, "secretText", "hunter2");
    pickIn(driver, "secretPlace", "From an environment variable");
    typeInto(driver, "secretVariable", "SNOW_TOKEN");
    pickIn(driver, "provenance", "Add Snowflake’s file name and load time");
    closeWith(driver, "saveDestinations");

    const Destination saved = loadDestination(driver.workspace(), u"snow"_s);
    QCOMPARE(saved.odbc, "Driver={None;such};UID=ann;AUTHENTICATOR=PROGRAMMATIC_ACCESS_TOKEN");
    QCOMPARE(saved.passwordVariable, "SNOW_TOKEN");
    QVERIFY(saved.provenance == Provenance::Metadata && !saved.usesKeychain);
    QVERIFY(!driver.destinationsFile().contains("hunter2"));
}

void DestinationsTests::aSecretInTheConnectionStringIsRefused()
{
    const LoadsDriver driver;
    const QByteArray before = driver.destinationsFile();
    driver.command("destinations");
    QTRY_VERIFY(driver.get<QWidget>("addDestination").isEnabled());
    driver.clickItem("destinationList", u"team"_s);
    typeInto(driver, "odbcText", "DSN=team;PWD=hunter2");
    driver.click("saveDestinations");
    const QString refusal = driver.text("destinationStatus");
    QVERIFY2(refusal.contains(u"pwd", Qt::CaseInsensitive) && !refusal.contains(u"hunter2"),
             qPrintable(refusal));
    QCOMPARE(driver.destinationsFile(), before);
}

void DestinationsTests::aBrokenFileIsReportedAndKept()
{
    const LoadsDriver driver;
    const QByteArray broken = "[destinations.team\n";
    driver.command("destinations");
    addDestination(driver, "late");
    typeInto(driver, "stageAddress", "folder");
    driver.write("workspace/destinations.toml", broken);
    driver.click("saveDestinations");
    QTRY_VERIFY(driver.text("destinationStatus").contains(u"destinations.toml"));
    closeWith(driver, "cancelDestinations");

    driver.command("destinations");
    QTRY_VERIFY(driver.text("destinationStatus").contains(u"destinations.toml"));
    QVERIFY(!driver.shown("addDestination")->isEnabled() && !driver.shown("saveDestinations")->isEnabled());
    QCOMPARE(driver.destinationsFile(), broken);
}

void DestinationsTests::aFolderAloneOnlyStages()
{
    const LoadsDriver driver;
    driver.pushOrders("drop");
    QCOMPARE(driver.text("pushWarehouse"), u"None. The files are only staged."_s);
    QVERIFY(!driver.shown("foldSql") && !driver.shown("tableState") && !driver.shown("cannotWithdraw"));
    QCOMPARE(driver.fileStatus(0), u"Staged"_s);
    closeWith(driver, "showAudit");
    QCOMPARE(cellIn(driver, "runTable", 0, static_cast<int>(RunColumn::Status)), u"Staged"_s);
    QTest::keyClick(driver.shown("runTable"), Qt::Key_Home);
    QTest::keyClick(driver.shown("runTable"), Qt::Key_Return);
    QTRY_VERIFY(driver.text("runStaged").contains(u".csv"));
    QVERIFY(!driver.text("runStaged").contains(u"no longer"));
    closeWith(driver, "closeRun");
    driver.click("showTablesButton");
    QCOMPARE(cellIn(driver, "deliveries", 0, 4), u"Staged"_s);
    QVERIFY(!driver.shown("withdraw"));
}

void DestinationsTests::theRecipeAndTheColumnsPageFollowTheDestination()
{
    const LoadsDriver driver;
    driver.createOrders("team");
    driver.open(driver.write("orders_2026-03.csv", checkedOrders()));
    showColumnsPage(driver);
    QCOMPARE(driver.text("targetState"), u"New table"_s);
    driver.click("saveRecipeButton");
    pickIn(driver, "recipeDestination", "team");
    closeWith(driver, "saveRecipeNow");
    QTRY_COMPARE(driver.text("targetState"), u"Existing table · team"_s);
    driver.open(driver.write("orders_2026-04.csv", checkedOrders(101)));
    driver.click("pushButton");
    QCOMPARE(driver.get<QComboBox>("pushDestination").currentText(), u"team"_s);
}

void DestinationsTests::theAddressDialogTakesOnlyS3()
{
    const LoadsDriver driver;
    driver.command("openS3");
    typeInto(driver, "s3Address", "/data/orders.csv");
    QVERIFY(!driver.shown("openAddress")->isEnabled());
    typeInto(driver, "s3Address", "s3://feeds/orders/");
    QVERIFY(driver.shown("openAddress")->isEnabled());
    closeWith(driver, "cancelS3");
}

void DestinationsTests::theToolsGiveUpTheirWordsWhereRoomIsShort()
{
    const ReviewDriver driver;
    const auto hasWords = [&] { return qobject_cast<QPushButton*>(driver.shown("readAsButton")) != nullptr; };
    driver.window().resize(1600, 720);
    QTRY_VERIFY(hasWords());
    driver.window().resize(1000, 720);
    QTRY_VERIFY(!hasWords());
    const QWidget* push = driver.shown("pushButton");
    QTRY_VERIFY(push->width() >= push->sizeHint().width() &&
                push->geometry().right() < driver.window().width());
    driver.click("readAsButton");
    QTRY_VERIFY(driver.shown("readingDialog"));
}

} // namespace rowmend
