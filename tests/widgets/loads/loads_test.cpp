#include "tests/widgets/loads/loads_test.h"

#include "engine/jobs/push/push_job.h"
#include "tests/widgets/support/loads_driver.h"
#include "tests/widgets/support/suites.h"
#include "widgets/audit/run_table.h"

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

const Suite<LoadsTests> loadsSuite("loads");

void mendTheRegion(const LoadsDriver& driver)
{
    driver.goTo(2);
    driver.press(Qt::Key_E);
    driver.enterDialog("fieldEditor");
    LoadsDriver::hit(Qt::Key_Home, Qt::ControlModifier);
    LoadsDriver::hit(Qt::Key_Down);
    LoadsDriver::hit(Qt::Key_Down);
    LoadsDriver::type("EU");
    LoadsDriver::hit(Qt::Key_Return, Qt::ControlModifier);
    driver.leaveDialog();
    WindowDriver::waitUntil([&] { return driver.text("outcome").startsWith(u"Line 2 edited"); }, "the edit");
}

void showLoadsOf(const LoadsDriver& driver, const char* destination)
{
    driver.press(Qt::Key_3, Qt::ControlModifier);
    pickIn(driver, "tablesDestination", destination);
}

} // namespace

void LoadsTests::rejectedRowsAreMendedRestagedAndWithdrawn_data()
{
    QTest::addColumn<QByteArray>("name");
    QTest::newRow("local") << QByteArray("local");
    QTest::newRow("team") << QByteArray("team");
}

void LoadsTests::rejectedRowsAreMendedRestagedAndWithdrawn()
{
    QFETCH(const QByteArray, name);
    const char* const destination = name.constData();
    const LoadsDriver driver;
    driver.createOrders(destination);
    driver.pushOrders(destination);
    QCOMPARE(driver.fileStatus(0), u"Partly loaded"_s);
    closeWith(driver, "showTable");
    driver.click("showRejectedRows");
    QTRY_VERIFY(driver.text("rejectsSummary").startsWith(u"4 row"));
    QCOMPARE(cellIn(driver, "rejectCauses", 0, 0), u"3"_s);
    QCOMPARE(cellIn(driver, "rejectExamples", 0, 0), u"orders_2026-03.csv"_s);
    QCOMPARE(cellIn(driver, "rejectExamples", 1, 1), u"28"_s);
    QVERIFY(!driver.shown("fetchRejects"));

    QTest::keyClick(driver.shown("rejectCauses"), Qt::Key_Down);
    QVERIFY(cellIn(driver, "rejectExamples", 0, 2).contains(u"XX"));
    QVERIFY(driver.text("wholeError").contains(u"region"));
    driver.click("reviewThese");
    QTRY_COMPARE(driver.text("setupState"), u"Rejected rows"_s);
    mendTheRegion(driver);
    driver.click("pushButton");
    QCOMPARE(driver.get<QPushButton>("approve").text(), u"Restage"_s);
    QCOMPARE(driver.get<QComboBox>("pushDestination").currentText(), QString::fromUtf8(name));
    QVERIFY(!driver.shown("pushDestination")->isEnabled() && !driver.shown("tableName")->isEnabled());
    driver.approve();
    driver.closeDialog();
    QCOMPARE(driver.ask(destination, "SELECT count(*) FROM orders"), u"97"_s);
    QCOMPARE(driver.ask(destination,
                        "SELECT region || _source_file || _source_line FROM orders WHERE id = 'O-1014'"),
             u"EUorders_2026-03.csv15"_s);

    driver.press(Qt::Key_3, Qt::ControlModifier);
    QTRY_VERIFY(driver.text("rejectsSummary").startsWith(u"3 row"));
    driver.click("showDeliveries");
    QTest::keyClick(driver.shown("deliveries"), Qt::Key_Down);
    driver.click("withdraw");
    const QString question = driver.answer(QMessageBox::RejectRole);
    QVERIFY2(question.contains(u"96 row") && question.contains(u"orders_2026-03.csv"), qPrintable(question));
    QCOMPARE(driver.ask(destination, "SELECT count(*) FROM orders"), u"97"_s);
    driver.click("withdraw");
    driver.answer(QMessageBox::DestructiveRole);
    QTRY_VERIFY(driver.text("tablesStatus").startsWith(u"Withdrawn. 97 row"));
    QCOMPARE(driver.ask(destination, "SELECT count(*) FROM orders"), u"0"_s);
    QCOMPARE(cellIn(driver, "deliveries", 1, 4), u"Withdrawn"_s);
    QVERIFY(!driver.shown("showRejectedRows") && !driver.shown("withdraw")->isEnabled());
    driver.click("showReviewButton");
    QCOMPARE(driver.fileStatus(0), u"Clean"_s);
}

void LoadsTests::aTableThatAWithdrawalEmptiesCanBeDropped()
{
    const LoadsDriver driver;
    driver.pushOrders("team");
    driver.closeDialog();
    showLoadsOf(driver, "team");
    driver.click("showDeliveries");
    QTRY_VERIFY(driver.shown("withdraw") && driver.shown("withdraw")->isEnabled());
    QVERIFY(!driver.shown("dropTable"));
    driver.click("withdraw");
    driver.answer(QMessageBox::DestructiveRole);
    QTRY_VERIFY(driver.shown("dropTable"));
    driver.click("dropTable");
    driver.answer(QMessageBox::DestructiveRole);
    QTRY_COMPARE(driver.text("tablesStatus"), u"Table orders has been dropped."_s);
    QCOMPARE(driver.ask("team", "SELECT count(*) FROM sqlite_master WHERE name = 'orders'"), u"0"_s);
}

void LoadsTests::headerRowsGoOnlyAfterAConfirmation()
{
    const LoadsDriver driver;
    driver.ask("team", "CREATE TABLE theirs (id TEXT, city TEXT)");
    driver.ask("team", "INSERT INTO theirs VALUES ('1', 'Oslo'), ('ID', 'City'), ('2', 'Bern')");
    showLoadsOf(driver, "team");
    QTRY_VERIFY(driver.shown("healInWarehouse"));
    enterInto(driver, "tableChoice", "theirs");
    driver.click("findHeaderRows");
    QTRY_COMPARE(cellIn(driver, "headerRows", 0, 1), u"City"_s);
    driver.click("removeHeaderRows");
    driver.answer(QMessageBox::RejectRole);
    QCOMPARE(driver.ask("team", "SELECT count(*) FROM theirs"), u"3"_s);
    driver.click("removeHeaderRows");
    driver.answer(QMessageBox::DestructiveRole);
    QTRY_VERIFY(driver.text("loadsDialogStatus").startsWith(u"Deleted 1 header row"));
    QCOMPARE(driver.ask("team", "SELECT group_concat(city) FROM theirs"), u"Oslo,Bern"_s);
}

void LoadsTests::anEmptyOrBrokenDestinationSaysSo()
{
    const LoadsDriver driver;
    driver.write("workspace/destinations.toml",
                 "[destinations.gone]\nstage = \"stage\"\nodbc = \"Driver=NoSuchDriver\"\n");
    showLoadsOf(driver, "local");
    QTRY_VERIFY(driver.text("noticeText").startsWith(u"After a push"));
    pickIn(driver, "tablesDestination", "gone");
    QTRY_VERIFY2(driver.text("noticeText").contains(u"NoSuchDriver"), qPrintable(driver.text("noticeText")));
}

void LoadsTests::healingInTheWarehouseNeedsARecipeAndItsKindOfDatabase()
{
    const LoadsDriver driver;
    showLoadsOf(driver, "team");
    driver.click("healInWarehouse");
    QTRY_VERIFY(driver.text("loadsDialogStatus").contains(u"Save as recipe"));
    closeWith(driver, "closeLoadsDialog");

    driver.open(driver.write("orders.csv", checkedOrders()));
    driver.click("saveRecipeButton");
    closeWith(driver, "saveRecipeNow");
    driver.press(Qt::Key_3, Qt::ControlModifier);
    driver.click("healInWarehouse");
    typeInto(driver, "healSource", qPrintable(driver.pathOf("orders.csv")));
    driver.click("healProceed");
    QTRY_VERIFY2(driver.text("loadsDialogStatus").contains(u"PostgreSQL"),
                 qPrintable(driver.text("loadsDialogStatus")));
    QCOMPARE(driver.get<QPushButton>("healProceed").text(), u"Show the SQL"_s);
}

void LoadsTests::theSharedLogShowsAnotherWorkspacesRuns()
{
    const LoadsDriver driver;
    driver.write("other/destinations.toml", driver.destinationsFile());
    const Run theirs = pushFile(driver.write("theirs.csv", checkedOrders()).toStdString(), {},
                                {.destination = u"team"_s}, Workspace(driver.pathOf("other")), {});
    QCOMPARE(theirs.error, QString());
    driver.press(Qt::Key_4, Qt::ControlModifier);
    QTRY_VERIFY(driver.text("noticeText").startsWith(u"Every push is recorded here"));
    QCOMPARE(driver.get<QComboBox>("auditSource").count(), 2);
    pickIn(driver, "auditSource", "Shared log of team");
    QCOMPARE(cellIn(driver, "runTable", 0, static_cast<int>(RunColumn::File)), u"theirs.csv"_s);
    QTest::keyClick(driver.shown("runTable"), Qt::Key_Home);
    QTest::keyClick(driver.shown("runTable"), Qt::Key_Return);
    QTRY_VERIFY(driver.text("runStaged").startsWith(u"Only the workspace"));
}

} // namespace rowmend
